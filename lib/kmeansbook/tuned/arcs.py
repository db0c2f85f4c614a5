"""On a sphere the search goes by chords, which are quick. Arcs pick the winner, and finish it."""

import heapq
from collections.abc import Iterable, Iterator
from functools import partial
from operator import itemgetter

import numpy as np

from ..inputs import Floats, Labels
from ..loop import MAX_ITER
from .bounds import RoughDistances
from .progress import Progress
from .racing import Ending
from .sums import add_rows, costs

NEAR = 0.03  # a run that is behind by this share by chords may yet be the best by arcs
FINALISTS = 2


def best_by_arcs(
    arrows: Floats, endings: Iterable[Ending], starts: list[Floats], k: int, report: Progress
) -> Labels:
    """The best labels by squared arcs that grow from these endings, or from these fresh starts."""
    rough = RoughDistances(arrows)
    run = partial(walk, rough, k, report)
    finalists = heapq.nsmallest(FINALISTS, promising(endings), key=lambda labels: run(labels, 0)[0])
    finalists += [rough.nearest(start)[0] for start in starts]
    return min((run(labels, MAX_ITER) for labels in finalists), key=itemgetter(0))[1]


def promising(endings: Iterable[Ending]) -> Iterator[Labels]:
    """The labels of each ending that is new, and near the best so far."""
    least, seen = np.inf, set()
    for sse, labels, _ in endings:
        least = min(least, sse)
        if sse - least <= NEAR * abs(least) and (rounded := f"{sse:.9g}") not in seen:
            seen.add(rounded)
            yield labels


def walk(
    rough: RoughDistances, k: int, report: Progress, labels: Labels, rounds: int
) -> tuple[float, Labels]:
    """The loop by arcs, and its SSE. In each round, a centre takes one step of `sphere.centre`."""
    arrows, centres = rough.points, np.zeros((k, 3))
    add_rows(centres, labels, arrows)
    centres, previous = unit_length(centres), labels[:0]
    for n_iter in range(rounds + 1):
        angles = 2 * np.arcsin(np.minimum(np.sqrt(costs(arrows, labels, centres)) / 2, 1))
        if n_iter == rounds or np.array_equal(labels, previous):
            break
        pull = np.zeros((k, 3))
        add_rows(pull, labels, arrows / np.sinc(angles / np.pi)[:, None])
        pull -= centres * np.vecdot(pull, centres)[:, None]
        centres = unit_length(np.bincount(labels, minlength=k)[:, None] * centres + pull)
        previous, (labels, _) = labels, rough.nearest(centres)
        report(f"round {n_iter + 1} by arcs")
    return float(angles @ angles), labels


def unit_length(rows: Floats) -> Floats:
    """The rows stretched to length 1."""
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-300)
