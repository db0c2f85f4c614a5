"""Read numbers as people write them: 1.5, 1,5, 1 234,5, −3, (3), 12%, $40 or 5 kg."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice
from math import isfinite, nan
from typing import Any

import numpy as np

from ...inputs import Floats
from .formatted import Formatted
from .refusal import Question

MISSING = re.compile(r"#?n/?a|n\.a\.|<na>|nan|null|none|[-–—?:…]?|--|\.{1,3}", re.IGNORECASE)
MONEY = r"(?:R|US)?[$€£¥₹₩]"
UNITS = rf"{MONEY}|%|°[CF]?|[kcmµμn]?[mgs]|m?[lL]|kW|k?Hz|k?Pa|ppm|min|h|years"
UNIT = re.compile(rf"^([-+(]?)({MONEY}) *| ?({UNITS})(\)?)$")
OWED = re.compile(r"^\((.+)\)$|^(.+)-$")  # how accounts write a negative number
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"))  # from web pages
MARK = re.compile("[.,．，]")
CODE = re.compile(r"\0\s*(0\d+|\d{16,})\s*\0")
STYLES = {
    decimal: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}(?:{lakhs}[{other} '’]\d{{3}})+)(?:[{decimal}]\d+|{end})?"
        rf"|[{decimal}]\d+)(?:[eE][+-]?\d+)?"
    )
    for decimal, other, end, lakhs in [(".", ",", r"\.", r"(?:,\d\d)*"), (",", ".", "", "")]
}
PLAIN = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}


def is_missing(cell: Any) -> bool:
    """Whether a cell is blank, or a mark that stands for blank."""
    return isinstance(cell, str) and MISSING.fullmatch(cell.strip()) is not None


def is_number(cell: Any) -> bool:
    """Whether a cell is a number with either decimal mark."""
    if isfinite(_plain(cell, ".")):
        return True
    return isinstance(cell, str) and any(isfinite(_dressed(cell, mark)[0]) for mark in STYLES)


def has_codes(cells: Sequence[Any]) -> bool:
    """Whether any cell has digits that a number would lose."""
    texts = [cell for cell in cells if isinstance(cell, str)]
    if len(texts) < len(cells):
        texts += [str(cell) for cell in cells if type(cell) is Formatted and cell.code[:2] == "00"]
    return CODE.search("\0".join(["", *texts, ""])) is not None


def _plain(cell: Any, decimal: str) -> float:
    """The quick way, for a number that has nothing but digits, a sign and a decimal mark."""
    if not isinstance(cell, str):
        return nan if isinstance(cell, bool) or not isinstance(cell, int | float) else cell
    if "_" in cell or decimal == "," and "." in cell:
        return nan
    try:
        return float(cell.replace(decimal, "."))
    except ValueError:
        return nan


@lru_cache(10_000)
def _dressed(cell: str, decimal: str) -> tuple[float, str]:
    """The number in any text, or NaN, and its unit."""
    cell, unit = cell.translate(INVISIBLE).strip(), ""
    if not cell.isascii() and not re.search("[⁰¹²³⁴-⁹]", cell):  # 10² is not 102
        cell = unicodedata.normalize("NFKC", cell).replace("−", "-")
    if found := UNIT.search(cell):
        unit, cell = found[2] or found[3], UNIT.sub(r"\1\4", cell, count=1).strip()
    cell = "0" if cell == "-" and re.match(MONEY, unit) else OWED.sub(r"-\1\2", cell)
    if not STYLES[decimal].fullmatch(cell):
        return nan, ""
    return float(cell.translate(PLAIN[decimal])), unit


def parse(cells: Sequence[Any], decimal: str) -> Floats:
    """The number in each cell, or NaN. A cell in another unit than the rest has none."""
    values, units = np.array([_plain(cell, decimal) for cell in cells], float), [""] * len(cells)
    for row in np.flatnonzero(np.isnan(values)).tolist():
        if isinstance(cells[row], str):
            values[row], units[row] = _dressed(cells[row], decimal)
    good = np.isfinite(values)
    if any(units) and good.any():
        ((usual, _),) = Counter(np.array(units)[good].tolist()).most_common(1)
        good &= np.array(units) == usual
    return np.where(good, values, nan)


def decimal_marks(
    columns: Mapping[str, Sequence[Any]], lines: Sequence[int], separator: str | None
) -> list[str]:
    """For each column, the decimal mark that reads more of its cells, or "" if it needs none.

    If both marks read them all, as with 1,234, the other columns decide.
    """
    marks, doubts = dict.fromkeys(columns, ""), {}
    for name, cells in columns.items():
        marked = (row for row, c in enumerate(cells) if isinstance(c, str) and MARK.search(c))
        rows = list(islice(marked, 30_000 // len(columns)))
        point, comma = (parse([cells[row] for row in rows], mark) for mark in STYLES)
        points, commas = np.isfinite(point).sum(), np.isfinite(comma).sum()
        if points != commas:
            marks[name] = "." if points > commas else ","
        elif (differ := np.flatnonzero(np.abs(point - comma) > 0)).size:
            doubts[name] = rows[differ[0]], point[differ[0]], comma[differ[0]]
        if max(points, commas) <= len(rows) / 2:  # a few numbers among words prove nothing
            marks[name] = ""
    seen = set(marks.values()) - {""}
    for name, (row, first, second) in doubts.items():
        cell = columns[name][row].strip()
        if len(seen) != 1 and (separator == ";" or "," in cell):
            raise Question(
                f"{cell} in column {name!r}, on line {lines[row]}, could mean {first:.15g} or "
                f"{second:.15g}.",
                "decimal",
                {".": f"it means {first:.15g}", ",": f"it means {second:.15g}"},
            )
        marks[name] = "," if seen == {","} else "."
    return list(marks.values())
