"""Write a table out with a cluster column. No value changes, and none becomes a formula."""

import csv
import datetime
import io
import re
from collections.abc import Sequence
from itertools import chain
from typing import Any

import xlsxwriter

from .numbers import STYLES
from .table import Column, Table, text

MOMENTS = {
    datetime.datetime: "yyyy-mm-dd hh:mm:ss",
    datetime.date: "yyyy-mm-dd",
    datetime.time: "hh:mm:ss",
    datetime.timedelta: "[h]:mm:ss",
}
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠](?![\s-]*$)")


class _Exact(float):
    """XlsxWriter rounds a float to 16 digits, and some need 17."""

    def __format__(self, spec: str) -> str:
        return repr(self).removesuffix(".0")


def free_heading(table: Table, wanted: str) -> str:
    """The heading `wanted`, or the first of wanted_2, wanted_3, … that the table lacks."""
    taken = {name.lower() for name in table.columns}
    names = [wanted, *(f"{wanted}_{number}" for number in range(2, len(taken) + 2))]
    return next(name for name in names if name.lower() not in taken)


def label_heading(table: Table) -> str:
    return free_heading(table, "cluster")


def _headings(table: Table, added: Any) -> list[str]:
    return [*(c.heading for c in table.columns.values()), *(free_heading(table, a) for a in added)]


def _for_sheet(column: Column) -> Sequence[Any]:
    """A text column as numbers, if a spreadsheet would show every one just as it was typed."""
    values = column.values.tolist()
    pairs = list(zip(column.cells, values, column.missing))
    if column.coded or not all(blank or cell == text(value) for cell, value, blank in pairs):
        return column.cells
    if any(abs(value) >= 1e11 for value in values):  # shown as 1.2E+11
        return column.cells
    return [cell if blank else value for cell, value, blank in pairs]


def to_xlsx(table: Table, added: Any, sheets: Any) -> bytes:
    """A workbook. It can mark a cell as text, so 007 and =1+1 both stay as they are."""
    content = io.BytesIO()
    columns = [c.cells if table.workbook else _for_sheet(c) for c in table.columns.values()]
    headings = _headings(table, added)
    with xlsxwriter.Workbook(content, {"constant_memory": True}) as book:
        sheet = book.add_worksheet("clusters")
        formats = {kind: book.add_format({"num_format": code}) for kind, code in MOMENTS.items()}
        sheet.freeze_panes(1, 0)
        for j, heading in enumerate(headings):
            sheet.set_column(j, j, min(max(len(heading) + 2, 12), 40))
        for i, cells in enumerate(chain([headings], zip(*columns, *added.values()))):
            for j, cell in enumerate(cells):
                if type(cell) in (float, int):
                    sheet.write_number(i, j, _Exact(cell))
                elif isinstance(cell, bool):
                    sheet.write_boolean(i, j, cell)
                elif type(cell) in formats:
                    sheet.write_datetime(i, j, cell, formats[type(cell)])
                elif len(cell) > 32_767:
                    raise ValueError(
                        f"A cell of {headings[j]!r} is too long for a workbook. Save as CSV."
                    )
                elif cell.startswith("<r>") and cell.endswith("</r>"):
                    # XlsxWriter would take this for its own markup, unless it comes in parts.
                    sheet.write_rich_string(i, j, cell[0], cell[1], cell[2:])
                elif cell:
                    sheet.write_string(i, j, cell)
        for name, grid in sheets.items():
            sheet = book.add_worksheet(name)
            for i, row in enumerate(grid):
                sheet.write_row(i, 0, row)
    return content.getvalue()


def to_csv(table: Table, added: Any) -> bytes:
    """CSV in UTF-8. It cannot mark a cell as text, so it refuses one that looks like a formula."""
    content = io.StringIO()
    columns = [
        [cell if isinstance(cell, str) else text(cell) for cell in column.cells]
        for column in table.columns.values()
    ]
    for column, cells in zip(table.columns.values(), columns):
        for cell in filter(FORMULA.match, [column.heading, *cells]):
            if not any(style.fullmatch(cell.strip().rstrip("%")) for style in STYLES.values()):
                raise ValueError(
                    f"A spreadsheet would run {cell[:30]!r}, in column {column.name!r} of a CSV "
                    "file, as a formula. Save as xlsx, where it stays text."
                )
    csv.writer(content).writerows([_headings(table, added), *zip(*columns, *added.values())])
    return content.getvalue().encode("utf-8-sig")
