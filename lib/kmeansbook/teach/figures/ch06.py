"""The explorers of chapter 6."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from ...fitting import lloyd
from ...geometry import EUCLIDEAN, MANHATTAN
from ...inputs import Floats, Labels
from ...loop import steps
from ...starts import sample_start
from ..explorer import frames_of
from ..replay import Explorer, Run, View


def explore_shapes(shapes: Mapping[str, tuple[Floats, Labels]]) -> Explorer:
    """Single runs on each awkward shape, with how mixed their clusters are."""

    def run(k: int, seed: int, name: str) -> Run:
        X, truth = shapes[name]
        history = list(steps(X, sample_start(X, k, seed)))
        labels = history[-1].labels
        pure = sum(np.bincount(truth[labels == j]).max() for j in np.unique(labels))
        note = f"At the end, {1 - pure / len(X):.0%} are in a cluster that is mostly another group."
        return Run(X, frames_of(history, notes=[note]))

    view = View("Points marked by cluster, in Voronoi cells.", cells=True, refit=True)
    return Explorer(run, {"K": range(2, 7), "seed": range(6), "shape": list(shapes)}, view)


def explore_outlier(X: Floats, height: float) -> Explorer:
    """Single runs on X and one ringed outlier, with the mean or the median as the centre."""

    def run(k: int, seed: int, x: int, centre: str) -> Run:
        points = np.vstack([X, [x, height]])
        geometry = EUCLIDEAN if centre == "mean" else MANHATTAN
        start = sample_start(X, k, seed)
        # Numbered by where they end, the clusters keep their colours as the outlier moves.
        start = start[lloyd(points, start, geometry=geometry).centroids[:, 0].argsort()]
        history = list(steps(points, start, geometry=geometry))
        where = history[-1].centroids[history[-1].labels[-1]]
        note = "The cost is the SSE." if centre == "mean" else "The cost is the sum of distances."
        notes = [note, f"The outlier's centroid ends at x = {where[0]:.1f}."]
        return Run(points, [replace(f, ringed=[len(X)], notes=notes) for f in frames_of(history)])

    view = View(
        "Two groups of points, and one ringed outlier to their right.",
        measure="Cost",
        shape=2.6,
    )
    sliders: dict[str, Sequence[object]] = {
        "K": range(1, 4),
        "seed": range(5),
        "outlier": range(8, 41, 4),
        "centre": ["mean", "median"],
    }
    return Explorer(run, sliders, view, {"K": 2})
