"""Rough squared distances by one matrix product, with a bound on how wrong they can be.

|x − c|² = |x|² − 2 x·c + |c|² is fast, and twice as fast again in float32, but it cancels digits.
So it is only ever used to *prove* that a centre is nearest. Close calls are left to exact
arithmetic. Taught in chapter 10.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..geometry import blocks
from ..inputs import Floats, Labels

Rough = NDArray[np.float32]
UNDERFLOW = np.float32(1e-30)


class RoughDistances:
    """The points, laid out so that one product gives a lower bound on every squared distance.

    Its distances are in its own unit: `scale` times the data's.
    """

    def __init__(self, points: Floats) -> None:
        n, d = points.shape
        # Measure from a typical point, which neither an offset nor an outlier can drag away.
        sample = np.sort(points[:: n // 101 + 1], axis=0)
        self.points, self.origin = points, sample[len(sample) // 2]
        self.scale = 2.0 ** (40 - int(np.frexp(points.max() - points.min())[1]))
        # The product errs by at most `slack` × (|x|² + |c|²), in whatever order it is added up.
        self.slack = (d + 8) * float(np.finfo(np.float32).eps)
        self.table = np.ones((n, d + 2), dtype=np.float32)  # each row is x, then |x|², then 1
        self.squares = np.empty(n, dtype=np.float32)
        for rows in blocks(n, 4 * d):
            self.table[rows, :d] = (points[rows] - self.origin) * self.scale
            x = self.table[rows, :d]
            self.squares[rows] = np.einsum("ij,ij->i", x, x)
        self.table[:, d] = (1 - self.slack) * self.squares

    def weights(self, centres: Floats) -> Rough:
        """Rows of −2c, 1 and |c|², which turn a row of the table into a squared distance."""
        c = (centres - self.origin) * self.scale
        weights = np.ones((len(c), c.shape[1] + 2), dtype=np.float32)
        weights[:, :-2], weights[:, -1] = -2 * c, (1 - self.slack) * np.einsum("ij,ij->i", c, c)
        return weights

    def _blocks(self, rows: Labels, weights: Rough) -> Iterator[slice]:
        # Narrow products stay small enough for one thread. More would only wait for each other.
        width = self.table.shape[1]
        return blocks(len(rows), len(weights) * (width if width <= 8 else 2))

    def _take(self, rows: Labels, part: slice) -> Rough:
        everyone = len(rows) == len(self.table)
        return self.table[part] if everyone else self.table.take(rows[part], axis=0)

    def guess(self, rows: Labels, weights: Rough) -> Labels:
        """The centre that seems nearest to each of the rows."""
        labels = np.empty(len(rows), dtype=np.intp)
        for part in self._blocks(rows, weights):
            labels[part] = (self._take(rows, part) @ weights.T).argmin(axis=1)
        return labels

    def bounds(self, rows: Labels, labels: Labels, weights: Rough) -> tuple[Rough, Rough]:
        """Each row's squared distance to its own centre at most, and to any other at least."""
        own, other = np.empty((2, len(rows)), dtype=np.float32)
        for part in self._blocks(rows, weights):
            squares = weights @ self._take(rows, part).T  # a row for each centre: fastest to reduce
            flat, width = squares.ravel(), squares.shape[1]
            mine = labels[part] * width + np.arange(width)
            own[part], flat[mine] = flat.take(mine), np.inf
            squares.min(axis=0, out=other[part])
        own += (
            2.5 * self.slack * (self.squares.take(rows) + weights[:, -1].take(labels)) + UNDERFLOW
        )
        return own, np.maximum(other - UNDERFLOW, 0)

    def margins(self, rows: Labels, labels: Labels, weights: Rough) -> Rough:
        """How much nearer each row is to its own centre than to any other, at least."""
        own, other = self.bounds(rows, labels, weights)
        return np.sqrt(other) - np.sqrt(own)
