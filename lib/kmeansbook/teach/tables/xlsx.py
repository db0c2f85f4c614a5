"""Look into an xlsx file for what calamine does not tell: a sheet's size and its formats."""

import io
import re
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol

from .formatted import BUILT_IN, EAST_ASIAN, Filled, in_format
from .limits import MAX_UNPACKED, check_bytes

# A row or a cell. For millions of them, an XML parser takes three times as long.
TAG = re.compile(
    rb"""<(?:\w++:|)(?:(row)|c)\b
    ([^>]*?) (?:\sr=["']([A-Z]*+)(\d++)["'] ([^>]*+)|) >\s*+  # its place, among other attributes
    (?:<(?:\w++:|)f\b [^>]*? (?:/>|>[^<]*<[^>]*>) \s*+|)      # a formula
    (?:<(?:\w++:|)(v|is)\b [^>/]*+> \s*+([^<]*+)|)            # its value""",
    re.VERBOSE,
)


class Xlsx:
    """An xlsx or xlsm file. Each sheet is a part of the zip archive, and is unpacked on demand."""

    def __init__(self, content: bytes) -> None:
        self.content, self.archive = content, ZipFile(io.BytesIO(content))
        shared = [p for p in self.archive.infolist() if not p.filename.startswith("xl/worksheets/")]
        check_bytes(sum(part.file_size for part in shared), MAX_UNPACKED, "Unpacked, the workbook")
        book, links = self._part("xl/workbook.xml"), self._part("xl/_rels/workbook.xml.rels")
        # Programs differ in the case of a sheet's path, and in where they start it from.
        real = {path.lower(): path for path in self.archive.namelist()}
        paths = {
            link.get("Id"): "xl/" + link.attrib["Target"].lower().lstrip("/").removeprefix("xl/")
            for link in links
        }
        self.paths = [
            next(
                real.get(paths.get(to, ""), "") for key, to in sheet.items() if key.endswith("}id")
            )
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
        """Rows and columns that a sheet has at least, from a quick count of its tags."""
        part = self.archive.getinfo(self.paths[sheet])
        check_bytes(part.file_size, MAX_UNPACKED, "Unpacked, the sheet")
        xml = self.archive.read(part)
        cells = xml.count(b"</v>") + xml.count(b"</is>")
        return xml.count(b"</c></row>"), cells // max(xml.count(b"</row>"), 1)

    def cells(self, sheet: int) -> Iterator[Filled]:
        """Each filled cell, in order."""
        row, column, code_of = -1, -1, cache(self._code)
        for xml in self._pieces(sheet):
            for new_row, early, letters, line, late, filled, stored in TAG.findall(xml):
                row = int(line) - 1 if line else row + bool(new_row)
                column = _column(letters) if letters else -1 if new_row else column + 1
                if not filled:
                    continue
                if stored and (code := code_of(early + late)) is not None:
                    yield row, column, in_format(float(stored), code, self.from_1904)
                else:
                    yield row, column, None

    def _pieces(self, sheet: int) -> Iterator[bytes]:
        """A sheet's XML, a few whole rows at a time."""
        rest = b""
        with self.archive.open(self.paths[sheet]) as part:
            while more := part.read(1_000_000):
                rows, _, rest = (rest + more).rpartition(b"row>")
                yield rows + b"row>"

    def _code(self, attributes: bytes) -> str | None:
        """The format of a cell with these attributes, or None if it holds no number."""
        has = dict(re.findall(r"""([\w:]+)\s*=\s*["'](\w*)""", attributes.decode()))
        return self.codes.get(has.get("s", "0"), "") if has.get("t", "n") == "n" else None


@cache
def _column(letters: bytes) -> int:
    return xl_cell_to_rowcol(f"{letters.decode()}1")[1]
