import numpy as np
import pytest
from driving import explorers
from handling import show_all
from stepping import set_slider, shown_sse

import kmeansbook as kb
from kmeansbook import sphere
from kmeansbook.teach import data, tracks

FAMILIES = {"Vietnam": (17, 106), "south China": (22, 114), "Japan": (37, 137), "ocean": (35, 160)}


def test_the_explore_steps_show_what_the_answers_say(page, site):
    storms = [storm for _, storm in data.storms().groupby("storm") if len(storm) >= 8]
    pacific = [storm for storm in storms if storm["basin"].iloc[0] == "WP"]
    rows = np.array([tracks.to_row(storm[["lat", "lon"]].to_numpy()) for storm in pacific[::4]])
    show_all(page)
    page.goto(f"{site}/notebooks/09-storm-tracks.html")
    (explorer,) = explorers(page)

    def on_show(k, seed):
        run = kb.lloyd(rows, kb.sample_start(rows, k, seed))
        assert shown_sse(explorer) == pytest.approx(run.sse / 1e6, abs=0.5)
        return run.centroids

    def wiggles(centroids):
        return np.abs(np.diff(centroids.reshape(5, -1, 3), 2, axis=1)).mean()

    set_slider(explorer, "step", 0)
    set_slider(explorer, "step", 2)
    start = kb.sample_start(rows, 5, 0)
    update = list(kb.steps(rows, start))[1]
    assert shown_sse(explorer) == pytest.approx(update.sse / 1e6, abs=0.5)
    assert wiggles(update.centroids) < wiggles(start) / 2

    set_slider(explorer, "step", "end")
    set_slider(explorer, "K", 2)
    division = np.subtract(*on_show(2, 0))
    assert abs(division @ kb.pca(rows).axes[0]) > 0.99 * np.linalg.norm(division)

    set_slider(explorer, "K", 5)
    fifths = set()
    for seed in range(6):
        set_slider(explorer, "seed", seed)
        ends = tracks.to_tracks(on_show(5, seed))[:, -1]
        km = np.array([sphere.distance(*ends.T, *place) for place in FAMILIES.values()])
        assert km.min(axis=1).max() < 500
        (fifth,) = set(range(5)) - set(km.argmin(axis=1))
        near = sphere.distance(*ends[fifth], [23.5, 29], [121, 133]) < 500
        fifths.add(tuple(near))
    assert fifths == {(True, False), (False, True)}  # near Taiwan, or south of Japan
