"""One column against brute force in exact fractions, a closed form, and the package kmeans1d."""

import itertools
import tracemalloc
from fractions import Fraction

import kmeans1d
import numpy as np
import pytest

import kmeansbook as kb

KINDS = {
    "bell": lambda n, rng: rng.normal(size=n),
    "long tail": lambda n, rng: rng.lognormal(0, 2, n),
    "groups": lambda n, rng: rng.normal(0, 20, 30)[rng.integers(30, size=n)] + rng.normal(size=n),
    "repeats": lambda n, rng: rng.poisson(40, n).astype(float),
}
FAR = {
    "large offset": lambda n, rng: 1.7e9 + rng.normal(size=n),
    "far apart": lambda n, rng: 1e12 * rng.integers(-1, 2, n) + rng.normal(size=n),
    "every size": lambda n, rng: rng.normal(size=n) * 10.0 ** rng.integers(-30, 30, n),
}


def exact_sse(groups):
    groups = [[Fraction(value) for value in group] for group in groups]
    return sum(sum(x * x for x in group) - sum(group) ** 2 / len(group) for group in groups)


def clusters(x, labels):
    return [x[labels == label] for label in np.unique(labels)]


@pytest.mark.parametrize("kind", KINDS | FAR)
def test_no_way_to_cut_the_line_is_better(kind):
    for seed in range(25):
        rng = np.random.default_rng(seed)
        x = (KINDS | FAR)[kind](int(rng.integers(1, 12)), rng)
        k = int(rng.integers(1, len(set(x)) + 1))
        cuts = itertools.combinations(range(1, len(x)), k - 1)
        best = min(exact_sse(np.split(np.sort(x), each)) for each in cuts)
        assert exact_sse(clusters(x, kb.kmeans(x, k).labels)) <= best * (1 + Fraction(1, 10**12))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("k", [2, 7, 25])
def test_equal_to_kmeans1d(kind, k):
    x = KINDS[kind](2500, np.random.default_rng(k))
    theirs = clusters(x, np.array(kmeans1d.cluster(x, k).clusters))
    assert kb.kmeans(x, k).sse == pytest.approx(float(exact_sse(theirs)), rel=1e-12)


@pytest.mark.parametrize("offset", [0, 1.7e9, -1e15])
def test_evenly_spaced_values_are_cut_evenly(offset):
    result = kb.kmeans(offset + np.repeat(np.arange(24.0), 200), 6)
    assert result.sse == 6000 and (result.sizes == 800).all()


def test_far_copies_of_a_column_are_each_cut_as_the_column_is():
    x = np.random.default_rng(0).integers(0, 5000, 700).astype(float)
    result = kb.kmeans(np.concatenate([x - 1e14, x, x + 1e12]), 15)
    assert np.array_equal(result.labels % 5, np.tile(kb.kmeans(x, 5).labels, 3))


def test_a_long_column_needs_little_memory():
    x = np.random.default_rng(0).normal(size=100_000)
    tracemalloc.start()
    result = kb.kmeans(x, 10, progress=False)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 80e6  # a table of all the stretches would take 80 GB
    theirs = clusters(x, np.array(kmeans1d.cluster(x, 10).clusters))
    assert result.sse == pytest.approx(sum(len(each) * each.var() for each in theirs), rel=1e-11)
