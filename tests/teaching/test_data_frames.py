"""A DataFrame opens as a table."""

from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

from kmeansbook.teach.tables import open_table
from kmeansbook.teach.tables.refusal import Refusal


@pytest.mark.parametrize(
    "dtype", ["float64", "float32", "Int64", "Float64", "UInt8", "Sparse[float]", object, "str"]
)
def test_numbers_and_gaps_of_every_type(dtype):
    cells = ["1", None, "3"] if dtype == "str" else [1, None, 3]
    table = open_table(pd.DataFrame({"x": pd.Series(cells, dtype=dtype)}))
    assert_array_equal(table.columns["x"].values, [1, np.nan, 3])
    assert table.columns["x"].missing.tolist() == [False, True, False]
    assert table.lines == [1, 2, 3]


def test_what_is_no_measurement_stays_words():
    frame = pd.DataFrame(
        {
            "when": pd.to_datetime(["2024-05-06", None]),
            "zoned": pd.to_datetime(["2024-05-06 07:08", "2024-05-07 00:00"], utc=True),
            "long": pd.to_timedelta([26, 1], unit="h"),
            "ok": [True, False],
            "lists": [[1], [2, 3]],
            "kind": pd.Categorical(["a", None]),
        }
    )
    before, columns = frame.copy(), open_table(frame).columns
    assert not any(column.numeric for column in columns.values())
    assert columns["when"].cells == ("2024-05-06", "") and frame.equals(before)


def test_odd_numbers():
    frame = pd.DataFrame(
        {
            "x": [1.5, np.inf, 2],
            "id": [2**60 + 1, 2, 3],
            "price": [Decimal("1.25"), np.float32(2), np.int8(3)],
            "group": pd.Categorical([3, 1, 3]),
        }
    )
    table = open_table(frame)
    x, serial, price, group = table.columns.values()
    assert table.quote(x, x.words) == "'inf' on line 2"
    assert serial.coded and serial.cells[0] == str(2**60 + 1) and group.coded
    assert price.values.tolist() == [1.25, 2, 3]


def test_ordered_categories_are_ranks():
    sizes = pd.Categorical(["L", "S", None], ["S", "M", "L"], ordered=True)
    column = open_table(pd.DataFrame({"size": sizes})).columns["size"]
    assert column.ranks == ("S", "M", "L")
    assert_array_equal(column.values, [3, 1, np.nan])


@pytest.mark.parametrize(
    ("labels", "names"),
    [
        ({}, ["0", "1"]),
        ({"columns": ["x", "x"], "index": [7, 3]}, ["x", "x (2)"]),
        ({"columns": pd.MultiIndex.from_product([["x"], ["min", "max"]])}, ["x min", "x max"]),
        ({"index": ["a", "b"]}, ["column 1", "0", "1"]),
        ({"index": pd.Index([7, 3], name="id")}, ["id", "0", "1"]),
        ({"index": pd.MultiIndex.from_product([["a"], ["u", "v"]], names=["p", "q"])}, [*"pq01"]),
    ],
)
def test_names_and_an_index(labels, names):
    table = open_table(pd.DataFrame([[1, 2], [3, 4]], **labels))
    assert list(table.columns) == names and table.columns[names[-1]].cells == (2, 4)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (pd.DataFrame({"x": []}), "empty"),
        (pd.DataFrame(np.zeros((2, 501))), "501 columns"),
        (np.zeros((2, 2)), "or a DataFrame"),
    ],
)
def test_refused_with_the_cause(source, cause):
    with pytest.raises(Refusal, match=cause):
        open_table(source)
