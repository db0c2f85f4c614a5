"""Pictures of a reader's clusters. Column names may be in any script."""

import numpy as np
from matplotlib.axes import Axes

from ... import sphere
from ...inputs import Floats, Labels
from ...reduction import pca, standardize
from .. import maps, plots
from ..explorer import explore
from ..palette import GREY, colour, marker
from ..picture import Picture, legend, new_axes, picture
from ..replay import Explorer
from .flat_map import flatten
from .points import Points
from .report import short

EXPLORED = 400  # rows
PROFILED = 12  # columns


def _name_clusters(ax: Axes, k: int) -> None:
    for number in range(min(k, 12)):
        ax.scatter([], [], color=colour(number), marker=marker(number), label=f"cluster {number}")
    legend(ax, columns=3)


def plane(points: Points, labels: Labels) -> Picture:
    """The clusters on their own one or two columns, or else in PCA's plane."""
    rows, width, k = points.sample(), len(points.names), labels.max() + 1
    names = [short(name, 24) for name in points.names]
    if width == 1:
        flat, axes = np.column_stack([points.values, labels]), (names[0], "cluster")
        title = "With one column, each cluster is a range of values"
    elif width == 2:
        flat, axes = points.values, (names[0], names[1])
        title = "With two columns, the picture hides nothing"
    else:
        components = pca(points.X, 2)
        flat, axes = components.transform(points.X), ("first component", "second component")
        title = f"PCA's plane shows {components.shares.sum():.0%} of the variance"
    ax = new_axes(axes, height=4)
    plots.draw_points(ax, flat[rows], labels[rows])
    plots.draw_centroids(ax, [flat[labels == j].mean(axis=0) for j in range(k)], size=130)
    if width == 1:
        ax.set(yticks=range(k), ylim=(-0.7, k - 0.3))
    if width > 2:
        plots.true_to_scale(ax)
    _name_clusters(ax, k)
    alt = f"{len(rows):,} rows in {k} cluster(s), drawn by {axes[0]} and {axes[1]}."
    return picture(ax, title, alt)


def on_a_map(places: Floats, labels: Labels, centroids: Floats) -> Picture:
    """The clusters on a map of their region, or of the world."""
    title = "Each place joins the centroid that is nearest along the ground"
    alt = f"A map of {len(places):,} places in {len(centroids)} cluster(s), with their centroids."
    lat, lon = sphere.centre(places)
    if sphere.distance(places[:, 0], places[:, 1], lat, lon).max() < 4000:
        return maps.street_map(places, labels, centroids, title=title, alt=alt)
    middle = 180 if abs(lon) > 120 else 0
    return maps.world(places, labels, centroids, title=title, alt=alt, middle=middle)


def profile(points: Points, labels: Labels) -> Picture:
    """Each cluster's mean in standard deviations, for the columns in which they differ most."""
    scaled, k = standardize(points.values), labels.max() + 1
    means = np.array([scaled[labels == j].mean(axis=0) for j in range(k)])
    shown = np.argsort(-np.ptp(means, axis=0), kind="stable")[:PROFILED]
    names = [short(points.names[j], 18) for j in shown]
    ax = new_axes(("standard deviations\nfrom the overall mean", ""), 1.7 + 0.4 * len(shown))
    ax.axvline(0, color=GREY, linewidth=1)
    for number, mean in enumerate(means):
        look = {"color": colour(number), "marker": marker(number)}
        ax.scatter(mean[shown], range(len(shown)), s=80, zorder=3, **look)
    ax.set_yticks(range(len(shown)), names, parse_math=False)
    ax.set_ylim(len(shown) - 0.5, -0.5)
    ax.grid(axis="y", color="#e6e8eb")
    _name_clusters(ax, k)
    title = f"The clusters differ most in {names[0]}"
    if len(shown) < len(points.names):
        title += f" (the top {len(shown)} of {len(points.names)} columns)"
    alt = (
        f"The mean of each cluster in each column. From the widest difference: {', '.join(names)}."
    )
    return picture(ax, title, alt)


def explorer(points: Points, k: int) -> Explorer:
    """Single runs on a sample of the points. Places are laid on a flat map first."""
    X, axes = points.X[points.sample(EXPLORED)], None
    if points.scale == "sphere":
        X, axes = sphere.RADIUS * flatten(X), maps.KM_AXES
    elif len(points.names) <= 2:
        unit = " (standardised)" * (points.scale == "standard")
        first, second, *_ = [short(name, 24) + unit for name in points.names] + [""]
        axes = (first, second)
    return explore(X, min(k, len(np.unique(X, axis=0))), axes=axes)
