import itertools
import re

import numpy as np
import pytest
from driving import explorers
from handling import Figure, show_all
from stepping import set_slider, shown_sse

import kmeansbook as kb

CHAPTER = "05-bisecting"


def test_any_choice_of_splits_is_scored_as_the_library_would(page, site):
    figure = Figure.opened(page, site, CHAPTER, "ch05_choose")
    X = np.array(figure.given["points"])
    first = [X[kb.bisect(X, 3).labels == j] for j in range(3)]
    rule = [kb.bisect(X, k, trials=100).sse for k in (4, 5, 6)]
    ways = itertools.cycle([
        lambda j, cluster: figure.click(cluster.mean(axis=0)),
        lambda j, cluster: figure.button(f"split {'ABCDE'[j]}").press("Enter"),
        lambda j, cluster: figure.drag(f"split {'ABCDE'[j]}", cluster.mean(axis=0), touch=True),
        lambda j, cluster: figure.click(cluster[kb.nearest([cluster.mean(axis=0)], cluster)[0]]),
    ])  # fmt: skip

    def play(order):
        figure.button("Start again").click()
        clusters, behind = list(first), []
        for turn, j in enumerate(order):
            next(ways)(j, clusters[j])
            wholes = [kb.kmeans(cluster, 1).sse for cluster in clusters]
            runs = [kb.kmeans(cluster, 2) for cluster in clusters]
            gains = [whole - run.sse for whole, run in zip(wholes, runs)]
            said = figure.numbers("Split # of.*had SSE #.*it gained #.*total is #.*rule's is #")
            expected = [turn + 1, wholes[j], gains[j], sum(wholes) - gains[j], rule[turn]]
            assert said == pytest.approx(expected, abs=0.051)
            if j == np.argmax(gains):
                assert "No other gains more" in figure.words
            else:
                better = figure.numbers(f"{'ABCDE'[np.argmax(gains)]} would have gained #")
                assert better == pytest.approx([max(gains)], abs=0.051)
            behind.append(said[3] - said[4])
            clusters[j], second = (clusters[j][runs[j].labels == half] for half in (0, 1))
            clusters.append(second)
        assert figure.box.locator(".kb-handle").count() == 0
        return behind

    for order in np.random.default_rng(0).integers([3, 4, 5], size=(4, 3)):
        assert min(play(order)) >= 0
    assert play([2, 1, 0]) == [0, 0, 0]  # C, the crowd, A
    largest_first = play([1, 2, 0])
    assert largest_first[0] > 0 and largest_first[-1] == 0

    figure.click(first[0][0])  # the game is over
    figure.button("Undo").click()
    assert figure.state["chosen"] == [1, 2]


def test_the_explore_steps_in_order(page, site):
    show_all(page)
    page.goto(f"{site}/notebooks/{CHAPTER}.html")
    (explorer,) = explorers(page)

    def totals(step):
        set_slider(explorer, "step", step)
        assert (
            explorer.locator(".kb-readout")
            .inner_text()
            .startswith(f"Split {step}:" if step else "Start")
        )
        text = explorer.locator(".kb-candidates").inner_text()
        return [float(total) for total in re.findall(r"cluster of \d+: ([\d.]+)", text)]

    def over_the_seeds():
        seen = set()
        for seed in range(10):
            set_slider(explorer, "seed", seed)
            seen.add(shown_sse(explorer))
        return seen

    assert [len(totals(step)) for step in (0, 1, 2)] == [0, 1, 2]
    assert np.ptp(totals(2)) == pytest.approx(400, abs=15)

    set_slider(explorer, "K", 7)
    for step in range(3, 7):
        assert len(totals(step)) == step and np.ptp(totals(step)) < 10

    set_slider(explorer, "K", 3)
    totals(1)
    assert len(over_the_seeds()) == 3
    totals(2)
    assert len(over_the_seeds()) == 1
