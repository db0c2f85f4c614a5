"""Look into an xls file for what calamine does not tell: a sheet's size and its formats.

The layout is Microsoft's: [MS-CFB] for the file's streams, and [MS-XLS] for the records in one.
"""

from collections.abc import Iterator
from struct import iter_unpack, pack, unpack, unpack_from

import numpy as np
from numpy.typing import NDArray

from .formatted import BUILT_IN, EAST_ASIAN, Filled, in_format
from .refusal import Refusal

BOF, EOF, FILEPASS, DATE1904, SHEET, FORMAT, XF = 0x809, 0xA, 0x2F, 0x22, 0x85, 0x41E, 0xE0
NUMBER, FORMULA, RK, MULRK = 0x203, 0x6, 0x27E, 0xBD
OTHER_CELLS = {0xFD, 0x204, 0xD6, 0x205}  # three kinds of text, and a boolean or error
BLOCK = 64  # the smallest piece that a stream is stored in
LOCKED = "The file has a password. Open it, and save a copy with no password."


class Xls:
    """A workbook of Excel 5 to 2003: one stream of records, with each sheet's after the last."""

    def __init__(self, content: bytes) -> None:
        self.blocks = np.frombuffer(content + bytes(-len(content) % 4096), f"V{BLOCK}")
        streams = _streams(self.blocks)
        if "encryptedpackage" in streams:
            raise Refusal(LOCKED)
        if not (names := [name for name in ("workbook", "book") if name in streams]):
            what = "a Word document" if "worddocument" in streams else "a document"
            raise Refusal(f"The file is {what}, not a workbook. Save the table as xlsx or CSV.")
        self.places = streams[names[0]]
        self.stream = self.blocks[self.places].tobytes()
        self.starts, self.from_1904 = list[int](), False
        codes, styles = BUILT_IN | EAST_ASIAN, list[int]()
        since_97 = self.stream[5] == 6
        for kind, record in self._records(0):
            if kind == FILEPASS:
                raise Refusal(LOCKED)
            if kind == DATE1904:
                self.from_1904 = bool(record[0])
            elif kind == SHEET:
                self.starts += unpack_from("<I", record)
            elif kind == XF:
                styles += unpack_from("<H", record, 2)
            elif kind == FORMAT:
                letters, wide = (record[5:], record[4] & 1) if since_97 else (record[3:], False)
                code = letters.decode("utf-16-le" if wide else "latin-1")
                codes[unpack_from("<H", record)[0]] = code
        self.codes = {number: codes.get(style, "") for number, style in enumerate(styles)}

    def _records(self, at: int) -> Iterator[tuple[int, bytes]]:
        """The kind and content of each record, from a start mark to the end or to a chart."""
        at += 4 + unpack_from("<HH", self.stream, at)[1]
        while (head := unpack_from("<HH", self.stream, at))[0] not in (BOF, EOF):
            at += 4 + head[1]
            yield head[0], self.stream[at - head[1] : at]

    def only(self, sheet: int | None) -> bytes:
        """The file with every other sheet ended at once, since calamine loads them all."""
        stream, blocks = bytearray(self.stream), self.blocks.copy()
        for number, start in enumerate(self.starts):
            if number != sheet:
                stream[start : start + 4] = pack("<HH", EOF, 0)
        blocks[self.places] = np.frombuffer(stream, blocks.dtype)
        return blocks.tobytes()

    def at_least(self, sheet: int) -> tuple[int, int]:
        """Nothing is sure before the cells are counted."""
        return 0, 0

    def cells(self, sheet: int) -> Iterator[Filled]:
        """Each filled cell."""
        for kind, record in self._records(self.starts[sheet]):
            if kind in (RK, MULRK):
                pairs = iter_unpack("<Hi", record[4 : len(record) - 2 * (kind == MULRK)])
                numbers = [(style, _unpacked(short)) for style, short in pairs]
            elif kind == NUMBER or (kind == FORMULA and record[12:14] != b"\xff\xff"):
                numbers = [unpack_from("<Hd", record, 4)]
            else:
                if kind == FORMULA or kind in OTHER_CELLS:
                    row, column = unpack_from("<HH", record)
                    yield row, column, None
                continue
            row, first = unpack_from("<HH", record)
            for column, (style, number) in enumerate(numbers, first):
                yield row, column, in_format(number, self.codes.get(style, ""), self.from_1904)


def _unpacked(short: int) -> float:
    """A number kept in 30 bits: an integer or the top of a float, and perhaps times 100."""
    number = short >> 2 if short & 2 else unpack("<d", pack("<ii", 0, short & ~3))[0]
    return number / (100 if short & 1 else 1)


def _streams(blocks: NDArray[np.void]) -> dict[str, NDArray[np.intp]]:
    """The streams of a compound file by name, each as the places of its blocks."""
    head = np.frombuffer(blocks[:8].tobytes(), "<i4")
    per_sector = 2 ** unpack_from("<H", head.data, 30)[0] // BLOCK
    sectors = np.arange(len(blocks)).reshape(-1, per_sector)[1:]

    def integers(places: NDArray[np.intp]) -> list[int]:
        return np.frombuffer(blocks[places].tobytes(), "<i4").tolist()

    def chain(at: int, following: list[int]) -> list[int]:
        links = list[int]()
        while at >= 0 and len(links) < len(following):
            links.append(at)
            at = following[at]
        return links

    listed, more = head[19:].tolist(), head[17]
    for _ in range(min(head[18], len(sectors))):
        *further, more = integers(sectors[more])
        listed += further
    table = integers(sectors[[at for at in listed if at >= 0]])
    small_table = integers(sectors[chain(head[15], table)])
    directory = blocks[sectors[chain(head[12], table)]].tobytes()
    entries = list(iter_unpack("<64sHB49xiI4x", directory))
    small = sectors[chain(entries[0][3], table)].ravel()
    return {
        name[: length - 2].decode("utf-16-le").lower(): (
            sectors[chain(start, table)].ravel()
            if size >= 4096
            else small[chain(start if size else -1, small_table)]
        )
        for name, length, kind, start, size in reversed(entries)
        if kind == 2
    }
