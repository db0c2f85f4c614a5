"""The paper's experiment: cluster directly, then reduce and cluster from the same rows."""

import itertools
import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from ...compare import difference_rate
from ...inputs import Floats, Labels
from ..timing import timed
from .generator import paper_data
from .loop import product_loop
from .reducers import REDUCERS


class Setting(NamedTuple):
    """One trial. The first four fields fix the data, and the last two the reduction."""

    n: int
    m: int
    R: float
    seed: int
    p: int
    method: str = "six steps"


def spaced_rows(n: int, k: int | None = None) -> Labels:
    """The numbers of K evenly spaced rows. By default K is √n, rounded."""
    k = round(math.sqrt(n)) if k is None else k
    return np.arange(k) * (n // k)


def sse_in(X: Floats, labels: Labels) -> float:
    """The SSE of these labels in the columns of X, wherever the labels were found."""
    clusters = (X[labels == label] for label in np.unique(labels))
    return float(sum(((rows - rows.mean(axis=0)) ** 2).sum() for rows in clusters))


def run_trials(settings: Iterable[Setting]) -> Iterator[dict[str, Any]]:
    """One record for each distinct setting. Settings with the same data share the direct run."""
    for data, alike in itertools.groupby(sorted(set(settings)), key=lambda each: each[:4]):
        X = paper_data(*data)
        rows = spaced_rows(len(X))
        (direct, t_direct), T_direct = timed(product_loop, X, X[rows])
        sse_direct = sse_in(X, direct)
        for setting in alike:
            Y, T_reduce = timed(REDUCERS[setting.method], X, setting.p)
            (reduced, t_reduced), T_cluster = timed(product_loop, Y, Y[rows])
            yield {
                **setting._asdict(),
                "K": len(rows),
                "t_direct": t_direct,
                "t_reduced": t_reduced,
                "DR": round(difference_rate(direct, reduced), 6),
                "sse_ratio": round(sse_in(X, reduced) / sse_direct, 6),
                "T_direct": T_direct,
                "T_reduce": T_reduce,
                "T_cluster": T_cluster,
            }
