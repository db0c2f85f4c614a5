"""From a path, an upload or a DataFrame to a table."""

import codecs
import os
import re
import warnings
from dataclasses import dataclass, field
from itertools import count, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any, Union

import numpy as np

from . import decoding, delimited, frames, numbers, scales, workbook
from .layout import CUT_SHORT, Layout, find_table
from .limits import MAX_BYTES, check_bytes, check_shape
from .refusal import Refusal
from .summaries import summaries
from .table import Column, Row, Table, filled, text

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class File:
    """A file in memory, such as an upload."""

    name: str
    content: bytes = field(repr=False)


Source = Union[str, os.PathLike[str], File, Table, "pd.DataFrame"]
MARK = re.compile(r'[^"\r\n]?')


def read_table(
    path: Source,
    *,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: int | bool | None = None,
    sheet: str | None = None,
) -> "pd.DataFrame":
    """A CSV, TSV, space-separated or ARFF file, or a workbook, as a DataFrame. Used in chapter 11.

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
    cautions = [note for note in table.notes if note.endswith(CUT_SHORT)]
    if table.doubt:
        cautions.append(f"{table.doubt} Give encoding= one of {', '.join(decoding.ENCODINGS)}.")
    cautions += [
        f"Column {column.name!r} is left as text, because of "
        f"{table.quote(column, column.words)}. Mend or empty those cells to get numbers."
        for column in table.columns.values()
        if column.numeric and column.words.any() and not column.coded and not column.ranks
    ]
    cautions += [
        f"Line {table.lines[row]} ({word}) seems to sum up the others. It is kept as row "
        f"{row}: drop it before you cluster."
        for row, word in summaries(table).items()
    ]
    for caution in cautions:
        warnings.warn(caution, stacklevel=2)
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
    """Like `read_table`, but it keeps every cell as the file had it, and takes a DataFrame too."""
    if isinstance(source, Table):
        return source
    if decimal not in (None, ".", ","):
        raise Refusal(f"decimal must be '.' or ',', not {decimal!r}.")
    if separator is not None and not (isinstance(separator, str) and MARK.fullmatch(separator)):
        raise Refusal(f"separator must be one character, such as ';', not {separator!r}.")
    notes, doubt, sheets, dtypes = list[str](), "", list[str](), list[Any]()
    if hasattr(source, "iloc"):
        name, (layout, dtypes) = "table", frames.read_frame(source)
        encoding = separator = header = sheet = None
    else:
        file = _load(source)
        if workbook.is_workbook(file.content):
            found = workbook.read_sheet(file.content, sheet)
            rows, notes = _unmerged(found), [f"Read from the sheet {found.name!r}."]
            if any(top < bottom for top, _, bottom, _ in found.merged):
                notes.append("A merged cell counts for each row that it covers.")
            encoding, separator, sheet, sheets = None, None, found.name, found.names
        elif sheet is not None:
            raise Refusal(f"{file.name} is a text file, so it has no sheets.", "Leave out sheet=.")
        else:
            words, used = decoding.decode(file.content, encoding)
            doubt = "" if encoding else decoding.doubt(words, used)
            encoding = codecs.lookup(used).name
            rows, separator, stated = delimited.read_rows(words, separator, decimal)
            header = stated if header is None else header
            parted = delimited.SEPARATORS.get(separator, repr(separator))
            how = f"text with {parted} between the columns" if separator else "one column"
            notes = filled([f"Read as {how}.", doubt])
        name, layout = file.name, find_table(rows, header, separator)
        header = layout.header

    lines = [line for line, _ in layout.body]
    columns, decimal = _columns(layout, lines, decimal, separator)
    if dtypes:
        columns = list(map(frames.with_categories, columns, dtypes))
    named = {column.name: column for column in scales.with_ranks(columns)}
    notes += layout.notes + scales.notes(list(named.values()))
    options = dict(
        encoding=encoding, separator=separator, decimal=decimal, header=header, sheet=sheet
    )
    return Table(name, named, lines, notes, encoding is None, doubt, options, sheets)


def _load(source: Any) -> File:
    if isinstance(source, File):
        check_bytes(len(source.content))
        return source
    if not isinstance(source, str | os.PathLike):
        raise Refusal(f"Give the path of a file, or a DataFrame, not a {type(source).__name__}.")
    path = Path(source).expanduser()
    try:
        check_bytes(path.stat().st_size)
        with path.open("rb") as file:
            return _load(File(path.name, file.read(MAX_BYTES + 1)))
    except OSError as error:
        raise Refusal(
            f"Cannot read {path.absolute()}: {error.strerror}. "
            "Give the path of a file on this computer, and check its spelling."
        ) from None


def _unmerged(sheet: workbook.Sheet) -> list[Row]:
    """The rows, with each merged cell but a title copied down, and across too if it is text."""
    cells = dict(sheet.rows)
    for top, left, bottom, right in sheet.merged:
        first = cells.get(top, [])
        if left < len(first) and (left or right == 0 or len(filled(first)) > 1):
            for row in filter(None, map(cells.get, range(top, min(bottom, sheet.rows[-1][0]) + 1))):
                reach = right + 1 if isinstance(first[left], str) else left + 1
                row[left:reach] = [first[left]] * len(row[left:reach])
    return sheet.rows


def _columns(
    layout: Layout, lines: list[int], decimal: str | None, separator: str | None
) -> tuple[list[Column], str | None]:
    """The columns that are not empty, and their decimal mark if they share one."""
    down = zip_longest(layout.headings, *(cells for _, cells in layout.body), fillvalue="")
    kept = [cells for cells in down if any(map(text, cells))]
    check_shape(len(lines) + 1, len(kept))
    wanted, bodies = [" ".join(cells[0].split()) for cells in kept], dict[str, Any]()
    for number, (cells, own) in enumerate(zip(kept, wanted), 1):
        base = own or f"column {number}"
        names = (f"{base} ({copy})" if copy > 1 else base for copy in count(1))
        name = next(n for n in names if n not in bodies and (n == own or n not in wanted))
        bodies[name] = cells[1:]
    marks = [decimal] * len(kept) if decimal else numbers.decimal_marks(bodies, lines, separator)
    columns = []
    for (name, body), cells, mark in zip(bodies.items(), kept, marks):
        values = numbers.parse(body, mark or ".")
        missing = np.isnan(values)
        missing[missing] = [numbers.is_missing(body[row]) for row in np.flatnonzero(missing)]
        heading = cells[0] if layout.headings else name
        columns.append(Column(name, heading, body, values, missing, numbers.has_codes(body)))
    used = set(marks) - {""} or {"."}
    return columns, used.pop() if len(used) == 1 else None
