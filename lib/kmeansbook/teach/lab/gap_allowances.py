"""Even out what the gap mistakes for clusters: coarse steps, long tails and heaps at a limit."""

from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from ...inputs import Floats, Labels, in_safe_units
from ...reduction import standardize
from ..tables.table import listing
from .points import Points

STEPS = 12  # a column of whole numbers is coarse if it has no more values than this
SKEW = 1.0  # a column has a long tail if its skewness is above this
HEAP = 0.05  # a column has a limit if this share of its rows, and at least five, are at one end
BREAK = 0.4  # but a heap this many standard deviations from the rest may be a real group
ROUNDS = 20  # of guessing values past a limit, each from the guesses before
HELPERS = 5  # other columns that such a guess is made from
COARSE = "Rounding is not clustering, so the gap saw a little random noise added to: {}."
TAILED = "A long tail is not a cluster, so the gap saw a log scale for: {}."
HEAPED = "A heap at a limit, such as full marks, is not a cluster, so the gap saw it spread in: {}."


def even_out(points: Points, rows: Labels, seed: int) -> tuple[Floats, list[str]]:
    """Those rows of X as the gap should see them, and a sentence about each change.

    Ratings from 1 to 5 sit in five heaps only because they are rounded, so each is moved by about
    half a step. Incomes crowd at the low end with no break, so they go on a log scale. Full marks
    pile up only because the test stops there, so they are spread out past the limit. Groups with
    empty space between them survive all three. Each column keeps its spread.
    """
    X, rng = points.X[rows], np.random.default_rng(seed)
    original = points.values[rows]
    even, sides = standardize(original), np.zeros(X.shape)
    changed: dict[str, list[str]] = {why: [] for why in (COARSE, TAILED, HEAPED)}
    for j, (name, values) in enumerate(zip(points.names, original.T)):
        levels = np.unique(values)
        if 1 < len(levels) <= min(STEPS, len(values) / 3) and np.diff(levels).min() == 1:
            even[:, j] = standardize(values + rng.normal(0, 0.5, len(values)))
            changed[COARSE].append(name)
        elif levels[0] >= 0 and has_long_tail(even[:, j], rng):
            even[:, j] = standardize(np.log(values + np.quantile(values[values > 0], 0.25)))
            changed[TAILED].append(name)
        if len(levels) > STEPS:
            sides[:, j] = limits(even[:, j])
        if sides[:, j].any():
            changed[HEAPED].append(name)
    notes = [why.format(listing(names)) for why, names in changed.items() if names]
    if notes:
        X = standardize(past_the_limits(even, sides, rng)) * in_safe_units(X)[0].std(axis=0)
    return X, notes


def has_long_tail(column: Floats, rng: np.random.Generator) -> bool:
    """Whether a standardised column is skewed, and not just because a limit cuts one side off."""
    if (column**3).mean() <= SKEW:
        return False
    whole = past_the_limits(column[:, None], limits(column)[:, None], rng)
    return bool((standardize(whole) ** 3).mean() > SKEW / 2)


def limits(column: Floats) -> Floats:
    """1 for each row in a heap at the top, −1 in a heap at the bottom, and otherwise 0."""
    return 1.0 * heap_at_the_top(column) - heap_at_the_top(-column)


def heap_at_the_top(column: Floats) -> NDArray[np.bool_]:
    """The rows at a standardised column's highest value, if many are and others come close."""
    top = column == column.max()
    below = np.sort(column[~top])[-3:]
    joined = len(below) == 3 and column.max() - below[0] < BREAK
    return top & (joined and top.sum() >= max(5, HEAP * len(column)))


def past_the_limits(X: Floats, sides: Floats, rng: np.random.Generator) -> Floats:
    """X with a guess at what each value at a limit would have been without the limit.

    `sides` is 1 at an upper limit, −1 at a lower one, and otherwise 0. A guess is what the most
    alike columns predict, plus a normal error drawn from those large enough to pass the limit.
    """
    guess, normal, likeness = X.copy(), NormalDist(), np.abs(X.T @ X)
    np.fill_diagonal(likeness, -1)
    alike = np.argsort(-likeness, axis=1)[:, : min(HELPERS, X.shape[1] - 1)]
    for j in np.tile(np.flatnonzero(sides.any(axis=0)), ROUNDS):
        heap, others = sides[:, j] != 0, np.column_stack([guess[:, alike[j]], np.ones(len(X))])
        predicted = others @ np.linalg.lstsq(others, guess[:, j])[0]
        step = sides[heap, j] * max((guess[:, j] - predicted).std(), 1e-6)
        chances = np.vectorize(normal.cdf)((predicted[heap] - X[heap, j]) / step)
        drawn = np.vectorize(normal.inv_cdf)((chances * rng.random(heap.sum())).clip(1e-12))
        guess[heap, j] = predicted[heap] - step * drawn
    return guess
