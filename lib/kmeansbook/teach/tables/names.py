"""Decide which line has a table's column names. docs/reading-files.md states the rules."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from .pattern import SAMPLE, Pattern, is_comment, numbers_in, words_in
from .refusal import Question
from .table import Row, filled, listing

PREAMBLE = 30  # rows with numbers that may stand above the names, with an empty line between


class Line:
    """A line near the top of the file, by what it has over the columns of numbers."""

    def __init__(self, number: int, cells: list[str], after_gap: bool, data: Pattern) -> None:
        self.number, self.cells, self.after_gap = number, cells, after_gap
        self.words, self.numbers = words_in(data.over(cells)), numbers_in(data.over(cells))
        self.could_name = data.could_name(cells)
        self.is_data = len(self.numbers) > len(self.words) and not self.could_name
        self.names_all = len(set(self.words)) == len(data.numeric)
        self.fullness = (
            len(cells) >= data.width,
            not is_comment(cells),
            self.names_all,
            len(filled(cells[1:])),
        )


def find_names(rows: list[Row], apart: set[int], data: Pattern) -> tuple[int, bool]:
    """The table's first line, and whether it has names. The lines in `apart` follow a gap."""
    top = list(_without_titles(rows, apart, data))
    if not data.numeric:  # nothing tells names from data, so take the first whole row
        return next(
            (line.number for line in top if len(line.cells) >= data.width), rows[0][0]
        ), True
    if top and (candidates := _candidates(top)):
        return _the_one(candidates, top, data).number, True
    first = next((line.number for line in top if line.numbers), rows[0][0])
    _check_it_is_data(rows, first, data)
    return first, False


def _without_titles(rows: list[Row], apart: set[int], data: Pattern) -> Iterator[Line]:
    """The first lines, with the levels of a heading joined into one."""
    at = 0
    while at < min(len(rows), SAMPLE):
        cells, depth = data.levels(rows[at : at + 3], apart)
        if not data.is_title(cells):
            yield Line(rows[at][0], cells, rows[at][0] in apart, data)
        at += depth


def _candidates(top: list[Line]) -> list[Line]:
    """The lines with words over numbers that stand above the data, or begin a new block of it."""
    data = [line.number for line in top if line.is_data][:PREAMBLE] or [top[-1].number + 1]
    return [
        line
        for line in top
        if line.could_name
        and line.number < (data[-1] if line.after_gap and line.names_all else data[0])
    ]


def _the_one(candidates: list[Line], top: list[Line], data: Pattern) -> Line:
    """The fullest line; or a lower one as full, if the upper can only be a title. Or else ask."""
    upper = max(candidates, key=lambda line: line.fullness)
    phrase = data.width == 1 and " " in upper.cells[0]

    def is_rival(line: Line) -> bool:
        """A line with one word, or the same word twice, is a row of data such as Ann, absent."""
        several = len(line.words) > 1 and not data.is_units(line.cells)
        as_full = line.fullness == upper.fullness and line.cells != upper.cells
        return as_full and (phrase or line.names_all and (several or line.after_gap))

    if not (rivals := list(filter(is_rival, candidates))):
        return upper
    lower = rivals[-1]
    titled = lower.after_gap or len(data.numeric) == data.width or is_comment(upper.cells)
    if titled and not any(
        line.numbers for line in top if upper.number < line.number < lower.number
    ):
        return lower
    numbers = [line.number for line in [upper, *rivals][:4]]
    raise Question(
        f"The column names could be on line {' or on line '.join(map(str, numbers))}.",
        "header",
        {number: f"they are on line {number}" for number in numbers},
    )


def _check_it_is_data(rows: list[Row], line: int, data: Pattern) -> None:
    """Ask about a first row that has words where numbers go, or that counts its columns."""
    cells, below = [*(cells for n, cells in rows[:SAMPLE] if n >= line), []][:2]
    counts = _counts_up(data.over(cells)) and not _counts_up(data.over(below))
    among_whole_numbers = numbers_in(cells[:1]) and all(map(str.isdecimal, numbers_in(below)))
    if data.scaled or words_in(data.over(cells)) or (counts and not among_whole_numbers):
        raise Question(
            f"Line {line} ({listing(filled(cells), most=4)}) could be column names or data.",
            "header",
            {line: "it is names", False: "it is data"},
        )


def _counts_up(cells: list[Any]) -> bool:
    """Whether whole numbers rise evenly, like 400, 410, 420, or are the 0, 1 that pandas writes."""
    values = [int(cell) if cell.isdecimal() else -1 for cell in numbers_in(cells)]
    steps = {b - a for a, b in pairwise(values)}
    return values == [0, 1] or len(values) > 2 and len(steps) == 1 and min(steps) > 0 <= values[0]
