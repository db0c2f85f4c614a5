"""Two ways from one place to another, and three centres on a globe."""

import cartopy.crs as ccrs
import numpy as np
import shapely
from numpy.typing import ArrayLike

from ..drawing.live import Live
from ..maps import DEGREES, LAND, layer, world_axes
from ..palette import INK, colour
from ..picture import Picture, legend, new_axes, picture


def two_routes(
    a: tuple[float, float], b: tuple[float, float], names: tuple[str, str], *, title: str, alt: str
) -> Picture:
    """The straight line in degrees, and the great circle, between two (lat, lon) places."""
    ax = world_axes()
    lat, lon = np.transpose([a, b])
    ax.plot(lon, lat, "--", color=colour(4), lw=2, transform=DEGREES, label="straight, in degrees")
    ax.plot(lon, lat, color=colour(0), lw=2.5, transform=ccrs.Geodetic(), label="great circle")
    ax.scatter(lon, lat, color=INK, zorder=5)
    for name, x, y in zip(names, lon, lat):
        ax.text(x, y - 17, name, ha="center", size=11, color=INK)
    legend(ax)
    return picture(ax, title, alt)


def slice_of_earth(*, title: str, alt: str) -> Picture:
    """Two arrows from the Earth's centre, with their angle, their chord and their arc."""
    ax, half = new_axes(height=3.2), np.radians(42)
    turn = np.linspace(-1, 1, 60)
    tips = np.array([[-np.sin(half), np.cos(half)], [np.sin(half), np.cos(half)]])
    ax.fill(np.sin(1.6 * turn), np.cos(1.6 * turn), color=LAND)
    ax.plot(np.sin(half * turn), np.cos(half * turn), color=colour(0), lw=4)
    ax.plot(0.2 * np.sin(half * turn), 0.2 * np.cos(half * turn), color=INK, lw=1)
    ax.plot(*tips.T, "--", color=colour(4), lw=2)
    for tip in tips:
        ax.annotate("", tip, (0, 0), arrowprops={"arrowstyle": "-|>", "lw": 2, "color": INK})
    for x, y, words in [
        (0, 0.25, r"$\theta$"), (-0.45, 0.32, "$a$"), (0.45, 0.32, "$b$"),
        (0, 1.05, "arc"), (0, 0.63, r"chord, $\|a - b\|$"), (0, -0.14, "the Earth's centre"),
    ]:  # fmt: skip
        ax.text(x, y, words, ha="center", size=13, color=INK)
    ax.set(aspect="equal", ylim=(-0.2, 1.2))
    ax.set_axis_off()
    return picture(ax, title, alt)


def three_centres(places: ArrayLike, above: tuple[float, float]) -> Live:
    """Three places to drag, in whole degrees, on a globe that is first seen from `above`."""
    shapes = shapely.get_parts(shapely.simplify(layer("land"), 0.6))
    # The script fills anticlockwise rings, and joins their corners by straight lines.
    rings = [shapely.geometry.polygon.orient(each).exterior for each in shapes if each.area > 2]
    land = [shapely.get_coordinates(ring.segmentize(8)).round(1) for ring in rings]
    return Live(
        "ch07_globe",
        {"places": places, "above": above, "land": land},
        title="Two of the centres do not notice the date line or the pole",
        task="Drag place C on the globe: to the right over the date line, then up over the North "
        "Pole. Which centre jumps?",
        alt="A globe with three places, A, B and C, and their three centres. While the places are "
        "close together on one side of the date line, the centres almost agree.",
    )
