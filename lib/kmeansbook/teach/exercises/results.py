"""Compare a reader's result with the right one, and put the two into words."""

import re
from numbers import Number
from typing import Any

import numpy as np

from ...inputs import Floats
from .plain import together

MOST_SHOWN = 40  # numbers of one array


def as_numbers(value: Any) -> Floats | None:
    """Numbers as an array, whatever holds them. None for anything else, such as the text "3"."""
    try:
        array = np.asarray(value)
        if array.dtype.kind in "biuf" or all(isinstance(item, Number) for item in array.flat):
            return None if array.dtype.kind == "c" else array.astype(float)
    except (TypeError, ValueError, OverflowError):
        pass
    return None


def _agree(a: Floats, b: Floats) -> np.ndarray:
    with np.errstate(all="ignore"):
        near = np.abs(a - b) <= 1e-8 + 1e-6 * np.minimum(np.abs(a), np.abs(b))
    return near | (a == b) | (np.isnan(a) & np.isnan(b))


def close(got: Any, expected: Any) -> bool:
    """The same numbers in the same shape, up to rounding, or the same text."""
    if isinstance(expected, str):
        return isinstance(got, str | np.ndarray) and str(got) == expected
    a, b = as_numbers(got), as_numbers(expected)
    return a is not None and b is not None and a.shape == b.shape and bool(_agree(a, b).all())


def rounded_off(got: Any, expected: Any, places: int) -> bool:
    """Whether `got` is the right result to so many decimal places, with a half going either way."""
    a, b = as_numbers(got), as_numbers(expected)
    if a is None or b is None or a.shape != b.shape or not np.isfinite(a).all():
        return False
    return bool((np.abs(a - b) < 0.5001 / 10**places).all()) and close(a.round(places), a)


def same_groups(got: Any, expected: Any) -> bool:
    """The same points together, whatever the clusters' numbers."""
    a, b = as_numbers(got), np.asarray(expected)
    return a is not None and a.shape == b.shape and np.array_equal(together(a), together(b))


def picks_lowest(got: Any, table: Floats) -> bool:
    """Whether `got` is the position of a lowest value in each row. A tie may go either way."""
    picks = as_numbers(got)
    if picks is None or picks.shape != table.shape[:-1]:
        return False
    lowest = table <= table.min(axis=-1, keepdims=True) + 1e-12 * np.abs(table).max()
    return bool((lowest & (picks[..., None] == np.arange(table.shape[-1]))).any(axis=-1).all())


def show(value: Any, figures: int | None = None) -> str:
    """A value as Python would write it: exactly, or to so many significant figures."""
    if isinstance(value, np.ndarray | np.generic):
        if value.size > MOST_SHOWN:
            return f"an array of shape {value.shape}"
        value = value.tolist()
    if isinstance(value, list | tuple):
        if len(value) > MOST_SHOWN or sum(getattr(v, "size", 1) for v in value) > 2 * MOST_SHOWN:
            return f"a {type(value).__name__} of {len(value)} things"
        inside = ", ".join(show(item, figures) for item in value)
        return f"[{inside}]" if isinstance(value, list) else f"({inside})"
    if isinstance(value, float) and figures:
        rounded = float(f"{value:.{figures}g}") if abs(value) < 1e6 else round(value, 2)
        return repr(rounded + 0)  # not -0.0
    return re.sub(r" at 0x\w+", "", repr(value))[:120]


def contrast(got: Any, expected: Any) -> str:
    """The end of a sentence that sets the two side by side, so that the difference shows."""
    a, b = as_numbers(got), as_numbers(expected)
    more = ""
    if a is not None and b is not None and a.shape != b.shape:
        right, yours = (f"shape {x.shape}" if x.ndim else "a single value" for x in (b, a))
        more = f" The exercise asks for {right}, not {yours}."
    elif a is not None and b is not None and a.size > 6 and not _agree(a, b).all():
        at = tuple(np.argwhere(~_agree(a, b))[0].tolist())
        right, yours = (show(np.asarray(x)[at], 8) for x in (expected, got))
        if a.size > MOST_SHOWN:
            return f"the answer has {right} at {list(at)}, and yours has {yours}."
        more = f" They first differ at {list(at)}."
    if isinstance(got, tuple) and np.shape(expected)[:1] != (len(got),):
        more = f" You return a tuple of {len(got)}. Is that what the exercise asks for?"
    figures = 8 if show(got, 6) == show(expected, 6) else 6
    return f"the answer is {show(expected, figures)}, and yours is {show(got, figures)}.{more}"
