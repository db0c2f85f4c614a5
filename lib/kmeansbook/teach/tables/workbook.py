"""Take the rows of cells from one sheet of an xlsx, xls or ods file.

Calamine reads the cells. It tells no number formats, and takes memory for every empty cell up to
the last one used. So xlsx.py, xls.py and ods.py first look over the sheet, for both.
"""

import io
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import islice
from typing import Any
from zipfile import ZipFile

from python_calamine import (
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from .formatted import Failed, from_moment
from .limits import ELSEWHERE, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, excess
from .ods import Ods
from .refusal import Question, Refusal
from .table import Row, listing
from .xls import Xls
from .xlsx import Xlsx

Book = Xlsx | Xls | Ods
ZIP, COMPOUND = (b"PK\x03\x04", b"PK\x05\x06"), b"\xd0\xcf\x11\xe0"
PLAIN = {str, float, int, bool}
PEEK = 5000  # so many cells show whether a sheet holds data
OTHER_KINDS = {
    "xl/workbook.bin": "a binary workbook (xlsb)",
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "Index/Document.iwa": "from Apple's Numbers or Pages",
    "content.xml": "an OpenDocument text or presentation",
}


@dataclass(frozen=True)
class Sheet:
    """One sheet. A formula gives the value that was last saved for it.

    Attributes:
        name: Its name.
        names: The sheets that could be chosen.
        rows: Its rows, without the empty ones above or the empty columns to the left.
        merged: Each merged range's first line, first column, last line and last column.
    """

    name: str
    names: list[str]
    rows: list[Row]
    merged: list[tuple[int, int, int, int]]


def is_workbook(content: bytes) -> bool:
    """Whether a file is in one of the two containers that workbooks come in."""
    return content.startswith((*ZIP, COMPOUND))


def read_sheet(content: bytes, sheet: str | None) -> Sheet:
    """The sheet of that name, or else the one with data. No other is loaded."""
    try:
        book = _open(content)
        listed = CalamineWorkbook.from_filelike(io.BytesIO(book.only(None))).sheets_metadata
        numbers = {s.name: n for n, s in enumerate(listed) if s.typ == SheetTypeEnum.WorkSheet}
        names = [
            name
            for name, number in numbers.items()
            if listed[number].visible == SheetVisibleEnum.Visible or name == sheet
        ] or list(numbers)
        if not names:
            raise Refusal("The workbook has no sheet of cells. Save the table as xlsx or CSV.")
        if sheet is None:
            sheet = _choose(book, {name: numbers[name] for name in names})
        elif sheet not in names:
            raise _which(f"The workbook has no sheet {sheet!r}. It has", names)
        return Sheet(sheet, names, *_load(book, numbers[sheet], sheet))
    except Refusal:
        raise
    except Exception as error:  # each library has errors of its own for damage, and lets others by
        raise Refusal(
            "The file is damaged. Open it in a spreadsheet, and save it again as xlsx or CSV."
        ) from error


def _open(content: bytes) -> Book:
    if content.startswith(COMPOUND):
        return Xls(content)
    archive = ZipFile(io.BytesIO(content))
    paths = archive.namelist()

    def start(path: str) -> bytes:
        return archive.open(path).read(100_000) if path in paths else b""

    if "xl/workbook.xml" in paths:
        return Xlsx(content)
    if b"opendocument.spreadsheet" in start("mimetype"):
        if b"encryption-data" in start("META-INF/manifest.xml"):
            raise Refusal("The file has a password. Open it, and save a copy with no password.")
        return Ods(content)
    for path, kind in OTHER_KINDS.items():
        if path in paths:
            raise Refusal(f"The file is {kind}. Save or export the table as xlsx or CSV.")
    raise Refusal(
        f"The file is a zip archive, which holds {listing(paths, most=3) or 'nothing'}. "
        "Unpack it, and use the file with the table."
    )


def _choose(book: Book, sheets: dict[str, int]) -> str:
    """The one sheet with a table of numbers, unless another has a longer table of words."""
    first = next(iter(sheets))
    if len(sheets) == 1 or (first == "clusters" and "how it was made" in sheets):
        return first
    filled, numeric, lengths = [], [], {}
    for name, number in sheets.items():
        cells = list(islice(book.cells(number), PEEK))
        widths = Counter(row for row, _, _ in cells)
        numbered = len({row for row, _, value in cells if isinstance(value, float)})
        # Notes are no wider than a label and its remark, and few of them are numbers.
        wide = sum(width > 2 for width in widths.values())
        if cells:
            filled.append(name)
        if numbered > 1 and (wide or 2 * numbered >= len(widths)):
            numeric.append(name)
        lengths[name] = min(len(widths) if name in numeric else wide, 100)
    longest = max((lengths[name] for name in numeric), default=1)
    names = [name for name in filled if name in numeric or lengths[name] > longest] or filled
    if len(names) > 1:
        raise _which("The workbook has several sheets with data:", names)
    return names[0] if names else first


def _which(words: str, names: list[str]) -> Question:
    answers = {name: f"the table is in “{name}”" for name in names}
    return Question(f"{words} {listing(names)}. Choose a sheet.", "sheet", answers)


def _check_size(name: str, rows: int, columns: int) -> None:
    if excess(rows, columns):
        raise Refusal(
            f"The sheet {name!r} is too large: it reaches row {rows:,} and column {columns:,}. "
            f"The limits are {MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells, "
            "and empty cells count, up to the last one used. Copy a smaller table to a new sheet."
            + ELSEWHERE
        )


def _load(book: Book, number: int, name: str) -> tuple[list[Row], list[tuple[int, int, int, int]]]:
    _check_size(name, *book.at_least(number))
    height = width = 0
    formatted: dict[int, dict[int, Any]] = defaultdict(dict)
    for row, column, value in book.cells(number):
        if row >= height or column >= width:
            height, width = max(height, row + 1), max(width, column + 1)
            _check_size(name, height, width)
        if value is not None and type(value) is not float:
            formatted[row][column] = value

    reader = CalamineWorkbook.from_filelike(io.BytesIO(book.only(number)))
    sheet = reader.get_sheet_by_name(name, load_merged_cells=not isinstance(book, Ods))
    top, left = sheet.start or (0, 0)
    grid: list[list[Any]] = sheet.to_python(preserve_errors=True)
    for row, cells in enumerate(grid, top):
        cells[:] = [cell if type(cell) in PLAIN else _converted(cell) for cell in cells]
        for column, value in formatted.pop(row, {}).items():
            cells[column - left] = value
    ranges = book.merged if isinstance(book, Ods) else sheet.merged_cell_ranges
    last_row, last_column = sheet.end or (-1, -1)
    return list(enumerate(grid, top + 1)), [
        (r0 + 1, c0 - left, min(r1, last_row) + 1, min(c1, last_column) - left)
        for (r0, c0), (r1, c1) in ranges
        if top <= r0 <= last_row and left <= c0 <= last_column
    ]


def _converted(cell: Any) -> str:
    return Failed(cell.value) if isinstance(cell, CellError) else from_moment(cell)
