import numpy as np
import pytest
from driving import drag, explorers, handle
from handling import Figure
from playwright.sync_api import expect

import kmeansbook as kb
from kmeansbook.teach import data

CHAPTER = "03-sse-and-local-optima"


def test_squares_are_least_at_the_mean_and_distances_at_the_median(page, site):
    figure = Figure.opened(page, site, CHAPTER, "ch03_squares")
    values = np.array(figure.given["values"])
    places = [
        *np.random.default_rng(0).integers(100, size=4) / 10,
        np.median(values),
        values.mean(),
    ]
    for number, centre in enumerate(places):
        figure.drag("the centre", [centre, 0], touch=number % 2)
        sums = [centre, ((values - centre) ** 2).sum(), np.abs(values - centre).sum()]
        assert figure.numbers("at #.*squares is #.*distances is #") == pytest.approx(sums)
        least = ["No place" in half for half in figure.words.split("distances")]
        assert least == [centre == values.mean(), centre == np.median(values)]
    figure.button("the centre").press("ArrowLeft")
    assert figure.numbers("at #") == [4.9] and "No place" not in figure.words
    figure.drag("the centre", [14, 3])
    assert figure.numbers("at #") == [10]


def test_a_dropped_run_ends_where_the_librarys_does(page, site):
    figure = Figure.opened(page, site, CHAPTER, "ch03_valleys")
    line = np.array(figure.given["values"])
    best = kb.kmeans(line, 2).sse

    def is_deep():
        *start, rounds, c0, c1, sse = figure.numbers(r"\(#, #\).*takes #.*\(#, #\).*SSE #")
        end = kb.lloyd(line, start)
        assert [c0, c1, sse] == pytest.approx([*end.centroids.ravel(), end.sse], abs=0.051)
        assert rounds == end.n_iter
        assert ("deeper" in figure.words) == np.isclose(end.sse, best)
        empty = any(len(set(step.labels)) < 2 for step in kb.steps(line, start))
        assert ("jumps" in figure.words) == empty
        return "deeper" in figure.words

    awkward = [[7, 7], [15, 14], [-2, -1], [0, 12], [12, 0]]  # ties and empty clusters
    for number, start in enumerate([*awkward, *np.random.default_rng(0).uniform(-2, 15, (10, 2))]):
        if number % 3 == 2:
            figure.click(start)
        else:
            figure.drag("the ball", start, touch=number % 3)
        assert figure.state["start"] == pytest.approx(start, abs=0.11)
        is_deep()

    figure.drag("the ball", [1, 10.2])
    assert not is_deep()
    for _ in range(4):
        figure.button("the ball").press("ArrowUp")
    assert is_deep()


def test_the_contours_hold_the_ground_below_their_levels(page, site):
    figure = Figure.opened(page, site, CHAPTER, "ch03_valleys")
    line, places = (
        np.array(figure.given["values"]),
        np.random.default_rng(0).uniform(-3, 16, (200, 2)),
    )
    heights = ((line[:, None, None] - places) ** 2).min(axis=2).sum(axis=0)
    contours = figure.box.locator("path[transform^=matrix]")
    inside = contours.evaluate_all(
        "(paths, places) => paths.map(path => places.map(([x, y]) => path.isPointInFill({x, y})))",
        places.tolist(),
    )
    ratios = heights / np.array(figure.given["levels"])[::-1, None]
    assert ((ratios < 1) == inside)[abs(ratios - 1) > 0.005].all()


def chances_after(X, picks):
    squared = ((X[:, None] - X[picks]) ** 2).sum(axis=2).min(axis=1) if picks else np.ones(len(X))
    return squared / squared.sum()


def test_a_clicked_start_has_the_chances_of_k_means_plus_plus(page, site):
    figure = Figure.opened(page, site, CHAPTER, "ch03_chances")
    X = data.four_groups()
    corners = (X > 0) @ [1, 2]
    names = ["bottom left", "bottom right", "top left", "top right"]
    for seed in range(4):
        while figure.state["picks"]:
            figure.button("Undo").click()
        start, picks = (kb.sample_start if seed % 2 else kb.plus_plus_start)(X, 4, seed), []
        for point in start:
            chances, row = chances_after(X, picks), (point == X).all(axis=1).argmax()
            figure.in_view(figure.box.locator(".kb-plot"))
            page.mouse.move(*figure.pixel(point))
            assert figure.numbers("chance of #%") == pytest.approx([100 * chances[row]], abs=0.005)
            shares = [figure.numbers(f"{name} #%")[0] for name in names]
            assert shares == pytest.approx(100 * np.bincount(corners, chances), abs=0.05)
            assert all(shares[corner] < 25 for corner in corners[picks])
            radii = figure.box.locator("circle").evaluate_all(
                "all => all.map(c => c.r.baseVal.value)"
            )
            assert np.square(radii) / np.square(radii).sum() == pytest.approx(chances, abs=1e-6)
            figure.click(point)
            figure.click(point)  # a point cannot be picked twice
            picks.append(row)
        sse = kb.lloyd(X, start).sse
        assert figure.numbers("in # of.*SSE #") == [len(set(corners[picks])), round(sse, 2)]
        assert ("stuck" in figure.words) == (sse > kb.kmeans(X, 4).sse + 1e-6)


def test_keys_and_chance_pick_too(page, site):
    figure = Figure.opened(page, site, CHAPTER, "ch03_chances")
    X, picks = data.four_groups(), figure.state["picks"]
    for key in ["Shift+ArrowRight"] * 3 + ["Shift+ArrowDown"] * 3 + ["Enter"]:
        figure.button("the points").press(key)
    picks.append(((X - [3, -3]) ** 2).sum(axis=1).argmin())
    for luck in (0.3, 0.9):
        page.evaluate("luck => { Math.random = () => luck }", luck)
        figure.button("Let chance pick").press("Enter")
        picks.append(np.searchsorted(chances_after(X, picks).cumsum(), luck))
    assert figure.state["picks"] == picks


def test_the_explore_steps_in_order(page, site):
    page.goto(f"{site}/notebooks/{CHAPTER}.html")
    (explorer,) = explorers(page)
    nine, total = data.nine_groups(), explorer.locator(".kb-total")
    best = kb.kmeans(nine, 9).sse

    def seeds_above(limit, k):
        ends = [kb.lloyd(nine, kb.plus_plus_start(nine, k, seed)).sse for seed in range(10)]
        for seed, sse in enumerate(ends):
            handle(explorer, "seed").press("ArrowRight" if seed else "Home")
            expect(total).to_have_text(f"SSE: {sse:.2f}")
        return [seed for seed, sse in enumerate(ends) if sse > limit]

    expect(explorer.locator(".kb-sizes")).to_contain_text("40")
    handle(explorer, "step").press("Home")
    handle(explorer, "seed").press("ArrowRight")
    expect(explorer.locator(".kb-caption")).to_contain_text("Start")
    drag(explorer, "step", 1)
    assert seeds_above(best + 1e-6, k=9) == [0, 3, 4]
    handle(explorer, "K").press("ArrowRight")
    assert seeds_above(best, k=10) == [3]
