"""A figure with its title and alt text, shown alike in JupyterLab and on the site.

Every panel is an image of its own, so panels sit side by side on a desk and stack on a phone.
A wide panel, such as a world map, has the whole column. It is drawn twice, for the desk and for the
phone, so that its words are the same size as every other panel's on both.
"""

import base64
import io
import re
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape
from itertools import groupby
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import findfont, get_font
from matplotlib.text import Text

from .markup import as_text
from .palette import INK

NARROW, WIDE = 5, 9  # a drawing's width in inches
WIDE_SHAPE = 1.6  # width ÷ height, from which a drawing that is true to scale counts as wide
DESK = "600px"  # a column with room for two panels

# The styles are inline, because JupyterLab has no style sheet of ours.
GRID = (
    "display:grid;gap:1.2em 16px;max-width:900px;"
    "grid-template-columns:repeat(auto-fill,minmax(max(min(100%,292px),40%),1fr))"
)
PANEL = "display:grid;grid-row:span 2;grid-template-rows:subgrid;gap:.4em;margin:0 auto"
PAIRED = "width:100%;max-width:480px"
WHOLE = "grid-column:1/-1;width:100%"
ALONE = f"{WHOLE};max-width:480px"
# The odd one is centred, and as wide as a pair's: half of a row of at least DESK, or else all.
ODD = f"grid-column:1/-1;width:clamp(50% - 8px,({DESK} - 100%)*999,100%);max-width:480px"
TITLE = "align-self:end;font-weight:600;text-align:center;text-wrap:balance;margin:0;color:inherit"
IMAGE = (
    "display:block;width:100%;height:100%;object-fit:contain;margin:0;"
    "background:#fff;border-radius:6px"
)


@dataclass(frozen=True)
class Panel:
    """One image, as a data URL, with its words. A wide panel has a second image, for the desk."""

    url: str
    title: str
    alt: str
    wide_url: str = ""

    def html(self, place: str) -> str:
        """The panel as a figure. `place` is the style that sets it in its row."""
        image = f'<img src="{self.url}" alt="{escape(self.alt)}" style="{IMAGE}">'
        if self.wide_url:
            source = f'<source srcset="{self.wide_url}" media="(min-width:{DESK})">'
            image = f"<picture>{source}{image}</picture>"
        title = f'<figcaption style="{TITLE}">{as_text(self.title)}</figcaption>'
        return f'<figure style="{PANEL};{place}">{title}{image}</figure>'


@dataclass(frozen=True, repr=False)
class Picture:
    """One or more panels. ``a + b`` puts two pictures side by side."""

    panels: tuple[Panel, ...]

    def __add__(self, other: "Picture") -> "Picture":
        return Picture(self.panels + other.panels)

    def __repr__(self) -> str:
        return "\n".join(f"<Figure: {panel.title}>" for panel in self.panels)

    def _repr_html_(self) -> str:
        places = []
        for wide, neighbours in groupby(bool(panel.wide_url) for panel in self.panels):
            count = len(list(neighbours))
            if wide:
                places += [WHOLE] * count
            else:
                places += [PAIRED, PAIRED] * (count // 2) + [ODD if count > 1 else ALONE] * (
                    count % 2
                )
        figures = "".join(map(Panel.html, self.panels, places))
        return f'<div class="kb-picture tex2jax_ignore" style="{GRID}">{figures}</div>'


def row(*pictures: Picture) -> Picture:
    """Any number of pictures side by side."""
    return Picture(tuple(panel for each in pictures for panel in each.panels))


def new_axes(names: tuple[str, str] = ("", ""), height: float = 3.7, **options: Any) -> Any:
    """Empty axes in the book's style. `options` go to ``add_subplot``, such as a projection."""
    ax = Figure(figsize=(NARROW, height), layout="constrained").add_subplot(**options)
    ax.set_xlabel(names[0], fontsize=12, color=INK, parse_math=False)
    ax.set_ylabel(names[1], fontsize=12, color=INK, parse_math=False)
    ax.tick_params(labelsize=11, colors=INK, length=3)
    for side in {"top", "right"} & set(ax.spines):
        ax.spines[side].set_visible(False)
    return ax


def legend(ax: Axes, columns: int = 3) -> None:
    """A legend above the axes, where it hides no data. Long names get fewer columns."""
    made = ax.figure.legend(
        loc="outside upper center", ncols=columns, frameon=False, fontsize=11,
        handletextpad=0.4, columnspacing=1.1,
    )  # fmt: skip
    for text in made.get_texts():
        text.set_parse_math(False)
    for handle in made.legend_handles:
        if isinstance(handle, PathCollection):  # the points of a large table are too small to tell
            handle.set_sizes(handle.get_sizes().clip(min=36))
    with _any_letters():
        too_wide = made.get_window_extent().width > ax.figure.bbox.width
    if too_wide and columns > 1:
        made.remove()
        legend(ax, columns - 1)


def picture(ax: Axes, title: str, alt: str, *, wide: bool = False) -> Picture:
    """Finish a drawing. The title states its point; the alt text says what it shows.

    A drawing that is true to scale and much wider than it is high has the whole column. Any other
    can ask for it with `wide`.
    """
    figure = ax.get_figure(root=True)
    assert figure is not None
    draw = _svg if _needs_the_browsers_fonts(figure) else _png
    shape = 0 if ax.get_aspect() == "auto" else 1 / ax.get_data_ratio() / float(ax.get_aspect())
    if not wide and shape < WIDE_SHAPE:
        return Picture((Panel(draw(figure), title, alt),))
    url = draw(figure, bbox_inches="tight")
    width, height = figure.get_size_inches()
    if shape:  # The margins stay as they are, and the axes take all of the new width.
        room = ax.get_position(original=True)
        height += (WIDE - width * (1 - room.width)) / shape - height * room.height
    figure.set_size_inches(WIDE, height)
    wide_url = draw(figure, bbox_inches="tight")
    return Picture((Panel(url, title, alt, wide_url),))


@contextmanager
def _any_letters() -> Iterator[None]:
    """No warning of letters that matplotlib cannot draw: the browser will."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font|Matplotlib currently does")
        yield


def _needs_the_browsers_fonts(figure: Figure) -> bool:
    """Whether matplotlib's font lacks a letter, as in Chinese, or a word runs from the right."""
    ticks = [text for ax in figure.axes for text in ax.get_xticklabels() + ax.get_yticklabels()]
    letters = {letter for text in figure.findobj(Text) + ticks for letter in text.get_text()}
    font = get_font(findfont("DejaVu Sans"))
    return any(
        not font.get_char_index(ord(letter)) or unicodedata.bidirectional(letter) in ("R", "AL")
        for letter in letters - {"\n"}
    )


def _png(figure: Figure, **options: Any) -> str:
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=180, facecolor="white", **options)
    return "data:image/png;base64," + base64.b64encode(image.getvalue()).decode()


def _svg(figure: Figure, **options: Any) -> str:
    """Words for the browser to draw, over data in pixels, so that many points weigh no more."""
    for ax in figure.axes:
        for artist in [*ax.collections, *ax.lines, *ax.patches]:
            artist.set_rasterized(True)
    image = io.BytesIO()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "kb"}), _any_letters():
        figure.savefig(
            image, format="svg", dpi=180, facecolor="white", metadata={"Date": None}, **options
        )
    svg = re.sub(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]", b" ", image.getvalue())  # XML forbids these
    return "data:image/svg+xml;base64," + base64.b64encode(svg).decode()
