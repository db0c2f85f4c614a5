"""Put columns of cells on a sheet, each as what it is and wide enough to be seen.

XlsxWriter makes the workbook and its styles. The rows go to it as ready XML, which is several
times quicker than a call for each cell, keeps a float's 17th digit, and makes no formula or link.
That uses attributes which XlsxWriter does not document, so pyproject.toml holds it to one series.
"""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from html import escape
from itertools import chain, count, repeat, zip_longest
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name

from .formatted import BUILT_IN, Dated, Failed, Formatted, time_letters, unquoted
from .refusal import Refusal

MOST_FORMATS = 200  # Excel has room for 200 to 250, by its language
MOST_LETTERS = 32_767
PROSE_WIDTH = 90
NUMBERED = {code: number for number, code in BUILT_IN.items()}
ERRORS = {"#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A"}
# What XML cannot hold is written as _x0007_, so text that looks like that is guarded too.
UNWRITABLE = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[\dA-Fa-f]{4}_)")


class SheetWriter:
    """Adds sheets to a workbook that was opened with `constant_memory`."""

    def __init__(self, book: Workbook) -> None:
        self.book = book
        self.own_formats: set[str] = set()

    def add_table(
        self, name: str, headings: Sequence[str], columns: Sequence[Iterable[Any]]
    ) -> None:
        """A sheet of data, with a filter."""
        sheet = self._add(name, headings, columns, {}, repeat(""), widest=50)
        sheet.autofilter(0, 0, sheet.dim_rowmax, sheet.dim_colmax)

    def add_prose(self, name: str, rows: Sequence[Sequence[Any]]) -> None:
        """A sheet to read, with its text wrapped. Not every spreadsheet fits the rows to that."""
        columns = list(zip_longest(*rows, fillvalue=""))
        headings, bodies = [str(cells[0]) for cells in columns], [cells[1:] for cells in columns]
        looks = {"text_wrap": True, "valign": "top", "align": "left"}
        heights = (f' ht="{_height(row, PROSE_WIDTH)}" customHeight="1"' for row in rows)
        self._add(name, headings, bodies, looks, heights, widest=PROSE_WIDTH)

    def _add(
        self,
        name: str,
        headings: Sequence[str],
        columns: Sequence[Iterable[Any]],
        looks: dict[str, Any],
        heights: Iterable[str],
        widest: int,
    ) -> Any:
        sheet = self.book.add_worksheet(name)
        bold = self._style("General", {"bold": True, "bottom": 1, "align": "center"} | looks)
        writers = [_ColumnWriter(each, partial(self._style, looks=looks)) for each in headings]
        letters = [xl_col_to_name(j) for j in range(len(headings))]
        top = [bold + _text(heading, heading) for heading in headings]
        body = zip(*(map(each.xml, cells) for each, cells in zip(writers, columns)), strict=True)
        for line, row, height in zip(count(1), chain([top], body), heights):
            cells = [f'<c r="{letter}{line}"{xml}</c>' for letter, xml in zip(letters, row) if xml]
            sheet.fh.write(f'<row r="{line}"{height}>{"".join(cells)}</row>')
        sheet.dim_rowmin, sheet.dim_rowmax = 0, line - 1
        sheet.dim_colmin, sheet.dim_colmax = 0, len(headings) - 1
        for j, writer in enumerate(writers):
            sheet.set_column(j, j, writer.width(widest))
        sheet.freeze_panes(1, 0)
        return sheet

    def _style(self, code: str, looks: dict[str, Any]) -> str:
        """A cell's attribute for a format, or "" if Excel would have no room for the format."""
        if code not in NUMBERED and code != "General":
            if code not in self.own_formats and len(self.own_formats) == MOST_FORMATS:
                return self._style("0.00%", looks) if "%" in code else ""
            self.own_formats.add(code)
        style = self.book.add_format({"num_format": NUMBERED.get(code, code), **looks})
        return f' s="{style._get_xf_index()}"'


class _ColumnWriter:
    """Turns one column's cells into XML, and keeps what its width depends on."""

    def __init__(self, heading: str, style: Callable[[str], str]) -> None:
        self.heading, self.style = heading, cache(style)
        self.longest = ""
        self.largest: dict[str, float] = {}  # by format

    def xml(self, cell: Any) -> str:
        """What follows a cell's address, or "" for a blank."""
        if not isinstance(cell, (Formatted, str, bool)):
            cell = _plain(cell)
        if isinstance(cell, Formatted):
            return self._number(cell, cell.code)
        if isinstance(cell, Dated) and self.style(cell.code):
            return self._number(cell.days, cell.code)
        if isinstance(cell, bool):
            return f' t="b"><v>{cell:d}</v>'
        if isinstance(cell, Failed) and cell in ERRORS:
            return f' t="e"><v>{cell}</v>'
        self.longest = max(self.longest, cell, key=len)
        return cell and self.style("General") + _text(cell, self.heading)

    def _number(self, number: float, code: str) -> str:
        if abs(number) >= self.largest.get(code, 0):
            self.largest[code] = abs(number)
        return f"{self.style(code)}><v>{repr(number).removesuffix('.0')}</v>"

    def width(self, widest: int) -> float:
        """Room for every number, and for the heading and the text up to `widest`."""
        words = min(max(_width(self.heading) + 3, _width(self.longest)), widest)
        numbers = [_number_width(size, code) for code, size in self.largest.items()]
        return min(max(8, words, *numbers) + 2, 255)


def _plain(number: float) -> Formatted | str:
    """A number with no format of its own. A long whole one is not to show as 1.2E+11."""
    if not math.isfinite(number):
        return "" if math.isnan(number) else str(number)
    return Formatted(number, "0" if 1e11 <= abs(number) < 1e15 and number % 1 == 0 else "General")


def _text(cell: str, heading: str) -> str:
    if len(cell.encode("utf-16-le", "replace")) > 2 * MOST_LETTERS:
        raise Refusal(f"A cell of {heading[:40]!r} is too long for a workbook. Save as CSV.")
    cell = UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", escape(cell, quote=False))
    cell = cell.replace("\r", "&#13;")
    return f' t="inlineStr"><is><t xml:space="preserve">{cell}</t></is>'


def _width(words: str) -> float:
    """About how many digits wide some text is. East Asian letters take two."""
    return 1.1 * sum(1 + (letter >= "\u2e80") for letter in words)


def _number_width(size: float, code: str) -> float:
    """Room for a number up to this size. With too little, a spreadsheet shows ####."""
    shown = max(_width(unquoted(section)) for section in code.split(";"))
    if letters := time_letters(code):
        names = len(re.findall("mmmm|dddd", letters))
        return 30 if "$-" in code else shown + 4 + 6 * names + 4 * ("[" in letters)
    if code == "General":
        return 11
    if re.search("[eE][+-]0", code):
        return shown + 3
    return shown + len(f"{size * 100 ** ('%' in code):,.0f}")


def _height(row: Sequence[Any], width: int) -> int:
    """The points that a row's text takes when it is wrapped, up to Excel's limit."""
    texts = (cell.split("\n") for cell in row if isinstance(cell, str))
    lines = (sum(math.ceil(_width(part) / width) or 1 for part in parts) for parts in texts)
    return min(15 * max(lines, default=1), 409)
