"""How large a file may be."""

import sys

from .refusal import Refusal

# Bytes, rows, columns and cells. Python in a web page is slower, and has less memory.
INSTALLED = 50_000_000, 250_000, 500, 3_000_000
IN_PAGE = 25_000_000, 100_000, 200, 1_200_000
_in_page = sys.platform == "emscripten"

MAX_BYTES, MAX_ROWS, MAX_COLUMNS, MAX_CELLS = IN_PAGE if _in_page else INSTALLED
MAX_UNPACKED = 4 * MAX_BYTES  # an xlsx file is a zip archive
ELSEWHERE = " Or use chapter 11 in JupyterLab, which takes larger tables." if _in_page else ""
MEND = f"Save a copy with fewer rows or columns, and use that.{ELSEWHERE}"


def check_bytes(size: int, limit: int = MAX_BYTES, what: str = "The file") -> None:
    """Refuse a file that is too large to open."""
    if size > limit:
        raise Refusal(
            f"{what} is {size / 1e6:,.1f} MB, and the limit is {limit / 1e6:.0f} MB. {MEND}"
        )


def excess(rows: int, columns: int) -> str:
    """How a table is too large, or "". `rows` counts every line, so one is allowed for names."""
    for count, limit, what in [
        (rows - 1, MAX_ROWS, "rows"),
        (columns, MAX_COLUMNS, "columns"),
        ((rows - 1) * columns, MAX_CELLS, "cells"),
    ]:
        if count > limit:
            return f"The table has {count:,} {what}, and the limit is {limit:,}."
    return ""


def check_shape(rows: int, columns: int) -> None:
    """Refuse a table that is too large."""
    if why := excess(rows, columns):
        raise Refusal(f"{why} {MEND}")
