"""Who is in each cluster: what to call a row, and which rows are typical or borderline."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...inputs import Floats, Labels, in_safe_units
from ...sphere import to_vectors
from ..tables import Column
from ..tables.table import text
from .points import Points
from .report import Report, short
from .roles import CATEGORY, DATES, ID, TEXT

if TYPE_CHECKING:
    from .outcome import Outcome

TYPICAL, BORDERLINE = 3, 2  # rows shown for each cluster
SHOWN = 8  # columns shown for each row


class Register:
    """What to call each row in use, and the cells that say most about it."""

    def __init__(self, points: Points, first: Sequence[str] = ()) -> None:
        self.table, self.rows = points.table, np.flatnonzero(points.used)
        left, some = points.left_columns, self.rows[points.sample()]
        labels = [
            self.table.columns[n] for why in (TEXT, ID, DATES) for n in left if left[n] == why
        ]
        self.naming = next((each for each in labels if _mostly_different(each, some)), None)
        kinds = [name for name, why in left.items() if why in (TEXT, CATEGORY)]
        kinds = [name for name in kinds if self.table.columns[name] is not self.naming]
        names = list(dict.fromkeys([*first, *kinds[:2], *points.names]))[:SHOWN]
        self.columns = [self.table.columns[name] for name in names]

    def name(self, row: int) -> str:
        """A row's name, if it has one, and its line."""
        line = f"line {self.table.lines[self.rows[row]]}"
        name = short(text(self.naming.cells[self.rows[row]])) if self.naming else ""
        return f"{name} ({line})" if name else line

    def cells(self, row: int) -> list[str]:
        """A row's cells in `columns`."""
        return [short(text(column.cells[self.rows[row]]), 30) for column in self.columns]

    def told(self, row: int, cluster: str) -> str:
        """What a reader is told on pointing at a row."""
        pairs = zip(self.columns, self.cells(row))
        cells = " · ".join(f"{short(column.name, 24)}: {cell}" for column, cell in pairs if cell)
        return f"{self.name(row)}, in {cluster}\n{cells}"


def _mostly_different(column: Column, rows: Labels) -> bool:
    return len({text(column.cells[row]) for row in rows} - {""}) > 0.8 * len(rows)


def distances(outcome: Outcome) -> tuple[Floats, Floats, Labels]:
    """For each row: how far its own centroid is, how far the next is, and which that is."""
    X, labels = in_safe_units(outcome.points.X)[0], outcome.labels
    own, rival, rivals = np.zeros(len(X)), np.full(len(X), np.inf), labels.copy()
    for j in range(outcome.k):
        centroid = X[labels == j].mean(axis=0)
        if outcome.points.scale == "sphere":
            centroid = to_vectors(outcome.centres[j])
        far = np.linalg.norm(X - centroid, axis=1)
        own[labels == j] = far[labels == j]
        nearer = (labels != j) & (far < rival)
        rival[nearer], rivals[nearer] = far[nearer], j
    return own, rival, rivals


def examples(outcome: Outcome) -> Iterator[tuple[int, int, int | None]]:
    """(cluster, row, None) for typical rows, and (cluster, row, its rival) for borderline ones."""
    own, rival, rivals = distances(outcome)
    for j in range(outcome.k):
        rows = np.flatnonzero(outcome.labels == j)
        rows = rows[own[rows].argsort(kind="stable")]
        typical, rest = np.split(rows, [min(TYPICAL, (len(rows) + 1) // 2)])
        yield from ((j, row, None) for row in typical)
        if outcome.k > 1:
            torn = rest[np.argsort(-own[rest] / rival[rest], kind="stable")[:BORDERLINE]]
            yield from ((j, row, int(rivals[row])) for row in torn)


def members(outcome: Outcome) -> Report:
    """A table of typical and borderline rows, with their cells."""
    register, names = Register(outcome.points), outcome.names
    grid = [["row", "cluster", "place in it", *(column.name for column in register.columns)]]
    for j, row, rival in examples(outcome):
        place = "typical" if rival is None else f"borderline, towards {names[rival]}"
        grid.append([register.name(row), names[j], place, *register.cells(row)])
    lines = ["Who is in each cluster.", "A typical row is one of the nearest to its centroid."]
    if outcome.k > 1:
        lines[1] += " A borderline row is one of those that come closest to joining another."
    return Report(lines, grid)


def roll(outcome: Outcome) -> list[list[str]]:
    """The same rows by name alone, with a line for each cluster."""
    register, found = Register(outcome.points), list(examples(outcome))

    def named(cluster: int, typical: bool) -> str:
        rows = (row for j, row, rival in found if j == cluster and (rival is None) == typical)
        return ", ".join(map(register.name, rows))

    rows = [[name, named(j, True), named(j, False)] for j, name in enumerate(outcome.names)]
    return [["cluster", "typical rows", "borderline rows"], *rows]
