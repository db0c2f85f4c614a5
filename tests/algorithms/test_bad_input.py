import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_array

import kmeansbook as kb

TAKE_K = [kb.kmeans, kb.box_start, kb.sample_start, kb.plus_plus_start]


@pytest.mark.parametrize("function", TAKE_K)
@pytest.mark.parametrize(
    ("X", "k", "cause"),
    [
        ([2, 2, 2, 7, 7], 3, "only 2 distinct points"),
        ([0.1, 0.1, 0.1], 2, "only 1 distinct point"),
        ([0.0, -0.0], 2, "only 1 distinct point"),
        ([[1, 2], [3, np.nan]], 1, "row 1, column 1.*NaN"),
        ([[1, 2], [np.inf, 3]], 1, "row 1, column 0.*infinite"),
        (np.ma.array([[1, 2], [3, 4]], mask=[[0, 1], [0, 0]]), 1, "row 0, column 1.*masked"),
        ([[1, 2], [3, None]], 1, "missing.*row 1, column 1"),
        (pd.DataFrame({"a": [1, 2], "b": pd.array([1, None], "Int64")}), 1, "row 1, column 1 .'b'"),
        ([1, 2, 3], 0, "at least 1"),
        ([1, 2, 3], -1, "at least 1"),
        ([1, 2, 3], 2.5, "whole number"),
        ([1, 2, 3], "2", "whole number"),
        ([1, 2, 3], np.nan, "whole number"),
        ([1, 2, 3], 4, "only 3 points"),
        ([], 1, "no rows"),
        (np.empty((3, 0)), 1, "no columns"),
        ([[1, 2], [3]], 1, "different lengths"),
        ([[1, 2], [3, "red"]], 1, "text .'red'. at row 1, column 1"),
        ([1j, 2], 1, "not a real number"),
        (np.zeros((2, 2, 2)), 1, "shape"),
        (csr_array(np.eye(3)), 1, r"sparse matrix.*X\.toarray\(\)"),
    ],
)
def test_refused_with_the_cause(function, X, k, cause):
    with pytest.raises(ValueError, match=cause):
        function(X, k)


@pytest.mark.parametrize("function", [kb.lloyd, kb.steps])
def test_a_bad_start_is_refused_at_the_call(function):
    with pytest.raises(ValueError, match="wrong width"):
        function([[1, 2], [3, 4]], [[1, 2, 3]])
    with pytest.raises(ValueError, match="only 2 distinct"):
        function([2, 2, 7], [1, 2, 3])
    with pytest.raises(ValueError, match="start has a missing"):
        function([1, 2], [np.nan])
    with pytest.raises(ValueError, match="max_iter"):
        function([1, 2], [1], max_iter=0)


def test_bad_seeds_and_new_points():
    with pytest.raises(ValueError, match="seed must be at least 0"):
        kb.kmeans([1, 2], 1, seed=-1)
    with pytest.raises(ValueError, match="wrong width"):
        kb.kmeans([[1, 2], [3, 4]], 2).predict([[1, 2, 3]])


@pytest.mark.parametrize("two", [np.int64(2), np.uint8(2), 2.0, np.float32(2)])
def test_any_kind_of_whole_number_will_do(two):
    assert kb.kmeans([0, 1, 10, 11], two, seed=two).sse == 1


@pytest.mark.parametrize("function", [kb.kmeans, kb.bisect, kb.plus_plus_start])
@pytest.mark.parametrize("X", [[0, 1, 10, 11, 1e300], [0, 1, 10, 11, -1.797e308], [0, 1e-200, 1]])
def test_points_whose_distances_vanish_are_refused(function, X):
    with pytest.raises(ValueError, match="too close together"):
        function(X, 3)


def test_whole_numbers_that_a_float_would_blur_are_refused():
    nanoseconds = 1_700_000_000_000_000_000 + np.array([0, 100, 1000, 1100])
    with pytest.raises(ValueError, match="Subtract that column's smallest"):
        kb.kmeans(nanoseconds, 2)
    days_apart = nanoseconds + np.array([0, 0, 10**14, 10**14])
    assert kb.kmeans(days_apart, 2).labels.tolist() == [0, 0, 1, 1]
    with pytest.raises(ValueError, match="above 1e308"):
        kb.kmeans([10**400, 1], 2)


def test_a_dataframes_columns_must_keep_their_order():
    table = pd.DataFrame({"a": [0, 1, 10, 11], "b": [5, 5, 0, 0]})
    uses = [
        kb.kmeans(table, 2).predict,
        kb.bisect(table, 2).predict,
        kb.pca(table).transform,
        lambda start: kb.lloyd(table, start).labels,
    ]
    for use in uses:
        assert np.array_equal(use(table), use(table.to_numpy()))
        with pytest.raises(ValueError, match="same columns, in the same order"):
            use(table[["b", "a"]])


def test_missing_values_inside_lists():
    with pytest.raises(ValueError, match="row 0, column 1.*masked"):
        kb.kmeans([np.ma.array([1, 2], mask=[0, 1]), np.ma.array([3, 4])], 1)
    with pytest.raises(ValueError, match="missing value at row 1"):
        kb.difference_rate(["a", np.nan, "b"], [0, 1, 2])


def test_distance_names_what_is_wrong():
    with pytest.raises(ValueError, match="shapes do not match"):
        kb.sphere.distance([1, 2], [1, 2, 3], 0, 0)
    with pytest.raises(ValueError, match="lat1 has text .'a'. at row 1"):
        kb.sphere.distance([1, "a"], 0, 0, 0)
