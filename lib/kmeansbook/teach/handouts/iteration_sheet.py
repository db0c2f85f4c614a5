"""A worksheet: k-means by hand, on six points with small whole coordinates."""

from functools import cache, partial
from itertools import takewhile

import numpy as np

from ...geometry import squared_distance
from ...inputs import Floats
from ...loop import Step, steps
from ..lettering import spots_beside
from .paper import pair, render

TITLE = "K-means by hand"
LETTERS = "ABCDEF"


@cache
def puzzle(seed: int) -> tuple[Floats, list[Step]]:
    """Points and a run that suit a pencil: two rounds, no tie, no empty cluster, only halves."""
    rng = np.random.default_rng(seed)
    while True:
        drawn = np.array([rng.choice(80, size=8, replace=False) for _ in range(200)])
        for places in _hopeful(np.stack(np.divmod(drawn, 8), axis=-1) + 1.0):
            points = places[:6]
            history = list(takewhile(partial(_tidy, points), steps(points, places[6:], max_iter=2)))
            if len(history) == 5 and history[-1].converged:
                return points, history


def _hopeful(tries: Floats) -> Floats:
    """The tries whose first update gives only halves. Few do, so this tests them all at once."""
    points = tries[:, :6]
    second = squared_distance(points, tries[:, 7:]) < squared_distance(points, tries[:, 6:7])
    piles = np.stack([~second, second], axis=1)
    with np.errstate(invalid="ignore"):  # an empty pile has no mean
        means = piles @ points / piles.sum(axis=2, keepdims=True)
        return tries[(means % 0.5 == 0).all(axis=(1, 2))]


def _tidy(points: Floats, step: Step) -> bool:
    near, far = squared_distance(points[:, None], step.centroids).T
    halves = (step.centroids % 0.5 == 0).all()
    return bool(halves and (near != far).all() and len(set(step.labels)) == 2)


def page(seed: int, key: bool) -> str:
    """One sheet, or its answer key."""
    points, history = puzzle(seed)
    names = [f"{letter} {pair(point)}" for letter, point in zip(LETTERS, points)]
    marks = np.vstack([points, history[0].centroids])

    def rows(step: Step) -> dict[str, tuple[float, float, int]]:
        first, second = squared_distance(points[:, None], step.centroids).T
        return dict(zip(names, zip(first, second, step.labels)))

    return render(
        "iteration_sheet.html",
        key=key,
        points=points,
        letters=zip([*LETTERS, "c0", "c1"], spots_beside(marks, 0.55)),
        start=history[0].centroids,
        assignments=[(step, rows(step)) for step in history[::2]],
    )
