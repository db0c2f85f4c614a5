"""Write a table out with new columns. No value changes, and none becomes a formula."""

import csv
import io
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from xlsxwriter import Workbook

from .as_typed import typed_cells
from .formatted import Formatted
from .refusal import Refusal
from .sheet_writer import SheetWriter
from .table import Table, text

Added = Mapping[str, Sequence[int | str]]
Grid = Sequence[Sequence[str | float]]
# It starts as a formula does, and is neither dashes alone nor one signed number with its unit.
FORMULA = re.compile(
    r"\s*(?![+-][$€£¥]? ?[\d.,'’]+(\s\d{3}[\d.,]*)*([eE][+-]?\d+)?([%°/$€£¥\s]|[^\W\d])*$)"
    r"[=+\-@＝＋－＠](?![\s-]*$)"
)


def free_heading(table: Table, wanted: str) -> str:
    """The heading `wanted`, or the first of wanted_2, wanted_3, … that the table lacks."""
    taken = {name.lower() for name in table.columns}
    names = [wanted, *(f"{wanted}_{number}" for number in range(2, len(taken) + 2))]
    return next(name for name in names if name.lower() not in taken)


def _headings(table: Table, added: Added) -> list[str]:
    own = [column.heading for column in table.columns.values()]
    return own + [free_heading(table, wanted) for wanted in added]


def to_xlsx(
    table: Table, added: Added, sheets: Mapping[str, Grid], measured: Sequence[str] = ()
) -> bytes:
    """A workbook: the table with its `added` columns, then `sheets`, each with headings first.

    Digits that a workbook stored as text stay text, except in the columns that were `measured`.
    """
    content = io.BytesIO()
    columns = [
        column.cells if table.workbook and name not in measured else typed_cells(column)
        for name, column in table.columns.items()
    ]
    with Workbook(content, {"constant_memory": True}) as book:
        writer = SheetWriter(book)
        writer.add_table("clusters", _headings(table, added), [*columns, *added.values()])
        for name, grid in sheets.items():
            writer.add_prose(name, [list(map(_readable, row)) for row in grid])
    return content.getvalue()


def grids_to_xlsx(sheets: Mapping[str, Grid]) -> bytes:
    """A workbook with a sheet of data for each grid, whose first row has the headings."""
    content = io.BytesIO()
    with Workbook(content, {"constant_memory": True}) as book:
        writer = SheetWriter(book)
        for name, (headings, *rows) in sheets.items():
            writer.add_table(
                name, list(map(str, headings)), list(zip(*rows)) or [[]] * len(headings)
            )
    return content.getvalue()


def _readable(cell: Any) -> Any:
    """A float shown to about four digits. The others are still there."""
    if not isinstance(cell, float) or not math.isfinite(cell) or cell.is_integer():
        return cell
    places = 3 - math.floor(math.log10(abs(cell)))
    return Formatted(cell, "0.000E+00" if places > 7 else f"0.{'0' * places}".rstrip("."))


def to_csv(table: Table, added: Added) -> bytes:
    """CSV in UTF-8. It cannot mark a cell as text, so it refuses one that looks like a formula."""
    headings = _headings(table, added)
    columns = [*(column.cells for column in table.columns.values()), *added.values()]
    columns = [[c if isinstance(c, str) else _shown(c) for c in cells] for cells in columns]
    for heading, cells in zip(headings, columns):
        for cell in filter(FORMULA.match, [heading, *cells]):
            raise Refusal(
                f"A spreadsheet would run {cell[:30]!r}, in column {heading[:30]!r} of a CSV "
                "file, as a formula. Save as xlsx, where it stays text."
            )
    content = io.StringIO()
    csv.writer(content).writerows([headings, *zip(*columns, strict=True)])
    return content.getvalue().encode("utf-8-sig", "backslashreplace")


def _shown(cell: Any) -> str:
    return str(cell).upper() if isinstance(cell, bool) else text(cell)
