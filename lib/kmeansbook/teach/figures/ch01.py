"""The beans on the table."""

from string import ascii_uppercase

import numpy as np
from numpy.typing import ArrayLike

from ...inputs import Floats, Labels
from ..beans import SKIN, bean_parts, draw_bean
from ..beans import bean_chart as bean_chart  # chapter 6 draws it too
from ..drawing.live import Live
from ..palette import INK
from ..picture import Picture, new_axes, picture


def table_top(
    X: Floats, colours: ArrayLike | None = None, *, title: str, alt: str, lettered: bool = False
) -> Picture:
    """Beans lying on a table, drawn to scale. Without colours the lights are off."""
    rng = np.random.default_rng(3)
    across = int(np.sqrt(1.34 * len(X)))
    down, gap = -(-len(X) // across), 15 if lettered else 11.5
    ax = new_axes(height=3.6)
    wood, ink = ("#414857", "white") if colours is None else ("#f1dfbd", INK)
    for row, size in enumerate(X):
        at = gap * (np.array([row % across, -(row // across)]) + rng.uniform(-0.13, 0.13, 2))
        skin = "hidden" if colours is None else np.asarray(colours)[row]
        draw_bean(ax, at, size, skin, rng.uniform(0, 2 * np.pi))
        if lettered:
            ax.text(
                at[0] - 6.6, at[1] + 3.6, ascii_uppercase[row], size=14, weight="bold", color=ink
            )
    floor = -gap * (down - 0.35)
    ax.plot([-5, 5], [floor, floor], color=ink, lw=2)
    ax.text(6.5, floor, "10 mm", va="center", size=11, color=ink)
    ax.set(aspect="equal", xticks=[], yticks=[], facecolor=wood)
    ax.spines[:].set_visible(False)
    ax.margins(0.07 if lettered else 0.03)
    return picture(ax, title, alt)


def bowls(X: Floats, colours: ArrayLike, clusters: Labels, *, still: Picture) -> Live:
    """Twelve beans to sort in the dark. The lights show their colours, and k-means's `clusters`."""
    rng = np.random.default_rng(3)
    beans = [
        {
            "size": size,
            "parts": [part.round(2) for part in bean_parts(size)],
            "turn": rng.uniform(0, 2 * np.pi),
            "stray": rng.uniform(-1.8, 1.8, 2),
        }
        for size in X
    ]
    return Live(
        "ch01_bowls",
        {"beans": beans, "skins": SKIN, "colours": np.asarray(colours), "clusters": clusters},
        title="A handful: which beans belong together?",
        task="Drag the beans into the three bowls, so that beans which are alike share a bowl. "
        "Then switch the lights on.",
        alt="Twelve beans, lettered A to L and drawn to scale, on a table with three bowls.",
        still=still,
    )
