"""Pictures on squared paper."""

from string import ascii_uppercase

import numpy as np
from matplotlib.ticker import MultipleLocator
from numpy.typing import ArrayLike

from ...inputs import Floats
from ..drawing.live import Live
from ..palette import GREY, INK, colour
from ..picture import Picture, new_axes, picture
from ..plots import XY, draw_centroids, draw_points


def on_paper(
    X: ArrayLike,
    centroids: ArrayLike,
    labels: ArrayLike | None = None,
    came_from: ArrayLike | None = None,
    *,
    title: str,
    alt: str,
) -> Picture:
    """A few lettered points on a grid, tied to their centroids if they have labels."""
    points, centres, ax = np.asarray(X), np.asarray(centroids), new_axes(XY)
    draw_points(ax, points, labels, size=60, zorder=6, edgecolors="white", linewidths=0.8)
    draw_centroids(ax, centres)
    for letter, point in zip(ascii_uppercase, points):
        ax.annotate(letter, point, (-20, 7), textcoords="offset points", size=13, color=INK)
    for number, centre in enumerate(centres):
        ax.annotate(f"$c_{number}$", centre, (9, -15), textcoords="offset points", size=13)
    for point, label in zip(points, [] if labels is None else np.asarray(labels)):
        ax.plot(*np.transpose([point, centres[label]]), color=colour(label), lw=1, alpha=0.7)
    for old, new in zip([] if came_from is None else np.asarray(came_from), centres):
        ax.annotate("", new, old, arrowprops={"arrowstyle": "->", "shrinkB": 8, "lw": 1.6})
    right, top = points.max(axis=0) + 1
    ax.set(xlim=(0, right), ylim=(0, top), aspect="equal", axisbelow=True)
    ax.xaxis.set_major_locator(MultipleLocator(1))
    ax.yaxis.set_major_locator(MultipleLocator(1))
    ax.grid(color="#e0e3e7")
    return picture(ax, title, alt)


def by_hand(points: Floats, start: Floats, *, still: Picture) -> Live:
    """A run for the reader to make, with two centroids whose means fall on quarters."""
    return Live(
        "ch02_by_hand",
        {"points": points, "start": start},
        title="Be the algorithm: assign, update, repeat",
        task="Follow the steps under the picture, until the run is over. Which point changes "
        "cluster on the way?",
        alt="Six points, lettered A to F, and two centroids on squared paper.",
        still=still,
    )


def triangle(*, title: str, alt: str) -> Picture:
    """The distance from (1, 1) to (5, 4) as the long side of a right triangle."""
    ax = new_axes(XY, height=3.1)
    ax.plot([1, 5, 5], [1, 1, 4], color=GREY, linestyle="--", lw=2)
    ax.plot([1, 5], [1, 4], "o-", color=colour(0), lw=2.5, markersize=9)
    for x, y, words in [(3, 0.5, "4 across"), (5.6, 2.4, "3 up"), (2.2, 2.9, "distance 5")]:
        ax.text(x, y, words, ha="center", size=12, color=INK)
    ax.set(xlim=(0, 7), ylim=(0, 5), aspect="equal", axisbelow=True)
    ax.grid(color="#e0e3e7")
    return picture(ax, title, alt)
