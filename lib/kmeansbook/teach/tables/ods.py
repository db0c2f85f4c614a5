"""Look into an ods file for what calamine does not tell: sizes, formats and merged cells."""

import datetime
import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZIP_DEFLATED, ZipFile

from .formatted import Filled, from_moment, in_format
from .limits import MAX_COLUMNS, MAX_UNPACKED, check_bytes

OFFICE, TABLE, STYLE, NUMBER = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "style", "datastyle")
)
OPENING = re.compile(rb'<table:table\s(?:[^>"]|"[^"]*")*>')
LASTING = re.compile(r"(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")
# Each part of a date or time as Excel writes it: short, and long.
LETTERS = {
    "year": ("yy", "yyyy"),
    "month": ("m", "mm"),
    "day": ("d", "dd"),
    "day-of-week": ("ddd", "dddd"),
    "hours": ("h", "hh"),
    "minutes": ("m", "mm"),
    "seconds": ("s", "ss"),
    "am-pm": ("AM/PM", "AM/PM"),
    "fraction": ("# ??/??", "# ??/??"),
    "boolean": ('"TRUE";"TRUE";"FALSE"',) * 2,
}


class Ods:
    """An OpenDocument spreadsheet. One part of the zip archive holds all the sheets."""

    def __init__(self, content: bytes) -> None:
        self.archive = ZipFile(io.BytesIO(content))
        unpacked = sum(part.file_size for part in self.archive.infolist())
        check_bytes(unpacked, MAX_UNPACKED, "Unpacked, the workbook")
        self.xml = xml = self.archive.read("content.xml")
        self.spans = [
            (
                tag.end(),
                tag.end() if tag[0][-2:] == b"/>" else xml.index(b"</table:table>", tag.end()),
            )
            for tag in OPENING.finditer(xml)
        ]
        parts = [self._content(None)]
        if "styles.xml" in self.archive.namelist():
            parts.insert(0, self.archive.read("styles.xml"))
        self.codes = _codes([element for part in parts for element in fromstring(part).iter()])
        self.merged: list[tuple[tuple[int, int], tuple[int, int]]] = []

    def _content(self, sheet: int | None) -> bytes:
        cuts = [at for number, span in enumerate(self.spans) if number != sheet for at in span]
        xml, ends = memoryview(self.xml), [0, *cuts, len(self.xml)]
        return b"".join(xml[start:end] for start, end in zip(ends[::2], ends[1::2]))

    def only(self, sheet: int | None) -> bytes:
        """The file with every other sheet emptied, since calamine loads them all."""
        content = io.BytesIO()
        with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            for path in ("mimetype", "META-INF/manifest.xml"):
                archive.writestr(path, self.archive.read(path))
            archive.writestr("content.xml", self._content(sheet))
        return content.getvalue()

    def at_least(self, sheet: int) -> tuple[int, int]:
        """Rows and columns that a sheet has at least, from a quick count of its tags."""
        rows = self.xml.count(b"</table:table-row>", *self.spans[sheet])
        return rows, self.xml.count(b"office:value-type=", *self.spans[sheet]) // max(rows, 1)

    def cells(self, sheet: int) -> Iterator[Filled]:
        """Each filled cell. It leaves the sheet's merged ranges in `merged`."""
        top, column_styles, self.merged = 0, list[str](), []
        for _, element in iterparse(io.BytesIO(self._content(sheet))):
            if element.tag == f"{TABLE}table-column":
                style = element.get(f"{TABLE}default-cell-style-name", "")
                column_styles += [style] * min(_count(element, "columns-repeated"), MAX_COLUMNS)
            elif element.tag == f"{TABLE}table-row":
                rows, left = range(top, top + _count(element, "rows-repeated")), 0
                row_style = element.get(f"{TABLE}default-cell-style-name")
                for cell in element:
                    columns = range(left, left + _count(cell, "columns-repeated"))
                    down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                    if down * across > 1:
                        self.merged.append(((top, left), (top + down - 1, left + across - 1)))
                    for column in columns if len(cell) or cell.get(f"{OFFICE}value-type") else ():
                        style = cell.get(f"{TABLE}style-name") or row_style or ""
                        style = style or "".join(column_styles[column : column + 1])
                        value = _value(cell, self.codes.get(style, ""))
                        for row in rows:
                            yield row, column, value
                    left = columns.stop
                top = rows.stop
                element.clear()


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{TABLE}number-{what}", 1))


def _value(cell: Element, code: str) -> float | str | None:
    if number := cell.get(f"{OFFICE}value"):
        percent = cell.get(f"{OFFICE}value-type") == "percentage"
        return in_format(float(number), code or "0%" * percent)
    if re.match(r"(?!0000)\d{4}-", date := cell.get(f"{OFFICE}date-value", "")):
        return from_moment(datetime.datetime.fromisoformat(date), code)
    if lasting := LASTING.fullmatch(cell.get(f"{OFFICE}time-value", "")):
        days, hours, minutes, seconds = (float(part or 0) for part in lasting.groups()[1:])
        duration = datetime.timedelta(days, seconds, hours=hours, minutes=minutes)
        return from_moment(-duration if lasting[1] else duration, code)
    return None


def _codes(elements: list[Element]) -> dict[str, str]:
    """For each style of cell, its number format as Excel writes it."""
    named = {each.get(f"{STYLE}name"): each for each in elements if each.tag.startswith(NUMBER)}
    codes: dict[str, str] = {}
    for style in (each for each in elements if each.tag == f"{STYLE}style"):
        code = codes.get(style.get(f"{STYLE}parent-style-name", ""), "")
        if (last := named.get(style.get(f"{STYLE}data-style-name", ""))) is not None:
            cases = [named[m.get(f"{STYLE}apply-style-name")] for m in last.iter(f"{STYLE}map")]
            code = ";".join(_section(case) for case in [*cases, last])
        codes[style.get(f"{STYLE}name", "")] = code
    return codes


def _section(style: Element) -> str:
    """One case of a format, such as the one for negative numbers."""
    code, elapsed = "", style.get(f"{NUMBER}truncate-on-overflow") == "false"
    for part in style:
        name = part.tag.removeprefix(NUMBER)
        has = {key.removeprefix(NUMBER): value for key, value in part.items()}
        places = int(has.get("decimal-places", 0))
        fraction = "." * bool(places) + ("0" * int(has.get("min-decimal-places", places)))
        if name in ("text", "currency-symbol"):
            words = (part.text or "").replace('"', "")
            if style.tag == f"{NUMBER}percentage-style":
                words = words.replace("%", '"%"')
            code += f'"{words}"'
        elif name in LETTERS:
            letters = "mm" * (has.get("textual") == "true")
            letters += LETTERS[name][has.get("style") == "long"]
            code += (f"[{letters}]" if elapsed else letters) + fraction
            elapsed = False
        elif name in ("number", "scientific-number"):
            digits = list("0" * int(has.get("min-integer-digits", 1)) or "#")
            for inside in part.iter(f"{NUMBER}embedded-text"):
                at = min(int(inside.attrib[f"{NUMBER}position"]) + 1, len(digits))
                digits[-at] += f'"{inside.text}"'
            whole = "#,##" * (has.get("grouping") == "true") + "".join(digits)
            if name == "number" and whole == "0" and "decimal-places" not in has:
                whole = "General"
            code += whole + fraction.ljust(places + bool(places), "#")
            if name == "scientific-number":
                code += "E+" + "0" * int(has.get("min-exponent-digits", 2))
            code += "," * (len(has.get("display-factor", "1")) // 3)
        elif name == "text-content":
            code += "@"
    return code.replace('""', "")
