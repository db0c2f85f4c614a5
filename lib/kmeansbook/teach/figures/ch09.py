"""Storm tracks on maps, and their explorer."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.patheffects import withStroke
from numpy.typing import ArrayLike

from ...fitting import lloyd
from ...inputs import Floats
from ...loop import steps
from ...starts import sample_start
from ..explorer import frames_of
from ..map_explorers import outlines
from ..maps import world_axes
from ..palette import GREY, colour, marker
from ..picture import Picture, legend, picture
from ..replay import Explorer, Frame, Run, View
from ..tracks import to_tracks, unbroken

MIDDLE = 180


def _axes(pacific: bool) -> Any:
    ax = world_axes(MIDDLE, reach=65)
    ax.set_xlim(-160, 175)
    if pacific:
        ax.figure.set_figheight(3.5)
        ax.set_xticks(range(-80, 1, 20))
        ax.set_yticks(range(0, 61, 20))
        ax.set(xlim=(-85, 20), ylim=(-2, 62))
    ax.set_autoscale_on(False)
    return ax


def _bold(ax: Any, track: Floats, number: int, name: str | None = None) -> None:
    look = {
        "color": colour(number),
        "zorder": 5,
        "path_effects": [withStroke(linewidth=4.5, foreground="white")],
    }
    for piece in unbroken(track, MIDDLE):
        ax.plot(*piece.T, lw=2.4, **look)
    ax.plot(
        *piece[-1],
        marker=marker(number),
        ms=8 if np.ptp(ax.get_xlim()) < 180 else 4,
        mec="black",
        label=name,
        **look,
    )


def track_map(
    tracks: Sequence[Floats],
    labels: ArrayLike | None = None,
    centroids: Sequence[Floats] = (),
    *,
    title: str,
    alt: str,
    pacific: bool = False,
) -> Picture:
    """Thin tracks by cluster, and bold centroid tracks with a marker where each ends."""
    ax, pieces, inks = _axes(pacific), [], []
    for row, track in enumerate(tracks):
        for piece in unbroken(track, MIDDLE):
            pieces.append(piece)
            inks.append(GREY if labels is None else colour(np.asarray(labels)[row]))
    ax.add_collection(LineCollection(pieces, colors=inks, linewidths=0.4, alpha=0.35, zorder=3))
    for number, track in enumerate(centroids):
        _bold(ax, track, number)
    return picture(ax, title, alt)


def named_tracks(tracks: Mapping[str, Floats], *, title: str, alt: str) -> Picture:
    """A few bold tracks in the north-west Pacific, with a legend."""
    ax = _axes(pacific=True)
    ax.set(xlim=(-81, -14), ylim=(2, 46))
    for number, (name, track) in enumerate(tracks.items()):
        _bold(ax, track, number, name)
    legend(ax)
    return picture(ax, title, alt)


def explore_tracks(rows: Floats, k: int) -> Explorer:
    """Single runs on north-west Pacific tracks. A marker shows where each track ends."""

    def on_map(table: Floats) -> Floats:
        # A third of the places, with the last, is enough to draw.
        tracks = to_tracks(table)[:, 1::3]
        return np.stack([tracks[..., 1] % 360, tracks[..., 0]], axis=-1).round(1)

    def run(k: int, seed: int) -> Run:
        start = sample_start(rows, k, seed)
        # Numbered from west to east, the same families have the same colours with every seed.
        start = start[on_map(lloyd(rows, start).centroids)[:, -1, 0].argsort()]
        frames = frames_of(steps(rows, start), on_map)
        return Run(
            drawn[:, -1],
            [
                Frame(
                    f.caption,
                    f.centroids[:, -1],
                    f.labels,
                    f.sse and f.sse / 1e6,
                    extra=f.centroids,
                )
                for f in frames
            ],
        )

    drawn = on_map(rows)
    land = outlines("land", 0.2)
    view = View(
        f"{len(rows)} storm tracks in the north-west Pacific, and bold centroid tracks.",
        ("longitude (° east)", "latitude (°)"),
        bounds=(95, 200, 0, 60),
        measure="SSE (million km²)",
        areas=[*land, *(shape + [360, 0] for shape in land if shape[:, 0].min() < -140)],
        addon=Path(__file__).with_name("ch09_tracks.js"),
        shape=1.6,
        extra=drawn,
    )
    return Explorer(run, {"K": range(2, 9), "seed": range(6)}, view, {"K": k})
