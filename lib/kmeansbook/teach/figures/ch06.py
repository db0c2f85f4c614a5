"""Chapter 6: units, outliers, shapes, the idea behind each other method, and their scores."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.patches import Circle

from ...fitting import kmeans, lloyd
from ...geometry import EUCLIDEAN, MANHATTAN
from ...inputs import Floats, Labels
from ...loop import steps
from ...starts import sample_start
from ...tuned.matching import numbered_like
from ..drawing.live import Live, bounds_of
from ..explorer import frames_of
from ..palette import GREY, INK, colour
from ..picture import Picture, legend, new_axes, picture
from ..plots import XY, draw_points, true_to_scale
from ..replay import Explorer, Run, View


def stretch(X: Floats, truth: Labels, *, still: Picture) -> Live:
    """K-means on three villages, with the first column stretched: from 1 up to standardised."""

    def stop(factor: float) -> dict[str, Any]:
        # Each cluster takes the number, and so the colour, of the village that it matches.
        labels = numbered_like(kmeans(X * [factor, 1], 3).labels, truth)
        return {"stretch": factor, "labels": labels}

    most = X[:, 1].std() / X[:, 0].std()
    stops = [stop(factor) for factor in [*np.arange(1, most - 0.2, 0.25), most]]
    return Live(
        "ch06_stretch",
        {"points": X, "truth": truth, "stops": stops},
        title="Stretch one axis far enough, and the clusters change",
        task="Drag the pink end of the scale bar to the left. At what stretch does k-means find "
        "the villages again?",
        alt="Three villages, one above another. Stretched sideways they become long bands, and "
        "the clusters cut across them.",
        still=still,
    )


def drag_outlier(X: Floats) -> Live:
    """A few points, of which the last can be dragged, with their mean and with their median."""
    return Live(
        "ch06_outlier",
        {"points": X, "bounds": bounds_of(X, 2)},
        title="The mean follows an outlier, and the median stays with the crowd",
        task="Drag the ringed point about, in either picture. Where must it go to move the median?",
        alt="Four points and an outlier, drawn twice. The mean lies outside the four, towards the "
        "outlier. The median lies among them.",
    )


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
        refit=True,
        shape=2,
        on_paper={"outlier": 40},
    )
    sliders: dict[str, Sequence[object]] = {
        "K": range(1, 4),
        "seed": range(5),
        "outlier": range(8, 41, 4),
        "centre": ["mean", "median"],
    }
    return Explorer(run, sliders, view, {"K": 2})


def medoid(X: Floats, row: int, *, title: str, alt: str) -> Picture:
    """One cluster, with a line from each point to the medoid in `row`, and with its mean."""
    ax = new_axes(XY)
    ax.add_collection(LineCollection([[X[row], x] for x in X], colors=GREY, linewidths=0.8))
    draw_points(ax, X)
    look = {"s": 130, "edgecolors": INK, "zorder": 5}
    ax.scatter(*X[row], color=colour(0), label="medoid", **look)
    ax.scatter(*X.mean(axis=0), color=colour(1), marker="X", label="mean", **look)
    true_to_scale(ax, shape=2.6)
    legend(ax)
    return picture(ax, title, alt)


def crowds(
    X: Floats, labels: Labels, cores: Labels, eps: float, *, title: str, alt: str
) -> Picture:
    """DBSCAN's clusters, with a disc of radius `eps` about each core point.

    One disc is outlined, and so is that of each point of noise, which is a cross.
    """
    ax = new_axes(XY)
    for row in cores:
        shade = colour(labels[row])
        ax.add_patch(Circle(X[row], eps, facecolor=shade + "05", edgecolor=shade + "40", lw=0.6))
    for centre in [X[cores[X[cores, 0].argmin()]], *X[labels < 0]]:
        ax.add_patch(Circle(centre, eps, fill=False, edgecolor=INK, lw=1.2, zorder=4))
    draw_points(ax, X[labels >= 0], labels[labels >= 0])
    ax.scatter(*X[labels < 0].T, color=INK, marker="x")
    true_to_scale(ax)
    return picture(ax, title, alt)


def network(X: Floats, labels: Labels, linked: Floats, *, title: str, alt: str) -> Picture:
    """A line wherever the table `linked` is not 0. Those between two clusters are marked as cut."""
    ax, links = new_axes(XY), np.argwhere(np.triu(linked, 1))
    cut = labels[links[:, 0]] != labels[links[:, 1]]
    kept = LineCollection(list(X[links[~cut]]), colors=GREY, linewidths=0.5, label="link")
    ax.add_collection(kept)
    ax.add_collection(LineCollection(list(X[links[cut]]), colors=INK, lw=2, label="cut link"))
    draw_points(ax, X, labels, size=26)
    true_to_scale(ax)
    legend(ax)
    return picture(ax, title, alt)
