"""A workbook's cells that are more than a plain number or text, and their number formats."""

import datetime
import math
import re
from decimal import Decimal
from functools import lru_cache

# The formats that a file names by number. Excel shows 14 and 22 in the reader's own order.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: "$#,##0_);($#,##0)",
    6: "$#,##0_);[Red]($#,##0)",
    7: "$#,##0.00_);($#,##0.00)",
    8: "$#,##0.00_);[Red]($#,##0.00)",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "mm-dd-yy",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "m/d/yy h:mm",
    37: "#,##0_);(#,##0)",
    38: "#,##0_);[Red](#,##0)",
    39: "#,##0.00_);(#,##0.00)",
    40: "#,##0.00_);[Red](#,##0.00)",
    41: '_(* #,##0_);_(* (#,##0);_(* "-"_);_(@_)',
    42: '_($* #,##0_);_($* (#,##0);_($* "-"_);_(@_)',
    43: '_(* #,##0.00_);_(* (#,##0.00);_(* "-"??_);_(@_)',
    44: '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}
DAY, CLOCK, DURATION = "yyyy-mm-dd", "hh:mm:ss", "[h]:mm:ss"
EAST_ASIAN = {n: CLOCK if 32 <= n <= 35 else DAY for n in [*range(27, 37), *range(50, 59)]}
EPOCH = datetime.datetime(1899, 12, 30)  # day 0, but for Excel's belief in 29 February 1900
LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|\[(?![hms]+\])[^\]]*\]|[_*].', re.I)
DIGITS = re.compile(r"[#?0]+(?:,[#?0]+)*(?:\.[#?0]*)?")

# A cell's row and column, from 0, and what it is if the file stores it as a number or a date.
Filled = tuple[int, int, float | str | None]


class Formatted(float):
    """A number whose `code` is its number format. `str` shows it so, but rounds no digit away."""

    __slots__ = ("code",)
    code: str

    def __new__(cls, value: float, code: str = "General") -> "Formatted":
        number = float.__new__(cls, value)
        number.code = code
        return number

    def __str__(self) -> str:
        texts, runs, power = _parts(self.code, self < 0)
        if not runs or (len(runs) > 1 and not self.is_integer()):
            return repr(self).removesuffix(".0")
        size = Decimal(repr(abs(self))).scaleb(power).normalize()
        whole, _, fraction = "".join(runs).partition(".")
        places = max(fraction.count("0"), -int(size.as_tuple().exponent))
        width = whole.count("0") + (places and places + 1)
        digits, shown = f"{size:0{width}{',' * (',' in whole)}.{places}f}", texts[-1]
        for between, run in zip(texts[-2:0:-1], runs[:0:-1]):  # as in 000-0000
            digits, shown = digits[: -len(run)], between + digits[-len(run) :] + shown
        return f"{texts[0]}{digits}{shown}".strip()


class Dated(str):
    """A date, time or duration as ISO text, with its count of `days` and its number format."""

    __slots__ = ("code", "days")
    code: str
    days: float

    def __new__(cls, words: str, days: float = 0, code: str = DAY) -> "Dated":
        cell = super().__new__(cls, words)
        cell.days, cell.code = days, code
        return cell


class Failed(str):
    """A formula's error, such as #DIV/0!."""


def in_format(number: float, code: str, from_1904: bool = False) -> float | str:
    """What a stored number is, given its format. Old Macs counted the days from 1904."""
    if code in ("", "General", "GENERAL", "@") or not math.isfinite(number):
        return number
    if not (letters := time_letters(code)):
        return Formatted(number, code)
    if not -693_000 < number < 2_957_000:  # outside the years 1 to 9999
        return Formatted(number)
    if "[" in letters or (not _names_a_day(letters) and number < 10_000):
        return _lasting(number, code)
    days = number + 1462 * from_1904
    when = EPOCH + datetime.timedelta(days + (0 < days < 60), milliseconds=0.5)
    return _on(when.replace(microsecond=when.microsecond // 1000 * 1000), days, code)


def from_moment(moment: datetime.date | datetime.time | datetime.timedelta, code: str = "") -> str:
    """One of Python's dates, times or durations as a cell."""
    if isinstance(moment, datetime.timedelta):
        return _lasting(moment.total_seconds() / 86_400, code or DURATION)
    if getattr(moment, "tzinfo", None):  # a sheet has no time zones
        return str(moment)
    if isinstance(moment, datetime.time):
        return from_moment(datetime.datetime.combine(EPOCH, moment) - EPOCH, code or CLOCK)
    when = datetime.datetime.fromisoformat(moment.isoformat())
    days = (when - EPOCH).total_seconds() / 86_400
    return _on(when, days - (days < 61), code or (f"{DAY} {CLOCK}" if days % 1 else DAY))


@lru_cache
def time_letters(code: str) -> str:
    """The letters of a format that stand for parts of a date or time, with any [ of a duration."""
    bare = re.sub(r"(?<=[s\]])\.0+", "", LITERAL.sub("", code).lower())
    return "" if DIGITS.search(bare) else "".join(re.findall(r"[\[ymdhs]", bare))


def _names_a_day(letters: str) -> bool:
    return bool(set(letters) & set("yd")) or set(letters) == {"m"}


def _on(when: datetime.datetime, days: float, code: str) -> str:
    """A date. One before 1900 is plain text, since Excel would show it as ####."""
    words = str(when if days % 1 or "h" in time_letters(code) else when.date())
    return Dated(words, days, code) if when.year >= 1900 else words


def _lasting(days: float, code: str) -> str:
    """A time or a duration. A negative one is plain text, since Excel would show it as ####."""
    seconds, thousandths = divmod(round(abs(days) * 86_400_000), 1000)
    words = f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    words += f".{thousandths:03}".rstrip(".0")
    return Dated(words, days, code) if days >= 0 else f"-{words}"


def unquoted(code: str) -> str:
    """A format with its quoted text laid bare, and without its colours and padding."""
    return LITERAL.sub(r"\1\2\3", code)


@lru_cache
def _parts(code: str, negative: bool) -> tuple[list[str], list[str], int]:
    """A format's texts, the runs of digits between them, and the power of ten that it applies.

    A fraction, an exponent, a condition or a count of thousands is left to the sheet, with no runs.
    """
    bare = LITERAL.sub(lambda literal: " " * len(literal[0]), code)
    sections = [section.span() for section in re.finditer("[^;]+", bare)] or [(0, 0)]
    signed = negative and len(sections) > 1
    start, end = sections[signed]
    if re.search(r"\[[<>=]", code) or re.search("[,./Ee]", DIGITS.sub("", bare[start:end])):
        return [], [], 0
    runs = list(DIGITS.finditer(bare, start, end))
    ends = [start, *(at for run in runs for at in run.span()), end]
    texts = [unquoted(code[first:last]) for first, last in zip(ends[::2], ends[1::2])]
    if negative and not (signed and set("".join(texts)) & set("-−(")):  # a colour is no sign
        texts[0] = "-" + texts[0].lstrip()
    return texts, [run[0] for run in runs], 2 * bare.count("%", start, end)
