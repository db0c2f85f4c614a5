"""Draw beans as beans."""

from string import ascii_uppercase

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from numpy.typing import ArrayLike

from ..inputs import Floats
from .data import BEAN_AXES
from .lettering import spots_beside
from .palette import INK
from .picture import Picture, new_axes, picture
from .plots import true_to_scale

SKIN = {"hidden": "#a9a6a0", "red": "#a8322d", "green": "#5c9440", "yellow": "#e8bb48"}


def bean_parts(size: Floats) -> list[Floats]:
    """The outlines of a bean's body, shine and eye. The longer it is, the more it curves."""
    t = np.linspace(0, 2 * np.pi, 60)
    x, y = np.cos(t), np.sin(t)
    dent = np.clip(0.42 * (size[0] / size[1] - 1.15), 0.02, 0.42)
    curved = y - dent * np.exp(-5 * x**2) * np.maximum(y, 0) + 0.35 * dent * x**2
    oval = np.column_stack([x, y])
    shine, eye = oval * [0.42, 0.13] + [-0.1, -0.3], oval * [0.22, 0.08] + [0, 0.82 - dent]
    return [part * size / 2 for part in (np.column_stack([x, curved]), shine, eye)]


def draw_bean(ax: Axes, at: ArrayLike, size: Floats, skin: str, turn: float) -> None:
    """One bean, with its shadow."""
    body, shine, eye = bean_parts(size)
    spin = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])

    def placed(shape: Floats, shift: ArrayLike = 0) -> Floats:
        return (shape @ spin + np.asarray(at) + np.asarray(shift)).T

    tone = np.array(to_rgb(SKIN[skin]))
    ax.fill(*placed(body, size[1] * np.array([0.07, -0.1])), color="#00000030", lw=0)
    ax.fill(*placed(body), facecolor=tuple(tone * 0.86), edgecolor=tuple(tone * 0.5), lw=0.7)
    ax.fill(*placed(body * 0.82, size[1] * np.array([-0.03, 0.04])), color=tuple(tone), lw=0)
    ax.fill(*placed(shine), color="#ffffff66", lw=0)
    ax.fill(*placed(eye), color="#fff8e6", lw=0)


def bean_chart(
    X: Floats, colours: ArrayLike | None = None, *, title: str, alt: str, lettered: bool = False
) -> Picture:
    """Each bean in miniature, placed by its length and width."""
    ax, rng = new_axes(BEAN_AXES), np.random.default_rng(3)
    for row, size in enumerate(X):
        skin = "hidden" if colours is None else np.asarray(colours)[row]
        draw_bean(ax, size, size * (0.035 if lettered else 0.05), skin, rng.uniform(-0.6, 0.6))
    if lettered:
        for letter, size, spot in zip(ascii_uppercase, X, spots_beside(X, 0.65)):
            ax.annotate(
                letter, size, spot, size=12, color=INK, ha="center", va="center",
                arrowprops={"arrowstyle": "-", "lw": 0.7, "shrinkA": 0, "shrinkB": 0},
            )  # fmt: skip
            ax.update_datalim([spot])
    true_to_scale(ax)
    return picture(ax, title, alt)
