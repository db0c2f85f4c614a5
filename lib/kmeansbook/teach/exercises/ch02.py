"""Checks for chapter 2."""

import numpy as np

from ...fitting import lloyd
from .marking import Answer, expect, same_groups

WHOLE_NUMBERS = "An array of whole numbers drops fractions. Use astype(float)."


def distance_table(answer: Answer) -> None:
    cases = [
        ([[0, 0], [3, 4], [6, 1]], [[0, 0], [6, 9]]),
        ([[1, 2, 3], [4, 0, -1]], [[0, 0, 0], [2, 2, 1], [5, 5, 5]]),
    ]
    for rows, centres in cases:
        X, centroids = np.array(rows, dtype=float), np.array(centres, dtype=float)
        gaps = X[:, None] - centroids
        squares = (gaps**2).sum(axis=2)
        mistakes = {
            "These are distances, not squared distances. Leave out the root.": np.sqrt(squares),
            "The table is on its side. Give a row to each point.": squares.T,
            "Square each difference first, then add.": gaps.sum(axis=2) ** 2,
            "These are plain sums. Square each difference before adding.": np.abs(gaps).sum(axis=2),
            "Use every column, not just the first two.": (gaps[..., :2] ** 2).sum(axis=2),
        }
        expect(answer, [X, centroids], squares, mistakes)


def safe_update(answer: Answer) -> None:
    X = np.array([[0.0, 0], [1, 3], [8, 2], [9, 5]])
    old = np.array([[1.0, 1], [20, 20], [7, 3]])
    expect(
        answer,
        [X, np.array([0, 0, 2, 2]), old],
        [[0.5, 1.5], [20, 20], [8.5, 3.5]],
        {
            "The mean of no points is NaN. Test for an empty cluster before you average.":
                [[0.5, 1.5], [np.nan, np.nan], [8.5, 3.5]],
            "The empty cluster's centroid has gone. Keep its row.": [[0.5, 1.5], [8.5, 3.5]],
            "The empty cluster's centroid went to zero. Keep it where it was.":
                [[0.5, 1.5], [0, 0], [8.5, 3.5]],
            "The centroids have not moved.": old,
        },
    )  # fmt: skip
    expect(
        answer,
        [X, np.array([0, 1, 1, 1]), old.astype(int)],
        [[0, 0], [6, 10 / 3], [7, 3]],
        {WHOLE_NUMBERS: [[0, 0], [6, 3], [7, 3]]},
    )


def run_to_the_end(answer: Answer) -> None:
    line = np.column_stack([[0.0, 1, 2, 4, 7, 9, 10, 11, 20, 22], np.zeros(10)])
    cloud = np.random.default_rng(4).normal(size=(60, 2))
    for X, start in [(line, line[:2]), (cloud, cloud[:3])]:
        labels = ((X[:, None] - start) ** 2).sum(axis=2).argmin(axis=1)
        means = np.array([X[labels == j].mean(axis=0) for j in range(len(start))])
        mistakes = {
            "That is only the first assignment. Update the centroids, and repeat.": labels,
            "You stopped after one update. Repeat until no label changes.":
                ((X[:, None] - means) ** 2).sum(axis=2).argmin(axis=1),
        }  # fmt: skip
        expect(answer, [X, start], lloyd(X, start).labels, mistakes, same=same_groups)
    X, start = np.column_stack([np.arange(6.0), np.zeros(6)]), np.array([[0, 0], [1, 0]])
    mistakes = {WHOLE_NUMBERS: np.array([0, 0, 1, 1, 1, 1])}
    expect(answer, [X, start], lloyd(X, start).labels, mistakes, same=same_groups)
