"""Chapter 12: beans as pies, bells from the side, and EM round by round."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np

from ...inputs import Floats
from ..data import BEAN_AXES
from ..drawing.live import Live, bounds_of
from ..palette import INK, colour, marker
from ..picture import Picture, legend, new_axes, picture
from ..plots import DASHES
from ..replay import Explorer, Frame, Run, View

Bells = tuple[Floats, Floats, Floats]  # weights, means and covariances
Round = tuple[Bells, Floats, float]  # the bells, the points' shares, and the log-likelihood
UNSURE = 0.8  # a point is ringed if its largest share is below this


def pies(X: Floats, bean: Floats, ends: Mapping[float, Floats], first: float) -> Live:
    """Each bean's shares as a pie. `ends` has the final centroids for each stiffness."""
    stops = [{"stiffness": stiffness, "centroids": end} for stiffness, end in ends.items()]
    given = {"points": X, "bean": bean, "stops": stops, "stop": list(ends).index(first)}
    return Live(
        "ch12_pies",
        given | {"bounds": bounds_of(X, 0.5), "axes": BEAN_AXES},
        title="Stiffness runs from one blur to plain k-means",
        task="Slide the stiffness down to its lowest, then slowly up. When does one blur become "
        "two, and two become three? Drag the large pie to see the shares at any place.",
        alt="Beans drawn as small pies of three colours. At a low stiffness every pie is in "
        "thirds and the centroids lie together. At a high one nearly every pie has one colour.",
    )


def side_view(xs: Floats, heights: Floats, at: int, *, title: str, alt: str) -> Picture:
    """Bells over one feature, each a column of `heights`, with their heights at row `at`."""
    ax = new_axes(("length (mm)", "weight × height"))
    for number, curve in enumerate(heights.T):
        look = {"color": colour(number), "linestyle": DASHES[number], "linewidth": 2}
        ax.plot(xs, curve, label=f"bell {number}", **look)
        ax.fill_between(xs, curve, color=colour(number), alpha=0.12, linewidth=0)
        ax.plot(xs[at], curve[at], marker(number), color=colour(number), mec=INK, ms=9, zorder=4)
        ax.annotate(
            f"{curve[at]:.2f}",
            (xs[at], curve[at]),
            (-9, 0),
            textcoords="offset points",
            size=12,
            ha="right",
            va="center",
        )
    ax.axvline(xs[at], color=INK, linestyle=":", linewidth=1.2)
    ax.set_ylim(0)
    legend(ax)
    return picture(ax, title, alt)


def explore_bells(
    sets: Mapping[str, Floats], fit: Callable[[Floats, int, int], Sequence[Round]]
) -> Explorer:
    """Single runs of the chapter's EM, which ``fit(X, K, seed)`` makes."""

    def frame(number: int, last: int, bells: Bells, shares: Floats, score: float) -> Frame:
        weights, means, covariances = bells
        unsure = np.flatnonzero(shares.max(axis=1) < UNSURE)
        caption = f"Round {number}: each bell is fitted to its shares, and the shares are renewed."
        if number in (0, last):
            caption = f"Stopped after {last} rounds." if number else "Start: round, equal bells."
        notes = [
            "Weights: " + ", ".join(f"{weight:.0%}" for weight in weights),
            f"Ringed: {len(unsure)} with a largest share under {UNSURE:.0%}.",
        ]
        ovals = np.linalg.cholesky(covariances)
        labels = shares.argmax(axis=1)
        return Frame(caption, means, labels, round(score, 2), None, notes, unsure, ovals)

    def run(k: int, seed: int, name: str) -> Run:
        rounds = fit(sets[name], k, seed)
        frames = [frame(number, len(rounds) - 1, *each) for number, each in enumerate(rounds)]
        return Run(sets[name], frames)

    view = View(
        "Points marked by their largest share, with two ovals for each bell.",
        refit=True,
        measure="Log-likelihood",
        step="round",
        addon=Path(__file__).with_name("ch12_bells.js"),
    )
    return Explorer(run, {"K": range(1, 5), "seed": range(8), "shape": list(sets)}, view, {"K": 3})
