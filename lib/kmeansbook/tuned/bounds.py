"""Rough squared distances by one matrix product, with a bound on how wrong they can be.

|x − c|² = |x|² − 2 x·c + |c|² is fast, and twice as fast again in float32, but it cancels digits.
So a label stands only if the bound *proves* it. Close calls are left to exact arithmetic.
Taught in chapter 10.
"""

import numpy as np
from numpy.typing import NDArray

from ..geometry import blocks, squared_distance
from ..inputs import Floats, Labels

Rough = NDArray[np.floating]
UNDERFLOW = 1e-30  # float32 loses squared distances below this
OVERFLOW = 1e18  # and distances above this


class RoughDistances:
    """The points, laid out so that one product gives a floor under every squared distance.

    Its distances are in its own unit: `scale` times the data's.
    """

    def __init__(self, points: Floats, precision: type[np.floating] = np.float32) -> None:
        n, d = points.shape
        # Measure from a typical point, which neither an offset nor an outlier can drag away.
        sample = np.sort(points[:: n // 101 + 1], axis=0)
        self.points, self.origin = points, sample[len(sample) // 2]
        low, high = points.min(), points.max()
        self.scale, self.largest = 2.0 ** (40 - int(np.frexp(high - low)[1])), max(high, -low)
        # The product errs by at most `slack` × (|x|² + |c|²), in whatever order it is added up.
        self.slack = (d + 8) * float(np.finfo(precision).eps)
        self.table = np.empty((n, d + 2), dtype=precision)  # each row is x, then |x|², then 1
        x = self.table[:, :d]
        for rows in blocks(n, 8 * d):
            x[rows] = (points[rows] - self.origin) * self.scale
        self.squares = np.einsum("ij,ij->i", x, x)
        self.table[:, d], self.table[:, -1] = (1 - self.slack) * self.squares - UNDERFLOW, 1

    def weights(self, centres: Floats) -> Rough:
        """Rows of −2c, 1 and |c|², which turn a row of the table into a squared distance."""
        c = (centres - self.origin) * self.scale
        weights = np.empty((len(c), c.shape[1] + 2), dtype=self.table.dtype)
        weights[:, :-2], weights[:, -2] = -2 * c, 1
        weights[:, -1] = (1 - self.slack) * np.vecdot(c, c)
        return weights

    @np.errstate(over="ignore", invalid="ignore")  # an infinite or negative floor is a close call
    def nearest(
        self, centres: Floats, rows: Labels | None = None, guesses: Labels | None = None
    ) -> tuple[Labels, Rough]:
        """Each row's nearest centre, and its margin: how much farther the next is, at least."""
        rows = np.arange(len(self.table)) if rows is None else rows
        weights, everyone = self.weights(centres), len(rows) == len(self.table)
        labels, (own, other) = np.empty_like(rows), np.empty((2, len(rows)), dtype=weights.dtype)
        for part in blocks(len(rows), max(weights.shape) // 2):
            mine = self.table[part] if everyone else self.table.take(rows[part], axis=0)
            guess = None if guesses is None else guesses[part]
            labels[part], own[part], other[part] = two_least(weights @ mine.T, guess)
        sizes = self.squares.take(rows) + weights[:, -1].take(labels)
        own += 2.5 * self.slack * sizes + 2 * UNDERFLOW  # the floor is now a ceiling
        margins = np.sqrt(other) - np.sqrt(own)
        close = (~(margins > 0)).nonzero()[0]
        for part in blocks(len(close), len(centres)):
            some = close[part]
            table = self._sharpened(centres, weights, rows[some], own[some])
            two = np.sqrt(np.sort(table)[:, :2]) * self.scale
            labels[some], margins[some] = table.argmin(axis=1), two[:, -1] - two[:, 0]
        return labels, np.minimum(margins, OVERFLOW)

    def _sharpened(self, centres: Floats, weights: Rough, rows: Labels, ceilings: Rough) -> Floats:
        """The rows' squared distances in the data's unit: exact, unless proved above a ceiling."""
        floors = self.table[rows] @ weights.T
        i, j = (~(floors > ceilings[:, None])).nonzero()
        table = floors.astype(float) / self.scale / self.scale
        for part in blocks(len(i), 8 * centres.shape[1]):
            table[i[part], j[part]] = squared_distance(self.points[rows[i[part]]], centres[j[part]])
        return table


def two_least(table: Rough, guesses: Labels | None = None) -> tuple[Labels, Rough, Rough]:
    """Where each column's least value is, that value, and the next least. It spoils the table.

    `min` is many times faster than `argmin`. So we look for the value that it found, or, in a long
    column, first try a guess.
    """
    (height, width), flat = table.shape, table.ravel()
    if guesses is None or height <= 32:
        least, numbers = table.min(axis=0), np.arange(height, dtype=np.min_scalar_type(height))
        places = ((table == least) * numbers[:, None]).max(axis=0).astype(np.intp)
        flat[places * width + np.arange(width)] = np.inf
        return places, least, table.min(axis=0)
    places, cells = guesses.copy(), guesses * width + np.arange(width)
    least, flat[cells] = flat.take(cells), np.inf
    second = table.min(axis=0)
    wrong = (second < least).nonzero()[0]
    flat[cells[wrong]] = least[wrong]
    places[wrong], least[wrong], second[wrong] = two_least(table.take(wrong, axis=1))
    return places, least, second
