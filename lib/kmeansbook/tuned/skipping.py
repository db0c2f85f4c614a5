"""The tuned loop. It takes the same path as `steps`, and skips the work that cannot matter.

Three things make it fast: distances come from a matrix product (see bounds.py); a point is looked
at only when the centres have moved enough to use up its margin (after Elkan, 2003, and Hamerly,
2010); and the sums behind the means change only by the points that changed cluster. Chapter 10
explains the first two.

Quick sums are rounded differently from the plain loop's. So at a near tie, and at the end, the
centres are made `exact`: the plain loop's, to the last digit.
"""

import numpy as np

from ..geometry import blocks, squared_distance
from ..inputs import Floats, Labels
from .bounds import RoughDistances
from .sums import means, move_rows

TIE = 1e-11  # quick sums may put a centre out by this share of the largest value


class PlainRun:
    """A run that skips no point. It makes few NumPy calls, which counts most on a small table."""

    def __init__(self, points: Floats, centres: Floats) -> None:
        self.points, self.centres, self.exact = points, centres, True
        self.members = np.zeros((len(centres), len(points)), dtype=bool)  # a row for each cluster
        self.tie, self.ones = TIE * np.vecdot(points, points).max(), np.ones((len(points), 1))
        self.assign()

    @property
    def labels(self) -> Labels:
        """Each point's cluster number."""
        return self.members.argmax(axis=0)

    def update(self, exactly: bool) -> None:
        """Move every centre to its cluster's mean."""
        members = self.members.astype(float)
        sizes = members.dot(self.ones)
        self.exact = exactly or not sizes.all()
        if self.exact:
            self.centres = means(self.points, self.labels, len(sizes))
        else:
            self.centres = members.dot(self.points) / sizes

    def assign(self) -> int:
        """Give every point its nearest centre, and return how many changed."""
        table = squared_distance(self.points, self.centres[:, None])
        members = table <= table.min(axis=0) + self.tie
        if np.count_nonzero(members) > len(self.points):
            if not self.exact:
                self.update(exactly=True)
                return self.assign()
            members = table.argmin(axis=0) == np.arange(len(table))[:, None]
        previous, self.members = self.members, members
        return int(np.count_nonzero(members > previous))


class SkippingRun:
    """A run that keeps a margin for each point, and running sums for each cluster."""

    def __init__(self, rough: RoughDistances, centres: Floats) -> None:
        self.rough, self.centres, self.k, self.exact = rough, centres, len(centres), True
        self.everyone = np.arange(len(rough.points))
        # A point keeps its label until its cluster's `drift` reaches the point's `safe_until`.
        self.labels, self.safe_until = rough.nearest(centres)
        self.drift, self.too_few = np.zeros((2, self.k))
        self.sizes = np.zeros(self.k, dtype=np.intp)  # so that the first update is exact
        self.tie = TIE * rough.largest * rough.scale

    def update(self, exactly: bool) -> None:
        """Move every centre to its cluster's mean."""
        # A sum that has lost most of its points has lost its last digits too.
        old, self.exact = self.centres, exactly or bool((self.sizes <= self.too_few).any())
        if self.exact:
            self.centres = means(self.rough.points, self.labels, self.k)
            self.sizes = np.bincount(self.labels, minlength=self.k)
            self.sums, self.too_few = self.centres * self.sizes[:, None], self.sizes / 10
        else:
            self.centres = self.sums / self.sizes[:, None]
        # A margin shrinks by at most the own centre's move, plus the longest move of any other.
        gaps = self.centres - old
        moves = np.sqrt(np.vecdot(gaps, gaps)) * self.rough.scale
        second, longest = sorted([0, *moves.tolist()])[-2:]
        self.drift += np.minimum(moves, second) + longest

    def assign(self) -> int:
        """Give every point its nearest centre, and return how many changed."""
        # The drift is rounded up, as the margins are in float32. "wrap" saves checking the labels.
        used = (self.drift * (1 + 1e-6) + self.tie).astype(self.safe_until.dtype)
        rows = (self.safe_until <= used.take(self.labels, mode="wrap")).nonzero()[0]
        if len(rows) > 0.6 * len(self.labels):  # quicker to look at all, and count drift afresh
            rows, self.drift = self.everyone, np.zeros(self.k)
        old = self.labels.take(rows)
        new, margins = self.rough.nearest(self.centres, rows, old)
        if not self.exact and margins.min(initial=np.inf) <= self.tie:
            self.safe_until[rows] = 0
            self.update(exactly=True)
            return self.assign()
        self.safe_until[rows] = margins + self.drift.astype(margins.dtype).take(new)
        moved = (new != old).nonzero()[0]
        rows, old, new = rows[moved], old[moved], new[moved]
        for part in blocks(len(rows), max(self.sums.shape)):
            movers = self.rough.points.take(rows[part], axis=0)
            move_rows(self.sums, movers, np.arange(len(movers)), old[part], new[part])
        self.sizes += np.bincount(new, minlength=self.k) - np.bincount(old, minlength=self.k)
        self.labels[rows] = new
        return len(rows)
