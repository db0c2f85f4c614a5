"""A game against bisecting's rule: the reader chooses each split."""

from typing import Any

import numpy as np

from ...fitting import kmeans
from ...inputs import Floats, Labels
from ..drawing.live import Live
from ..plots import clusters


def choose_splits(X: Floats, labels: Labels, turns: int) -> Live:
    """Clusters to split by hand, `turns` times, beside the totals of the lowest-total rule."""

    def tree(rows: Labels, depth: int) -> dict[str, Any]:
        centroid = X[rows].mean(axis=0)
        node = {"rows": rows, "centroid": centroid, "sse": ((X[rows] - centroid) ** 2).sum()}
        if depth and np.ptp(X[rows], axis=0).any():
            half = kmeans(X[rows], 2).labels
            node["halves"] = [tree(rows[half == j], depth - 1) for j in (0, 1)]
        return node

    first = [tree(np.flatnonzero(labels == j), turns) for j in range(labels.max() + 1)]
    title = "The largest cluster is not always the best one to split"
    alt = "Three clusters: one large round crowd, and two that each hold a pair of tight groups."
    return Live(
        "ch05_choose",
        {"points": X, "clusters": first, "turns": turns},
        title="Which split gains the most?",
        task=f"Press a cluster to split it. Can you keep level with the rule for {turns} splits?",
        alt=alt,
        still=clusters(X, labels, title=title, alt=alt),
    )
