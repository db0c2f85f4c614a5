"""What a step of the lab shows: sentences, a table and pictures. A reader's text stays text."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...inputs import Floats, in_safe_units
from ..markup import as_text
from ..palette import THEMED
from ..tables import Table
from ..tables.table import text
from .chart import Chart

Grid = Sequence[Sequence[str]]


@dataclass(frozen=True, repr=False)
class Report:
    """Sentences, with the headline first; then a table, with its headings first; then pictures."""

    lines: Sequence[str]
    grid: Grid = ()
    pictures: Sequence[Chart] = ()

    def __repr__(self) -> str:
        return "\n".join([*self.lines, *map(" | ".join, self.grid), *map(repr, self.pictures)])

    def html(self) -> str:
        """The step as HTML, with no script. A page needs `style` and `script` once."""
        parts = [f"<p>{as_text(line)}</p>" for line in self.lines]
        if self.grid:
            head, *body = self.grid
            cells = "".join(f'<th scope="col"><div>{as_text(cell)}</div></th>' for cell in head)
            parts.append(
                '<div class="kb-grid" tabindex="0" role="group" aria-label="Table"><table>'
                f"<thead><tr>{cells}</tr></thead><tbody>{''.join(map(_row, body))}</tbody>"
                "</table></div>"
            )
        if self.pictures:
            parts.append(f'<div class="kb-charts">{"".join(map(Chart.html, self.pictures))}</div>')
        classes = "kb-report tex2jax_ignore mathjax_ignore"
        return f'<div class="{classes}" style="{THEMED}">{"".join(parts)}</div>'

    def _repr_html_(self) -> str:
        return style() + self.html() + script() * any(each.pointable for each in self.pictures)


def _row(cells: Sequence[str]) -> str:
    name, *rest = map(as_text, cells)
    data = "".join(f"<td>{cell}</td>" for cell in rest)
    return f'<tr><th scope="row"><div>{name}</div></th>{data}</tr>'


def beside(name: str) -> str:
    """The text of a file that lies beside this one."""
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def style() -> str:
    """The look of every report."""
    return f"<style>{beside('report.css')}</style>"


def script() -> str:
    """What lets a reader point at a row in a picture."""
    return f'<script type="module">{beside("pointing.js")}</script>'


def short(words: str, most: int = 40) -> str:
    """Words on one line, cut to fit. The middle goes, since long names often begin alike."""
    if len(words) > most:
        words = f"{words[: most // 3]}…{words[most // 3 + 1 - most :]}"
    return "".join(letter if letter.isprintable() else " " for letter in words)


def spread(values: Floats) -> float:
    """The standard deviation, even of values whose squares overflow or vanish."""
    scaled, unit = in_safe_units(values)
    return float(np.std(scaled)) * unit


def figure(value: float, width: float) -> str:
    """A number with just enough digits to show differences of about `width`."""
    if not 1e-6 < width < 1e12:
        return f"{value:.6g}"
    places = max(0, 1 - int(f"{width:e}".partition("e")[2]))
    return f"{value:z,.{places}f}"


def preview(table: Table, rows: int = 5) -> Report:
    """How the file was read, and its first rows."""
    columns = table.columns.values()
    grid = [
        [str(line), *(short(text(column.cells[row])) for column in columns)]
        for row, line in enumerate(table.lines[:rows])
    ]
    return Report([repr(table), *table.notes], [["line", *table.columns], *grid])
