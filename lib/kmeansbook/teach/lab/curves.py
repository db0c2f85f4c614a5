"""The pictures behind the lab's verdicts: the valley, the silhouette, the elbow and stability."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...inputs import Floats
from ...valleys import WINDOW, Border
from .chart import Axis, Chart, round_ticks

if TYPE_CHECKING:
    from .evidence import Evidence


def evidence_pictures(evidence: Evidence) -> list[Chart]:
    """The clearest valley, the silhouette and the elbow."""
    groups, silhouettes, sses = evidence.found.k > 1, evidence.silhouettes, evidence.sses
    return [
        valley(
            evidence.found.border,
            "The clearest valley: few rows lie midway"
            if groups
            else "Even the deepest dip does not part the rows",
        ),
        by_k(
            silhouettes,
            "mean silhouette",
            f"K = {evidence.peak} has the highest silhouette"
            if groups
            else "The silhouette has a peak even with no groups",
            mark=evidence.peak if groups else None,
        ),
        by_k(
            {k: 100 * sse / sses[1] for k, sse in sses.items()},
            "SSE (% of the SSE at K = 1)",
            "The SSE falls with any data, so look for an elbow",
        ),
    ]


def valley(border: Border, title: str) -> Chart:
    """The rows along the line between two centroids, and the count in each of three windows."""
    heights, edges = np.histogram(border.positions, np.arange(-6, 17) / 10)
    top, (left, middle, right) = 1.25 * max(heights.max(), 4), border.counts
    chart = Chart(
        title,
        f"A histogram: {left} rows near one centroid, {middle} midway and {right} near the other.",
        (
            Axis(
                "from one centroid (0) to another (1)", -0.6, 1.6, [(0, "0"), (0.5, "½"), (1, "1")]
            ),
            Axis("rows", 0, top),
        ),
    )
    chart.boxes([(at - WINDOW, at + WINDOW, 0, top) for at in (0, 0.5, 1)], "window")
    chart.boxes([(at + 0.005, at + 0.095, 0, rows) for at, rows in zip(edges, heights)], "bar")
    for at, count in zip((0, 0.5, 1), border.counts):
        chart.words((at, top), f"{count:,}", shift='dy="1.2em"')
    return chart


def by_k(values: dict[int, float], name: str, title: str, mark: int | None = None) -> Chart:
    """A number for each K, from zero."""
    first, last, places = min(values), max(values), list(values.items())
    whole = [(k, label) for k, label in round_ticks(first - 0.5, last + 0.5) if k % 1 == 0]
    ticks = [(k, str(k)) for k in values] if len(values) <= 10 else whole
    alt = f"The {name} for each K: " + ", ".join(f"{value:.3g} at {k}" for k, value in places)
    up = Axis(name, min(0, *values.values()), 1.12 * max(*values.values(), 0.01))
    chart = Chart(title, alt, (Axis("K", first - 0.5, last + 0.5, ticks), up))
    chart.lines([places])
    chart.dots(places, 0)
    if mark:
        chart.centres([(mark, values[mark])], [0], scale=1.6)
    return chart


def halves(rates: dict[int, Floats]) -> Chart:
    """A row of dots for each K: the difference rate of each cut into two halves."""
    medians = {k: np.median(each) for k, each in rates.items()}
    widest = max(0.2, *(each.max() for each in rates.values()))
    chart = Chart(
        "Further left is more stable. A bar is a median",
        "The median difference rate is "
        + ", ".join(f"{median:.0%} at K = {k}" for k, median in medians.items()),
        (
            Axis.round("difference rate (%), one dot for each try", [0, 100 * widest]),
            Axis("", -max(rates) - 0.6, -min(rates) + 0.6, [(-k, f"K = {k}") for k in rates]),
        ),
        height=1 + 2.2 * len(rates),
    )
    for k, each in rates.items():
        chart.dots(np.column_stack([100 * each, np.linspace(-0.25, 0.25, len(each)) - k]), 0)
    chart.lines([[(100 * at, -k - 0.4), (100 * at, -k + 0.4)] for k, at in medians.items()], "pen")
    return chart
