"""A table that remembers each cell as the file had it, beside the number that it stands for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ...inputs import Floats

if TYPE_CHECKING:
    import pandas as pd

# A line number and its cells. They are text, but a workbook also has numbers and dates.
Row = tuple[int, list[Any]]


def text(cell: Any) -> str:
    """A cell as text, with no spaces round it."""
    return repr(cell).removesuffix(".0") if type(cell) is float else str(cell).strip()


def filled(cells: Sequence[Any]) -> list[str]:
    """The cells that are not empty, as text."""
    return list(filter(None, map(text, cells)))


def usual_width(rows: Sequence[Row]) -> int:
    """How many cells most rows have. In a tie the later rows win, since titles come first."""
    widths = Counter(len(cells) for _, cells in rows[:1000][::-1] if cells)
    return max(widths, key=widths.__getitem__, default=0)


def listing(items: Sequence[object], most: int = 8) -> str:
    """The first few items, and a count of the rest."""
    rest = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(map(str, items[:most])) + rest


@dataclass(frozen=True, repr=False, eq=False)
class Column:
    """One column.

    Attributes:
        name: A name that no other column has.
        heading: The name as the file had it.
        cells: The cells as the file had them.
        values: The number in each cell, or NaN.
        missing: Which cells are blank, or say so with a mark such as NA.
        coded: Whether its digits would be harmed as numbers, like 007 or a 20-digit ID.
        ranks: For a scale in words, its words from lowest to highest. `values` count them from 1.
    """

    name: str
    heading: str
    cells: Sequence[Any]
    values: Floats
    missing: NDArray[np.bool_]
    coded: bool
    ranks: tuple[str, ...] = ()

    @property
    def words(self) -> NDArray[np.bool_]:
        """Which cells hold something that is not a number."""
        return np.isnan(self.values) & ~self.missing

    @property
    def numeric(self) -> bool:
        """Whether it has more numbers than words."""
        return bool(np.isfinite(self.values).sum() > self.words.sum())

    def typed(self) -> "pd.Series":
        """Numbers if no cell is lost by that, and otherwise text."""
        import pandas as pd

        if self.coded or self.ranks or self.words.any():
            return pd.Series([text(cell) or None for cell in self.cells], dtype="str")
        whole = (self.values == self.values.round()) & (np.abs(self.values) < 2**53)
        return pd.Series(self.values.astype(np.int64) if whole.all() else self.values)


@dataclass(frozen=True, repr=False, eq=False)
class Table:
    """A file that has been read.

    Attributes:
        name: The file's name.
        columns: Its columns, by name.
        lines: For each row, its line in the file or its row in the sheet, counting from 1.
        notes: How the file was read, and what was passed over.
        workbook: Whether every cell has a type of its own, as in a workbook or a DataFrame.
        doubt: The note that its encoding is only a guess, or "".
        options: The encoding, separator, decimal, header and sheet that it was read with.
        sheets: The sheets that could have been chosen.
    """

    name: str
    columns: dict[str, Column]
    lines: Sequence[int]
    notes: Sequence[str]
    workbook: bool
    doubt: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    sheets: Sequence[str] = ()

    def __len__(self) -> int:
        return len(self.lines)

    def __repr__(self) -> str:
        return f"{self.name}: {len(self):,} rows, {len(self.columns)} columns"

    def frame(self) -> "pd.DataFrame":
        """The table in pandas, with the notes in ``attrs["notes"]``."""
        import pandas as pd

        frame = pd.DataFrame({name: column.typed() for name, column in self.columns.items()})
        frame.attrs["notes"] = list(self.notes)
        return frame

    def quote(self, column: Column, rows: NDArray[np.bool_]) -> str:
        """Some cells of a column, each with the line to look at."""
        cells = [text(column.cells[row])[:30] for row in np.flatnonzero(rows).tolist()]
        lines = np.asarray(self.lines)[rows]
        return listing([f"{cell!r} on line {line}" for cell, line in zip(cells, lines)], most=5)
