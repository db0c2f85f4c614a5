"""Many runs side by side, each in its own lane. One NumPy call then serves them all.

Points move by Hartigan's rule (chapter 10), which makes every move that the plain loop would, and
more. A race only looks for good labels, so it takes the table of bounds.py on trust, and works
in that table's units.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..geometry import blocks
from ..inputs import Floats, Labels
from .bounds import Rough
from .sums import add_rows, move_rows

ROUNDS = 100  # the longest race
MOMENTUM = 0.7  # a centre runs ahead of its mean by up to this share of the mean's last move
HORIZON = 10  # a run drops out if this many rounds at its present pace would not take the lead


class Ending(NamedTuple):
    """Where a run stopped. Each cluster's `sums` add up its rows of the table: x, |x|² and 1."""

    sse: float
    labels: Labels
    sums: Floats


def ending(table: Rough, labels: Labels, k: int) -> Ending:
    """The ending that has these labels."""
    sums = np.zeros((k, table.shape[1]))
    for rows in blocks(len(table), 8 * table.shape[1]):
        add_rows(sums, labels[rows], table[rows])
    return Ending(float(sse_of(sums)), labels, sums)


def centres_of(sums: Floats) -> Floats:
    """The mean of each cluster."""
    return sums[..., :-2] / np.maximum(sums[..., -1:], 1)


def sse_of(sums: Floats) -> Floats:
    """The SSE: for each cluster, the sum of |x|², less its size times |c|²."""
    return (sums[..., -2] - np.vecdot(centres_of(sums), sums[..., :-2])).sum(axis=-1)


def race(
    table: Rough, leader: Ending, starts: Floats, to_beat: float, rng: np.random.Generator
) -> Iterator[Ending]:
    """Run from each of the starts, until no point should move or the run is out of the race."""
    lanes, k, _ = starts.shape
    labels, sums = np.tile(leader.labels, (lanes, 1)), np.tile(leader.sums, (lanes, 1, 1))
    # With huge sizes, Hartigan's rule is the plain assignment. That suits the first round.
    centres, means, sizes = starts, starts, np.full((lanes, k), 1e9)
    sse, allowed = np.full(lanes, np.inf), np.full(lanes, len(table) / 6 + 1)
    # A point stays put if it would gain less than this share of its cost, which may be rounding.
    rounding = 4 * np.finfo(table.dtype).eps * leader.sums[:, -2].sum() / leader.sse
    for n_iter in range(ROUNDS + 1):
        lane, rows, new = hartigan(table, centres, sizes, labels, rounding)
        wanting = np.bincount(lane, minlength=len(labels))
        resting = (wanting == 0) & (centres == means).all(axis=(1, 2))

        # Moves that each help can do harm together. So only some go, and after harm half as many.
        if n_iter and (wanting > allowed).any():
            chosen = rng.random(len(lane)) * wanting[lane] < allowed[lane]
            lane, rows, new = lane[chosen], rows[chosen], new[chosen]
        old, labels[lane, rows] = labels[lane, rows], new
        move_rows(sums.reshape(-1, table.shape[1]), table, rows, lane * k + old, lane * k + new)
        before, sse = sse, sse_of(sums)
        allowed = np.where(sse < before, allowed, np.minimum(wanting, allowed) / 2 + 0.5)

        # A large cluster creeps the same way round after round, so its centre runs a little ahead.
        previous, means = means, np.where(sums[..., -1:] > 0, centres_of(sums), centres)
        sizes = np.maximum(sums[..., -1], 1)
        ahead = MOMENTUM * sizes / (sizes + 50) * (n_iter > 0)
        centres = means + (means - previous) * ahead[..., None]

        behind = sse - HORIZON * np.abs(before - sse) > min(to_beat, sse.min())
        if n_iter and (done := resting | behind | (n_iter == ROUNDS)).any():
            yield from map(Ending, sse[done], labels[done], sums[done])
            if done.all():
                return
            to_beat, on = min(to_beat, sse[done].min()), (~done).nonzero()[0]
            labels, sums, centres, means = labels[on], sums[on], centres[on], means[on]
            sizes, sse, allowed = sizes[on], sse[on], allowed[on]


def hartigan(
    table: Rough, centres: Floats, sizes: Floats, labels: Labels, rounding: float
) -> Labels:
    """The lane, the row and the new label of every point that would lower the SSE by moving alone.

    When a point leaves a cluster of size m, the mean moves away, and the SSE falls by m / (m − 1)
    times its squared distance. Joining one costs only m / (m + 1) times.
    """
    joining, leaving = sizes / (sizes + 1), (sizes > 1) * sizes / np.maximum(sizes - 1, 1)
    to_saving, moves = ((1 - rounding) * leaving / joining).astype(table.dtype), []
    for part, clusters, own, others in distances(table, centres, labels, joining):
        hopeful = others.min(axis=1) < own * to_saving.take(clusters)
        lane, rows = np.divmod(np.flatnonzero(hopeful), own.shape[1])
        moves.append((lane, part.start + rows, others[lane, :, rows].argmin(axis=1)))
    return np.concatenate(moves, axis=1)


def distances(
    table: Rough, centres: Floats, labels: Labels, factors: Floats
) -> Iterator[tuple[slice, Labels, Rough, Rough]]:
    """Squared distances times the centres' factors, for every lane and a block of rows at a time.

    It yields the rows; their clusters, numbered on through the lanes; each one's distance to its
    own centre; and its distances to the others, by lane, centre and row.
    """
    lanes, k, d = centres.shape
    weights = np.empty((lanes, k, d + 2), dtype=table.dtype)
    weights[..., :d], weights[..., d] = centres * (-2 * factors[..., None]), factors
    weights[..., -1] = np.vecdot(centres, centres) * factors
    for part in blocks(len(table), (lanes * k + 1) // 2):
        flat = (weights.reshape(-1, d + 2) @ table[part].T).ravel()
        clusters = labels[:, part] + k * np.arange(lanes)[:, None]
        cells = clusters * clusters.shape[1] + np.arange(clusters.shape[1])
        own, flat[cells] = flat.take(cells), np.inf
        yield part, clusters, own, flat.reshape(lanes, k, -1)
