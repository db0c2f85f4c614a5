"""Look into an ods file for what calamine does not tell: sizes, formats and merged cells."""

import datetime
import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZIP_DEFLATED, ZipFile

from .as_typed import format_of
from .formatted import Filled, from_moment, in_format
from .limits import MAX_UNPACKED, check_bytes

OFFICE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text")
)
OPENING = re.compile(rb'<table:table\s(?:[^>"]|"[^"]*")*>')
LASTING = re.compile(r"(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")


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
        top, self.merged = 0, []
        for _, element in iterparse(io.BytesIO(self._content(sheet))):
            if element.tag == f"{TABLE}table-row":
                rows, left = range(top, top + _count(element, "rows-repeated")), 0
                for cell in element:
                    columns = range(left, left + _count(cell, "columns-repeated"))
                    down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                    if down * across > 1:
                        self.merged.append(((top, left), (top + down - 1, left + across - 1)))
                    if len(cell) or cell.get(f"{OFFICE}value-type"):
                        value = _value(cell)
                        yield from ((row, column, value) for row in rows for column in columns)
                    left = columns.stop
                top = rows.stop
                element.clear()


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{TABLE}number-{what}", 1))


def _value(cell: Element) -> float | str | None:
    """A number, date or duration. A number's format is worked out from the text that it shows."""
    if stored := cell.get(f"{OFFICE}value"):
        shown = "".join(words for line in cell.iterfind(f"{TEXT}p") for words in line.itertext())
        plain = shown == stored or not any(map(str.isdigit, shown))  # such as ###, for too narrow
        return in_format(float(stored), "" if plain else format_of(shown, float(stored)) or "")
    if re.match(r"(?!0000)\d{4}-", date := cell.get(f"{OFFICE}date-value", "")):
        return from_moment(datetime.datetime.fromisoformat(date))
    if lasting := LASTING.fullmatch(cell.get(f"{OFFICE}time-value", "")):
        days, hours, minutes, seconds = (float(part or 0) for part in lasting.groups()[1:])
        duration = datetime.timedelta(days, seconds, hours=hours, minutes=minutes)
        return from_moment(-duration if lasting[1] else duration)
    return None
