"""Bisecting k-means: split one cluster in two at a time."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from .geometry import EUCLIDEAN, Geometry
from .inputs import (
    Floats,
    Labels,
    Seed,
    as_count,
    as_generator,
    as_k,
    column_names,
    in_safe_units,
    too_close,
)
from .loop import Step, by_first_appearance, settle_in_order
from .result import Clustering, nearest
from .starts import plus_plus_rows
from .tuned.progress import Progress
from .tuned.settling import settle


@dataclass(frozen=True, eq=False)
class Split:
    """One fork of the tree.

    Attributes:
        cluster: The number of the cluster that was split. Its first half keeps that number.
        new: The number of its second half.
        centroid: Its centroid before the split.
        halves: The centroids of its two halves.
        before: The total SSE before the split.
        totals: For each cluster that could be split, the total SSE that this would have given.
    """

    cluster: int
    new: int
    centroid: Floats
    halves: Floats
    before: float
    totals: dict[int, float]


@dataclass(frozen=True, repr=False, eq=False)
class Bisection(Clustering):
    """A clustering together with the splits that made it.

    Attributes:
        tree: The splits, in the order in which they were made.
        work: How many point-to-centroid distances all the trial splits took.
    """

    tree: tuple[Split, ...] = ()
    work: int = 0

    def predict(self, X: ArrayLike) -> Labels:
        """Send each row down the tree. That need not end at the nearest centroid."""
        points = self._new_points(X)
        if not self.tree:
            return super().predict(points)
        labels = np.full(len(points), self.tree[0].cluster)
        for split in self.tree:
            second = nearest(points, split.halves, self.geometry) == 1
            labels[(labels == split.cluster) & second] = split.new
        return labels

    def cut(self, k: int) -> "Bisection":
        """How things stood when there were k clusters, numbered in the order they were made."""
        if as_count(k, "K") > len(self.centroids):
            raise ValueError(f"K is {k}, but the tree has only {len(self.centroids)} clusters.")
        labels, centroids, sse = self.labels.copy(), self.centroids.copy(), self.sse
        for split in reversed(self.tree[k - 1 :]):
            labels[labels == split.new] = split.cluster
            centroids[split.cluster], sse = split.centroid, split.before
        earlier = replace(
            self, labels=labels, centroids=centroids, sse=sse, tree=self.tree[: k - 1]
        )
        root = self.tree[0].cluster if self.tree else 0
        return earlier._renumbered([root, *(split.new for split in earlier.tree)])

    def _renumbered(self, order: list[int]) -> "Bisection":
        number = np.zeros(len(self.centroids), dtype=np.intp)
        number[order] = np.arange(len(order))
        tree = tuple(
            replace(
                split,
                cluster=int(number[split.cluster]),
                new=int(number[split.new]),
                totals={int(number[j]): total for j, total in split.totals.items()},
            )
            for split in self.tree
        )
        return replace(self, centroids=self.centroids[order], labels=number[self.labels], tree=tree)


def bisect(
    X: ArrayLike,
    k: int,
    seed: Seed = 0,
    *,
    trials: int = 10,
    geometry: Geometry = EUCLIDEAN,
    progress: bool = True,
) -> Bisection:
    """Split clusters in two until there are K, always taking the lowest total SSE.

    A cluster's trial split is the best of `trials` k-means++ runs with two centroids. It is made
    once, and kept for as long as the cluster stays whole. Clusters are numbered by first
    appearance. Taught in chapter 5.
    """
    points, unit = in_safe_units(geometry.points(X))
    k, rng, trials = as_k(k, points), as_generator(seed), as_count(trials, "trials")
    with Progress(progress) as report:
        grown = _grow(points, unit, k, trials, rng, geometry, report)
    return replace(grown, columns=column_names(X))._renumbered(
        by_first_appearance(grown.labels, k).tolist()
    )


def _grow(
    points: Floats,
    unit: float,
    k: int,
    trials: int,
    rng: np.random.Generator,
    geometry: Geometry,
    report: Progress,
) -> Bisection:
    labels = np.zeros(len(points), dtype=np.intp)
    centres = geometry.centre(points, points[0])[None]
    tried: dict[int, Step] = {}
    tree, work, rounds, converged = [], 0, 0, True

    for new in range(1, k):
        own = np.bincount(labels, geometry.cost(points, centres[labels]))
        for cluster in range(new):
            if cluster not in tried and own[cluster] > 0:
                mine = points[labels == cluster]
                starts = (mine[plus_plus_rows(mine, 2, rng, geometry)] for _ in range(trials))
                runs = list(settle(mine, starts, geometry, report))
                tried[cluster] = settle_in_order(mine, min(runs, key=lambda r: r.sse), geometry)
                rounds += sum(run.n_iter for run in runs)
                work += sum(len(mine) * (1 + 2 * (run.n_iter + 1)) for run in runs)
        if not tried:
            raise too_close(np.abs(points).max() * unit)
        totals = {
            j: geometry.in_units(tried[j].sse + np.delete(own, j).sum(), unit)
            for j in sorted(tried)
        }
        # The lowest total is the greatest fall, which a huge cluster elsewhere cannot round away.
        chosen = max(totals, key=lambda j: own[j] - tried[j].sse)
        best, before = tried.pop(chosen), geometry.in_units(own.sum(), unit)
        tree.append(
            Split(chosen, new, centres[chosen] * unit, best.centroids * unit, before, totals)
        )
        labels[labels == chosen] = np.where(best.labels == 0, chosen, new)
        centres = np.vstack([centres, best.centroids[1]])
        centres[chosen], converged = best.centroids[0], converged and best.converged

    sse = geometry.in_units(geometry.cost(points, centres[labels]).sum(), unit)
    return Bisection(centres * unit, labels, sse, rounds, converged, geometry, tuple(tree), work)
