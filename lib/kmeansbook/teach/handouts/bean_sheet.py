"""An activity: sort fifteen beans by eye, and then by the rule."""

from functools import cache
from string import ascii_uppercase

import numpy as np
from numpy.typing import NDArray

from ...compare import difference_rate
from ...fitting import lloyd
from ...inputs import Floats
from ...result import Clustering
from ..lettering import spots_beside
from ..simulated import beans
from .paper import render

TITLE = "Sorting beans"


@cache
def puzzle(seed: int) -> tuple[Floats, NDArray[np.str_], Clustering]:
    """Beans in half millimetres, for which the rule finds the colours from flags on A, B and C."""
    rng = np.random.default_rng(seed)
    while True:
        sizes, colours = beans(each=5, seed=int(rng.integers(2**31)))
        sizes = (2 * sizes).round() / 2
        if len(np.unique(sizes, axis=0)) == 15 and len(set(colours[:3])) == 2:
            run = lloyd(sizes, sizes[:3])
            if run.n_iter == 2 and difference_rate(run.labels, colours) == 0:
                return sizes, colours, run


def outline(a: float, b: float) -> str:
    """The SVG path of a bean a long and b wide, at twice its size. A long bean has a dent."""
    dent = b * np.clip(a / b - 1.15, 0, 0.8) * 0.55
    return (
        f"M{-a} 0C{-a} {-b * 0.65:.2f} {-a / 2} {-b} 0 {dent - b:.2f}"
        f"C{a / 2} {-b} {a} {-b * 0.65:.2f} {a} 0"
        f"C{a} {b * 1.33:.2f} {-a} {b * 1.33:.2f} {-a} 0Z"
    )


def page(seed: int, key: bool) -> str:
    """One sheet, or its answer key."""
    sizes, colours, run = puzzle(seed)
    piles = [np.flatnonzero(run.labels == j) for j in range(3)]
    return render(
        "bean_sheet.html",
        key=key,
        beans=dict(zip(ascii_uppercase, sizes)),
        letters=zip(ascii_uppercase, spots_beside(np.vstack([sizes, run.centroids]), 0.27)[:15]),
        outline=outline,
        flags=run.centroids.tolist(),
        piles=[[ascii_uppercase[row] for row in pile] for pile in piles],
        colours=[colours[pile[0]] for pile in piles],
    )
