"""Pictures of a reader's clusters: on two columns, or on PCA's plane."""

from __future__ import annotations

from dataclasses import replace
from string import ascii_uppercase
from typing import TYPE_CHECKING

import numpy as np

from ...geometry import mean
from ...inputs import Floats, in_safe_units
from ...reduction import pca
from ..tables.refusal import Refusal
from .chart import Axis, Chart, round_ticks, tick_label, true_to_scale
from .members import Register
from .points import Points
from .report import short
from .tails import log_of

if TYPE_CHECKING:
    from .outcome import Outcome

SHAPE = 1.4  # a picture's width ÷ height
LABEL = 18  # letters. If a name is longer, the arrows get A, B, C and a key
ARROWS = 6  # columns drawn on PCA's plane


def put_rows(chart: Chart, outcome: Outcome, places: Floats, first: list[str]) -> None:
    """Draw a sample of the rows that have a place, each with what it tells: `first` its cells."""
    rows = outcome.points.sample()
    rows = rows[np.isfinite(places[rows]).all(axis=1)]
    register, labels, names = Register(outcome.points, first), outcome.labels, outcome.names
    chart.dots(places[rows], labels[rows], [register.told(row, names[labels[row]]) for row in rows])
    chart.names = names


def _put_middles(chart: Chart, outcome: Outcome, places: Floats) -> None:
    known = np.isfinite(places).all(axis=1)
    clusters = np.unique(outcome.labels[known])
    chart.centres([mean(places[known & (outcome.labels == j)]) for j in clusters], clusters)


def scaled_column(points: Points, name: str) -> Floats:
    """A column's numbers in the rows in use: their logs, if the clustering used logs."""
    values = points.table.columns[name].values[points.used]
    return log_of(values, points.logs[name]) if name in points.logs else values


