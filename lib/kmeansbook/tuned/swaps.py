"""A move that the loop cannot make: a centre across the map.

The ranked swaps follow Fritzke (1997), and the random ones Fränti. Taught in chapter 10.
"""

from collections.abc import Iterator

import numpy as np

from ..geometry import blocks, squared_distance
from ..inputs import Floats
from .bounds import Rough
from .racing import Ending, centres_of, distances
from .sums import add_rows


def swaps(table: Rough, run: Ending, rng: np.random.Generator) -> Iterator[Floats]:
    """New starts without end, each with a centre or two moved. The most promising come first."""
    centres, k = centres_of(run.sums), len(run.sums)
    (losses, costs), (gains, halves) = removal_losses(table, run), trial_splits(table, run, rng)
    spare, needy = np.argsort(losses, kind="stable")[:3], np.argsort(-gains, kind="stable")[:3]
    pairs = [(i, j) for i in spare for j in needy if i != j]
    for i, j in sorted(pairs, key=lambda pair: losses[pair[0]] - gains[pair[1]])[:4]:
        start = centres.copy()
        start[[i, j]] = halves[j]
        yield start
    while True:  # then at random, since the estimates see only the obvious
        for count in (1, 2):
            for rows, moved in zip(draw(costs, (8, count), rng), rng.integers(k, size=(8, count))):
                start = centres.copy()
                start[moved] = table[rows, :-2]
                yield start


def draw(weights: np.ndarray, shape: int | tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    """Row numbers drawn with chances in proportion to the weights."""
    running = weights.cumsum(dtype=np.float64)
    return running[:-1].searchsorted(rng.random(shape) * running[-1], side="right")


def removal_losses(table: Rough, run: Ending) -> tuple[Floats, Floats]:
    """About how much the SSE would rise without each centre, and what each point costs now.

    A centre's points could go to their second-nearest centres, or all join one neighbour.
    """
    centres, sizes, k = centres_of(run.sums), np.maximum(run.sums[:, -1], 1), len(run.sums)
    losses, costs = np.zeros(k), np.empty(len(table))
    for rows, _, own, others in distances(table, centres[None], run.labels[None], np.ones((1, k))):
        costs[rows] = np.maximum(own[0], 0)
        losses += np.bincount(run.labels[rows], others[0].min(axis=0) - own[0], k)
    for some in blocks(k, centres.size):
        merged = squared_distance(centres[some, None], centres)
        merged /= 1 / sizes[some, None] + 1 / sizes
        np.fill_diagonal(merged[:, some], np.inf)
        losses[some] = np.minimum(losses[some], merged.min(axis=1))
    return losses, costs


def trial_splits(table: Rough, run: Ending, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """How much a rough split of each cluster would lower the SSE, and the two halves' centres."""
    centres = centres_of(run.sums)
    k, d = centres.shape
    across = rng.normal(size=(k, d))
    for _ in range(3):  # each pass turns the cut further across the cluster's longest direction
        sums, middles = np.zeros((k, 2, d + 2)), np.vecdot(centres, across)
        for rows in blocks(len(table), 8 * d):
            labels = run.labels[rows]
            along = np.einsum("ij,ij->i", table[rows, :d], across.take(labels, axis=0))
            add_rows(sums.reshape(2 * k, -1), 2 * labels + (along > middles[labels]), table[rows])
        offsets = (centres_of(sums) - centres[:, None]) * (sums[..., -1:] > 0)
        across = offsets[:, 1] - offsets[:, 0]
    gains = (sums[..., -1] * np.vecdot(offsets, offsets)).sum(axis=1)
    return gains, centres[:, None] + offsets
