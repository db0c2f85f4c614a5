"""Decide which columns have long tails, and put those on a log scale."""

import numpy as np

from ...inputs import Floats, count_distinct
from ...reduction import standardize
from ...tuned.search import rough_labels

STEPS = 10  # a column that spans no more steps than this, such as a rating, has no tail
FEW = 12  # rows: fewer cannot show a tail
QUANTILES = 400  # these stand in for a longer column
SKEW = 0.5  # a tail on the right has a skewness above this
GAIN = 0.1  # in log-likelihood for each row: logs must fit a bell this much better
OWED = 0.02  # up to this share of a tail's values may be negative, such as refunds
ALIKE = 0.9  # a correlation: columns as alike as this share a scale
KS = (1, 2, 3, 4, 6)


def long_tails(values: Floats, asked: bool = False) -> dict[int, float]:
    """The columns that need a log scale, each with the shift to add before taking logs.

    If logs were `asked` for and no column needs them, it is every column that leans to the right.
    """
    ordered = {j: np.sort(c) for j, c in enumerate(values.T) if np.mean(c < 0) <= OWED}
    shifts = {j: _shift(column) for j, column in ordered.items() if _leans(column)}
    needed = [j for j, shift in shifts.items() if _needs_logs(ordered[j].clip(0), shift)]
    if not needed:
        return shifts if asked else {}
    X = standardize(logged(values, shifts))
    return {j: shifts[j] for j in shifts if (X[:, j] @ X[:, needed]).max() > ALIKE * len(X)}


def log_of(values: Floats, shift: float) -> Floats:
    """log(value + shift). A negative value lies as far below zero as its opposite lies above."""
    logs = np.log(np.abs(values) + shift)
    return np.where(values < 0, 2 * np.log(shift) - logs, logs) if shift else logs


def logged(values: Floats, shifts: dict[int, float]) -> Floats:
    """The same columns, with logs in each that has a shift."""
    X = values.copy()
    for j, shift in shifts.items():
        X[:, j] = log_of(values[:, j], shift)
    return X


def _body(column: Floats) -> Floats:
    """A sorted column without its ends, so that no outlier makes a tail."""
    cut = min(len(column) // 20, max(5, len(column) // 100))
    ordered = column[cut : len(column) - cut]
    return ordered[np.linspace(0, len(ordered) - 1, min(QUANTILES, len(ordered))).astype(int)]


def _leans(column: Floats) -> bool:
    """Whether a sorted column is fine enough for a tail, and skewed to the right."""
    steps = np.diff(column)
    if steps.sum() / STEPS <= steps[steps > 0].min(initial=np.inf):
        return False
    return bool((standardize(_body(column)) ** 3).mean() > SKEW)


def _shift(column: Floats) -> float:
    """0 if all values are positive. Otherwise a low one, so that logs do not tear zeros away."""
    positive = column[column > 1e-12 * np.median(column[column > 0])]
    zeros = len(column) - len(positive)
    return float(f"{positive[min(zeros, len(positive) // 2)]:.0e}") if zeros else 0


def _needs_logs(column: Floats, shift: float) -> bool:
    """Whether logs suit it better as one bell, and also as bells of one width, like k-means's.

    The second test tells a tail from a small group far away.
    """
    if len(body := _body(column) + shift) < FEW:
        return False
    body /= body.max()
    plain, logs = _fits(body), _fits(np.log(body)) - np.log(body).mean()
    return bool(logs[0] - plain[0] > GAIN + 2 / len(body) and logs.max() - plain.max() > GAIN / 2)


def _fits(values: Floats) -> Floats:
    """For each K, the log-likelihood of a row as a member of one of K bells, less a constant.

    Each bell pays the price that BIC sets, or a few rows would seem to be groups by chance.
    """
    X, fits = standardize(values), []
    most = count_distinct(X[:, None], enough=len(X)) / 3
    for k in (k for k in KS if k <= max(1, most)):
        labels = rough_labels(X[:, None], k, np.random.default_rng(0))
        sizes = np.bincount(labels)
        within = (X - (np.bincount(labels, X) / sizes)[labels]).std() * values.std()
        price = k * np.log(len(X)) / len(X)
        fits.append(np.log(sizes[labels] / len(X)).mean() - np.log(within) - price)
    return np.array(fits)
