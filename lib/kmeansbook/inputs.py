"""Turn what a reader passes in into clean arrays, or say what is wrong with it."""

from numbers import Real
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Labels = NDArray[np.intp]


def as_points(X: ArrayLike, name: str = "X") -> Floats:
    """Return X as finite float64 numbers of shape (n, d). X itself is never changed."""
    if hasattr(X, "toarray"):
        raise ValueError(f"{name} is a sparse matrix. Give {name}.toarray(), if it fits in memory.")
    try:
        cells = np.asarray(X)
    except ValueError:
        raise ValueError(
            f"The rows of {name} have different lengths. Give every row the same number of values."
        ) from None
    if cells.ndim not in (1, 2):
        raise ValueError(
            f"{name} must be a table with one row for each point, or a flat list of numbers, "
            f"but its shape is {cells.shape}."
        )
    if cells.size == 0:
        missing = "rows" if len(cells) == 0 else "columns"
        raise ValueError(f"{name} is empty: it has no {missing}. Give at least one point.")
    cells = cells.reshape(len(cells), -1)
    if cells.dtype.kind not in "biuf":
        _require_numbers(X, cells, name)
    points = _as_floats(X, cells, name)
    bad = ~np.isfinite(points)
    if np.ma.isMA(X) or isinstance(X, list | tuple) and any(map(np.ma.isMA, X)):
        bad |= np.ma.getmaskarray(np.ma.asarray(X)).reshape(points.shape)
    if bad.any():
        row, column = np.argwhere(bad)[0]
        value = points[row, column]
        what = "masked" if np.isfinite(value) else "NaN" if np.isnan(value) else "infinite"
        raise ValueError(
            f"{name} has a missing or infinite value at {_place(X, row, column)}: it is {what}. "
            "Drop that row or fill the value in."
        )
    return points


def _as_floats(X: ArrayLike, cells: NDArray[Any], name: str) -> Floats:
    try:
        points = np.ascontiguousarray(cells, dtype=np.float64)
    except OverflowError:
        raise ValueError(f"{name} has a number above 1e308. Use a larger unit.") from None
    if cells.dtype.kind in "iu" and np.abs(points).max() > 2**53:
        # A float keeps 16 digits. Refuse only where the rounding is large beside the differences.
        rounding, spread = np.spacing(np.abs(points).max(axis=0)), np.ptp(points, axis=0)
        varies = cells.max(axis=0) > cells.min(axis=0)
        if (spoilt := varies & (rounding > 1) & (rounding > 1e-6 * spread)).any():
            raise ValueError(
                f"The whole numbers of {name} at {_place(X, 0, spoilt.argmax())}, and below it, "
                "differ only in digits that a float cannot keep. Subtract that column's smallest "
                "value first."
            )
    return points


def column_names(X: ArrayLike) -> tuple[object, ...]:
    """The names of a DataFrame's columns, or nothing for a plain array."""
    return tuple(getattr(X, "columns", ()))


def require_columns(X: ArrayLike, names: tuple[object, ...]) -> None:
    """Refuse a DataFrame whose columns are not those of the fit, in that order."""
    if names and column_names(X) not in ((), names):
        raise ValueError(
            f"The columns were {list(names)}, and now they are {list(column_names(X))}. "
            "Give the same columns, in the same order."
        )


def _require_numbers(X: ArrayLike, cells: NDArray[Any], name: str) -> None:
    if cells.dtype.kind in "mM":
        raise ValueError(f"{name} holds dates or times. Turn them into numbers, such as seconds.")
    # One word turns a whole NumPy array into text, so look at the cells as they were given.
    for (row, column), value in np.ndenumerate(np.array(X, dtype=object).reshape(cells.shape)):
        if isinstance(value, str | bytes):
            problem = f"text ({value!r})"
        elif isinstance(value, list | tuple | np.ndarray):
            problem = "rows of different lengths, with a whole list"
        elif isinstance(value, complex) or not hasattr(value, "__float__"):
            problem = f"a missing value or something that is not a real number ({value!r})"
        else:
            continue
        raise ValueError(
            f"{name} has {problem} at {_place(X, row, column)}. "
            "Every cell must be one number: mend the cell, or leave its row or column out."
        )


