"""Decide where a table's column names are. docs/reading-files.md states the rules."""

import re
from itertools import pairwise, zip_longest
from typing import Any

from .numbers import UNITS, is_missing, is_number
from .refusal import Question
from .scales import is_answer
from .table import Row, filled, listing, text, usual_width

SAMPLE = 400  # rows, among which the names must be
UNIT = re.compile(rf"[-–—]|[(\[]\D+[)\]]|({UNITS})(/({UNITS}))?")


def is_comment(cells: list[Any]) -> bool:
    """Whether a row starts with a lone #."""
    return text(cells[0]).partition(" ")[0] == "#"


def _is_year(cell: Any) -> bool:
    return re.fullmatch(r"(18|19|20)\d\d", text(cell)) is not None


def _words(cells: Any) -> list[str]:
    return [text(cell) for cell in cells if not is_missing(cell) and not is_number(cell)]


def _numbers(cells: Any) -> list[str]:
    return [text(cell) for cell in cells if is_number(cell)]


class Pattern:
    """What a row of data is like, going by the lower half of the first rows that have numbers."""

    def __init__(self, rows: list[Row], spaced: bool) -> None:
        rows = [row for row in rows[:SAMPLE] if not is_comment(row[1])] or rows[:SAMPLE]
        counted = [row for row in rows if any(map(is_number, row[1]))]
        rows = counted if len(counted) > max(1, len(rows) / 10) else rows
        lower = rows[len(rows) // 2 :][:60]
        self.spaced, self.width = spaced, usual_width(lower)
        self.full = sorted(len(filled(cells)) for _, cells in lower)[len(lower) // 2]
        columns = dict(enumerate(zip_longest(*(cells for _, cells in lower), fillvalue="")))
        words = {j: _words(cells) for j, cells in columns.items()}
        answers = {j: sum(map(is_answer, words[j])) for j in columns}
        self.scaled = {j for j, cells in columns.items() if answers[j] > len(filled(cells)) / 2}
        self.numeric = {
            j: c for j, c in columns.items() if j in self.scaled or len(_numbers(c)) > len(words[j])
        }

    def over(self, cells: list[Any]) -> list[Any]:
        """What a row has in the columns of numbers. An answer such as "agree" counts as one."""
        over = {j: cells[j] for j in self.numeric if j < len(cells)}
        return [0 if j in self.scaled and is_answer(cell) else cell for j, cell in over.items()]

    def is_title(self, cells: list[Any]) -> bool:
        """Whether a row is half as full as a row of data, or is a setting such as "Rate: 100"."""
        if len(cells) == self.width and (is_number(cells[0]) or self.width == 2 and not cells[0]):
            return False
        setting = text(cells[0]).endswith(":") and any(map(is_number, cells))
        misfit = self.spaced and len(cells) != self.width
        return setting or misfit or len(filled(cells)) <= self.full / 2

    def is_units(self, cells: list[Any]) -> bool:
        """Whether a row has only units over the numbers, such as mm, (days) or a dash for none."""
        if self.spaced and len(cells) < self.width:  # a column with no unit leaves no cell
            return not _numbers(cells)
        units = filled(self.over(cells))
        return bool(units) and units == filled(cells) and all(map(UNIT.fullmatch, units))

    def could_name(self, cells: list[Any]) -> bool:
        """Whether a row has words where the data have numbers, or years where they have none."""
        over = self.over(cells)
        pairs = zip(over, self.numeric.items())
        years = [
            (top, below) for top, (j, below) in pairs if is_number(top) and j not in self.scaled
        ]
        if not years:
            return len(_words(over)) > len(_numbers(over))  # a column may be named "Happy"
        return (len(years) > 2 or not is_number(cells[0])) and all(
            _is_year(top) and sum(map(_is_year, below)) < len(below) / 2 for top, below in years
        )

    def levels(self, rows: list[Row], apart: set[int]) -> tuple[list[str], int]:
        """The first row, with any lower levels of names joined to it, and how many rows that is."""
        names, depth = list(map(text, rows[0][1])), 1
        if self.spaced and names[0] == "#" and len(names) == self.width + 1:
            last = not is_comment(rows[:2][-1][1]) and _numbers(rows[:2][-1][1])
            return names[1:] if last else names, 1  # NumPy writes "# x y" just above two columns
        for line, cells in rows[1:3]:
            lower = list(map(text, cells))
            if line in apart or not _is_merged(names, lower) or not self.could_name(lower):
                break
            joined, reach = [], ""
            for upper, own in zip_longest(names, lower, fillvalue=""):
                reach = upper or (reach if own else "")
                joined.append(own if own == reach else f"{reach} {own}".strip())
            names, depth = joined, depth + 1
        return names, depth


def _is_merged(upper: list[str], lower: list[str]) -> bool:
    """Whether two rows of names share merged cells, or did until their sheet was saved as CSV."""
    if not any(upper[1:]) or not all(map(_is_year, filter(is_number, upper))):
        return False
    pairs, names = list(zip(upper, lower)), filled(lower)
    across = any(a and not b and under for (a, _), (b, under) in pairwise(pairs))
    unclear = len(set(names)) < len(names) or any(a and not b for a, b in pairs)
    repeated = any(a == b != "" for a, b in [*pairs, *pairwise(upper)])
    return len(names) > 1 and (across and unclear or repeated)


def find_names(rows: list[Row], apart: set[int], data: Pattern) -> tuple[int, bool]:
    """The table's first line, and whether it has names. The lines in `apart` follow a gap."""
    top, i = dict[int, list[str]](), 0
    while i < min(len(rows), SAMPLE):
        cells, depth = data.levels(rows[i : i + 3], apart)
        if not data.is_title(cells):
            top[rows[i][0]] = cells
        i += depth
    if not data.numeric:
        return next((n for n in top if len(top[n]) >= data.width), rows[0][0]), True
    words = {n: _words(data.over(cells)) for n, cells in top.items()}
    numbers = {n: found for n, cells in top.items() if (found := _numbers(data.over(cells)))}
    complete = {n for n in top if len(set(words[n])) == len(data.numeric)}
    body = [n for n in numbers if len(numbers[n]) > len(words[n]) and not data.could_name(top[n])]

    # Names stand above the data, or begin a new block. Of such lines, only the fullest compete.
    fullness = {
        n: (len(cells) >= data.width, not is_comment(cells), n in complete, len(filled(cells[1:])))
        for n, cells in top.items()
        if (not body or n < body[0] or n in apart and n in complete and n < body[:30][-1])
        and data.could_name(cells)
    }
    if not fullness:
        return _first_without_names(rows, min(numbers, default=rows[0][0]), data), False
    first = max(fullness, key=fullness.__getitem__)
    rivals = [n for n in fullness if fullness[n] == fullness[first] and top[n] != top[first]]
    if data.width > 1 or " " not in top[first][0]:  # unless a phrase stands over a lone column
        named = {n for n in complete if len(words[n]) > 1 and not data.is_units(top[n])}
        rivals = [n for n in rivals if n in named or n in complete & apart]
    last = max(rivals, default=first)
    titled = last in apart or len(data.numeric) == data.width or is_comment(top[first])
    if rivals and (not titled or any(first < n < last for n in numbers)):
        lines = {n: f"they are on line {n}" for n in [first, *rivals][:4]}
        raise Question(
            f"The column names could be on line {' or on line '.join(map(str, lines))}.",
            "header",
            lines,
        )
    return last, True


def _first_without_names(rows: list[Row], line: int, data: Pattern) -> int:
    """Accept a first row of data, unless it has words where numbers go, or counts its columns."""
    cells, below = [*(cells for n, cells in rows[:SAMPLE] if n >= line), []][:2]
    whole = all(map(str.isdecimal, _numbers(below)))
    counts = _counts_up(data.over(cells)) and not _counts_up(data.over(below))
    if data.scaled or _words(data.over(cells)) or counts and not (whole and is_number(cells[0])):
        raise Question(
            f"Line {line} ({listing(filled(cells), most=4)}) could be column names or data.",
            "header",
            {line: "it is names", False: "it is data"},
        )
    return line


def _counts_up(cells: list[Any]) -> bool:
    """Whether whole numbers rise evenly, like 400, 410, 420, or are the 0, 1 that pandas writes."""
    values = [int(cell) if cell.isdecimal() else -1 for cell in _numbers(cells)]
    steps = {b - a for a, b in pairwise(values)}
    return values == [0, 1] or len(values) > 2 and len(steps) == 1 and min(steps) > 0 <= values[0]
