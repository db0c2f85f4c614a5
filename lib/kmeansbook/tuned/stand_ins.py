"""Tables that have the same best clusters as the reader's, and are easier to search."""

import numpy as np

from ..inputs import Floats


def narrowed(points: Floats) -> Floats:
    """The points without constant columns, and with no more columns than rows.

    As in chapter 8, every distance is kept.
    """
    varying = (points != points[0]).any(axis=0)
    points = points if varying.all() else points.compress(varying, axis=1)
    n, d = points.shape
    if d <= n or n > 1000:  # with more rows, it costs more than it saves
        return points
    middle = np.median(points[:: n // 15 + 1], axis=0)
    return np.transpose(np.linalg.qr((points - middle).T, mode="r")).copy()


def closed_up(points: Floats, sse: float) -> Floats:
    """The points with each column's huge gaps made small, so that the product keeps its digits.

    A cluster that spans a gap g costs at least g² / 2. So no clustering below `sse` spans a gap
    of 2 √sse, and how much wider the gap is cannot matter.
    """
    closed = np.empty_like(points)
    for column, new in zip(points.T, closed.T):
        order = column.argsort()
        gaps = np.diff(column[order], prepend=column[order[0]])
        new[order] = np.minimum(gaps, 2 * np.sqrt(sse)).cumsum()
    return closed
