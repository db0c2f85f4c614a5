"""Take the rows of cells from one sheet of an xlsx file."""

import io
import re
import zipfile
import zlib
from dataclasses import dataclass
from typing import Any

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)
from xlsxwriter.utility import xl_cell_to_rowcol

from .limits import MAX_UNPACKED, check_bytes, check_shape
from .table import Row, listing

MEND = "Empty cells count, up to the last one used. Copy just the table into a new workbook."


@dataclass(frozen=True)
class Sheet:
    """One sheet, and the `names` of all that could be chosen."""

    name: str
    names: list[str]
    rows: list[Row]
    merged: list[tuple[int, int, int, int]]


def is_workbook(content: bytes) -> bool:
    """Whether a file is in one of the two containers that workbooks come in."""
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheet(content: bytes, sheet: str | None) -> Sheet:
    """The rows and the name of the sheet. A formula gives the value that was last saved for it."""
    try:
        _check_size(zipfile.ZipFile(io.BytesIO(content)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        if sheet is not None and sheet not in book.sheet_names:
            raise ValueError(f"There is no sheet {sheet!r}. Choose from {book.sheet_names}.")
        visible = [
            each.name
            for each in book.sheets_metadata
            if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet
        ]
        sheets = {name: _rows(book, name) for name in (visible if sheet is None else [sheet])}
    except (zipfile.BadZipFile, zlib.error, CalamineError, KeyError):
        raise ValueError(
            "The file is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV."
        ) from None
    names = [name for name in sheets if _has_numbers(sheets[name])] or [
        name for name in sheets if sheets[name]
    ]
    if len(names) > 1:
        raise ValueError(
            f"The workbook has several sheets with data: {listing(names)}. "
            f"Choose one, such as sheet={names[0]!r}."
        )
    return Sheet(names[0], visible, sheets[names[0]], []) if names else Sheet("", visible, [], [])


def _check_size(archive: zipfile.ZipFile) -> None:
    """Refuse by the sizes that the file declares, before any cell is loaded."""
    archive.getinfo("xl/workbook.xml")
    unpacked = sum(part.file_size for part in archive.infolist())
    check_bytes(unpacked, MAX_UNPACKED, "Unpacked, the workbook")
    for name in archive.namelist():
        if name.startswith("xl/worksheets/"):
            with archive.open(name) as part:
                corner = re.search(rb'dimension ref="\w+:([A-Z]+\d+)"', part.read(4096))
            if corner:
                row, column = xl_cell_to_rowcol(corner[1].decode())
                check_shape(row + 1, column + 1, MEND)


def _rows(book: CalamineWorkbook, name: str) -> list[Row]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    check_shape(sheet.height, sheet.width, MEND)
    grid: list[list[Any]] = sheet.to_python(preserve_errors=True)
    first = sheet.start[0] + 1 if sheet.start else 1
    return [
        (line, [cell.value if isinstance(cell, CellError) else cell for cell in cells])
        for line, cells in enumerate(grid, first)
    ]


def _has_numbers(rows: list[Row]) -> bool:
    return sum(any(type(cell) in (int, float) for cell in cells) for _, cells in rows[:100]) > 1
