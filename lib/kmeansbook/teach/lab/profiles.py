"""What each cluster is like: in the columns that made it, and in those that were left out."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

import numpy as np

from ... import sphere
from ...compare import adjusted_rand
from ...geometry import mean
from ...inputs import Floats, Labels
from ...reduction import standardize
from ..tables import Column
from ..tables.refusal import Refusal
from ..tables.table import text
from .chart import Axis, Chart
from .report import Report, figure, short, spread
from .roles import CATEGORY, DATES, ID

if TYPE_CHECKING:
    from .outcome import Outcome

DRAWN = 12  # columns in the picture
KINDS = 12  # different values that get a row each


def _groups(outcome: Outcome, column: Column) -> list[Floats]:
    """A column's numbers in each cluster."""
    values = column.values[outcome.points.used]
    return [values[(outcome.labels == j) & np.isfinite(values)] for j in range(outcome.k)]


def _middle(values: Floats) -> float:
    return float(mean(values[:, None])[0])


def _kilometres(outcome: Outcome) -> list[float]:
    """The mean distance from each cluster's places to its centre."""
    far = sphere.distance(*outcome.points.values.T, *outcome.centres[outcome.labels].T)
    return [float(far[outcome.labels == j].mean()) for j in range(outcome.k)]


def _described(outcome: Outcome, column: Column) -> list[list[str]]:
    """A column's mean ± standard deviation in each cluster; and its median, for a long tail."""
    groups = _groups(outcome, column)
    width = spread(np.concatenate(groups))
    if long_tail := column.name in outcome.points.logs:
        width = min(float(np.median(np.concatenate(groups))) or width, width)

    def cell(group: Floats) -> str:
        word = f" ({column.ranks[round(group.mean()) - 1]})" if column.ranks else ""
        return f"{figure(_middle(group), width)} ± {figure(spread(group), width)}{word}"

    rows = [[column.name, *(cell(group) if len(group) else "" for group in groups)]]
    if long_tail:
        rows.append([f"{column.name}, median", *(figure(np.median(g), width) for g in groups)])
    return rows


def profile(outcome: Outcome) -> Report:
    """Each cluster's centre and spread, in the original units."""
    points = outcome.points
    grid = [["column", *outcome.names], ["rows", *(f"{size:,}" for size in outcome.sizes)]]
    if points.scale == "sphere":
        for name, degrees in zip(points.names, outcome.centres.T):
            grid.append([name, *(f"{value:z.4f}" for value in degrees)])
        grid.append(["mean km to the centre", *(figure(km, km) for km in _kilometres(outcome))])
        return Report(["The centre of each cluster, in degrees."], grid)
    for name in points.names:
        grid += _described(outcome, points.table.columns[name])
    drawn = [_differences(outcome)] if outcome.k > 1 else []
    return Report(["Mean ± standard deviation, in the file's own units."], grid, drawn)


def in_numbers(outcome: Outcome) -> list[list[str | float]]:
    """The profile for a spreadsheet, with one number in each cell."""
    points = outcome.points
    grid: list[list[str | float]] = [["column", "measure", *outcome.names]]
    grid.append(["", "rows", *outcome.sizes.tolist()])
    if points.scale == "sphere":
        for name, degrees in zip(points.names, outcome.centres.T):
            grid.append([name, "centre", *degrees.tolist()])
        return [*grid, ["", "mean km to the centre", *_kilometres(outcome)]]
    for name in points.names:
        groups = _groups(outcome, points.table.columns[name])
        grid.append([name, "mean", *map(_middle, groups)])
        grid.append([name, "standard deviation", *map(spread, groups)])
        grid.append([name, "median", *(float(np.median(group)) for group in groups)])
    return grid


