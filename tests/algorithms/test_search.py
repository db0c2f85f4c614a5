"""The search against known answers: true clusters, proven optima, and every single-point move."""

import functools
import itertools
import json

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import load_digits

import kmeansbook as kb
from kmeansbook.teach import data
from kmeansbook.teach.simulated import blobs
from kmeansbook.tuned.stand_ins import closed_up, narrowed
from support import random_table


def finds_every_cluster(X, labels, seed):
    true = np.array([X[labels == label].mean(axis=0) for label in np.unique(labels)])
    found = kb.kmeans(X, len(true), seed).centroids
    table = ((found[:, None] - true) ** 2).sum(axis=2)
    return len(set(table.argmin(axis=0))) == len(set(table.argmin(axis=1))) == len(true)


@pytest.mark.parametrize("name", ["s1", "s3", "a1", "a3", "unbalance"])
def test_every_true_cluster_is_found_for_20_seeds(shared, name):
    X, labels = (
        np.loadtxt(shared / "benchmarks" / f"{name}{part}.txt") for part in ("", ".labels")
    )
    assert all(finds_every_cluster(X, labels, seed) for seed in range(20))


def test_a_grid_of_a_hundred_groups():
    X, labels = blobs([[4.5 * i, 4.5 * j] for i in range(10) for j in range(10)], 50)
    assert all(finds_every_cluster(X, labels, seed) for seed in range(5))


def test_the_optima_of_iris_and_ruspini(shared):
    hits = np.array(
        [
            [kb.kmeans(X, int(k), seed).sse == pytest.approx(sse, rel=1e-6) for seed in range(20)]
            for name, optima in json.loads(
                (shared / "benchmarks" / "optima.json").read_text()
            ).items()
            for X in [np.loadtxt(shared / "benchmarks" / f"{name}.txt")]
            for k, sse in optima.items()
        ]
    )
    assert hits.shape == (18, 20) and hits[:, 0].all() and hits.mean() >= 0.99


def ten_restarts(X, k):
    return KMeans(k, n_init=10, random_state=0).fit(X)


@pytest.mark.parametrize(
    ("n", "d", "k"), [(100, 1000, 10), (40, 300, 4), (500, 20, 50), (300, 2, 8), (150, 4, 3)]
)
def test_on_noise_the_sse_is_no_higher_than_ten_restarts(n, d, k):
    X = np.random.default_rng(n).normal(size=(n, d))
    assert kb.kmeans(X, k).sse <= ten_restarts(X, k).inertia_ * (1 + 1e-9)


def test_on_the_digits_the_sse_is_no_higher_than_ten_restarts():
    X = load_digits().data
    assert kb.kmeans(X, 10).sse <= ten_restarts(X, 10).inertia_


@pytest.mark.parametrize(("n", "k"), [(200, 2), (200, 5), (10_000, 8)])
def test_on_the_sphere_the_sse_is_no_higher_than_ten_restarts_by_chords(n, k):
    places = kb.sphere.to_places(np.random.default_rng(k).normal(size=(n, 3)))
    theirs = ten_restarts(kb.sphere.to_vectors(places), k)
    centres = kb.sphere.to_places(theirs.cluster_centers_)
    ours = kb.kmeans(places, k, geometry=kb.sphere.GEOMETRY)
    assert ours.sse <= kb.sphere.squared_arc(places, centres[theirs.labels_]).sum()
    *_, last = kb.steps(places, ours.centroids, geometry=kb.sphere.GEOMETRY)
    assert last.n_iter == 1 and np.array_equal(last.labels, ours.labels)


def test_arcs_choose_the_valley_where_chords_prefer_another():
    cities = data.large_cities()[["lat", "lon"]].to_numpy()
    by_chords = kb.sphere.to_places(kb.kmeans(kb.sphere.to_vectors(cities), 4).centroids)
    starts = [by_chords, *(kb.sample_start(cities, 4, seed) for seed in range(30))]
    ends = [kb.lloyd(cities, start, geometry=kb.sphere.GEOMETRY).sse for start in starts]
    found = kb.kmeans(cities, 4, geometry=kb.sphere.GEOMETRY).sse
    assert found <= min(ends) * (1 + 1e-9) < 0.999 * ends[0]


@pytest.mark.parametrize("gap", [1e2, 1e3, 1e5, 1e8, 1e13])
@pytest.mark.parametrize("columns", [2, 400])
def test_groups_are_found_however_far_apart_their_towns_are(gap, columns):
    town, labels = blobs([[9 * i, 9 * j] for i in range(3) for j in range(3)], 10)
    X = np.zeros((3 * len(town), columns))
    X[:, :2] = np.vstack([town - gap, town, town + [gap, 0]])
    true = np.concatenate([labels, labels + 9, labels + 18])
    assert all(kb.adjusted_rand(kb.kmeans(X, 27, seed).labels, true) == 1 for seed in range(3))


@pytest.mark.parametrize("columns", [1, 2])
def test_a_constant_column_changes_nothing(columns):
    X = np.random.default_rng(0).normal(size=(200, columns))
    wider = np.column_stack([X, np.full(200, 1e50)])
    assert np.array_equal(kb.kmeans(wider, 10).labels, kb.kmeans(X, 10).labels)


@pytest.mark.parametrize("seed", range(5))
def test_a_few_places_near_both_poles_reach_the_brute_force_optimum(seed):
    lat, lon = [89, 2, 0, 88, 85, -85, -86, 83], [-63, -33, 100, -151, -118, -33, -104, 169]
    assert kb.sphere.kmeans(lat=lat, lon=lon, k=2, seed=seed).sse == pytest.approx(
        best_two_by_arcs(tuple(lat), tuple(lon))
    )


@functools.cache
def best_two_by_arcs(lat, lon):
    places = np.column_stack([lat, lon]).astype(float)
    sides = (np.array((0, *rest)) for rest in itertools.product((0, 1), repeat=len(lat) - 1))
    splits = ((places[side == 0], places[side == 1]) for side in sides if side.any())
    return min(
        sum(kb.sphere.squared_arc(half, kb.sphere.centre(half)).sum() for half in split)
        for split in splits
    )


def test_the_stand_ins_keep_what_matters():
    rng = np.random.default_rng(0)
    wide = 1e6 + rng.normal(size=(20, 300))
    assert narrowed(wide).shape == (20, 20)
    assert pairwise(narrowed(wide)) == pytest.approx(pairwise(wide), rel=1e-12)
    near = rng.random((30, 3))
    closed = pairwise(closed_up(np.vstack([near, near + [1e9, 0, 0]]), sse=25))
    assert closed[:30, :30] == pytest.approx(pairwise(near))
    assert closed[30:, 30:] == pytest.approx(pairwise(near), abs=1e-6)
    assert 10 <= closed[:30, 30:].min() < closed.max() < 13


def pairwise(X):
    return np.linalg.norm(X[:, None] - X, axis=2)


@pytest.mark.parametrize("seed", range(8))
def test_no_single_point_can_move_to_lower_the_sse(seed):
    X, k = random_table(seed)
    result = kb.kmeans(X, k, seed, patience=0)
    for row in range(len(X)):
        for cluster in range(k):
            labels = result.labels.copy()
            labels[row] = cluster
            sse = sum(((X[labels == j] - X[labels == j].mean(0)) ** 2).sum() for j in set(labels))
            assert sse >= result.sse * (1 - 1e-9)
