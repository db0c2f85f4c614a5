"""How large a file may be."""

from .refusal import Refusal

MAX_BYTES = 50_000_000
MAX_UNPACKED = 200_000_000  # an xlsx file is a zip archive
MAX_ROWS = 250_000
MAX_COLUMNS = 500
MAX_CELLS = 3_000_000
MEND = "Save a copy with fewer rows or columns, and use that."


def check_bytes(size: int, limit: int = MAX_BYTES, what: str = "The file") -> None:
    """Refuse a file that is too large to open."""
    if size > limit:
        raise Refusal(
            f"{what} is {size / 1e6:,.1f} MB, and the limit is {limit / 1e6:.0f} MB. {MEND}"
        )


def check_shape(rows: int, columns: int, mend: str = MEND) -> None:
    """Refuse a table that is too large. `rows` counts every line, so one is allowed for names."""
    for count, limit, what in [
        (rows - 1, MAX_ROWS, "rows"),
        (columns, MAX_COLUMNS, "columns"),
        ((rows - 1) * columns, MAX_CELLS, "cells"),
    ]:
        if count > limit:
            raise Refusal(f"The table has {count:,} {what}, and the limit is {limit:,}. {mend}")
