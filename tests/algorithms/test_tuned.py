"""The tuned loop against the plain one, on data chosen to break each of its shortcuts."""

import tracemalloc
import warnings

import numpy as np
import pytest

import kmeansbook as kb
from kmeansbook.tuned import progress
from kmeansbook.tuned.bounds import RoughDistances

KINDS = {
    "plain": lambda X, rng: X,
    "whole numbers, full of ties": lambda X, rng: X.round(),
    "tenths": lambda X, rng: X.round() / 10,
    "large offset": lambda X, rng: X + 1.7e9,
    "one far point": lambda X, rng: np.vstack([X, np.full(X.shape[1], 1e12)]),
    "half far away": lambda X, rng: X + 1e11 * rng.integers(2, size=(len(X), 1)),
    "uneven columns": lambda X, rng: X * 10.0 ** rng.integers(-8, 8, X.shape[1]),
    "heavy tails": lambda X, rng: X * rng.standard_cauchy((len(X), 1)) ** 3,
    "tiny": lambda X, rng: X * 1e-200,
    "huge": lambda X, rng: X * 1e200,
}


def awkward(kind, seed):
    rng = np.random.default_rng(seed)
    n, d = rng.choice([40, 400, 2500]), rng.choice([1, 2, 3, 12])
    X = KINDS[kind](3 * rng.normal(size=(n, d)), rng)
    k = min(int(rng.integers(1, 16)) if seed % 4 else 40, len(np.unique(X, axis=0)))
    return X, (kb.box_start if seed % 2 else kb.sample_start)(X, k, seed)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(12))
def test_lloyd_ends_exactly_where_steps_does(kind, seed):
    X, start = awkward(kind, seed)
    for max_iter in (3, 10_000):
        *_, last = kb.steps(X, start, max_iter)
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            warnings.simplefilter("ignore", kb.NotConvergedWarning)
            result = kb.lloyd(X, start, max_iter)
        assert np.array_equal(result.labels, last.labels)
        assert np.array_equal(result.centroids, last.centroids)
        assert (result.n_iter, result.converged) == (last.n_iter, last.converged)
        assert result.sse == pytest.approx(last.sse)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(3))
def test_kmeans_ends_at_a_fixed_point_of_the_plain_loop(kind, seed):
    X, start = awkward(kind, seed)
    result = kb.kmeans(X, len(start), seed, patience=3)
    *_, last = kb.steps(X, result.centroids)
    assert result.converged and result.sizes.all()
    assert last.n_iter == 1 and np.array_equal(last.labels, result.labels)


@pytest.mark.parametrize("kind", list(KINDS)[:-2])
def test_a_margin_is_never_more_than_the_truth(kind):
    for seed in range(10):
        X, centres = awkward(kind, seed)
        rough, rows = RoughDistances(X), np.arange(0, len(X), 1 + seed % 2)
        guesses = np.random.default_rng(seed).integers(len(centres), size=len(rows))
        labels, margins = rough.nearest(centres, rows, guesses)
        true = np.sqrt(((X[rows, None] - centres) ** 2).sum(axis=2)) * rough.scale
        assert np.array_equal(labels, kb.EUCLIDEAN.assign(X[rows], centres)[0])
        if len(centres) > 1:
            own, other = np.sort(true)[:, :2].T
            assert (margins <= (other - own) * (1 + 1e-6) + 1e-15 * other).all()


@pytest.mark.parametrize("kind", KINDS)
def test_nearest_gives_the_plain_loops_first_labels(kind):
    for seed in range(12):
        X, centres = awkward(kind, seed)
        assert np.array_equal(kb.nearest(X, centres), next(kb.steps(X, centres)).labels)


@pytest.mark.parametrize("far", 10.0 ** np.arange(6, 42, 3))
def test_a_far_centre_comes_back_as_in_the_plain_loop(far):
    X, start = np.random.default_rng(0).normal(size=(4000, 2)), [[0, 0], [far, 0]]
    *_, last = kb.steps(X, start)
    assert np.array_equal(kb.lloyd(X, start).centroids, last.centroids)


def test_memory_does_not_grow_with_rows_times_k():
    X = np.random.default_rng(0).normal(size=(60_000, 2))
    tracemalloc.start()
    with pytest.warns(kb.NotConvergedWarning):
        kb.lloyd(X, X[:500], max_iter=3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20e6  # a float32 table of all the distances would take 120 MB


@pytest.mark.parametrize(
    "fit", [lambda X, **o: kb.lloyd(X, X[:5], **o), lambda X, **o: kb.kmeans(X, 5, **o)]
)
def test_only_a_long_fit_shows_progress_and_it_can_be_interrupted(fit, capsys, monkeypatch):
    X = np.random.default_rng(0).normal(size=(2000, 2))
    monkeypatch.setattr(progress, "PATIENCE", 1e9)
    fit(X)
    monkeypatch.setattr(progress, "PATIENCE", 0)
    fit(X, progress=False)
    assert capsys.readouterr().err == ""
    fit(X)
    assert "k-means, " in capsys.readouterr().err

    def interrupt(self, words):
        raise KeyboardInterrupt

    monkeypatch.setattr(progress.Progress, "__call__", interrupt)
    with pytest.raises(KeyboardInterrupt):
        fit(X)
