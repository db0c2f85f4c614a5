"""The lab's pictures, read back from their SVG by their own ticks, as a reader would."""

import re

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from sklearn.decomposition import PCA

import kmeansbook as kb
from kmeansbook.teach import data, lab
from labwork import clustered

SIZES = {"k": "e3", "M": "e6", "bn": "e9", "−": "-"}


def share(mark, axis):
    return float(mark[axis].rstrip("%"))


class Seen:
    def __init__(self, chart):
        self.soup = BeautifulSoup(chart.html(), "html.parser")
        self.dots = self.soup.select("use[data-row]")
        self.lines = [int(re.search(r"line (\d+)", dot["data-row"])[1]) for dot in self.dots]
        self.ticks = {
            "x": self.soup.select('text[dy="1.3em"]'),
            "y": self.soup.select('text[dx="-.4em"]'),
        }

    def values(self, axis, scale=np.positive):
        """What the dots stand for along an axis, on a line through its ticks."""
        labels = [re.sub("k|M|bn|−", lambda m: SIZES[m[0]], t.text) for t in self.ticks[axis]]
        at, numbers = [share(t, axis) for t in self.ticks[axis]], scale(np.array(labels, float))
        assert len(labels) >= 2
        line = np.polyfit(at, numbers, 1)
        assert np.abs(np.polyval(line, at) - numbers).max() < 0.005 * np.ptp(numbers)
        return np.polyval(line, [share(dot, axis) for dot in self.dots])


def close(found, expected):
    return np.abs(found - expected).max() < 0.01 * np.ptp(expected)


@pytest.fixture(scope="module")
def penguins():
    return lab.cluster(lab.weigh(lab.choose(lab.PENGUINS)))


def test_any_two_columns_and_each_dot_tells_its_own_row(penguins):
    (chart,) = penguins.look("body_mass_g", "bill_depth_mm").pictures
    seen = Seen(chart)
    birds = pd.read_csv(lab.PENGUINS).loc[np.subtract(seen.lines, 2)]
    assert len(birds) == 342
    assert close(seen.values("x"), birds["body_mass_g"])
    assert close(seen.values("y"), birds["bill_depth_mm"])
    for dot, species in zip(seen.dots, birds["species"]):
        cluster = int(species == "Gentoo")
        assert f"in cluster {cluster}\n" in dot["data-row"] and dot["href"].endswith(f"-{cluster}")
        assert f"species: {species}" in dot["data-row"]
    with pytest.raises(ValueError, match="no column of numbers called 'sex'.*'year'"):
        penguins.look("sex", "year")


def test_the_plane_and_its_arrows_are_scikit_learns(penguins):
    (chart,) = penguins.look().pictures
    seen, pca = Seen(chart), PCA(2).fit(penguins.points.X)
    expected = pca.transform(penguins.points.X)
    assert close(seen.values("x"), expected[:, 0]) and close(seen.values("y"), expected[:, 1])
    arrows = [re.findall(r"-?\d+", path["d"])[:4] for path in seen.soup.select("path.kb-pen")]
    names = [label.text for label in seen.soup.select('text[dy=".35em"]:not([dx])')]
    assert sorted(names) == sorted(penguins.points.names)
    for name, (x0, y0, x1, y1) in zip(names, np.array(arrows, dtype=float)):
        across, up = pca.components_[:, penguins.points.names.index(name)]
        assert np.arctan2(y0 - y1, 1.4 * (x1 - x0)) == pytest.approx(
            np.arctan2(up, across), abs=0.02
        )


@pytest.mark.parametrize("seed", range(8))
def test_axes_at_any_size_and_on_a_log_scale(seed):
    rng = np.random.default_rng(seed)
    size = 10.0 ** rng.integers(-8, 13)
    tail = size * rng.lognormal(0, rng.uniform(1, 3), 150)
    plain = size * rng.normal(rng.choice([0, -5000]), 1, 150)
    result = clustered({"tail": tail, "plain": plain}, 2, scale="log", keep_outliers=True)
    (chart,) = result.look().pictures
    seen, shift = Seen(chart), result.points.logs["tail"]
    assert "tail (log scale)" in seen.soup.text
    assert close(seen.values("x", lambda x: np.log(x + shift)), np.log(tail + shift))
    assert close(seen.values("y"), plain)


def test_places_across_the_date_line_stay_together_on_the_map():
    rng = np.random.default_rng(0)
    lon, lat = np.r_[rng.normal(180, 1, 40), rng.normal(160, 1, 40)], rng.normal(-17, 1, 80)
    result = clustered({"Lng": (lon + 180) % 360 - 180, "Lat": lat})
    assert result.labels.tolist() == [0] * 40 + [1] * 40
    assert abs(result.centres[0, 1]) > 179
    (chart,) = result.look().pictures
    seen = Seen(chart)
    assert "A map of 80 places" in chart.alt and seen.soup.select_one(".kb-land")["d"]
    assert close(seen.values("x", lambda x: x % 360), lon) and close(seen.values("y"), lat)


def test_places_that_were_left_out_still_get_a_map():
    places = data.large_cities()[:60].assign(score=np.arange(60) % 2 * 9 + np.linspace(0, 1, 60))
    _, chart = clustered(places, 2, columns=["score"]).look().pictures
    assert close(Seen(chart).values("y"), places["lat"])


def test_equal_answers_do_not_hide_each_other():
    answers = np.random.default_rng(0).integers(1, 6, (2, 100))
    (chart,) = clustered(dict(zip("xy", answers)), 2).look().pictures
    seen = Seen(chart)
    assert len({(dot["x"], dot["y"]) for dot in seen.dots}) > 95 and "moved a little" in chart.title
    assert (seen.values("x").round() == answers[0]).all()


def test_the_valley_has_the_counts_of_the_verdict(penguins):
    valley, silhouette, _ = penguins.evidence.report().pictures
    counts = Seen(valley).soup.select('text[dy="1.2em"]')
    assert [int(count.text) for count in counts] == penguins.evidence.found.border.counts
    assert f"{kb.silhouette(penguins.points.X, penguins.labels).mean():.3g} at 2" in silhouette.alt


def test_long_names_get_letters_and_a_key():
    names = [f"How many hours do you {verb} on a normal day?" for verb in ("sleep", "work", "read")]
    columns = dict(zip(names, np.random.default_rng(0).normal(size=(3, 40))))
    (chart,) = clustered(columns, 2).look().pictures
    assert [label.text for label in Seen(chart).soup.select('text[dy=".35em"]:not([dx])')] == [
        *"ABC"
    ]
    assert sorted(part[3:] for part in chart.footnote.split(" · ")) == sorted(names)
