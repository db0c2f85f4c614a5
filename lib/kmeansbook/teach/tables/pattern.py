"""What a file's rows of data are like, and how a title, units or names differ from them."""

import re
from itertools import pairwise, zip_longest
from typing import Any

from .numbers import UNITS, is_missing, is_number
from .scales import is_answer
from .table import Row, filled, text, usual_width

SAMPLE = 400  # rows, among which the names must be
UNIT = re.compile(rf"[-–—]|[(\[]\D+[)\]]|({UNITS})(/({UNITS}))?")


def is_comment(cells: list[Any]) -> bool:
    """Whether a row starts with a lone #."""
    return text(cells[0]).partition(" ")[0] == "#"


def _is_year(cell: Any) -> bool:
    return re.fullmatch(r"(18|19|20)\d\d", text(cell)) is not None


def words_in(cells: Any) -> list[str]:
    return [text(cell) for cell in cells if not is_missing(cell) and not is_number(cell)]


def numbers_in(cells: Any) -> list[str]:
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
        words = {j: words_in(cells) for j, cells in columns.items()}
        answers = {j: sum(map(is_answer, words[j])) for j in columns}
        self.scaled = {j for j, cells in columns.items() if answers[j] > len(filled(cells)) / 2}
        self.numeric = {
            j: c
            for j, c in columns.items()
            if j in self.scaled or len(numbers_in(c)) > len(words[j])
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
            return not numbers_in(cells)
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
            return len(words_in(over)) > len(numbers_in(over))  # a column may be named "Happy"
        return (len(years) > 2 or not is_number(cells[0])) and all(
            _is_year(top) and sum(map(_is_year, below)) < len(below) / 2 for top, below in years
        )

    def levels(self, rows: list[Row], apart: set[int]) -> tuple[list[str], int]:
        """The first row, with any lower levels of names joined to it, and how many rows that is."""
        names, depth = list(map(text, rows[0][1])), 1
        if self.spaced and names[0] == "#" and len(names) == self.width + 1:
            last = not is_comment(rows[:2][-1][1]) and numbers_in(rows[:2][-1][1])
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
