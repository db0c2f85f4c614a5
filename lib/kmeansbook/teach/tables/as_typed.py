"""Find the number format in which a spreadsheet shows a number as a text file had it."""

import math
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from .formatted import Formatted
from .table import Column

NUMBER = re.compile(
    r"(?P<before>\D*?)(?P<digits>[.,．，]?\d(?:[.,．，'’\s]?\d)*\.?)"
    r"(?:(?P<e>[eE])(?P<sign>[+\-−]?)(?P<power>\d+))?(?P<after>.*)"
)
PHONE = re.compile(r"\+[\d ]{8,}")
SIGNS = re.compile(r"[-−–－()]")
SHAPE = str.maketrans("123456789", "000000000")


def typed_cells(column: Column) -> Iterator[Any]:
    """The cells, with each number as `Formatted`. Codes and ranks in words stay text."""
    if column.coded or column.ranks:
        yield from column.cells
        return
    # A column has few shapes of number, such as $00.00, so each is worked out once.
    codes: dict[tuple[str, bool], tuple[str | None, bool]] = {}
    numeric = column.numeric
    for cell, value in zip(column.cells, column.values.tolist()):
        if math.isnan(value) or not isinstance(cell, str):
            yield cell
            continue
        shape = cell.translate(SHAPE), cell.lstrip(" +-")[:1] == "0"
        if shape not in codes:
            codes[shape] = format_of(cell.strip(), value, numeric), "%" in cell
        code, percent = codes[shape]
        if percent:
            value = float(Decimal(repr(value)).scaleb(-2))
        yield cell if code is None else Formatted(value, code)


def format_of(cell: str, value: float, among_numbers: bool = True) -> str | None:
    """The format, or None for what only seems a number: a phone number, or an ID such as 12E3."""
    if not (parts := NUMBER.fullmatch(cell)):
        return f"General;-General;{_quoted(cell)}"  # such as $-, for nothing
    *groups, fraction = re.split(r"\D", parts["digits"].rstrip("."))
    thousands = len(fraction) == 3 and abs(float("".join(groups) + fraction) - abs(value)) <= 0.5
    if not groups or (thousands and abs(value) > 1 and not parts["e"]):
        groups, fraction = [*groups, fraction], ""
    whole = "".join(groups)
    if PHONE.fullmatch(cell) or len(whole) > 15 or (parts["e"] and not among_numbers):
        return None
    digits = "0" * (len(whole) if whole.startswith("0") else bool(whole))
    digits = "#,##" * (len(groups) > 1) + digits + f".{'0' * len(fraction[:30])}".rstrip(".")
    if parts["e"]:
        sign = "+" if parts["sign"] == "+" else "-"
        digits += parts["e"] + sign + "0" * len(parts["power"])
    before, after = parts["before"], parts["after"]
    typed = _quoted(before) + digits + _quoted(after)
    if before == "+":
        return f"{typed};-{digits}{_quoted(after)}"
    if not SIGNS.search(before) and not after.endswith("-"):
        return typed
    positive = _quoted(SIGNS.sub("", before)) + digits + _quoted(SIGNS.sub("", after))
    return positive if before.startswith("-") else f"{positive};{typed}"


def _quoted(words: str) -> str:
    """Text inside a format. A percent sign is left outside the quotes, where it multiplies."""
    words = "".join(each for each in words if each.isprintable() or each.isspace())
    return re.sub('[^%"]+', r'"\g<0>"', words.replace('"', "″"))
