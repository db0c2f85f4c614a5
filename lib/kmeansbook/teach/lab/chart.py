"""The lab's pictures are SVG, written here, so the notebook, the page and the report share them.

Marks are placed in per cent of the frame. So a picture fits any width, and its words keep one size.
"""

import copy
import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from html import escape

import numpy as np
from numpy.typing import ArrayLike

from ..markup import as_text
from ..palette import COLOURS

Ticks = Sequence[tuple[float, str]]


def _regular(sides: int, turn: float, *radii: float) -> str:
    angles = 2 * np.pi * (turn + np.arange(sides) / sides)
    corners = 4 * np.resize(radii, sides) * [np.sin(angles), -np.cos(angles)]
    return "M" + "L".join(f"{x:z.1f} {y:z.1f}" for x, y in corners.T) + "Z"


# In the order of MARKERS in palette.py.
SHAPES = [
    "M0-4a4 4 0 1 0 .01 0Z",
    _regular(4, 1 / 8, 1.25),
    _regular(3, 0, 1.35),
    _regular(4, 0, 1.3),
    _regular(3, 1 / 2, 1.35),
    "M-1.6-5h3.2v3.4h3.4v3.2h-3.4v3.4h-3.2v-3.4h-3.4v-3.2h3.4Z",
    _regular(8, 1 / 8, 1.5, 0.55),
    _regular(3, 3 / 4, 1.35),
    _regular(3, 1 / 4, 1.35),
    _regular(10, 0, 1.5, 0.65),
    _regular(6, 0, 1.1),
]


def _marker(cluster: int, more: str = "") -> str:
    fill = f"fill:var(--kb-{cluster % len(COLOURS)})"
    return f'<path d="{SHAPES[cluster % len(SHAPES)]}" style="{fill}" {more}/>'


def tick_label(value: float) -> str:
    """A round number in few letters, such as 0.5, 20k or 3M."""
    for size, letters in [(1e9, "bn"), (1e6, "M"), (1e3, "k")]:
        if max(size, 1e4) <= abs(value) < 1e12 and len(f"{abs(value) / size:g}") < 5:
            return f"{value / size:g}{letters}".replace("-", "−")
    return f"{value:z.10g}".replace("-", "−")


def round_ticks(low: float, high: float, label: Callable[[float], str] = tick_label) -> Ticks:
    """Two to six round numbers from `low` to `high`."""
    power = 10.0 ** np.floor(np.log10((high - low) / 5))
    gap = next(step * power for step in (1, 2, 5, 10) if step * power >= (high - low) / 5.5)
    values = gap * np.arange(np.ceil(low / gap), np.floor(high / gap) + 1)
    return [(value, label(value)) for value in values]


@dataclass(frozen=True)
class Axis:
    """What an axis shows. Without `ticks` of its own, it gets round numbers."""

    name: str
    low: float
    high: float
    ticks: Ticks | None = None

    @classmethod
    def round(cls, name: str, values: ArrayLike, margin: float = 0.06) -> "Axis":
        """An axis that holds the values, with room to spare."""
        low, high = float(np.min(values)), float(np.max(values))
        room = margin * (high - low) or abs(high) / 10 or 1
        return cls(name, low - room, high + room)

    def marked(self) -> Ticks:
        """The ticks that are in view."""
        ticks = round_ticks(self.low, self.high) if self.ticks is None else self.ticks
        return [(at, label) for at, label in ticks if self.low <= at <= self.high]


def true_to_scale(across: Axis, up: Axis, shape: float) -> tuple[Axis, Axis]:
    """The axes, widened about their middles until one is `shape` times as long as the other."""
    half = max((across.high - across.low) / shape, up.high - up.low) / 2
    x, y = (across.low + across.high) / 2, (up.low + up.high) / 2
    return Axis(across.name, x - half * shape, x + half * shape), Axis(up.name, y - half, y + half)


