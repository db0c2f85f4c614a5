"""Find room for the letters that name a chart's points."""

import numpy as np

from ..inputs import Floats


def spots_beside(points: Floats, distance: float) -> Floats:
    """For each point in turn, the least crowded place at this distance from it."""
    turns = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    ring, taken = distance * np.column_stack([np.cos(turns), np.sin(turns)]), points
    for point in points:
        gaps = np.linalg.norm((point + ring)[:, None] - taken, axis=2)
        crowding = (gaps.clip(0.01) ** -4).sum(axis=1)
        taken = np.vstack([taken, point + ring[crowding.argmin()]])
    return taken[len(points) :]
