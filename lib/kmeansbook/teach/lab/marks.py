"""Find the numbers that stand for "no data", such as -999."""

import re
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from ...inputs import Floats
from ..tables import Column
from ..tables.table import text
from . import headings

NINES = re.compile(r"-?99+(\.9+)?|-9(\.9+)?|-?3276[78]|65535|-?214748364[78]|-?[\d.]+e\+3\d+")
# Beside nines, surveys use values such as 98, 77 and -8 for "refused" and "does not apply".
MARK = re.compile(rf"{NINES.pattern}|-?(9+[678]|77+|88+)|[89]|-[1-8]")
FINE = 20  # different values: among so many, a heap of nines needs only a quarter of the gap
HEAP = 3  # rows with the same value
RARE = 0.1  # of the rows


def marked(column: Column) -> NDArray[np.bool_]:
    """Which cells hold a mark for no data."""
    values = column.values[np.isfinite(column.values)]
    found = np.zeros(len(column.values), dtype=bool)
    for rule in (_nines, _far_heap, _spike, _lone_negative, _impossible_zero):
        if len(values) and len(marks := rule(values, headings.words(column.name))):
            found |= np.isin(column.values, marks)
            values = values[~np.isin(values, marks)]
    return found


def _nines(values: Floats, name: str) -> list[float]:
    """Runs such as 98 and 99 at either end, beyond a gap as wide as all the other values."""
    levels, counts = np.unique(values, return_counts=True)
    low, high = _run(levels[levels < 0]), _run(levels[levels > 0][::-1])
    if len(rest := levels[low : len(levels) - high]) == 0:
        return []
    found = []
    for side, run in [(1, low), (-1, high)]:
        inwards, heaps = levels[::side], counts[::side].cumsum()
        for size in range(1, run + 1):
            marks, heap, reach = inwards[:size].tolist(), heaps[size - 1], np.ptp(rest)
            if side < 0 and _prices(rest, name):
                reach = 10 * rest[-1]
            elif heap >= HEAP and len(rest) >= FINE:
                reach /= 4
            nine = marks[0] == 9 and HEAP <= heap <= 2 * RARE * len(values)
            gap = abs(inwards[size] - marks[-1])
            if gap >= max(reach, abs(marks[-1]) / 10, 3) and (nine or any(map(_is_nines, marks))):
                found += marks
    return found


def _run(levels: Floats) -> int:
    """How many of the first few values look like marks."""
    return len(list(takewhile(MARK.fullmatch, map(text, levels[:5].tolist()))))


def _far_heap(values: Floats, _name: str) -> list[float]:
    """One whole number, such as -200, in several rows and well outside a fine column's range."""
    levels, counts = np.unique(values, return_counts=True)
    if len(levels) <= FINE:
        return []
    ends = [(levels[0], counts[0], levels[1:]), (levels[-1], counts[-1], levels[:-1])]
    return [
        end
        for end, heap, rest in ends
        if end and end % 1 == 0 and heap >= HEAP and np.abs(rest - end).min() > np.ptp(rest)
    ]


def _spike(values: Floats, name: str) -> list[float]:
    """Nines such as 9999 anywhere in a fine column, if no other value is nearly as common."""
    levels, counts = np.unique(values[values != 0], return_counts=True)
    if len(levels) < FINE:
        return []
    second, first = counts.argsort()[-2:]
    mode = float(levels[first])
    usual = -99 < mode <= 99 or (mode > 0 and _prices(levels, name))
    return [mode] if _is_nines(mode) and not usual and counts[first] > HEAP * counts[second] else []


def _is_nines(value: float) -> bool:
    return bool(NINES.fullmatch(text(value)))


def _prices(levels: Floats, name: str) -> bool:
    """Whether 99 would be an ordinary thing to find here."""
    endings = [text(level).endswith("9") for level in levels[-20:].tolist()]
    return bool(headings.PRICE.search(name) or np.mean(endings) > 0.5)


def _lone_negative(values: Floats, _name: str) -> list[float]:
    """The only negative value, such as -1, if it is whole and is not just the end of a tail."""
    lowest, rest = values.min(), values[values > values.min()]
    if lowest >= 0 or lowest % 1 or len(rest) < 3 or rest.min() < 0:
        return []
    if lowest > -9 and rest.max() <= -2 * lowest:  # a scale such as -1, 0, 1
        return []
    # A tail thins out, so a true value is no more common than those as far above zero.
    heap = len(values) - len(rest) >= HEAP * (1 + np.sum(rest == -lowest))
    # Nor does a true value lie below a cliff: a crowded edge, or the short side of a long tail.
    nearest = rest.min()
    crowded = nearest > 0 and np.sum(rest - nearest <= nearest - lowest) >= min(10, len(rest) / 2)
    cliff = crowded or (len(rest) >= FINE and rest.mean() > 1.25 * np.median(rest) > 0)
    usual = lowest == -1 or _is_nines(float(lowest))
    return [lowest] if heap or (usual and (cliff or -lowest > max(1, np.median(rest)))) else []


def _impossible_zero(values: Floats, name: str) -> list[float]:
    """Zeros far below the rest, in a column such as blood pressure; or a few, if it has no name."""
    rest = values[values != 0]
    few = headings.NAMELESS.search(name) and len(rest) > (1 - RARE) * len(values)
    if not (few or headings.NEVER_ZERO.search(name)) or len(rest) in (0, len(values)):
        return []
    low, lower, upper = np.quantile(rest, [0.02, 0.25, 0.75])
    step = np.diff(np.unique(rest)).min(initial=np.inf)
    return [0] if rest.min() > 2 * step and low > (upper - lower if few else lower / 5) else []


def nowhere(places: Floats) -> NDArray[np.bool_]:
    """Which (lat, lon) rows are off the globe, or at 0, 0 with no other place near."""
    lat, lon = np.abs(places.T)
    null = (lat == 0) & (lon == 0)
    near = (lat < 3) & (lon < 3) & ~null
    return np.asarray((lat > 90) | (lon > 360) | (null & ~near.any()))
