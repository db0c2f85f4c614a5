"""Look for the best clustering, not just the nearest valley. Taught in chapter 10."""

import numpy as np

from ..geometry import EUCLIDEAN, Geometry
from ..inputs import Floats, Labels, as_labels
from ..loop import MAX_ITER, Step, update
from ..starts import plus_plus_rows
from .bounds import RoughDistances
from .moves import draw, hartigan, swaps
from .one_column import best_labels
from .paused import PausedRun, means
from .progress import Progress
from .settling import finish, new_run, settle

TRIAL_ROUNDS = 10  # a swap that has not paid by then is dropped
POLISHES = 20  # the most times that single points are moved, with the loop run in between
SMALL = 2000  # up to this many rows single points matter, so every trial is polished


def search(
    points: Floats,
    k: int,
    patience: int | None,
    rng: np.random.Generator,
    geometry: Geometry,
    report: Progress,
) -> Step:
    """The end of the best run found: one good start, then swaps, then single points."""
    if geometry is EUCLIDEAN and points.shape[1] == 1:
        start = means(points, best_labels(points[:, 0], k, report), k)
        return next(settle(points, [start], geometry, report))
    if patience is None:
        patience = max(8, min(10 * k, 20_000 // len(points)))
    with np.errstate(over="ignore", invalid="ignore"):
        rough = RoughDistances(geometry.flat(points))
        run = new_run(rough, spread_start(rough, k, rng, report), report)
        best = finish(polished(swap_search(run, patience, rng)))
    if geometry is EUCLIDEAN:
        return best
    return with_restarts(points, best, min(patience, 20), rng, geometry, report)


def rough_labels(points: Floats, k: int, rng: np.random.Generator) -> Labels:
    """No search, only a good start and ten rounds: enough to cut a cloud into pieces."""
    rough, quiet = RoughDistances(points), Progress(False)
    run = new_run(rough, spread_start(rough, k, rng, quiet), quiet).advance(10, exactly=False)
    return as_labels(run.labels)


def spread_start(
    rough: RoughDistances, k: int, rng: np.random.Generator, report: Progress
) -> Floats:
    """K-means++, drawing a few candidates for each centre and keeping the one that helps most."""
    costs, rows = np.ones(len(rough.points), dtype=np.float32), []
    for placed in range(k):
        candidates = draw(costs, 2 + int(np.log(k)) if placed else 1, rng)
        table = rough.weights(rough.points[candidates]) @ rough.table.T
        np.clip(table, 0, costs if placed else None, out=table)
        best = table.sum(axis=1).argmin()
        costs = table[best]
        rows.append(candidates[best])
        report(f"placing centroid {placed + 1} of {k}")
    return rough.points[rows]


def swap_search(run: PausedRun, patience: int, rng: np.random.Generator) -> PausedRun:
    """Try swaps, keeping each that lowers the SSE, until `patience` in a row have failed."""

    small = len(run.points) <= SMALL

    def settled(trial: PausedRun) -> tuple[PausedRun, float]:
        trial = polished(trial) if small else trial.advance(TRIAL_ROUNDS, exactly=False)
        return trial, float(trial.costs().sum())

    (run, sse), failures = settled(run), 0.0
    starts = swaps(run, rng)
    while failures < patience and run.k > 1 and sse > 0:
        trial, trial_sse = settled(run.restarted(next(starts)))
        # On large data, a gain that is tiny beside one cluster's SSE does not buy more tries.
        if trial_sse < sse * (1 - (1e-9 if small else 0.01 / run.k)):
            failures = 0
        else:  # another valley of nearly the same depth hints that there are more
            failures += 1 / 3 if small and 1e-9 < trial_sse / sse - 1 < 0.02 else 1
        if trial_sse < sse * (1 - 1e-9):
            run, sse = trial, trial_sse
            starts = swaps(run, rng) if failures == 0 else starts
    return run


def polished(run: PausedRun) -> PausedRun:
    """The run at its end, with single points moved for as long as that helps."""
    for _ in range(POLISHES):
        centres = hartigan(run.advance(MAX_ITER, exactly=False))
        if centres is None:
            break
        run = run.restarted(centres)
    return run


def with_restarts(
    points: Floats,
    flat: Step,
    restarts: int,
    rng: np.random.Generator,
    geometry: Geometry,
    report: Progress,
) -> Step:
    """The best run in another geometry: from the flat clusters' centres, or from k-means++."""
    k = len(flat.centroids)
    starts = [update(points, flat.labels, points[:k], geometry)]
    starts += [points[plus_plus_rows(points, k, rng, geometry)] for _ in range(restarts)]
    runs = settle(points, starts, geometry, report)
    best = next(runs)
    for run in runs:
        best = run if run.sse < best.sse * (1 - 1e-12) else best
    return best
