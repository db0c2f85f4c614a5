import re

import numpy as np
import pytest
from driving import explorers, handle
from handling import Figure, show_all
from stepping import set_slider

import kmeansbook as kb

CHAPTER = "06-where-k-means-fails"


def test_stretching_misplaces_as_many_houses_as_the_library_does(page, site):
    figure = Figure.opened(page, site, CHAPTER, "ch06_stretch")
    houses, village = (np.array(figure.given[name]) for name in ("points", "truth"))

    def checked(X):
        stretch = X[:, 0].std() / X[:, 1].std() * houses[:, 1].std() / houses[:, 0].std()
        misplaced = len(X) * kb.difference_rate(kb.kmeans(X, 3).labels, village)
        said = figure.numbers("stretch of #,? k-means misplaces #")
        assert said == pytest.approx([stretch, misplaced], abs=0.0051)
        return misplaced

    assert checked(kb.standardize(houses)) > 0
    for number, stretch in enumerate([1, 5.5, 2.25, 4.75, 4]):
        figure.drag("the end of the scale bar", [2 * stretch, -5], touch=number % 2)
        assert (checked(houses * [stretch, 1]) == 0) == (stretch <= 4)
    figure.button("the end of the scale bar").press("ArrowRight")
    assert checked(houses * [4.25, 1]) > 20


def test_the_mean_follows_the_outlier_and_the_median_does_not(page, site):
    figure = Figure.opened(page, site, CHAPTER, "ch06_outlier")
    crowd = figure.given["points"][:-1]

    def checked():
        X = [*crowd, figure.state["place"]]
        centres = np.ravel([kb.kmeans(X, 1).centroids, kb.kmedians(X, 1).centroids])
        said = figure.numbers(r"mean is \(#, #\).*median is \(#, #\)")
        assert said == pytest.approx(centres, abs=0.0051)
        assert said[2:] == pytest.approx(np.clip(X[-1], 2, 3))  # as the text says

    places = [*np.random.default_rng(0).uniform(0, [15, 8], (4, 2)), crowd[0], [2.5, 2.4]]
    for number, place in enumerate(places):
        name = f"the outlier, beside the {['mean', 'median'][number % 2]}"
        figure.drag(name, place, plot=number % 2, touch=number % 3 == 0)
        assert figure.state["place"] == pytest.approx(place, abs=0.15)
        checked()
    figure.button("the outlier").press("Shift+ArrowRight")
    assert figure.state["place"][0] == pytest.approx(5, abs=0.15)
    checked()


def test_the_explore_steps_in_order(page, site):
    show_all(page)
    page.goto(f"{site}/notebooks/{CHAPTER}.html")
    outlier, shapes = explorers(page)

    def along(explorer, name, stops, pattern):
        seen = []
        for stop in stops:
            set_slider(explorer, name, stop)
            seen.append(float(re.search(pattern, explorer.locator(".kb-readout").inner_text())[1]))
        return seen

    centroid = r"ends at x = (\d+\.\d)"
    means = along(outlier, "outlier", range(8, 41, 4), centroid)
    assert means == sorted(means) and means[-1] - means[0] == pytest.approx(1.5, abs=0.11)
    assert along(outlier, "K", [3], centroid) == [40]

    set_slider(outlier, "K", 2)
    handle(outlier, "centre").press("ArrowRight")
    assert "sum of distances" in outlier.locator(".kb-readout").inner_text()
    assert len(set(along(outlier, "outlier", range(40, 7, -4), centroid))) == 1

    mixed = r"At the end, (\d+)%"
    assert min(along(shapes, "seed", range(6), mixed)) > 10
    set_slider(shapes, "K", 6)
    assert np.flatnonzero(np.equal(along(shapes, "seed", range(6), mixed), 0)).tolist() == [1]
