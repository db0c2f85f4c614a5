"""Explorers whose picture is a map."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely

from .. import sphere
from ..bisecting import bisect
from ..fitting import lloyd
from ..inputs import Floats
from ..loop import steps
from ..starts import sample_start
from .explorer import frames_of
from .maps import DEGREE_AXES, KM_AXES, about, layer, project
from .replay import Explorer, Run, View
from .tree_explorer import TREE, split_frames


def outlines(name: str, tolerance: float) -> list[Floats]:
    """A layer's shapes as simplified lists of (lon, lat) corners."""
    shapes = shapely.get_parts(shapely.simplify(layer(name), tolerance))
    return [shapely.get_coordinates(getattr(each, "exterior", each)) for each in shapes]


def explore_world(
    places: Floats, k: int, *, ks: Sequence[int] = range(2, 9), seeds: Sequence[int] = range(6)
) -> Explorer:
    """Single runs of great-circle k-means from sample starts, on a world map."""

    def run(k: int, seed: int) -> Run:
        start = sample_start(places, k, seed)
        # Numbered from west to east, the same clusters have the same colours with every seed.
        end = lloyd(places, start, geometry=sphere.GEOMETRY)
        history = steps(places, start[end.centroids[:, 1].argsort()], geometry=sphere.GEOMETRY)
        return Run(places[:, ::-1], frames_of(history, lambda rows: rows[:, ::-1]))

    view = View(
        f"A world map of {len(places)} places, marked by cluster, in tinted regions.",
        DEGREE_AXES,
        bounds=(-180, 180, -90, 90),
        measure="SSE (km²)",
        areas=outlines("land", 0.3),
        addon=Path(__file__).with_suffix(".js"),
        shape=1.85,
    )
    return Explorer(run, {"K": ks, "seed": seeds}, view, {"K": k})


def explore_portland(places: Floats, k: int = 5) -> Explorer:
    """Great-circle bisecting, with one trial for each split, on the street map."""
    projection = about(places)

    def in_km(rows: Floats) -> Floats:
        return project(projection, rows) / 1000

    def run(k: int, seed: int) -> Run:
        result = bisect(places, k, seed, trials=1, geometry=sphere.GEOMETRY)
        return Run(in_km(places), split_frames(result, in_km))

    view = View(
        f"A road map of Portland with {len(places)} places, marked by cluster.",
        KM_AXES,
        measure="SSE (km²)",
        step="split",
        areas=[in_km(np.fliplr(town)) for town in outlines("towns", 0.001)],
        lines=[in_km(np.fliplr(road)) for road in outlines("roads", 0.001)],
        addon=TREE,
    )
    return Explorer(run, {"K": range(2, 8), "seed": range(10)}, view, {"K": k})
