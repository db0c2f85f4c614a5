"""Take a DataFrame's cells as a workbook would hold them."""

import datetime
from dataclasses import replace
from typing import Any

import numpy as np

from .formatted import from_moment
from .layout import Layout
from .limits import check_shape
from .refusal import Refusal
from .table import Column, text


def read_frame(frame: Any) -> tuple[Layout, list[Any]]:
    """The names and rows, and each column's dtype. An index that says something comes first."""
    import pandas as pd

    frame = pd.DataFrame(frame)
    if frame.empty:
        raise Refusal("The DataFrame is empty. Give one with a row for each thing.")
    check_shape(len(frame) + 1, frame.shape[1])
    parts = list(frame.items())
    if any(frame.index.names) or not pd.api.types.is_integer_dtype(frame.index):
        index = map(frame.index.get_level_values, range(frame.index.nlevels))
        parts = [*((level.name, level.to_series()) for level in index), *parts]
    levels = (name if isinstance(name, tuple) else [name] for name, _ in parts)
    headings = [" ".join(str(n) for n in name if n is not None).strip() for name in levels]
    columns = [map(_cell, part.astype(object).where(part.notna().array, "")) for _, part in parts]
    headings = [heading or f"column {number}" for number, heading in enumerate(headings, 1)]
    body = list(enumerate(map(list, zip(*columns)), 1))
    return Layout(False, headings, body, []), [part.dtype for _, part in parts]


def with_categories(column: Column, dtype: Any) -> Column:
    """Ordered categories are ranks. Numbers that stand for other categories are codes."""
    if not getattr(dtype, "ordered", False):
        return replace(column, coded=column.coded or dtype.name == "category" and column.numeric)
    rank = {text(_cell(each)): number for number, each in enumerate(dtype.categories, 1)}
    values = np.array([rank.get(text(cell), np.nan) for cell in column.cells], float)
    return replace(column, values=values, missing=np.isnan(values), ranks=tuple(rank))


def _cell(value: Any) -> Any:
    """A number, a truth value or text. A date is text, like 2024-05-06, and so is a huge ID."""
    value = value.item() if hasattr(value, "item") and not getattr(value, "ndim", 0) else value
    if isinstance(value, float) and abs(value) < float("inf"):
        return value
    if isinstance(value, int) and abs(value) < 10**15:
        return value
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return from_moment(value)
    return str(value)
