"""Tell the measurements from the columns that only name, date or describe a row."""

import re
from weakref import WeakKeyDictionary

import numpy as np

from ...inputs import Floats
from ..tables import Column, Table
from ..tables.summaries import summaries
from ..tables.table import text
from . import headings
from .headings import words
from .marks import marked
from .places import place_columns
from .report import Report

DATE = re.compile(r"\d{1,4}[-/.年]\d{1,2}[-/.月]\d{1,4}|\d{1,2}:\d\d")
TEXT, DATES, ID = "text", "dates or times", "looks like an ID"
CATEGORY = "looks like a code for a category"
CLASSES = 20  # a column that is not named like a class has at most this many
GAPPY = 0.2  # a column that lacks this share of its values may be given up, to save the rows
_JUDGED = WeakKeyDictionary[Table, dict[str, str]]()  # judging sorts every column, so do it once


def objections(table: Table) -> dict[str, str]:
    """For each column, why it seems not to be a measurement, or "" if it seems to be one."""
    if table not in _JUDGED:
        _JUDGED[table] = _judge(table)
    return dict(_JUDGED[table])


def _judge(table: Table) -> dict[str, str]:
    known = {name: np.isfinite(c.values) & ~marked(c) for name, c in table.columns.items()}
    values = {name: column.values[known[name]] for name, column in table.columns.items()}
    reasons = {
        name: _objection(column, values[name], first=number == 0 and len(values) > 1)
        for number, (name, column) in enumerate(table.columns.items())
    }

    def measured() -> dict[str, Floats]:
        return {name: values[name] for name, reason in reasons.items() if not reason}

    reasons |= dict.fromkeys(_recorded(table, measured()), "recorded by a survey, not an answer")
    reasons |= dict.fromkeys(_codes(table, measured()), CATEGORY)
    kept = sorted(measured(), key=lambda name: -len(values[name]))
    while len(kept) > 2 and np.all([known[name] for name in kept], axis=0).mean() < 0.5:
        if known[worst := kept.pop()].mean() <= 1 - GAPPY:
            reasons[worst] = "often blank, so it would cost too many rows"
    return reasons


def _objection(column: Column, values: Floats, first: bool) -> str:
    """What a column says against itself, with no look at the others."""
    name = words(column.name)
    if column.missing.all():
        return "empty"
    # A few numbers among many different words, such as the tickets 347082 and PC 17599, are names.
    worded = {text(column.cells[row]) for row in np.flatnonzero(column.words)[:1000]}
    if not column.numeric or (len(worded) > CLASSES and column.words.mean() > GAPPY / 2):
        return DATES if all(map(DATE.match, worded)) else TEXT
    if len(values) < len(column.values) / 2:
        blank = np.isfinite(column.values).mean() < 0.5
        return "mostly blank" if blank else "mostly marks for no data"
    if values.min() == values.max():
        return "the same in every row"
    if column.ranks or (headings.SENTENCE.search(name) and np.isin(values, range(11)).all()):
        return ""
    if headings.WHEN.search(name) or ("time" in name.split() and 1e9 < values.min() < 3e12):
        return DATES
    if not _whole(values):
        return ""
    if headings.YEAR.search(name) and values.min() >= 1500 and values.max() <= 2200:
        return "a year"
    saved_index = first and headings.INDEX.search(words(column.heading))
    if column.coded or saved_index or headings.ID.search(name) or _serial(values, name, first):
        return ID
    # A name such as "mpg city" is no proof, so the values must look like codes too.
    few, from_one = len(np.unique(values)) <= CLASSES, values.min() <= 1
    codes = few and from_one if " " in name else few or from_one
    named = headings.LABEL.search(name) or (codes and headings.CLASS.search(name))
    return CATEGORY if named else ""


def _whole(values: Floats) -> bool:
    return bool((values == values.round()).all())


