"""Look into an xlsx file for what calamine does not tell: a sheet's size and its formats."""

import io
import posixpath
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol

from .formatted import BUILT_IN, EAST_ASIAN, in_format
from .limits import MAX_UNPACKED, check_bytes


class Xlsx:
    """An xlsx or xlsm file. Each sheet is a part of the zip archive, and is unpacked on demand."""

    def __init__(self, content: bytes) -> None:
        self.content, self.archive = content, ZipFile(io.BytesIO(content))
        shared = [p for p in self.archive.infolist() if not p.filename.startswith("xl/worksheets/")]
        check_bytes(sum(part.file_size for part in shared), MAX_UNPACKED, "Unpacked, the workbook")
        book, links = self._part("xl/workbook.xml"), self._part("xl/_rels/workbook.xml.rels")
        paths = {
            link.get("Id"): posixpath.join("/xl", link.attrib["Target"]).lstrip("/")
            for link in links
        }
        self.paths = [
            next(paths.get(value, "") for key, value in sheet.items() if key.endswith("}id"))
            for sheet in book.iterfind("{*}sheets/{*}sheet")
        ]
        self.from_1904 = any(
            each.get("date1904") in ("1", "true") for each in book.iterfind("{*}workbookPr")
        )
        self.codes: dict[str, str] = {}
        if "xl/styles.xml" in self.archive.namelist():
            styles, codes = self._part("xl/styles.xml"), BUILT_IN | EAST_ASIAN
            for own in styles.iterfind("{*}numFmts/{*}numFmt"):
                codes[int(own.attrib["numFmtId"])] = own.get("formatCode", "")
            for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
                self.codes[str(number)] = codes.get(int(style.get("numFmtId", 0)), "")

    def _part(self, path: str) -> Element:
        return fromstring(self.archive.read(path))

    def only(self, sheet: int | None) -> bytes:
        """The file as it is, since calamine loads no sheet of an xlsx file unasked."""
        return self.content

    def at_least(self, sheet: int) -> tuple[int, int]:
        """Rows and columns that a sheet surely has, from a quick count of its tags."""
        part = self.archive.getinfo(self.paths[sheet])
        check_bytes(part.file_size, MAX_UNPACKED, "Unpacked, the sheet")
        xml = self.archive.read(part)
        cells = xml.count(b"</v>") + xml.count(b"</is>")
        return xml.count(b"</c></row>"), cells // max(xml.count(b"</row>"), 1)

    def cells(self, sheet: int) -> Iterator[tuple[int, int, float | str | None]]:
        """The row and column of each filled cell, and its value if it is stored as a number."""
        row = -1
        with self.archive.open(self.paths[sheet]) as part:
            for _, element in iterparse(part):
                if not element.tag.endswith("}row"):
                    continue
                row, column = int(element.get("r", row + 2)) - 1, -1
                v = element.tag.removesuffix("row") + "v"
                for cell in element:
                    if place := cell.get("r"):
                        letters = place.rstrip("0123456789")
                        row, column = int(place[len(letters) :]) - 1, _column(letters)
                    else:
                        column += 1
                    if cell.get("t", "n") == "n" and (stored := cell.findtext(v)):
                        code = self.codes.get(cell.get("s", "0"), "")
                        yield row, column, in_format(float(stored), code, self.from_1904)
                    elif len(cell):
                        yield row, column, None
                element.clear()


@cache
def _column(letters: str) -> int:
    return xl_cell_to_rowcol(f"{letters.upper()}1")[1]
