"""Turn a table into points, and account for every column and row that is left out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ... import sphere
from ...inputs import Floats, Labels, count_distinct
from ...reduction import standardize
from ..tables import Table, open_table
from ..tables.refusal import Refusal
from ..tables.table import listing
from . import tails
from .places import on_the_globe, place_columns
from .report import Report
from .roles import objections
from .rows import Sieve, sift

SAMPLE = 1_000  # rows
SCALES = {
    "standard": "Each is standardised, so that all count alike, whatever their units.",
    "log": "Long tails are put on a log scale. Then each is standardised, so that all count alike.",
    "raw": "They keep their own units, so a column with a wider spread counts for more.",
    "sphere": "They are latitude and longitude, so distance is measured along the ground.",
}


@dataclass(frozen=True, repr=False, eq=False)
class Points:
    """The part of a table that is clustered.

    Attributes:
        table: The whole table.
        names: The columns in use.
        used: For each row of the table, whether it is in use.
        values: Those rows and columns, in their original units.
        X: The same, scaled. Places are arrows of length 1 from the Earth's centre.
        scale: "standard", "log", "raw" or "sphere".
        report: What is in use, and what is left out and why.
        logs: The columns on a log scale, each with its shift: X comes from log(value + shift).
        place: The table's latitude and longitude, in use or not; or none.
        left_columns: Why each other column is left out.
        left_rows: Why each other row is left out, by its index in the table.
    """

    table: Table
    names: list[str]
    used: NDArray[np.bool_]
    values: Floats
    X: Floats
    scale: str
    report: Report
    logs: dict[str, float]
    place: list[str]
    left_columns: dict[str, str]
    left_rows: dict[int, str]

    def sample(self, size: int = SAMPLE) -> Labels:
        """Rows of X drawn at random, the same ones every time; all of them if there are few."""
        return np.sort(np.random.default_rng(0).permutation(len(self.X))[:size])

    def sampled(self, what: str, size: int = SAMPLE) -> list[str]:
        """A sentence to say that a sample was used, if one was."""
        note = f"{what} a random sample of {size:,} of the {len(self.X):,} rows."
        return [note] if len(self.X) > size else []

    def __repr__(self) -> str:
        return repr(self.report)

    def _repr_html_(self) -> str:
        return self.report._repr_html_()


def choose(
    table: Any,
    columns: Sequence[str] | None = None,
    scale: str | None = None,
    *,
    exclude: Sequence[str] = (),
    keep_outliers: bool = False,
) -> Points:
    """Take some columns of a table, and the rows that have an ordinary number in each.

    Args:
        table: A table, a DataFrame, or anything else that `open_table` takes.
        columns: By default, latitude and longitude in a table of places, or else all measurements.
        scale: "standard", "log" (for long tails), "raw" or "sphere". By default, places are on the
            sphere, long tails are on a log scale, and anything else is standardised.
        exclude: Columns to leave out.
        keep_outliers: Whether to keep rows with a lone outlier or a mark such as -999.
    """
    if scale not in (None, *SCALES):
        raise Refusal(f"scale must be 'standard', 'log', 'raw' or 'sphere', not {scale!r}.")
    table = open_table(table)
    reasons = objections(table)
    names, left = _columns(table, reasons, columns, exclude, scale)
    place = place_columns(table, names)
    if len(names) == len(place) and scale in (None, "sphere"):
        names, scale = place, "sphere"

    sieve = _rows(table, names, scale, keep_outliers)
    values = sieve.values[sieve.used]
    shifts = tails.long_tails(values, asked=scale == "log") if scale in (None, "log") else {}
    scale = scale or ("log" if shifts else "standard")
    if scale == "sphere":
        X = sphere.to_vectors(sphere.as_places(values))
    else:
        X = values if scale == "raw" else standardize(tails.logged(values, shifts))
    logs = {names[j]: shift for j, shift in shifts.items()}

    why = ", since they are measurements" if columns is None and scale != "sphere" else ""
    lines = [
        f"Using {len(X):,} of the {len(table):,} rows.",
        f"Columns in use{why}: {', '.join(names)}. {SCALES[scale]}",
        *(_about_logs(logs) if scale == "log" else []),
        *_about_columns(table, names, reasons, left),
    ]
    if place and scale != "sphere":
        lines.append("Degrees are taken as plain numbers here, which fails at the date line.")
    place = names if scale == "sphere" else place_columns(table, table.columns)
    return Points(
        table,
        names,
        sieve.used,
        values,
        X,
        scale,
        Report(lines + sieve.notes),
        logs,
        place if on_the_globe(table, place) else [],
        left,
        dict(sorted(sieve.left.items())),
    )


def _columns(
    table: Table,
    reasons: dict[str, str],
    columns: Sequence[str] | None,
    exclude: Sequence[str],
    scale: str | None,
) -> tuple[list[str], dict[str, str]]:
    """The columns to use, and why each of the others is left out."""
    excluded = _named(table, exclude)
    reasons = reasons | dict.fromkeys(excluded, "excluded by choice")
    if columns is None:
        names, otherwise = [name for name in reasons if not reasons[name]], "not part of a place"
        if scale in (None, "sphere"):
            names = place_columns(table, names) or names
        if not names:
            found = listing([f"{name} ({reason})" for name, reason in reasons.items()])
            raise Refusal(
                f"No column seems to be a measurement: {found}. K-means needs numbers. "
                "If a column does measure something, choose it.",
                "Name it in columns=[...].",
            )
    else:
        names, otherwise = [n for n in _named(table, columns) if n not in excluded], "not chosen"
        if not names:
            raise Refusal("No column is chosen. Choose at least one.", "Or give columns=None.")
    for column in (table.columns[name] for name in names):
        if (lacking := np.isnan(column.values)).all():
            raise Refusal(
                f"Column {column.name!r} has no numbers: it has {table.quote(column, lacking)}. "
                "Leave it out, or write it as plain numbers in one unit."
            )
    return names, {name: why or otherwise for name, why in reasons.items() if name not in names}


def _named(table: Table, columns: Sequence[str]) -> list[str]:
    """Checked names. A DataFrame's columns may be numbers, which the table has as text."""
    names = [columns] if isinstance(columns, str) else list(dict.fromkeys(map(str, columns)))
    for name in names:
        if name not in table.columns:
            raise Refusal(f"{table.name} has no column {name!r}. Choose from {[*table.columns]}.")
    return names


