"""The calls that a reader makes. Each checks its input, and hands the arithmetic to tuned/.

`lloyd` is one run: it ends where loop.py does, only sooner. `kmeans` goes on to improve such a run,
by the moves of chapter 10.
"""

import warnings

from numpy.typing import ArrayLike

from .geometry import EUCLIDEAN, MANHATTAN, Geometry
from .inputs import Seed, as_count, as_generator, as_k, column_names, in_safe_units
from .loop import MAX_ITER, Step, checked, settle_in_order
from .result import Clustering, NotConvergedWarning
from .tuned.progress import Progress
from .tuned.search import search
from .tuned.settling import settle


def lloyd(
    X: ArrayLike,
    start: ArrayLike,
    max_iter: int = MAX_ITER,
    *,
    geometry: Geometry = EUCLIDEAN,
    progress: bool = True,
) -> Clustering:
    """One run of the loop, until no label changes. Cluster i grows from ``start[i]``.

    It ends where `steps` does, only sooner. If labels are still changing after `max_iter` rounds,
    it warns and sets ``converged`` to False. A run of over three seconds reports its `progress`.
    Taught in chapter 2.
    """
    points, centres, unit = checked(X, start, geometry)
    max_iter = as_count(max_iter, "max_iter")
    with Progress(progress) as report:
        (last,) = settle(points, [centres], geometry, report, max_iter)
    return as_result(X, last, unit, geometry)


def kmeans(
    X: ArrayLike,
    k: int,
    seed: Seed = 0,
    *,
    patience: int | None = None,
    geometry: Geometry = EUCLIDEAN,
    progress: bool = True,
) -> Clustering:
    """The best clustering that we can find quickly, numbered by first appearance.

    From one k-means++ run, it keeps moving a centroid from where it is least needed to where it is
    most needed, and moving single points. With Euclidean distance, one column is solved exactly.
    Taught in chapter 10.

    Args:
        X: One row for each point.
        k: The number of clusters.
        seed: Fixes the random choices.
        patience: Stop after this many moves in a row have gained next to nothing. The default
            is at most 30 K, and falls to 32 on a large table, where a try costs more.
        geometry: The distance and the centre to use.
        progress: Whether a fit of over three seconds reports how it is going.
    """
    points, unit = in_safe_units(geometry.points(X))
    k, rng = as_k(k, points), as_generator(seed)
    if patience is not None:
        patience = as_count(patience, "patience", least=0)
    with Progress(progress) as report:
        best = search(points, k, patience, rng, geometry, report)
    return as_result(X, settle_in_order(points, best, geometry), unit, geometry)


def quick_kmeans(X: ArrayLike, k: int, seed: Seed, geometry: Geometry = EUCLIDEAN) -> Clustering:
    """A short search, for methods that cluster hundreds of times."""
    return kmeans(X, k, seed, patience=1, geometry=geometry)


def kmedians(X: ArrayLike, k: int, seed: Seed = 0) -> Clustering:
    """Like `kmeans`, with Manhattan distance and medians. Taught in chapter 6.

    The result's ``sse`` holds the sum of the Manhattan distances, which are not squared.
    """
    return kmeans(X, k, seed, geometry=MANHATTAN)


def as_result(X: ArrayLike, last: Step, unit: float, geometry: Geometry) -> Clustering:
    """The end of a run in the reader's own units, with a warning if it was cut short."""
    if not last.converged:
        warnings.warn(
            f"Labels were still changing after max_iter={last.n_iter} rounds. Raise max_iter.",
            NotConvergedWarning,
            stacklevel=3,
        )
    sse = geometry.in_units(last.sse, unit)
    return Clustering(
        last.centroids * unit,
        last.labels,
        sse,
        last.n_iter,
        last.converged,
        geometry,
        columns=column_names(X),
    )
