"""A picture's size follows its content, and its words may be in any script."""

import base64
import io
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from kmeansbook.teach import maps, plots
from kmeansbook.teach.picture import legend, new_axes, picture

WORDS = {"title": "A title", "alt": "A picture"}
SQUARE = [[0, 0], [0, 1], [1, 0], [1, 1]]
PLOTS = {
    "labels": lambda word: plots.clusters(SQUARE, [word, word, "b", "b"], **WORDS),
    "axes": lambda word: plots.clusters(SQUARE, axes=("x", word), **WORDS),
    "series": lambda word: plots.lines([1, 2], {word: [1, 2], "b": [2, 1]}, axes=plots.XY, **WORDS),
    "steps": lambda word: plots.lines([word, "b"], {"a": [1, 2]}, axes=plots.XY, **WORDS),
    "strips": lambda word: plots.strips({word: [1, 2]}, axis="x", **WORDS),
    "bars": lambda word: plots.bars({word: 1}, axis="x", **WORDS),
}


def content(url):
    return base64.b64decode(url.partition(",")[2])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("word", ["身高", "ऊँचाई", "الطول"])
@pytest.mark.parametrize("plot", PLOTS)
def test_the_browser_draws_the_words_that_matplotlib_cannot(plot, word):
    (panel,) = PLOTS[plot](word).panels
    assert word in ElementTree.fromstring(content(panel.url)).itertext()


def test_a_control_character_does_not_break_the_image():
    (panel,) = PLOTS["axes"]("身\x01高").panels
    assert "身 高" in ElementTree.fromstring(content(panel.url)).itertext()


def test_chinese_words_do_not_make_many_points_heavy():
    X = np.random.default_rng(0).normal(size=(30_000, 2))
    latin, chinese = (
        plots.clusters(X, axes=axes, **WORDS).panels[0].url for axes in [("é", "θ"), ("身", "体")]
    )
    assert latin.startswith("data:image/png") and len(chinese) < 1.5 * len(latin)


def test_a_legend_of_long_names_stays_inside_the_picture():
    ax = new_axes()
    for name in "abc":
        ax.plot([0, 1], label=f"a rather long name for cluster {name}")
    legend(ax)
    (made,) = ax.figure.legends
    assert made.get_window_extent().width < ax.figure.bbox.width


def test_only_a_wide_drawing_is_drawn_again_and_nothing_touches_its_edge():
    places = [[10, 20], [-30, 140]]
    for usual in (PLOTS["labels"]("a"), maps.globe(places, above=(0, 80), **WORDS)):
        assert not usual.panels[0].wide_url
    for wide in (maps.world(places, **WORDS), picture(new_axes(plots.XY), wide=True, **WORDS)):
        (panel,) = wide.panels
        phone, desk = (
            np.asarray(Image.open(io.BytesIO(content(url))).convert("L"))
            for url in (panel.url, panel.wide_url)
        )
        assert desk.shape[1] > 1.7 * phone.shape[1]
        for image in (phone, desk):
            assert image[[0, -1]].min() == image[:, [0, -1]].min() == 255
