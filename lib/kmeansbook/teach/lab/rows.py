"""Decide which rows are clustered, and say why each of the others is not."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ... import sphere
from ...inputs import Labels
from ..tables import Table
from ..tables.summaries import summaries
from ..tables.table import listing, text
from . import outliers, tails
from .marks import marked, nowhere

NAMED = 20  # rows, in one sentence


class Sieve:
    """The rows of a table that are still `used`, in some columns.

    Attributes:
        left: Why each other row is left out, in a few words.
        notes: The same in sentences, with the lines to look at.
    """

    def __init__(self, table: Table, names: Sequence[str]) -> None:
        self.table, self.columns = table, [table.columns[name] for name in names]
        self.values = np.column_stack([column.values for column in self.columns])
        self.used = np.ones(len(table), dtype=bool)
        self.left, self.notes = dict[int, str](), list[str]()

    def drop_incomplete(self) -> None:
        """Leave out totals, and rows that lack a number."""
        if totals := summaries(self.table):
            self._drop(np.array(list(totals)), "it sums up the others")
            quoted = listing([f"line {self.table.lines[row]} ({totals[row]})" for row in totals])
            self.notes.append(f"Left out, because it sums up the others: {quoted}.")
        blanks = {c.name: np.flatnonzero(c.missing & self.used) for c in self.columns}
        if where := [name for name, rows in blanks.items() if len(rows)]:
            lines = self._lines(np.unique(np.concatenate(list(blanks.values()))))
            self.notes.append(f"Left out for a blank: {lines} (in {listing(where)}).")
        for column in self.columns:
            self._drop(blanks[column.name], f"{column.name} is blank")
            if column.words.any():
                why = f"{column.name} is not a number"
                self._drop(np.flatnonzero(column.words), why)
                quoted = self.table.quote(column, column.words)
                self.notes.append(f"Left out, because {why} there: {quoted}.")

    def drop_marks(self) -> None:
        """Leave out rows with a mark for no data."""
        for column in self.columns:
            marks = marked(column)
            for mark in np.unique(column.values[marks]):
                rows = np.flatnonzero(column.values == mark)
                why = f"{text(column.cells[rows[0]])} in {column.name} seems to mean no data"
                self._drop(rows, why)
                self.notes.append(f"Left out, because {why}: {self._lines(rows)}.")

    def drop_outliers(self) -> None:
        """Leave out lone outliers. The far end of a long tail is none, so it is judged in logs."""
        if len(values := self.values[self.used]) == 0:
            return
        rows, X = np.flatnonzero(self.used), tails.logged(values, tails.long_tails(values))
        far = np.column_stack([outliers.lone_in_column(column) for column in X.T])
        far &= far.any(axis=1).mean() <= outliers.SHARE  # so many are not lone
        self._drop_cells(rows, far, "far from all the other rows")
        if (rest := ~far.any(axis=1)).any():
            odd = np.tile(outliers.lone_in_combination(X[rest])[:, None], len(self.columns))
            self._drop_cells(rows[rest], odd, "a combination far from all the others")

    def drop_false_places(self) -> None:
        """Leave out rows that are no place."""
        rows, lost = np.flatnonzero(self.used), nowhere(self.values[self.used])
        self._drop_cells(rows, np.c_[lost, lost], "not a real place")

    def drop_far_places(self) -> None:
        """Leave out places far from all the others."""
        if len(rows := np.flatnonzero(self.used)):
            arrows = sphere.to_vectors(self.values[rows])
            far = outliers.lone(arrows - np.median(arrows, axis=0))
            self._drop_cells(rows, np.c_[far, far], "far from all the other places")

    def _drop_cells(self, rows: Labels, odd: NDArray[np.bool_], why: str) -> None:
        """Leave out those of the `rows` that have `odd` cells, and quote the cells."""
        quoted = []
        for row, cells in zip(rows[odd.any(axis=1)].tolist(), odd[odd.any(axis=1)]):
            columns = [self.columns[j] for j in np.flatnonzero(cells)]
            shown = listing([f"{c.name} = {text(c.cells[row])}" for c in columns], most=4)
            self._drop(np.array([row]), f"{why} ({shown})")
            quoted.append(f"line {self.table.lines[row]} ({shown})")
        if quoted:
            self.notes.append(f"Left out as {why}: {listing(quoted, NAMED)}.")

    def _drop(self, rows: Labels, why: str) -> None:
        self.left |= dict.fromkeys(rows[self.used[rows]].tolist(), why)
        self.used[rows] = False

    def _lines(self, rows: Labels) -> str:
        lines = np.asarray(self.table.lines)[rows].tolist()
        return f"line{'s' * (len(lines) > 1)} {listing(lines, NAMED)}"


def sift(table: Table, names: Sequence[str], places: bool, keep_outliers: bool) -> Sieve:
    """Take a table through every sieve. Outliers that are kept by choice are still named."""
    sieve = Sieve(table, names)
    sieve.drop_incomplete()
    if places:
        sieve.drop_false_places()
    if keep_outliers:
        usual = sift(table, names, places, keep_outliers=False).left
        if kept := [f"line {table.lines[row]}: {usual[row]}" for row in usual if sieve.used[row]]:
            sieve.notes.append(f"Kept by choice, though they may mislead: {listing(kept, 5)}.")
    elif places:
        sieve.drop_far_places()
    else:
        sieve.drop_marks()
        sieve.drop_outliers()
    return sieve
