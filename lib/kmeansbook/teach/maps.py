"""Clusters on cartopy maps. The layers come from data/, so cartopy never downloads any.

`places` and `centroids` have one (lat, lon) row each.
"""

import json
from functools import cache
from typing import Any

import cartopy.crs as ccrs
import numpy as np
from matplotlib.colors import to_rgba_array
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike
from shapely.geometry import shape

from .. import sphere
from ..inputs import Floats
from .palette import COLOURS, INK
from .paths import DATA
from .picture import Picture, new_axes, picture
from .plots import draw_centroids, draw_points, draw_rings

DEGREES = ccrs.PlateCarree()
PORTLAND = (45.52345, -122.67621)
LAND, LINE = "#ece8df", "#b0aa9c"
DEGREE_AXES = ("longitude (°)", "latitude (°)")
KM_AXES = ("km east of the middle", "km north of the middle")


@cache
def layer(name: str) -> list[Any]:
    """The shapes of "land", "coast", or Portland's "roads" or "towns", in degrees."""
    return list(shape(json.loads((DATA / "map-layers.json").read_bytes())[name]).geoms)


def project(projection: Any, places: ArrayLike) -> Floats:
    """Where places fall on a map. Those that it does not show get NaN."""
    lat, lon = np.asarray(places, dtype=float).T
    xy = projection.transform_points(DEGREES, lon, lat)[:, :2]
    return np.where(np.isfinite(xy), xy, np.nan)


def about(places: Floats) -> Any:
    """A projection that keeps distances and directions from the middle of the places."""
    lat, lon = sphere.centre(places)
    return ccrs.AzimuthalEquidistant(lon, lat)


def draw_land(ax: Any) -> None:
    """Land and coasts. The book draws no national borders."""
    ax.add_geometries(layer("land"), DEGREES, facecolor=LAND, edgecolor="none", zorder=0)
    ax.add_geometries(layer("coast"), DEGREES, facecolor="none", edgecolor=LINE, lw=0.5, zorder=1)


def _signed(value: float) -> str:
    return f"{value:g}".replace("-", "−")


def world_axes(middle: float = 0, reach: float = 90, highest: float = 180) -> Any:
    """An empty world map with one longitude in the middle, up to latitude `reach`.

    Longitudes are written up to `highest`, which is 180 or 360.
    """
    ax = new_axes(DEGREE_AXES, height=0.85 + reach / 45, projection=ccrs.PlateCarree(middle))
    ax.set(xlim=(-180, 180), ylim=(-reach, reach))
    ticks = np.arange(-120, 121, 60)
    ax.set_xticks(ticks)
    ax.xaxis.set_major_formatter(lambda x, _: _signed(highest - (highest - x - middle) % 360))
    ax.set_yticks([lat for lat in range(-60, 61, 30) if abs(lat) <= reach])
    draw_land(ax)
    return ax


def draw_regions(ax: Any, centroids: Floats) -> None:
    """Tint each spot on the map by its nearest centroid along the ground."""
    left, right, low, high = extent = (*ax.get_xlim(), *ax.get_ylim())
    x, y = np.meshgrid(np.linspace(left, right, 800), np.linspace(low, high, 480))
    spots = DEGREES.transform_points(ax.projection, x, y)[..., 1::-1]
    seen = np.isfinite(spots).all(axis=-1)
    arrows = sphere.to_vectors(np.where(seen[..., None], spots, 0))
    nearest = (arrows @ sphere.to_vectors(centroids).T).argmax(axis=-1)
    tints = to_rgba_array(COLOURS, 0.22)[nearest % len(COLOURS)]
    border = (np.diff(nearest, axis=0, append=nearest[-1:]) != 0) | (
        np.diff(nearest, axis=1, append=nearest[:, -1:]) != 0
    )
    tints[border] = to_rgba_array(INK, 0.7)
    tints[~seen] = 0
    ax.imshow(tints, origin="lower", extent=extent, transform=ax.projection, zorder=2)


