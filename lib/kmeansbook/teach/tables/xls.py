"""Look into an xls file, with xlrd, for what calamine does not tell: sizes and formats."""

import io
from collections.abc import Iterator

import xlrd

from .formatted import Filled, in_format
from .refusal import Refusal


class Xls:
    """A workbook of Excel 2003 or before."""

    def __init__(self, content: bytes) -> None:
        self.content = content
        try:
            self.book = xlrd.open_workbook(
                file_contents=content,
                formatting_info=True,
                on_demand=True,
                ragged_rows=True,
                logfile=io.StringIO(),
            )
        except xlrd.XLRDError:
            raise Refusal(
                "The file has a password, or is no workbook: it may be a Word document. "
                "Save the table as xlsx or CSV, with no password."
            ) from None

    def only(self, sheet: int | None) -> bytes:
        """The file as it is, since no sheet of this kind can be very large."""
        return self.content

    def at_least(self, sheet: int) -> tuple[int, int]:
        """Nothing is sure before the cells are counted."""
        return 0, 0

    def cells(self, sheet: int) -> Iterator[Filled]:
        """Each filled cell."""
        for row, cells in enumerate(self.book.sheet_by_index(sheet)):
            for column, cell in enumerate(cells):
                if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                    style = self.book.format_map[self.book.xf_list[cell.xf_index].format_key]
                    code, from_1904 = style.format_str or "", self.book.datemode == 1
                    yield row, column, in_format(cell.value, code, from_1904)
                elif cell.value != "":
                    yield row, column, None
