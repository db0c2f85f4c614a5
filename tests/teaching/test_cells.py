"""Voronoi cells against brute force, on the layouts that upset such code."""

import numpy as np
import pytest
import shapely

from kmeansbook.teach.plots import voronoi_cells


def circle(k, rng):
    turns = 2 * np.pi * (np.arange(k) / k + rng.random())
    return np.column_stack([np.cos(turns), np.sin(turns)])


LAYOUTS = {
    "loose": lambda k, rng: rng.normal(size=(k, 2)),
    "a grid, with repeats": lambda k, rng: 0.1 * rng.integers(-3, 4, (k, 2)) + 0.7,
    "a circle": circle,
    "a line": lambda k, rng: rng.normal(size=(k, 1)) * [1, 0.3],
    "near twins": lambda k, rng: (
        rng.normal(size=(3, 2))[np.arange(k) % 3] + rng.random((k, 2)) / 1e15
    ),
    "one far away": lambda k, rng: np.vstack([rng.normal(size=(k, 2)), [1e6, 1e6]]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("unit", "offset"), [(1, 0), (1, 1.7e9), (1e-100, 0), (1e100, 0)])
def test_each_spot_lies_in_the_cell_of_its_nearest_centroid(layout, unit, offset):
    rng = np.random.default_rng(0)
    view = shapely.box(*np.array([-4, -3, 4, 3]) * unit + offset)
    for k in range(1, 26):
        centroids = LAYOUTS[layout](k, rng) * unit + offset
        spots = rng.uniform([-4, -3], [4, 3], (100, 2)) * unit + offset
        distances = np.linalg.norm(spots[:, None] - centroids, axis=2) / unit
        inside = np.zeros(distances.shape, dtype=bool)
        for number, cell in voronoi_cells(centroids, view).items():
            inside[:, number] = shapely.contains_xy(cell, *spots.T)
        assert (inside.sum(axis=1) == 1).all()
        assert distances[inside] == pytest.approx(distances.min(axis=1), abs=1e-5)