def draw_clusters(
    ax: Any, places: ArrayLike, labels: ArrayLike | None, centroids: ArrayLike | None
) -> None:
    """The places that the map shows, and their centroids."""
    ax.set_autoscale_on(False)
    xy = project(ax.projection, places)
    seen = ~np.isnan(xy).any(axis=1)
    draw_points(ax, xy[seen], None if labels is None else np.asarray(labels)[seen])
    if centroids is not None:
        draw_centroids(ax, project(ax.projection, centroids), size=110)


def world(
    places: ArrayLike,
    labels: ArrayLike | None = None,
    centroids: ArrayLike | None = None,
    *,
    title: str,
    alt: str,
    middle: float = 0,
    highest: float = 180,
    regions: bool = False,
    ringed: ArrayLike | None = None,
) -> Picture:
    """The whole Earth as a rectangle of degrees, with the longitude `middle` in its middle."""
    ax = world_axes(middle, highest=highest)
    if regions:
        draw_regions(ax, np.asarray(centroids))
    draw_clusters(ax, places, labels, centroids)
    if ringed is not None:
        draw_rings(ax, project(ax.projection, places)[np.asarray(ringed)], size=45)
    return picture(ax, title, alt)


def globe(
    places: ArrayLike,
    labels: ArrayLike | None = None,
    centroids: ArrayLike | None = None,
    *,
    above: tuple[float, float],
    title: str,
    alt: str,
    regions: bool = False,
    zoom: float = 1,
) -> Picture:
    """The Earth as seen from far above one place."""
    ax = new_axes(projection=ccrs.Orthographic(above[1], above[0]))
    reach = ax.projection.x_limits[1] / zoom
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach))
    draw_land(ax)
    ax.gridlines(xlocs=range(-180, 180, 30), ylocs=range(-80, 81, 20), color=LINE, linewidth=0.4)
    ax.plot(*project(ax.projection, [(lat, 180) for lat in range(-90, 91)]).T, "--", c=INK, lw=0.9)
    if regions:
        draw_regions(ax, np.asarray(centroids))
    draw_clusters(ax, places, labels, centroids)
    return picture(ax, title, alt)


def street_map(
    places: ArrayLike,
    labels: ArrayLike | None = None,
    centroids: ArrayLike | None = None,
    *,
    title: str,
    alt: str,
) -> Picture:
    """A map that just holds the places, with a scale bar. Around Portland it has the main roads."""
    spots = sphere.as_places(places)
    projection = about(spots)
    xy = project(projection, spots)
    reach = 1.15 * np.nanmax(np.abs(xy) / [1.3, 1]) or 1000.0
    ax = new_axes(KM_AXES, projection=projection)
    ax.set(xlim=(-1.3 * reach, 1.3 * reach), ylim=(-reach, reach))
    if reach > 200_000:  # closer in, the coarse coast would put places in the sea
        draw_land(ax)
    elif sphere.distance(spots[:, 0], spots[:, 1], *PORTLAND).min() < 60:
        ax.add_geometries(layer("towns"), DEGREES, facecolor=LAND, edgecolor="none", zorder=0)
        ax.add_geometries(layer("roads"), DEGREES, facecolor="none", edgecolor=LINE, lw=0.8)
    ticks = MaxNLocator(6, steps=[1, 2, 5, 10]).tick_values(-1.3 * reach, 1.3 * reach)
    ax.set_xticks([tick for tick in ticks if abs(tick) < 1.3 * reach])
    ax.set_yticks([tick for tick in ticks if abs(tick) < reach])
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_formatter(lambda metres, _: _signed(metres / 1000))
    bar, left, low = ticks[1] - ticks[0], -1.22 * reach, -0.92 * reach
    ax.plot([left, left + bar], [low, low], color=INK, lw=3, solid_capstyle="butt", zorder=6)
    ax.text(left, low + 0.04 * reach, f"{bar / 1000:g} km", size=11, color=INK, zorder=6)
    draw_clusters(ax, spots, labels, centroids)
    return picture(ax, title, alt, wide=True)