def _differences(outcome: Outcome) -> Chart:
    """Each cluster's mean in standard deviations, for the columns in which they differ most."""
    points, clusters = outcome.points, range(outcome.k)
    scaled = standardize(points.X)
    means = np.array([scaled[outcome.labels == j].mean(axis=0) for j in clusters])
    shown = np.argsort(-np.ptp(means, axis=0), kind="stable")[:DRAWN]
    names = [points.names[j] for j in shown]
    some = f" (the top {DRAWN} of {len(points.names)} columns)" * (len(points.names) > DRAWN)
    across = Axis.round("standard deviations from the overall mean", means, margin=0.1)
    chart = Chart(
        f"The clusters differ most in {short(names[0])}{some}",
        f"The mean of each cluster in each column. From the widest difference: {', '.join(names)}.",
        (across, Axis("", 0.55 - len(shown), 0.8, [])),
        height=0.8 + 2.7 * len(shown),
        large=True,
    )
    rows = [[(across.low, -row), (across.high, -row)] for row in range(len(shown))]
    chart.lines([*rows, [(0, 1), (0, -len(shown))]], "rule")
    for row, (name, j) in enumerate(zip(names, shown)):
        label = short(name) + " (log scale)" * (name in points.logs)
        chart.words((across.low, -row), label, "start", 'dx=".4em" dy="-.8em"')
        chart.centres([(at, -row) for at in means[:, j]], clusters, scale=1.4)
    chart.names = outcome.names
    return chart


def _kinds(outcome: Outcome, column: Column, rows: Labels | slice = slice(None)) -> list[str]:
    """A column's cell in each row in use, as text; "" for a blank."""
    used = np.flatnonzero(outcome.points.used)[rows].tolist()
    return ["" if column.missing[row] else text(column.cells[row]) for row in used]


def comparable(outcome: Outcome) -> dict[str, float | None]:
    """The columns left out that say something of many rows, those most like the clusters first.

    One that sorts the rows into kinds has its adjusted Rand index. One that measures has None.
    """
    points, found = outcome.points, dict[str, float | None]()
    rows = points.sample(5_000)
    for name, why in points.left_columns.items():
        column = points.table.columns[name]
        kinds = np.array(_kinds(outcome, column, rows))
        known = kinds != ""
        count = len(set(kinds[known]))
        measures = column.numeric and why not in (ID, CATEGORY, DATES)
        if measures and count > min(KINDS, known.sum() / 2):
            found[name] = None
        elif 1 < count <= known.sum() / 2:
            found[name] = adjusted_rand(kinds[known], outcome.labels[rows][known])
    return dict(sorted(found.items(), key=lambda item: -(item[1] or 0)))


def _counted(outcome: Outcome, column: Column) -> list[list[str]]:
    """How many rows of each kind each cluster has. Rare kinds share a row."""
    kinds = _kinds(outcome, column)
    common = [kind for kind, _ in Counter(filter(None, kinds)).most_common(KINDS)]
    value_of = dict(zip(kinds, np.nan_to_num(column.values[outcome.points.used])))

    def in_order(kind: str) -> tuple[float, str]:
        return value_of[kind], kind

    row_of = {kind: row for row, kind in enumerate(sorted(common, key=in_order))}
    names = [*map(short, row_of), "(all others)", "(blank)"]
    counts = np.zeros((len(names), outcome.k), dtype=int)
    rows = np.array([row_of.get(kind, -2) if kind else -1 for kind in kinds])
    np.add.at(counts, (rows, outcome.labels), 1)
    return [
        [f"{column.name}: {name}", *(f"{count:,}" for count in row)]
        for name, row in zip(names, counts)
        if row.any()
    ]


def against(outcome: Outcome, name: str | None, most: int = 4) -> Report:
    """The clusters against one column that was left out, or against the most telling few."""
    found = comparable(outcome)
    if name is not None and name not in found:
        raise Refusal(
            f"{name!r} is not a column that was left out and that sorts or measures the rows.",
            f"Choose from {list(found)}.",
        )
    if not found:
        return Report(["No column that was left out sorts the rows into kinds, or measures them."])
    lines = ["The clusters against columns that were left out."]
    grid, indices = [["column", *outcome.names]], []
    for each in list(found)[:most] if name is None else [name]:
        column = outcome.points.table.columns[each]
        if found[each] is None:
            grid += _described(outcome, column)
        else:
            grid += _counted(outcome, column)
            indices.append(f"{found[each]:z.2f} for {each}")
    if indices:
        lines.append(
            f"The counts are rows. The adjusted Rand index is {', '.join(indices)}. "
            "It is 1 if the clusters are just those kinds, and near 0 by chance."
        )
    return Report(lines, grid)