def _rows(table: Table, names: list[str], scale: str | None, keep_outliers: bool) -> Sieve:
    """The rows to use, if there are enough."""
    if scale == "sphere":
        _check_places(table, names)
    sieve = sift(table, names, scale == "sphere", keep_outliers)
    values = sieve.values[sieve.used]
    if len(values) < 4 or count_distinct(values, enough=2) < 2:
        raise Refusal(
            f"Clustering needs at least 4 complete rows, not all alike, and {listing(names)} give "
            f"{len(values)}. Add rows, or choose other columns. {' '.join(sieve.notes)}".strip()
        )
    return sieve


def _check_places(table: Table, names: list[str]) -> None:
    if len(names) != 2:
        raise Refusal(
            "The sphere needs just two columns: latitude, and then longitude.",
            "Give columns=[latitude, longitude].",
        )
    if on_the_globe(table, names):
        return
    for name, what, limit in zip(names, ("latitude", "longitude"), (90, 360)):
        column = table.columns[name]
        if (outside := np.abs(column.values) > limit).any():
            raise Refusal(
                f"A {what} is from -{limit} to {limit}, but {name!r} has "
                f"{table.quote(column, outside)}. Did you swap latitude and longitude? "
                "If these are not places, choose another scale.",
                "For example, give scale='standard'.",
            )


def _about_logs(logs: dict[str, float]) -> list[str]:
    if not logs:
        return ["No logs are taken here. They need a column with a long tail of positive values."]
    lines = [
        f"On a log scale: {', '.join(logs)}. Otherwise a few large values would decide the "
        "clusters. Now the step from 1 to 10 counts as much as the step from 10 to 100."
    ]
    if shifted := [f"{shift:g} to {name}" for name, shift in logs.items() if shift]:
        added = ", ".join(shifted)
        lines.append(f"Only positive numbers have logs, so a little is added first: {added}.")
    return lines


def _about_columns(
    table: Table, names: list[str], reasons: dict[str, str], left: dict[str, str]
) -> list[str]:
    lines = []
    ranked: dict[tuple[str, ...], list[str]] = {}
    for name in names:
        if ranks := table.columns[name].ranks:
            ranked.setdefault(ranks, []).append(name)
    for ranks, questions in ranked.items():
        steps = ", ".join(f"{word} = {rank}" for rank, word in enumerate(ranks, 1))
        lines.append(
            f"Words are read as ranks, with equal steps, in {listing(questions)}: {steps}."
        )
    if left:
        lines.append(f"Columns left out: {', '.join(f'{n} ({why})' for n, why in left.items())}.")
    if doubted := [f"{name} ({reasons[name]})" for name in names if reasons[name]]:
        lines.append(f"In use, but perhaps not measurements: {', '.join(doubted)}.")
    return lines
