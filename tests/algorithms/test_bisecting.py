import numpy as np
import pytest

import kmeansbook as kb
from kmeansbook.tuned import settling
from support import random_table


def test_the_published_run(shared):
    result = kb.bisect(np.loadtxt(shared / "textbook" / "testSet2.txt"), 3, seed=10)
    published = [[2.933864, 3.127828], [-2.947376, 3.326378], [-0.459656, -2.778216]]
    assert result.sse == pytest.approx(106.749499, abs=5e-7)
    assert result.centroids == pytest.approx(np.array(published), abs=5.1e-7)


@pytest.mark.parametrize("seed", range(10))
def test_hard_inputs(seed):
    result = kb.bisect([*range(7), 100, 100, 105, 105], 3, seed)
    assert result.sse == 28 and result.tree[1].totals == {0: 32, 1: 28}

    result = kb.bisect([0.1] * 7 + [50, 51, 53], 4, seed)
    assert sorted(result.sizes) == [1, 1, 1, 7] and result.sse == 0

    X = [0, 1, 6, 8, 9, 14, 15]
    result = kb.bisect(X, 3, seed)
    assert np.array_equal(result.predict(X), result.labels)
    assert kb.bisect([0, 1, 10, 11, 1e12], 3, seed).sse == 1
    assert kb.bisect(1.7e9 + np.array([0, 1, 2, 10, 11, 12]), 2, seed).sse == 4


@pytest.mark.parametrize("seed", range(20))
def test_every_stage_is_consistent(seed):
    X, _ = random_table(seed)
    X = X.round() if seed % 2 else X  # whole numbers bring ties
    result = kb.bisect(X, 5, seed, trials=2)
    assert np.array_equal(result.predict(X), result.labels)
    for k in range(1, 6):
        stage = result.cut(k)
        assert kb.difference_rate(stage.labels, kb.bisect(X, k, seed, trials=2).labels) == 0
        assert np.array_equal(stage.predict(X), stage.labels)
        assert np.allclose(stage.centroids, [X[stage.labels == j].mean(axis=0) for j in range(k)])
        assert stage.sse == pytest.approx(((X - stage.centroids[stage.labels]) ** 2).sum())
        if k > 1:
            assert stage.sse == pytest.approx(min(stage.tree[-1].totals.values()))


@pytest.mark.parametrize("factor", [1e-200, 1e200])
def test_units_do_not_matter(factor):
    X, _ = random_table(1)
    assert np.array_equal(kb.bisect(X * factor, 4).labels, kb.bisect(X, 4).labels)


def test_each_cluster_is_tried_only_once_and_laid_out_once_for_all_its_trials(monkeypatch):
    tried, lay_out = [], settling.RoughDistances

    def spy(points):
        tried.append(points.tobytes())
        return lay_out(points)

    monkeypatch.setattr(settling, "RoughDistances", spy)
    kb.bisect(np.random.default_rng(0).normal(size=(400, 2)), 8, trials=10)
    assert len(tried) == len(set(tried)) == 1 + 2 * 6
