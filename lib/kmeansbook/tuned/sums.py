"""Sums, means and costs, for all the clusters at once."""

import numpy as np

from ..geometry import BLOCK, EUCLIDEAN, blocks, squared_distance
from ..inputs import Floats, Labels
from ..loop import first_rows, refill


def add_rows(sums: Floats, labels: Labels, rows: np.ndarray) -> None:
    """Add each row to its cluster's sum, one after another."""
    cells = np.arange(sums.size).reshape(sums.shape).take(labels, axis=0)
    np.add.at(sums.ravel(), cells.ravel(), rows.ravel().astype(float, copy=False))


def move_rows(sums: Floats, table: np.ndarray, rows: Labels, old: Labels, new: Labels) -> None:
    """Take these rows of the table out of their old clusters' sums, and add them to the new."""
    k, width = sums.shape
    if k * len(table) <= min(2 * BLOCK, len(rows) * min(2 * width, 64)):  # many move, so multiply
        signs = np.zeros((k, len(table)))
        signs[new, rows], signs[old, rows] = 1, -1
        sums += signs @ table
        return
    for part in blocks(len(rows), 8 * width):
        values = table.take(rows[part], axis=0)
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
