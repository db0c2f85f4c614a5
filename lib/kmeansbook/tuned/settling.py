"""Take a start to the end of its run, by the quickest way that suits the table."""

from collections.abc import Iterable, Iterator

import numpy as np

from ..geometry import EUCLIDEAN, Geometry
from ..inputs import Floats, Labels
from ..loop import MAX_ITER, Step, half_steps
from .bounds import RoughDistances
from .progress import Progress
from .skipping import PlainRun, SkippingRun
from .sums import costs

SMALL_TABLE = 12_000  # below this many subtractions in a round, rough distances do not pay


def settle(
    points: Floats,
    starts: Iterable[Floats],
    geometry: Geometry,
    report: Progress,
    rounds: int = MAX_ITER,
) -> Iterator[Step]:
    """The last half-step of the run from each start, on points that are already checked."""
    if geometry is EUCLIDEAN:
        rough = RoughDistances(points)
        yield from (finish(rough, centres, report, rounds) for centres in starts)
    else:
        for centres in starts:
            for last in half_steps(points, centres, rounds, geometry):
                report(f"round {last.n_iter}")
            yield last


@np.errstate(over="ignore", invalid="ignore")  # a start may lie absurdly far away
def finish(rough: RoughDistances, start: Floats, report: Progress, rounds: int = MAX_ITER) -> Step:
    """The last half-step of one Euclidean run."""
    small = len(rough.points) * start.size <= SMALL_TABLE
    run = PlainRun(rough.points, start) if small else SkippingRun(rough, start)
    for n_iter in range(1, rounds + 1):
        run.update(exactly=n_iter == rounds)
        changed = run.assign()
        if not changed and not run.exact:
            run.update(exactly=True)
            changed = run.assign()
        if not changed:
            break
        report(f"round {n_iter}, {changed:,} labels changed")
    sse = float(costs(rough.points, run.labels, run.centres).sum())
    return Step("assign", n_iter, run.centres, run.labels, sse, changed)


def assign(points: Floats, centres: Floats, geometry: Geometry) -> Labels:
    """The labels of the plain loop's assignment."""
    if geometry is not EUCLIDEAN or len(points) * centres.size <= SMALL_TABLE:
        return geometry.assign(points, centres)[0]
    return RoughDistances(points).nearest(centres)[0]
