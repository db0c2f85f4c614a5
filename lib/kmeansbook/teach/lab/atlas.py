"""A reader's places on a flat map."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from ...inputs import Floats
from ..paths import DATA
from .chart import Axis, Chart, round_ticks, tick_label, true_to_scale
from .views import put_rows

if TYPE_CHECKING:
    from .outcome import Outcome

CLOSE = 3  # degrees from south to north. Closer in, the coarse coast would put places in the sea


@cache
def _outlines() -> dict[str, list[Floats]]:
    """Each layer of the book's maps as lines of (longitude, latitude)."""

    def lines(nested: Any) -> Iterator[Floats]:
        if isinstance(nested[0][0], list):
            yield from (line for part in nested for line in lines(part))
        else:
            yield np.array(nested)

    layers = json.loads((DATA / "map-layers.json").read_bytes())
    return {
        name: list(lines([shape["coordinates"] for shape in layer["geometries"]]))
        for name, layer in layers.items()
    }


def _in_view(layer: str, across: Axis, up: Axis) -> Iterator[Floats]:
    low, high = np.array([across.low, up.low]), np.array([across.high, up.high])
    for line in (line + [turn, 0] for line in _outlines()[layer] for turn in (-360, 0, 360)):
        if (line.max(axis=0) > low).all() and (line.min(axis=0) < high).all():
            # What lies far outside the frame shrinks to a few corners.
            line = line.clip(low - (high - low) / 50, high + (high - low) / 50)
            yield line[np.r_[True, np.diff(line, axis=0).any(axis=1)]]


def _west_edge(longitudes: Floats) -> float:
    """Where to cut the globe: at the date line, unless the places leave a far wider gap."""
    round_ = np.sort((longitudes + 180) % 360 - 180)
    gaps = np.diff(round_, append=round_[0] + 360)
    widest = gaps.argmax()
    return float(round_[widest] + gaps[widest] / 2) if gaps[widest] > gaps[-1] + 60 else -180


def on_a_map(outcome: Outcome) -> list[Chart]:
    """A map that just holds the rows' places, if they have any. It is true to scale midway up."""
    points, on_sphere = outcome.points, outcome.points.scale == "sphere"
    names = points.names if on_sphere else points.place
    if not names:
        return []
    lat, lon = (points.table.columns[name].values[points.used] for name in names)
    known = (np.abs(lat) <= 90) & (np.abs(lon) <= 360)
    if not known.any():
        return []
    west = _west_edge(lon[known])

    def flat(lat: Floats, lon: Floats) -> Floats:
        return np.column_stack([(lon - west) % 360 + west, lat])

    places = np.where(known[:, None], flat(lat, lon), np.nan)
    centres = flat(*outcome.centres.T) if on_sphere else np.empty((0, 2))
    across, up = map(Axis.round, ("longitude (°)", "latitude (°)"), np.r_[places[known], centres].T)
    world = across.high - across.low > 180
    shape = 2.0 if world else 1.4
    stretch = 1 if world else 1 / max(np.cos(np.radians((up.low + up.high) / 2)), 0.2)
    across, up = true_to_scale(across, up, shape * stretch)
    ticks = round_ticks(across.low, across.high, lambda x: tick_label(180 - (180 - x) % 360))
    if world:
        ticks = [(x, tick_label(180 - (180 - x) % 360)) for x in range(-360, 721, 60)]
    parallels = [(y, label) for y, label in up.marked() if abs(y) <= 90]
    chart = Chart(
        "Each place joins the centroid that is nearest along the ground"
        if on_sphere
        else "Where the rows of each cluster are",
        f"A map of {known.sum():,} places in {outcome.k} cluster(s).",
        (replace(across, ticks=ticks), replace(up, ticks=parallels)),
        shape=shape,
        large=True,
    )
    filled, lined = ("land", None) if up.high - up.low > CLOSE else ("towns", "roads")
    chart.lines(_in_view(filled, across, up), "land")
    if lined:
        chart.lines(_in_view(lined, across, up), "rule")
    put_rows(chart, outcome, places, names)
    chart.centres(centres, range(outcome.k))
    return [chart]
