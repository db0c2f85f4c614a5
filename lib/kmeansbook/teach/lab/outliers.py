"""Find lone outliers: a few rows that lie beyond a wide gap, far from all the others."""

import numpy as np
from numpy.typing import NDArray

from ...inputs import Floats
from ...reduction import standardize

GROUP = 8  # so many rows together can have a valley beside them, and are no outliers
HANDFUL = 11  # rows, or one in fifty, may be outliers
SHARE = 0.1  # but never more than this share of them
TAIL = 10  # the farthest ordinary rows, whose spacing shows how long the tail is
GAP = 4  # times the length of that tail
RIDGE = 0.05  # of a standard deviation: no direction counts as thinner than this


def lone_in_column(values: Floats) -> NDArray[np.bool_]:
    """Which values lie far from the others."""
    values = values / (np.abs(values).max() or 1)
    return lone((values - np.median(values))[:, None], _step(values))


def lone_in_combination(X: Floats) -> NDArray[np.bool_]:
    """Which rows lie far from the others, once the cloud is made round (Mahalanobis distance)."""
    X = standardize(X)
    rows, columns = X.shape
    if columns < 2 or rows < 5 * columns + TAIL:  # too few rows to show the cloud's shape
        return np.zeros(rows, dtype=bool)
    blur = np.diag([max(RIDGE, _step(column)) ** 2 for column in X.T])
    core = np.arange(rows)
    for _round in range(3):  # outliers widen the cloud, so measure it again without the farthest
        variances, axes = np.linalg.eigh(np.cov(X[core].T) + blur)
        offsets = (X - X[core].mean(axis=0)) @ (axes / np.sqrt(variances))
        core = (offsets**2).sum(axis=1).argsort()[: -_most(rows)]
    return lone(offsets, step=0.25)


def lone(offsets: Floats, step: float = 0) -> NDArray[np.bool_]:
    """Which rows lie beyond a gap, given their `offsets` from the middle and the rounding `step`.

    The gap must be wider than the reach of the other rows, and `GAP` times their tail.
    """
    distances = _lengths(offsets)
    order, most = np.argsort(-distances), _most(len(distances))
    ordered, tail = distances[order], min(TAIL, len(distances) // 2)
    outer, reach, inner = (ordered[start : start + most] for start in (0, 1, 1 + tail))
    gaps = (outer - reach > np.maximum(reach, GAP * (reach - inner + step))) & (reach > 0)
    far = order[: np.flatnonzero(gaps).max(initial=-1) + 1]
    found = np.zeros(len(distances), dtype=bool)
    for row in far:
        near = _lengths(offsets[far] - offsets[row]) < 0.75 * distances[row]
        found[row] = near.sum() < GROUP
    return found


def _lengths(offsets: Floats) -> Floats:
    """The length of each row, even where its squares would vanish."""
    return np.asarray(np.hypot.reduce(offsets, axis=1, initial=0))


def _most(rows: int) -> int:
    """How many of so many rows may lie beyond the gap."""
    return min(int(SHARE * rows), max(HANDFUL, rows // 50), 500)


def _step(values: Floats) -> float:
    """The smallest difference between two values, or 0 if all are alike."""
    steps = np.diff(np.unique(values))
    return float(steps.min()) if len(steps) else 0
