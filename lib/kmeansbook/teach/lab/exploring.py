"""Chapter 11's explorer. It is a widget, so only a notebook loads this."""

import numpy as np

from ... import sphere
from ...inputs import Floats
from ..explorer import explore
from ..maps import KM_AXES
from ..replay import Explorer
from .points import Points
from .report import short

EXPLORED = 400  # rows
UNITS = {"standard": " (standardised)", "log": " (standardised)"}


def explorer(points: Points, k: int) -> Explorer:
    """Single runs on a sample of the points. Places are laid on a flat map first."""
    X, axes = points.X[points.sample(EXPLORED)], None
    if points.scale == "sphere":
        X, axes = sphere.RADIUS * flatten(X), KM_AXES
    elif len(points.names) <= 2:
        unit = UNITS.get(points.scale, "")
        names = ["log of " * (name in points.logs) + short(name, 24) for name in points.names]
        first, second, *_ = [name + unit for name in names] + [""]
        axes = (first, second)
    return explore(X, min(k, len(np.unique(X, axis=0))), axes=axes)


def flatten(arrows: Floats) -> Floats:
    """An equal-area map about the middle of the places, in Earth radii. The globe has radius 2."""
    middle = sphere.to_vectors(sphere.centre(sphere.to_places(arrows)))
    east = np.cross([0, 0, 1], middle) if abs(middle[2]) < 1 - 1e-12 else np.array([0.0, 1, 0])
    east /= np.linalg.norm(east)
    bearing = np.arctan2(arrows @ np.cross(middle, east), arrows @ east)
    chord = np.linalg.norm(arrows - middle, axis=1)
    return chord[:, None] * np.column_stack([np.cos(bearing), np.sin(bearing)])
