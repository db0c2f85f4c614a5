"""Squared errors, the SSE landscape, where many runs end, and a k-means++ start."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib import colormaps
from matplotlib.patheffects import withStroke

from ...inputs import Floats
from ...result import Clustering
from ..drawing.live import Live
from ..palette import INK, colour, marker
from ..picture import Picture, legend, new_axes, picture
from ..plots import XY, draw_points, true_to_scale


def squares(values: Floats, centres: Floats, *, still: Picture) -> Live:
    """A centre to slide through `centres`, with each value's squared error drawn as a square."""
    return Live(
        "ch03_squares",
        {"values": values, "centres": centres.round(6)},
        title="Squared errors are real squares",
        task="Slide the orange centre to make the blue squares as small as you can, in total. "
        "Are the green distances at their least there too?",
        alt="Five numbers on a line. A square stands on the gap from each to the centre, and a "
        "bar below shows the same gap.",
        still=still,
    )


def _levels(heights: Floats) -> Floats:
    """Heights for contours. They crowd together low down, where the valleys are."""
    return np.quantile(heights, np.linspace(0, 1, 16) ** 2.5)


def valleys(
    values: Floats, places: Floats, heights: Floats, paths: Sequence[Floats], *, still: Picture
) -> Live:
    """The landscape, with a run to drop on it. The ends of `paths` are marked as its valleys."""
    given = {
        "values": values,
        "edges": places[[0, -1]],
        "levels": _levels(heights)[1:-1],
        "start": paths[0][0],
        "valleys": np.unique([path[-1].round(9) for path in paths], axis=0),
    }
    return Live(
        "ch03_valleys",
        given,
        title="The start decides which valley a run ends in",
        task="Click anywhere on the map to drop a run there, or drag the ball. Can you find two "
        "starts, side by side, that end in different valleys? (A triangle marks a valley.)",
        alt="A contour map of the SSE, mirrored about its diagonal, with two valleys on each side "
        "and the path of one run.",
        still=still,
    )


def landscape(
    places: Floats, heights: Floats, paths: Sequence[Floats], *, title: str, alt: str
) -> Picture:
    """A contour map of the SSE over two centroids' places, with the path of each run."""
    ax = new_axes(("place of centroid 0", "place of centroid 1"), height=4.2)
    levels = _levels(heights)
    shades = colormaps["GnBu_r"](np.linspace(0, 1, len(levels) - 1))
    filled = ax.contourf(places, places, heights.T, levels, colors=shades)
    ax.contour(places, places, heights.T, levels, colors=INK, linewidths=0.3)
    ax.figure.colorbar(filled, label="SSE", ticks=levels[::3], format="%d", shrink=0.85)
    ends = sorted({tuple(path[-1].round(6)) for path in paths})
    for path in paths:
        look = 1 + 3 * ends.index(tuple(path[-1].round(6)))
        edge = [withStroke(linewidth=2.6, foreground="white")]
        ax.plot(*path.T, marker=marker(look), ms=4, color=colour(look), lw=1.6, path_effects=edge)
        ax.plot(*path[-1], "*", ms=11, color="white", markeredgecolor=INK, zorder=5)
        ax.plot(*path[0], "o", ms=7, color="white", markeredgecolor=INK, zorder=5)
    ax.plot(places[[0, -1]], places[[0, -1]], ":", color=INK, lw=1)
    ax.set_aspect("equal")
    return picture(ax, title, alt)


def number_line(values: Floats, *, title: str, alt: str) -> Picture:
    """Points with one feature, nudged up and down so that each can be seen."""
    ax = new_axes(("x", ""), height=1.3)
    draw_points(ax, np.column_stack([values, np.random.default_rng(0).random(len(values))]))
    ax.set(yticks=[], ylim=(-0.4, 1.4))
    ax.spines["left"].set_visible(False)
    return picture(ax, title, alt)


def all_centroids(
    X: Floats, runs: Mapping[str, Sequence[Clustering]], *, title: str, alt: str
) -> Picture:
    """The final centroids of named sets of runs. A marker's area counts the runs that end there."""
    ax = new_axes(XY)
    draw_points(ax, X, alpha=0.35)
    for number, (name, some) in enumerate(runs.items()):
        ends = np.vstack([run.centroids for run in some]).round(6)
        places, counts = np.unique(ends, axis=0, return_counts=True)
        look = {"color": colour(number), "marker": marker(number), "alpha": 0.75, "zorder": 4}
        ax.scatter(*places.T, s=8 + 1.5 * counts, linewidths=0, **look)
        ax.scatter([], [], label=name, **look)
    true_to_scale(ax)
    legend(ax)
    return picture(ax, title, alt)


def chances(X: Floats, best: Clustering, first: Floats) -> Live:
    """A k-means++ start to go on with from the point `first`, on four groups round the origin."""
    given = {
        "points": X,
        "groups": best.labels,
        "middles": best.centroids,
        "best": best.sse,
        "first": np.linalg.norm(X - first, axis=1).argmin(),
    }
    return Live(
        "ch03_chances",
        given,
        title="K-means++ favours the points that are far from every centroid",
        task="The area of each disc is that point's chance of being picked next. Click three more "
        "points. What happens to a group's chance once it has a centroid?",
        alt="Eighty points in four groups, each with a disc for its chance of being picked. The "
        "discs are tiny near a centroid, and large far from one.",
    )
