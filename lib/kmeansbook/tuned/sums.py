"""Sums, means and costs, for all the clusters at once."""

import numpy as np

from ..geometry import EUCLIDEAN, blocks, squared_distance
from ..inputs import Floats, Labels
from ..loop import first_rows, refill


def add_rows(sums: Floats, labels: Labels, rows: np.ndarray) -> None:
    """Add each row to its cluster's sum, one after another."""
    cells = np.arange(sums.size).reshape(sums.shape).take(labels, axis=0)
    np.add.at(sums.ravel(), cells.ravel(), rows.ravel().astype(float, copy=False))


def move_rows(sums: Floats, table: np.ndarray, rows: Labels, old: Labels, new: Labels) -> None:
    """Take these rows of the table out of their old clusters' sums, and add them to the new."""
    k, width = sums.shape
    for part in blocks(len(rows), 8 * width):
        values = table.take(rows[part], axis=0)
        if k <= 2 * width:  # with few clusters, one product is quicker
            signs, each = np.zeros((k, len(values))), np.arange(len(values))
            signs[new[part], each], signs[old[part], each] = 1, -1
            sums += signs @ values
        else:
            add_rows(sums, new[part], values)
            add_rows(sums, old[part], -values)


def means(points: Floats, labels: Labels, k: int) -> Floats:
    """The plain loop's update, to the last digit."""
    sizes = np.bincount(labels, minlength=k)
    centres = points.take(first_rows(labels, k), axis=0, mode="clip")
    sums = np.zeros(centres.shape)
    for rows in blocks(len(points), 8 * points.shape[1]):
        add_rows(sums, labels[rows], points[rows] - centres.take(labels[rows], axis=0))
    centres += sums / np.maximum(sizes, 1)[:, None]
    if np.count_nonzero(sizes) < k:
        refill(points, centres, sizes > 0, EUCLIDEAN)
    return centres


def costs(points: Floats, labels: Labels, centres: Floats) -> Floats:
    """Each point's exact squared distance to its own centre."""
    parts = blocks(len(points), 8 * points.shape[1])
    return np.concatenate(
        [squared_distance(points[rows], centres.take(labels[rows], axis=0)) for rows in parts]
    )