def _serial(values: Floats, name: str, first: bool) -> bool:
    """Whether whole numbers just number the rows. Being all different is not enough."""
    steps, lowest, distinct = np.diff(values), values.min(), len(np.unique(values))
    if headings.SERIAL.search(name) and (steps >= 0).all() and distinct > len(values) / 4:
        return True
    if distinct < len(values):
        return False
    if lowest >= 100_000 and (headings.SERIAL.search(name) or headings.PHONE.search(name)):
        return True
    if len(values) >= 20 and np.ptp(values) == len(values) - 1:
        return bool(lowest in (0, 1) or lowest >= 1000)
    return first and len(values) >= 5 and lowest in (0, 1) and bool((steps == 1).all())


def _recorded(table: Table, measured: dict[str, Floats]) -> list[str]:
    """What a survey notes beside its answers: where they came from, and how long they took."""
    if any(headings.RESPONSE.search(words(name)) for name in table.columns):
        noted = [name for name in measured if headings.RECORDED.search(words(name))]
        if 0 < len(noted) < len(measured):
            return noted
    place = place_columns(table, measured)
    answers = [
        bool(headings.QUESTION.search(words(name)))
        or (np.isin(values, range(11)).all() and np.median(values) > 1)
        for name, values in measured.items()
        if name not in place
    ]
    return place if sum(answers) > max(2, len(answers) / 2) else []


def _codes(table: Table, measured: dict[str, Floats]) -> list[str]:
    """The columns whose values look like codes, beside the table's other measurements."""
    levels = {name: np.unique(values) for name, values in measured.items()}
    plain = [n for n in measured if _whole(levels[n]) and not table.columns[n].ranks]
    yes_no = [name for name in plain if len(table) >= 20 and _yes_no(levels[name])]
    if len(yes_no) > max(1, 5 * (len(measured) - len(yes_no))):  # they are what the table is about
        yes_no = []
    return yes_no + [name for name in plain if _class(table, name, measured[name], levels)]


def _yes_no(levels: Floats) -> bool:
    """Two values such as 0 and 1, but not two neighbouring ratings such as 4 and 5."""
    low, high = levels[0], levels[-1]
    return len(levels) == 2 and (high - low == 1 or high == -low == 1) and not 2 <= low <= 9


def _class(table: Table, name: str, values: Floats, levels: dict[str, Floats]) -> bool:
    """Whether a few small numbers, among finer columns, stand where a class would.

    That is first or last in a table with no names, or anywhere if the rows are sorted by them.
    """
    own, others = levels[name], [len(levels[other]) for other in levels if other != name]
    if not others or len(own) > min(CLASSES, len(values) / 3, np.median(others) / 2):
        return False
    if not (-1 <= own[0] <= 2 and own[-1] <= 2 * len(own)):
        return False
    first, last = next(iter(table.columns)), next(reversed(table.columns))
    unnamed = all(headings.NAMELESS.search(words(n)) or n in ("y", "Y") for n in (first, name))
    in_blocks = np.count_nonzero(np.diff(values)) == len(own) - 1
    rare = np.unique(values, return_counts=True)[1].min() < 3  # as at the end of a count's tail
    counted = rare or headings.QUANTITY.search(words(name))
    return bool((unnamed and name in (first, last)) or (in_blocks and not counted))


def survey(table: Table) -> Report:
    """What each column seems to be, with its range and how many rows have no value."""
    grid, reasons = [["column", "seems to be", "lowest", "highest", "no value"]], objections(table)
    summing = np.isin(np.arange(len(table)), list(summaries(table)))
    for name, column in table.columns.items():
        ends, lacking, values = ["", ""], column.missing, np.where(summing, np.nan, column.values)
        if column.numeric and np.isfinite(values).any():
            rows = np.nanargmin(values), np.nanargmax(values)
            ends, lacking = [text(column.cells[int(row)]) for row in rows], np.isnan(column.values)
        role = "a measurement, in ranks" if column.ranks else "a measurement"
        role = reasons[name].removeprefix("looks like ") or role
        grid.append([name, role, *ends, f"{lacking.sum():,}"])
    count = sum(not reason for reason in reasons.values())
    return Report([f"Measurements: {count} of the {len(reasons)} columns."], grid)
