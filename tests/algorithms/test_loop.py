import itertools
import subprocess
import sys

import numpy as np
import pytest
from sklearn.cluster import KMeans

import kmeansbook as kb
from support import digits, random_table


@pytest.mark.parametrize("seed", range(40))
def test_sse_never_rises_and_a_run_ends_at_a_fixed_point(seed):
    X, k = random_table(seed)
    if seed % 2:
        X = X.round()  # full of ties and repeated points
        k = min(k, len(np.unique(X, axis=0)))
    history = list(kb.steps(X, kb.box_start(X, k, seed)))
    assert [step.kind for step in history] == ["assign", "update"] * history[-1].n_iter + ["assign"]
    for before, after in itertools.pairwise(history):
        assert after.sse <= before.sse * (1 + 1e-12)
    for step in history:
        assert step.sse == pytest.approx(((X - step.centroids[step.labels]) ** 2).sum())

    result = kb.lloyd(X, kb.box_start(X, k, seed))
    table = ((X[:, None] - result.centroids) ** 2).sum(axis=2)
    assert result.converged
    assert np.allclose(table[np.arange(len(X)), result.labels], table.min(axis=1))
    assert np.allclose(result.centroids, [X[result.labels == j].mean(axis=0) for j in range(k)])
    assert np.array_equal(result.predict(X), result.labels)
    assert np.array_equal(result.labels, history[-1].labels)
    assert result.n_iter == history[-1].n_iter


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_scikit_learn(seed):
    X, k = random_table(seed)
    start = kb.plus_plus_start(X, k, seed)
    assert all(len(set(step.labels)) == k for step in kb.steps(X, start))
    theirs, ours = KMeans(k, init=start, n_init=1, tol=0).fit(X), kb.lloyd(X, start)
    assert np.array_equal(ours.labels, theirs.labels_)
    assert ours.sse == pytest.approx(theirs.inertia_)


def test_the_published_run(shared):
    X = np.loadtxt(shared / "textbook" / "testSet.txt")
    result = kb.lloyd(X, kb.box_start(X, 4, 10))
    published = [
        [2.802931, -2.731515], [-3.382370, -2.947336], [2.626530, 3.108680], [-2.461543, 2.787376]
    ]  # fmt: skip
    assert result.sse == pytest.approx(149.954305, abs=5e-7)
    assert result.centroids == pytest.approx(np.array(published), abs=5.1e-7)


@pytest.mark.parametrize("start", [[0, 10, 100], [50, 50, 50], [0, 1e200, -1e200]])
def test_empty_clusters_are_refilled(start):
    result = kb.lloyd([0, 1, 10, 11], start)
    assert result.sizes.all() and result.sse == 0.5


def test_the_cap_warns_and_leaves_labels_that_fit_the_centres():
    with pytest.warns(kb.NotConvergedWarning, match="max_iter=1"):
        result = kb.lloyd([0, 2, 3, 10], [0, 2], max_iter=1)
    assert result.centroids.ravel().tolist() == [0, 5]
    assert (digits(result.labels), result.sse, result.converged) == ("0011", 33, False)
    assert "NOT converged" in repr(result)


def test_a_far_outlier_does_not_stop_the_run_early():
    X = np.r_[np.arange(101.0) ** 1.1, 1e9]
    alone = kb.lloyd(X[:-1], X[:2])
    assert alone.n_iter > 3
    assert np.array_equal(kb.lloyd(X, [*X[:2], 1e9]).labels[:-1], alone.labels)


def test_a_start_that_is_a_view_of_read_only_data():
    X = np.array([[0.0], [1], [10], [11]])
    X.flags.writeable = False
    assert kb.lloyd(X, X[:2]).centroids.ravel().tolist() == [0.5, 10.5]
    assert X.ravel().tolist() == [0, 1, 10, 11]


def test_changing_a_step_does_not_change_the_run():
    X, k = random_table(3)
    for step in kb.steps(X, X[:k]):
        sse, step.labels[:], step.centroids[:] = step.sse, 0, 0
    assert sse == pytest.approx(kb.lloyd(X, X[:k]).sse)


def test_the_algorithms_import_numpy_alone():
    code = (
        "import sys, numpy.random; before = set(sys.modules); import kmeansbook\n"
        "assert 'kmeansbook.teach' not in sys.modules\n"
        "from kmeansbook.teach.exercises import EXERCISES, in_page\n"
        "for name in EXERCISES: __import__(f'kmeansbook.teach.exercises.{name}')\n"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(loaded) - sys.stdlib_module_names <= {"numpy", "kmeansbook"}
