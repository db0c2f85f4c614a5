"""From a path or an upload to a table."""

import os
import warnings
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path

import numpy as np
import pandas as pd

from . import decoding, delimited, numbers, workbook
from .layout import Layout, find_table, usual_width
from .limits import MAX_BYTES, check_bytes, check_shape
from .table import Column, Row, Table, text


@dataclass(frozen=True)
class File:
    """A file in memory, such as an upload."""

    name: str
    content: bytes = field(repr=False)


Source = str | os.PathLike[str] | File


def read_table(
    path: Source,
    *,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: int | bool | None = None,
    sheet: str | None = None,
) -> pd.DataFrame:
    """A CSV, TSV, space-separated or xlsx file as a DataFrame. Used in chapter 11.

    Numbers are typed as numbers, and blanks are NaN. A column stays text if it has codes such as
    007, or a word; a word among numbers also gets a warning. The limits are 50 MB, 250,000 rows,
    500 columns and 3 million cells. The options are for when a message asks for one.

    Args:
        path: Where the file is. It is only read.
        encoding: How its letters are stored, such as "gbk". Without it, a file that is not
            UTF-8 or UTF-16 gets a warning that shows the guess.
        separator: The character between cells; " " for runs of spaces, "" for a lone column.
        decimal: The decimal mark, "." or ",".
        header: The line with the column names, counting from 1, or False if there is none.
        sheet: The name of a sheet in a workbook.
    """
    table = open_table(
        path, encoding=encoding, separator=separator, decimal=decimal, header=header, sheet=sheet
    )
    if table.doubt:
        warnings.warn(table.doubt, stacklevel=2)
    for column in table.columns.values():
        if column.numeric and column.words.any() and not column.coded:
            warnings.warn(
                f"Column {column.name!r} is left as text, because of "
                f"{table.quote(column, column.words)}. Mend or empty those cells to get numbers.",
                stacklevel=2,
            )
    for row, word in table.totals().items():
        warnings.warn(
            f"Line {table.lines[row]} ({word}) seems to sum up the others. It is kept as row "
            f"{row}: drop it before you cluster.",
            stacklevel=2,
        )
    return table.frame()


def open_table(
    source: Source,
    *,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: int | bool | None = None,
    sheet: str | None = None,
) -> Table:
    """Like `read_table`, but every cell is also kept as the file had it."""
    if decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.' or ',', not {decimal!r}.")
    if separator is not None and (len(str(separator)) > 1 or not isinstance(separator, str)):
        raise ValueError(f"separator must be one character, such as ';', not {separator!r}.")
    file = source if isinstance(source, File) else _load(source)
    check_bytes(len(file.content))
    if file.content.startswith(b"\xd0\xcf\x11\xe0"):
        raise ValueError(
            "This is an old xls file, or it has a password. Save it as xlsx, with no password."
        )
    zipped = file.content.startswith(b"PK\x03\x04")
    if zipped:
        rows, sheet = workbook.read_sheet(file.content, sheet)
        separator, how, doubt = "", f"Read from the sheet {sheet!r}.", ""
    elif sheet is not None:
        raise ValueError(f"{file.name} is a text file, so it has no sheets. Leave out sheet=.")
    else:
        rows, separator, how, doubt = _read_text(file.content, encoding, separator, decimal)
    layout = find_table(rows, header, separator)
    lines = [line for line, _ in layout.body]
    columns = _columns(layout, lines, decimal, separator)
    notes = [note for note in (how, doubt, *layout.notes) if note]
    return Table(file.name, columns, lines, notes, zipped, doubt)


def _load(source: str | os.PathLike[str]) -> File:
    if not isinstance(source, str | os.PathLike):
        raise ValueError(f"Give the path of a file, not a {type(source).__name__}.")
    path = Path(source).expanduser()
    try:
        check_bytes(path.stat().st_size)
        with path.open("rb") as file:
            return File(path.name, file.read(MAX_BYTES + 1))
    except OSError as error:
        raise ValueError(
            f"Cannot read {path.absolute()}: {error.strerror}. "
            "Give the path of a file on this computer, and check its spelling."
        ) from None


def _read_text(
    content: bytes, encoding: str | None, separator: str | None, decimal: str | None
) -> tuple[list[Row], str, str, str]:
    words, used = decoding.decode(content, encoding)
    doubt = "" if encoding else decoding.doubt(words, used)
    if words.lstrip().lower().startswith(("{", "[{", "[[", "<?xml", "<!doc", "<html", "%pdf")):
        raise ValueError("The file is a document, not a table. Save the table as CSV or xlsx.")
    if separator is None:
        separator = delimited.find_separator(words, decimal) if words.strip() else ""
    rows = delimited.split(words, separator)
    if separator == " " and usual_width(rows) == 1:  # the only spaces are in the column's name
        separator, rows = "", delimited.split(words, "")
    parted = delimited.SEPARATORS.get(separator, repr(separator))
    how = f"Read as text with {parted} between the columns." if separator else "Read as one column."
    if not words.isascii() and not doubt:
        how += f" Its encoding was taken as {used}; if letters look wrong, give encoding=."
    return rows, separator, how, doubt


def _columns(
    layout: Layout, lines: list[int], decimal: str | None, separator: str
) -> dict[str, Column]:
    down = zip_longest(layout.headings, *(cells for _, cells in layout.body), fillvalue="")
    kept = [cells for cells in down if any(map(text, cells))]
    check_shape(len(lines) + 1, len(kept))
    headings: dict[str, str] = {}
    wanted = [" ".join(cells[0].split()) for cells in kept]
    for number, (cells, plain) in enumerate(zip(kept, wanted), 1):
        name = base = plain or f"column {number}"
        copy = 1
        while name in headings or (name != plain and name in wanted):
            copy += 1
            name = f"{base} ({copy})"
        headings[name] = cells[0] if layout.headings else name
    bodies = {name: cells[1:] for name, cells in zip(headings, kept)}
    values = numbers.parse_columns(dict(bodies), lines, decimal, separator)
    return {
        name: Column(
            name,
            headings[name],
            cells,
            parsed,
            np.fromiter(map(numbers.is_missing, cells), bool),
            any(map(numbers.is_code, cells)),
        )
        for (name, cells), parsed in zip(bodies.items(), values)
    }
