"""The global optimum of one column, by dynamic programming. Chapter 10 has the plain version.

On a line, each cluster is a stretch of the sorted values. The best K stretches up to some value
are the best K − 1 up to an earlier one, and one stretch more.
"""

import numpy as np

from ..inputs import Floats, Labels
from .progress import Progress


def best_labels(column: Floats, k: int, report: Progress) -> Labels:
    """The K clusters with the least SSE, numbered from left to right."""
    values, places, counts = np.unique(column, return_inverse=True, return_counts=True)
    stretches = Stretches(values, counts)
    # The other clusters need a value each, so cluster j can end only at value j + `ends`.
    ends = np.arange(len(values) - k + 1)
    least, firsts = stretches.sse(0 * ends, ends), []
    for j in range(1, k):
        least, first = one_more(stretches, least, j)
        firsts.append(first)
        report(f"{j + 1} of {k} clusters")
    end, breaks = ends[-1], []
    for j in reversed(range(1, k)):
        end = firsts[j - 1][end]
        breaks.append(j + end)
    return np.searchsorted(breaks[::-1], places, side="right")


def one_more(stretches: "Stretches", least: Floats, j: int) -> tuple[Floats, np.ndarray]:
    """For each place where cluster j may end: the least SSE so far, and where it then begins.

    A later end never has an earlier beginning. So we solve a few ends far apart, and then those
    half-way between, each of which need only try the beginnings between its neighbours'.
    """
    size = len(least)
    step, lower = 1 << size.bit_length() - 1, np.empty(size)
    first = np.full(size + step + 1, size, dtype=np.int32)
    first[-1] = 0  # the leftmost end's neighbour is at place −1, and rules nothing out
    while step:
        ends = np.arange(step - 1, size, 2 * step)
        low, high = first[ends - step], np.minimum(first[ends + step], ends)
        tries = high - low + 1
        edges = tries.cumsum() - tries  # all the tries lie in one array, end after end
        begins = np.arange(tries.sum()) - (edges - low).repeat(tries)
        totals = least.take(begins) + stretches.sse(j + begins, (j + ends).repeat(tries))
        lower[ends] = best = np.minimum.reduceat(totals, edges)
        first[ends] = np.maximum.reduceat(begins * (totals == best.repeat(tries)), edges)
        step //= 2
    return lower, first[:size].copy()


class Stretches:
    """The SSE of any stretch of sorted values, in a few steps however long it is.

    Running sums from the first value would cancel, as in bounds.py. So the values are halved again
    and again, and the sums run outwards from each cut. Every stretch crosses one of those cuts.
    """

    def __init__(self, values: Floats, counts: np.ndarray) -> None:
        levels = (len(values) - 1).bit_length()
        self.before = np.append(0.0, counts.cumsum())
        values, counts = (np.pad(a, (0, 2**levels - len(a)), "edge") for a in (values, counts))
        self.sums, self.squares = np.zeros((2, levels + 1, 2**levels))
        for level in range(1, levels + 1):
            halves = values.reshape(-1, 2, 2 ** (level - 1))
            gaps = halves - halves[:, 1:, :1]
            for table, power in [(self.sums, 1), (self.squares, 2)]:
                terms, out = (
                    counts.reshape(gaps.shape) * gaps**power,
                    table[level].reshape(gaps.shape),
                )
                out[:, 0, ::-1], out[:, 1] = terms[:, 0, ::-1].cumsum(1), terms[:, 1].cumsum(1)

    def sse(self, first: Labels, last: Labels) -> Floats:
        """The SSE of the values from `first` to `last`, with both included."""
        # The highest bit in which the two places differ names the cut that parts them.
        row = np.frexp(first ^ last)[1] * np.intp(self.sums.shape[1])
        left, right = row + first, row + last
        total = self.sums.take(left) + self.sums.take(right)
        count = self.before.take(last + 1) - self.before.take(first)
        return self.squares.take(left) + self.squares.take(right) - total * total / count
