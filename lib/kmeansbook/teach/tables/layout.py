"""Part a table's names and data from the titles, comments and remarks around them."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from .names import find_names
from .numbers import is_number
from .pattern import Pattern, is_comment
from .refusal import Refusal
from .table import Row, filled, listing, text

RULED = re.compile(r"([-=+:]{3,}|```\w*)?")  # nothing, or what Markdown draws round a table
CUT_SHORT = "The file may have been cut short."


@dataclass(frozen=True)
class Layout:
    """The first line of the column names (or False), the names, the rows of data, and notes."""

    header: int | bool
    headings: list[str]
    body: list[Row]
    notes: list[str]


def find_table(rows: list[Row], header: int | bool | None, separator: str | None) -> Layout:
    """`header` is a line number, False if there are no names, or None to look for them."""
    empty = {line for line, cells in rows if all(RULED.fullmatch(text(cell)) for cell in cells)}
    apart = {line for (above, _), (line, _) in pairwise(rows) if above in empty}
    rows = [row for row in rows if row[0] not in empty]
    if not rows:
        raise Refusal("The file is empty. Check that it was saved with the table in it.")
    passed = []
    for i, (_, cells) in enumerate(rows[1:5], 1):
        if text(cells[0]).startswith(('{"ImportId"', "{'ImportId'")):  # below a survey's questions
            start = i if i == 1 or rows[i - 1][0] == header else i - 1
            passed, rows = rows[start : i + 1], rows[:start] + rows[i + 1 :]
            break
    data, lines = Pattern(rows, separator == " "), [line for line, _ in rows]
    if header is None:
        line, named = find_names(rows, apart, data)
    elif header is False:
        fitting = (n for n, cells in rows if len(cells) >= data.width or not data.is_title(cells))
        line, named = next(fitting, lines[0]), False
    elif header in lines:
        line, named = header, True
    else:
        raise Refusal(
            f"Line {header!r} has no column names. Choose their line, counting from 1.",
            "Give header= its number, or header=False if there are none.",
        )
    first = lines.index(line)
    headings, depth = data.levels(rows[first : first + 3], apart) if named else ([], 0)
    passed, body = rows[:first] + passed, rows[first + depth :]
    if named and len(body) > 1 and data.is_units(body[0][1]):
        passed.append(body.pop(0))
    end = _remarks_start(body, apart, data)
    among = {row[0]: row for row in body[:end] if _is_aside(row[1], headings, data)}
    parts = {"above": passed, "inside": list(among.values()), "below": body[end:]}
    body = [row for row in body[:end] if row[0] not in among]
    if not body:
        raise Refusal("The file has no rows of data. Put one row for each thing below the names.")

    notes = [] if named else ["No column names were found, so the first row is data."]
    if depth > 1:
        notes.append(f"The names are joined from lines {listing(lines[first : first + depth])}.")
    for where, part in parts.items():
        if quoted := [f"line {n} ({' '.join(filled(cells))[:40]!r})" for n, cells in part]:
            notes.append(f"Passed over, {where} the table: {listing(quoted, most=5)}.")
    notes += _check_widths(body, len(headings) or data.width, separator)
    return Layout(named and lines[first], headings, body, notes)


def _is_aside(cells: list[Any], headings: list[str], data: Pattern) -> bool:
    """A comment after "# ", or the names again, as where two files were joined end to end."""
    if is_comment(cells):
        return len(cells) != data.width
    again = headings[:1] == [text(cells[0])] and headings == list(map(text, cells))
    return again and bool(data.numeric) and not all(map(is_number, data.over(cells)))


def _remarks_start(body: list[Row], apart: set[int], data: Pattern) -> int:
    """Closing remarks follow a gap, begin with a phrase, and have no numbers and few cells."""
    start = len(body)
    for i in range(len(body) - 1, max(0, len(body) - 30), -1):
        line, cells = body[i][0], filled(body[i][1])
        few = data.spaced or len(cells) < min(3, data.width) or len(cells) == 1 and data.numeric
        if not few or any(map(is_number, cells)):
            break
        if line in apart and (data.spaced or len(cells) == 1 and " " in cells[0]):
            start = i
    return start


def _check_widths(body: list[Row], width: int, separator: str | None) -> list[str]:
    """Refuse a row whose cells may have slid into the wrong columns, and note the short rows."""
    for line, cells in body:
        if any(map(text, cells[width:])) or (separator == " " and len(cells) < width):
            mend = "Put quotation marks round a cell that has the separator in it."
            if separator == " ":
                mend = "Write NA in a blank cell, and quotation marks round text with spaces."
            if line == body[0][0] and len(cells) == width + 1:
                mend = f"If a column has no name, give it one. {mend}"
            raise Refusal(
                f"Line {line} has {len(cells)} cells, but the table has {width} columns. {mend} "
                "If the columns were cut at the wrong character, choose the separator.",
                "For example, give separator=';', or separator=' ' for runs of spaces and tabs.",
            )
    width = min(width, max(len(cells) for _, cells in body))
    if not (short := [line for line, cells in body if len(cells) < width]):
        return []
    note = f"Some cells are taken as blank, because a row ends early: line {listing(short)}."
    return [f"{note} {CUT_SHORT}" if short == [body[-1][0]] else note]
