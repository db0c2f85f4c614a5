"""Find the numbers that stand for "no data", such as -999."""

import re

import numpy as np
from numpy.typing import NDArray

from ...inputs import Floats
from ..tables import Column
from ..tables.table import text
from . import headings

NINES = re.compile(r"-?99+(\.9+)?|-9(\.9+)?|-?3276[78]|65535|-?214748364[78]|-?[\d.]+e\+3\d+")
BESIDE_NINES = re.compile(r"-?(9+[678]|77+|88+)|-[1-8]")  # "refused", "does not apply" and so on
HEAP = 3  # rows with the same value
RARE = 0.1  # of the rows


def marked(column: Column) -> NDArray[np.bool_]:
    """Which cells hold a mark for no data. A mark lies beyond all the true values."""
    values = column.values[np.isfinite(column.values)]
    found = np.zeros(len(column.values), dtype=bool)
    for rule in (_nines, _lone_negative, _impossible_zero):
        if len(values) and len(marks := rule(values, headings.words(column.name))):
            found |= np.isin(column.values, marks)
            values = values[~np.isin(values, marks)]
    return found


def _nines(values: Floats, _name: str) -> list[float]:
    """Nines, as far from the other values as those are wide; or a heap of them, a quarter as far."""
    levels, counts = np.unique(values, return_counts=True)
    ends = {float(level): text(float(level)) for level in [*levels[:5], *levels[-5:]]}
    nines = [level for level, typed in ends.items() if NINES.fullmatch(typed)]
    if levels[-1] == 9 and HEAP <= counts[-1] <= RARE * len(values) and levels[-2] <= 5:
        return [9, *(level for level in nines if level < 0)] if levels[0] != 0 else []
    suspects = nines + [level for level, typed in ends.items() if BESIDE_NINES.fullmatch(typed)]
    rest = values[~np.isin(values, suspects)]
    if not nines or len(rest) < 3:
        return []
    low, high = rest.min(), rest.max()
    prices = np.mean([text(value).endswith("9") for value in rest[:100].tolist()]) > 0.5

    def apart(level: float) -> bool:
        reach = (high - low) / (4 if counts[levels == level][0] >= HEAP else 1)
        return bool(level < min(0, low - reach) or (level > high + reach > low and not prices))

    return list(filter(apart, suspects)) if any(map(apart, nines)) else []


def _lone_negative(values: Floats, _name: str) -> list[float]:
    """The only negative value, such as -1, if it is whole and is not just the end of a tail."""
    lowest, rest = values.min(), values[values > values.min()]
    if lowest >= 0 or lowest % 1 or len(rest) < 3 or rest.min() < 0:
        return []
    # A tail thins out, so a true value is no more common than those as far above zero.
    heap = len(values) - len(rest) >= HEAP * (1 + np.sum(rest == -lowest))
    nearest = rest.min()
    cliff = nearest > 0 and np.sum(rest <= 2 * nearest - lowest) >= min(10, len(rest) / 2)
    usual = lowest == -1 or NINES.fullmatch(text(float(lowest)))
    return [lowest] if heap or (usual and (cliff or lowest < -1)) else []


def _impossible_zero(values: Floats, name: str) -> list[float]:
    """Zeros far below the rest, in a column such as blood pressure; or a few, if it has no name."""
    rest = values[values != 0]
    few = headings.NAMELESS.search(name) and len(rest) > (1 - RARE) * len(values)
    if not (few or headings.NEVER_ZERO.search(name)) or len(rest) in (0, len(values)):
        return []
    low, lower, upper = np.quantile(rest, [0.02, 0.25, 0.75])
    step = np.diff(np.unique(rest)).min(initial=np.inf)
    return [0] if rest.min() > 2 * step and low > (upper - lower) / (1 if few else 2) else []


def nowhere(places: Floats) -> NDArray[np.bool_]:
    """Which (lat, lon) rows are off the globe, or at 0, 0 with no other place near."""
    lat, lon = np.abs(places.T)
    null = (lat == 0) & (lon == 0)
    near = (lat < 3) & (lon < 3) & ~null
    return np.asarray((lat > 90) | (lon > 360) | (null & ~near.any()))
