"""Cut a text file into rows of cells."""

import csv
import io
import re

import clevercsv

from .layout import usual_width
from .limits import check_shape
from .numbers import is_number
from .table import Row

SEPARATORS = {
    ",": "commas",
    ";": "semicolons",
    "\t": "tabs",
    "|": "bars",
    "，": "wide commas",
    " ": "spaces",
}


def find_separator(words: str, decimal: str | None) -> str:
    """The character between cells, or "" for a lone column."""
    lines = io.StringIO(words[:100_000], newline=None).readlines()[:200]
    sample = "".join(re.sub(" +", " ", line).strip(" \n") + "\n" for line in lines if line.strip())
    allowed = [mark for mark in SEPARATORS if mark != decimal or '"' in sample]
    dialect = clevercsv.Detector().detect(sample, delimiters=allowed)
    if dialect is None:
        raise ValueError("It is not clear what parts the columns. Say so, such as separator=';'.")
    return dialect.delimiter or ""


def split(words: str, separator: str) -> list[Row]:
    """The rows. A separator of " " stands for any run of spaces and tabs."""
    check_shape(max(words.count("\n"), words.count("\r")), 1)
    lines = typed = list(io.StringIO(words, newline=""))
    if separator == " ":
        lines = [line.replace("\t", " ").strip() + "\n" for line in typed]
    reader = csv.reader(
        lines,
        delimiter=separator or "\0",
        skipinitialspace=separator == " " or f'{separator} "' in words,
        strict=True,
    )
    rows, line = list[Row](), 1
    try:
        for cells in reader:
            if len(rows) % 1000 == 10:  # well past any title, and long before the end
                check_shape(len(lines), len(cells))
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(
            f'Line {line} has a quotation mark (") that does not close at the end of its cell, or '
            f"a huge cell ({error}). Mend that line, or save the table as xlsx."
        ) from None
    if separator == " ":
        rows = _with_whole_phrases(rows, lines)
    if _has_row_names(rows, typed):
        rows[0][1].insert(0, "")
    return rows


def _with_whole_phrases(rows: list[Row], lines: list[str]) -> list[Row]:
    """Keep words such as "body mass" in one cell, where wider gaps line the columns up."""
    wide = {n: re.split(" {2,}", lines[n - 1].strip()) for n, cells in rows if cells}
    width = usual_width(list(wide.items()))
    wide = {n: cells for n, cells in wide.items() if len(cells) == width}
    if width < 2 or len({len(cells) for n, cells in rows if n in wide}) < 2:
        return rows
    phrases = (cell.split() for cells in wide.values() for cell in cells if " " in cell)
    if any(is_number(word) for phrase in phrases for word in phrase):
        return rows  # one space parts columns too
    return [(n, wide[n] if n in wide and '"' not in lines[n - 1] else cells) for n, cells in rows]


def _has_row_names(rows: list[Row], lines: list[str]) -> bool:
    """Whether the first column has no name, as when R writes a table or pandas prints one.

    The top line is then one cell short. R puts the names of rows and columns in quotation marks,
    and a printed table leaves a blank over its first column.
    """
    if len(rows) < 2 or {len(cells) for _, cells in rows[1:200] if cells} != {len(rows[0][1]) + 1}:
        return False
    (_, names), (line, below) = rows[:2]
    if not names or not below or not below[-1].strip() or not any(map(is_number, below)):
        return False
    quoted = lines[0].count('"') == 2 * len(names) and lines[line - 1].startswith('"')
    return quoted or lines[0].startswith(" " * (len(below[0]) + 1)) and lines[line - 1][0] != " "
