import re

import numpy as np
import pytest
from driving import explorers, handle
from handling import Figure, show_all
from stepping import set_slider, shown_sse

import kmeansbook as kb
from kmeansbook.fitting import quick_kmeans
from kmeansbook.teach import data

CHAPTER = "04-choosing-k"


def test_the_dragged_point_has_the_silhouette_of_the_library(page, site):
    figure = Figure.opened(page, site, CHAPTER, "ch04_silhouette")
    points, labels = (np.array(figure.given[name]) for name in ("points", "labels"))

    def checked():
        place = figure.state["place"]
        a, *others = (np.linalg.norm(points[labels == j] - place, axis=1).mean() for j in range(3))
        s = kb.silhouette([*points, place], [*labels, 0])[-1]
        said = figure.numbers("a = # and b = #.* is #")
        assert said == pytest.approx([a, min(others), s], abs=0.0051)
        assert ["orange", "green"][np.argmin(others)] in figure.words
        return s

    for number, place in enumerate(np.random.default_rng(0).uniform(1, 9, (6, 2))):
        figure.drag("the ringed point", place, touch=number % 2)
        assert figure.state["place"] == pytest.approx(place, abs=0.15)
        checked()
    before = checked()
    figure.button("the ringed point").press("Shift+ArrowLeft")
    assert checked() != before

    for cluster, words in enumerate(["its own cluster", "the orange", "the green"]):
        figure.drag("the ringed point", points[labels == cluster][0])
        assert (checked() < 0) == (cluster > 0) and f"nearer to {words}" in figure.words


def test_the_verdict_is_that_of_count_clusters_and_changes_beyond_four(page, site):
    figure = Figure.opened(page, site, CHAPTER, "ch04_apart")
    points, groups = (np.array(figure.given[name]) for name in ("points", "groups"))

    def checked(distance):
        found = kb.count_clusters(points + np.outer(groups, [distance, 0]))
        assert figure.numbers("# apart: K = #") == [distance, found.k]
        counts = figure.numbers("hold #, # and #")
        assert found.border.counts in (counts, counts[::-1])
        assert figure.box.locator("text[font-weight='700']").all_text_contents() == [
            f"{count:.0f}" for count in counts
        ]
        if found.border.chance < 1e-6:
            assert "under 1 in a million" in figure.words
        else:
            assert figure.numbers("middle is #") == pytest.approx([found.border.chance], rel=0.05)
        return found.k

    for number, distance in enumerate([6, 0, 5.25, 2.75, 4]):
        figure.drag("the right-hand group", [distance, -3], touch=number % 2)
        assert checked(distance) == 1 + (distance > 4)
    figure.button("the right-hand group").press("ArrowRight")
    assert checked(4.25) == 2

    for stop in figure.given["stops"]:  # the histogram is of the points that were counted
        positions = np.array(stop["positions"])
        assert [(abs(positions - at) < 0.2).sum() for at in (0, 0.5, 1)] == stop["counts"]


def test_the_explore_steps_in_order(page, site):
    show_all(page)
    page.goto(f"{site}/notebooks/{CHAPTER}.html")
    (explorer,) = explorers(page)

    def over_the_seeds(X, k):
        """How far each seed's clusters are from the first's, once its SSE is seen on the page."""
        labels = []
        for seed in range(8):
            set_slider(explorer, "seed", seed)
            run = quick_kmeans(np.random.default_rng(seed).permutation(X)[: len(X) // 2], k, seed)
            assert shown_sse(explorer) == pytest.approx(run.sse, rel=0.005)
            labels.append(run.predict(X))
        return [kb.difference_rate(labels[0], other) for other in labels[1:]]

    assert max(over_the_seeds(data.four_groups(), 4)) < 0.03
    set_slider(explorer, "K", 2)
    assert max(over_the_seeds(data.four_groups(), 2)) > 0.4

    handle(explorer, "data").press("ArrowRight")
    scores = {}
    for k in range(1, 11):
        set_slider(explorer, "K", k)
        words = explorer.locator(".kb-readout").inner_text()
        scores[k] = re.search(r"nested.*silhouette: (\S+)", words, re.DOTALL)[1]
    assert scores.pop(1) == "undefined" and max(scores, key=lambda k: float(scores[k])) == 3

    handle(explorer, "data").press("ArrowRight")
    set_slider(explorer, "K", 7)
    noise = np.random.default_rng(1).uniform(0, 10, size=(300, 2))
    assert np.median(over_the_seeds(noise, 7)) > 0.15  # three times the limit for "stable"