class Chart:
    """One picture. Places are (x, y) in the axes' units.

    `shape` is the frame's width ÷ height; or else `height` fixes it, in ems. A `large` picture has
    a row to itself.
    """

    def __init__(
        self,
        title: str,
        alt: str,
        axes: tuple[Axis, Axis],
        *,
        shape: float = 1.7,
        height: float | None = None,
        large: bool = False,
    ) -> None:
        self.title, self.alt, self.axes, self.large = title, alt, axes, large
        self.size = f"height:{height:g}em" if height else f"aspect-ratio:{shape:g}"
        self.names: Sequence[str] = ()  # of the clusters, for the key
        self.footnote = ""
        self.pointable = False
        self._marks: list[str] = []

    def per_cent(self, places: ArrayLike) -> np.ndarray:
        """How far across and down the frame each place is."""
        across, up = self.axes
        spans = [across.high - across.low, up.low - up.high]
        return 100 * ((np.reshape(places, (-1, 2)) - [across.low, up.high]) / spans)

    def _at(self, places: ArrayLike) -> list[str]:
        return [f'x="{x:z.1f}%" y="{y:z.1f}%"' for x, y in self.per_cent(places)]

    def lines(self, lines: Iterable[ArrayLike], look: str = "line") -> None:
        """Lines through lists of places, cut off at the frame. report.css has each `look`."""
        corners = (np.rint(10 * self.per_cent(line)) for line in lines)
        path = "".join("M" + " ".join(f"{at:z.0f}" for at in each.flat) for each in corners)
        self._marks.append(
            '<svg viewBox="0 0 1000 1000" preserveAspectRatio="none">'
            f'<path class="kb-{look}" d="{path}"/></svg>'
        )

    def boxes(self, boxes: Iterable[Sequence[float]], look: str) -> None:
        """Rectangles, each as (left, right, low, high)."""
        self.lines(([(a, c), (b, c), (b, d), (a, d)] for a, b, c, d in boxes), look)

    def dots(self, places: ArrayLike, labels: ArrayLike, rows: Sequence[str] = ()) -> None:
        """A marker for each place. `rows` are what a reader is told on pointing at each."""
        at, clusters = self._at(places), np.broadcast_to(labels, len(self.per_cent(places)))
        told = [f' data-row="{escape(row)}"' for row in rows] or [""] * len(at)
        shrink = f'transform="scale({0.75 if len(at) > 400 else 0.9})"'
        # Many pictures share a page, and a marker that is hidden with one must not vanish from all.
        name = "kb" + hashlib.sha256(f"{self.title}{at}".encode()).hexdigest()[:6]
        markers = "".join(_marker(j, f'id="{name}-{j}" {shrink}') for j in np.unique(clusters))
        uses = "".join(f'<use href="#{name}-{j}" {a}{t}/>' for j, a, t in zip(clusters, at, told))
        self._marks.append(f'<defs>{markers}</defs><g class="kb-dots">{uses}</g>')
        self.pointable |= len(rows) > 0

    def centres(self, places: ArrayLike, labels: Iterable[int], scale: float = 2) -> None:
        """Large markers with an edge."""
        for at, cluster in zip(self._at(places), labels):
            marker = _marker(cluster, f'class="kb-centre" transform="scale({scale})"')
            self._marks.append(f'<svg {at} overflow="visible">{marker}</svg>')

    def words(self, place: ArrayLike, words: str, anchor: str = "middle", shift: str = "") -> None:
        """Words at a place. `shift` may move them, as 'dy="1em"' does."""
        (at,) = self._at(place)
        shown = as_text(words, "tspan")
        self._marks.append(f'<text {at} {shift} text-anchor="{anchor}">{shown}</text>')

    def without_rows(self) -> "Chart":
        """The same picture to pass on: it holds no row's cells, which no one would see there."""
        still = copy.copy(self)
        still._marks = [re.sub(' data-row="[^"]*"', "", mark) for mark in self._marks]
        still.pointable = False
        return still

    def _frame(self) -> str:
        across, up = self.axes
        marks = ['<rect class="kb-edge" width="100%" height="100%"/>']
        for x, label in across.marked():
            (at,) = self._at((x, up.low))
            marks.append(f'<text {at} dy="1.3em" text-anchor="middle">{label}</text>')
        for y, label in up.marked():
            (at,) = self._at((across.low, y))
            marks.append(f'<text {at} dx="-.4em" dy=".35em" text-anchor="end">{label}</text>')
        return "".join(marks)

    def html(self) -> str:
        """The picture as a figure, for report.css and pointing.js."""
        across, up = self.axes
        margin = 0.6 + 0.55 * max((len(label) for _, label in up.marked()), default=0)
        drawing = (
            f'<div class="kb-up">{as_text(up.name and f"↑ {up.name}")}</div>'
            f'<div class="kb-frame" style="padding-left:{margin:.1f}em">'
            f'<svg role="img" aria-label="{escape(self.alt)}" style="{self.size}">'
            f"{''.join(self._marks)}{self._frame()}</svg></div>"
            f'<div class="kb-across">{as_text(across.name)}</div>'
        )
        key = "".join(
            f'<span><svg viewBox="-7 -7 14 14" aria-hidden="true">{_marker(j)}</svg>'
            f"{as_text(name)}</span>"
            for j, name in enumerate(self.names)
        )
        drawing += f'<div class="kb-key">{key}</div>'
        drawing += f'<div class="kb-footnote">{as_text(self.footnote)}</div>'
        if self.pointable:
            drawing = f"<kb-pointing>{drawing}</kb-pointing>"
        caption = f"<figcaption>{as_text(self.title)}</figcaption>"
        return f'<figure class="kb-chart{" kb-large" * self.large}">{caption}{drawing}</figure>'

    def __repr__(self) -> str:
        return f"<Figure: {self.title}>"