def _column_axis(points: Points, name: str) -> tuple[Floats, Axis]:
    """Where each row lies along a column, and an axis that is marked in the file's own units."""
    drawable = [each for each, column in points.table.columns.items() if column.numeric]
    if name not in drawable and name not in points.names:
        raise Refusal(f"There is no column of numbers called {name!r}.", f"Choose from {drawable}.")
    along = scaled_column(points, name)
    if np.isnan(along).all():
        raise Refusal(f"Column {name!r} has no number in the rows that were clustered.")
    axis = Axis.round(short(name, 60), along[np.isfinite(along)])
    if name not in points.logs:
        return along, axis
    shift = points.logs[name]
    low, high = np.exp([axis.low, axis.high]) - shift
    powers = 10.0 ** np.arange(np.floor(np.log10(max(low, shift))), np.log10(high))
    marks = np.outer(powers, [1, 3] if len(powers) < 4 else [1]).ravel()[:: 1 + len(powers) // 7]
    if high < 10 * low:
        marks = np.array([value for value, _ in round_ticks(low, high)])
    marks = np.r_[[0] * (shift > 0), marks]
    ticks = [(np.log(value + shift), tick_label(value)) for value in marks]
    return along, replace(axis, name=f"{axis.name} (log scale)", ticks=ticks)


def _spread_out(along: Floats, seed: int) -> Floats:
    """Whole numbers with few values, moved a little so that their dots do not hide each other."""
    levels = np.unique(along[np.isfinite(along)])
    if not 1 < len(levels) <= min(11, len(along) / 3) or (levels != levels.round()).any():
        return along
    reach = min(0.2 * np.diff(levels).min(), 0.05 * np.ptp(levels))
    return along + np.random.default_rng(seed).uniform(-reach, reach, len(along))


def two_columns(outcome: Outcome, across: str, up: str | None = None) -> Chart:
    """The clusters on two columns; or on one, with a row for each cluster."""
    points, k = outcome.points, outcome.k
    x, x_axis = _column_axis(points, across)
    if up is None:
        ticks = [(j, str(j)) for j in range(0, k, 1 + k // 12)]
        y, y_axis = outcome.labels.astype(np.float64), Axis("cluster", -0.7, k - 0.3, ticks)
        names, title = [across], f"The clusters along {short(across)}"
    else:
        y, y_axis = _column_axis(points, up)
        names, title = [across, up], f"The clusters by {short(across)} and {short(up)}"
    if set(names) == set(points.names):
        title += ": the picture hides nothing"
    exact, drawn = np.column_stack([x, y]), np.column_stack([_spread_out(x, 0), _spread_out(y, 1)])
    if not np.array_equal(exact, drawn, equal_nan=True):
        title += ". Dots are moved a little, so that equal rows show"
    alt = f"Rows in {k} cluster(s), drawn by {x_axis.name} and {y_axis.name}."
    chart = Chart(title, alt, (x_axis, y_axis), shape=SHAPE if up else 2.2, large=True)
    put_rows(chart, outcome, drawn, names)
    _put_middles(chart, outcome, exact)
    return chart


def plane(outcome: Outcome) -> Chart:
    """The clusters on PCA's plane, with an arrow for each of the columns that lie most in it."""
    points = outcome.points
    X = in_safe_units(points.X)[0]
    components = pca(X, 2)
    flat, arrows = components.transform(X), components.axes.T
    longest = np.argsort(-np.linalg.norm(arrows, axis=1), kind="stable")[:ARROWS]
    arrows = arrows[longest] / np.linalg.norm(arrows[longest[0]])
    arrows *= 0.8 * np.abs(flat).max(axis=0).mean()
    names = [points.names[j] for j in longest]
    across, up = (
        Axis.round(f"{which} component ({share:.0%})", values)
        for which, share, values in zip(
            ("first", "second"), components.shares, np.vstack([flat, 1.1 * arrows]).T
        )
    )
    some = f", for {ARROWS} of the {len(points.names)}" * (len(points.names) > ARROWS)
    chart = Chart(
        f"PCA's plane shows {components.shares.sum():.0%} of the variance. "
        f"Arrows show the way in which each column grows{some}",
        f"Rows in {outcome.k} cluster(s) on PCA's plane. "
        + " ".join(f"{short(name)} grows {_heading(arrow)}." for name, arrow in zip(names, arrows)),
        true_to_scale(across, up, SHAPE),
        shape=SHAPE,
        large=True,
    )
    put_rows(chart, outcome, flat, [])
    _put_middles(chart, outcome, flat)
    _put_arrows(chart, arrows, names)
    return chart


def _heading(arrow: Floats) -> str:
    ways = ["to the right", "upwards", "to the left", "downwards"]
    return ways[round(np.arctan2(arrow[1], arrow[0]) / (np.pi / 2)) % 4]


def _put_arrows(chart: Chart, arrows: Floats, names: list[str]) -> None:
    """Each name stands by its arrow's tip, on the nearest line of text that is still free."""
    if max(map(len, names)) > LABEL:
        letters = list(ascii_uppercase[: len(names)])
        chart.footnote = " · ".join(f"{a}: {short(name, 80)}" for a, name in zip(letters, names))
        names = letters
    across, up = chart.axes
    lines = np.linspace(up.low, up.high, 49)[2:-2]
    gap = (up.high - up.low) / 17  # the height of a line of text on a phone
    crowding = gap * (np.abs(lines[:, None] - arrows[:, 1]) < 0.5 * gap).sum(axis=1)
    for (x, y), name in zip(arrows, names):
        tip = complex(x, y)
        barbs = tip - 0.45 * gap * np.exp(1j * (np.angle(tip) + np.array([0.4, -0.4])))
        left, right = zip(barbs.real, barbs.imag)
        chart.lines([[(0, 0), (x, y)], [left, (x, y), right]], "pen")
        line = lines[(np.abs(lines - y - np.copysign(0.3 * gap, y)) + crowding).argmin()]
        crowding[np.abs(lines - line) < gap] = np.inf
        side = int(3 * (x - across.low) / (across.high - across.low))
        chart.lines([[(x, y), (x, line)]], "rule")
        chart.words((x, line), name, ("start", "middle", "end")[side], 'dy=".35em"')