def _place(X: ArrayLike, row: int, column: int) -> str:
    named = f" ({X.columns[column]!r})" if hasattr(X, "columns") else ""
    return f"row {row}, column {column}{named}, counting from 0"


def as_labels(labels: ArrayLike, name: str = "labels") -> Labels:
    """Return labels of any kind, numbers or names, as the numbers 0, 1, 2, …"""
    values = np.asarray(labels)
    if values.ndim != 1 or len(values) == 0:
        raise ValueError(f"{name} must be a flat list with one label for each point.")
    if values.dtype.kind not in "biu" or np.ma.is_masked(labels):
        for row, value in enumerate(np.ma.asarray(labels, dtype=object).tolist()):
            if not isinstance(value, str | Real) or value != value:
                raise ValueError(f"{name} has a missing value at row {row}. Label every point.")
    if values.dtype == object:
        values = values.astype(str)
    return np.unique(values, return_inverse=True)[1]


def as_count(value: object, name: str, least: int = 1) -> int:
    """Return value as a whole number that is at least `least`."""
    if isinstance(value, bool) or not isinstance(value, Real) or value % 1 != 0:
        raise ValueError(f"{name} must be a whole number, such as 3, but it is {value!r}.")
    whole = int(cast(float, value))
    if whole < least:
        raise ValueError(f"{name} must be at least {least}, but it is {whole}.")
    return whole


def as_k(k: object, points: Floats) -> int:
    """Return K, if the points can fill that many clusters."""
    k = as_count(k, "K (the number of clusters)")
    if k > len(points):
        raise ValueError(
            f"K is {k}, but there are only {len(points)} points (rows). Choose a smaller K."
        )
    distinct = count_distinct(points, enough=k)
    if distinct < k:
        raise ValueError(
            f"K is {k}, but there {'is' if distinct == 1 else 'are'} only {distinct} distinct "
            f"point{'' if distinct == 1 else 's'}. Choose K of {distinct} or less."
        )
    return k


def count_distinct(points: Floats, enough: int) -> int:
    """Count the different rows, stopping at `enough`."""
    seen: set[bytes] = set()
    for first in range(0, len(points), 4 * enough + 64):
        block = points[first : first + 4 * enough + 64] + 0.0  # adding 0 turns -0.0 into 0.0
        seen.update(row.tobytes() for row in block)
        if len(seen) >= enough:
            return enough
    return len(seen)


Seed = int | np.random.Generator


def as_generator(seed: Seed) -> np.random.Generator:
    """Return the source of random numbers that a seed stands for."""
    if isinstance(seed, np.random.Generator):
        return seed
    return np.random.default_rng(as_count(seed, "seed", least=0))


def in_safe_units(points: Floats) -> tuple[Floats, float]:
    """Return (points / unit, unit), in a unit where squares neither overflow nor vanish.

    The unit is a power of two, so dividing by it changes no digit. It is 1 for everyday data.
    """
    largest = max(points.max(), -points.min())
    if largest == 0 or 1e-60 < largest < 1e120:
        return points, 1.0
    unit = 2.0 ** max(int(np.frexp(largest)[1]) - 390, -1022)
    scaled = points / unit
    if unit > 1 and ((np.abs(scaled) < 1e-140) & (np.abs(points) > 1e-60)).any():
        raise too_close(largest)
    return scaled, unit


def too_close(largest: float) -> ValueError:
    """The error for points whose squared distances vanish beside the largest value."""
    return ValueError(
        f"Some values in X are too close together to tell apart beside its largest, {largest:.3g}. "
        "If that is a mistake or a mark for missing data, remove it. If not, round X or lower K."
    )
