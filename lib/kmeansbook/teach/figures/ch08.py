"""Distances in many columns, the turn that PCA makes, and the study's charts and maps."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.ticker import LogLocator, NullLocator, PercentFormatter
from numpy.typing import ArrayLike

from ...inputs import Floats
from ..drawing.live import Live
from ..palette import GREY, INK, colour, marker
from ..picture import Picture, legend, new_axes, picture
from ..plots import DASHES, draw_points, draw_rings, true_to_scale


def histograms(groups: Mapping[str, Floats], *, axis: str, title: str, alt: str) -> Picture:
    """The outline of each named group's histogram."""
    ax = new_axes((axis, "share of the pairs"))
    edges = np.linspace(0, 2.5, 76)
    for number, (name, values) in enumerate(groups.items()):
        shares = np.histogram(values, edges)[0] / len(values)
        ax.stairs(shares, edges, fill=True, color=colour(number), alpha=0.2)
        ax.stairs(shares, edges, color=colour(number), ls=DASHES[number], lw=1.8, label=name)
    ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    legend(ax)
    return picture(ax, title, alt)


def products(centred: Floats, *, axes: tuple[str, str], title: str, alt: str) -> Picture:
    """Centred points, marked by the sign of the product of their two coordinates."""
    ax = _crossed_axes(axes)
    positive = centred.prod(axis=1) > 0
    for number, (name, rows) in enumerate({"positive": positive, "negative": ~positive}.items()):
        style = {"color": colour(number), "marker": marker(number), "label": f"product {name}"}
        ax.plot(*centred[rows].T, linestyle="", markersize=6, **style)  # type: ignore[arg-type]
    true_to_scale(ax)
    legend(ax)
    return picture(ax, title, alt)


def ruler(centred: Floats, *, axes: tuple[str, str], still: Picture) -> Live:
    """A ruler to turn through centred points, beside the variance at every angle."""
    return Live(
        "ch08_ruler",
        {"centred": centred, "axes": axes},
        title="The spread is widest along the slant of the cloud",
        task="Drag the orange end of the ruler round. How far must it turn to go from the widest "
        "spread to the narrowest?",
        alt="A slanting cloud of points, each joined to its projection on a ruler.",
        still=still,
    )


def swings(widest: Floats, covariance: Floats, *, title: str, alt: str) -> Picture:
    """Where the covariance matrix carries the tips of arrows of length 1, and the cloud's axes."""
    ax = _crossed_axes(("length direction", "width direction"))
    angles = np.arctan2(widest[1], widest[0]) + np.radians(np.arange(0, 360, 45))
    tips = np.column_stack([np.cos(angles), np.sin(angles)])
    turn = np.linspace(0, 2 * np.pi, 200)
    circle = np.column_stack([np.cos(turn), np.sin(turn)])
    ax.plot(*circle.T, color=GREY, linewidth=1, linestyle="--")
    ax.plot(*(circle @ covariance).T, color=INK, linewidth=1)
    ax.plot(*tips.T, "o", color=GREY, markersize=5, label="before")
    ax.plot(*(tips @ covariance).T, "s", color=INK, markersize=4, label="after")
    for number, tip in enumerate(tips):
        on_axis = number % 2 == 0
        shade, width = (colour(number // 2 % 2), 2.5) if on_axis else (GREY, 0.8)
        arrow = {"arrowstyle": "-|>", "color": shade, "lw": width, "shrinkA": 0}
        ax.annotate("", tuple(tip @ covariance), tuple(tip), arrowprops=arrow)
    ax.plot([], [], color=colour(0), linewidth=2.5, label="axis 1")
    ax.plot([], [], color=colour(1), linewidth=2.5, label="axis 2")
    true_to_scale(ax)
    legend(ax, columns=4)
    return picture(ax, title, alt)


def with_axes(
    points: Floats, directions: Floats, pair: list[int], *, axes: tuple[str, str], title: str,
    alt: str,
) -> Picture:  # fmt: skip
    """Centred points with an arrow for each direction, and one pair joined by its distance."""
    ax = _crossed_axes(axes)
    draw_points(ax, points, size=26)
    reach = np.linalg.norm(points, axis=1).max()
    for number, direction in enumerate(directions):
        tip = direction * reach * (0.95, 0.55)[number]
        arrow = {"arrowstyle": "-|>", "color": colour(number), "lw": 2.5, "shrinkA": 0}
        ax.annotate("", tuple(tip), (0, 0), arrowprops=arrow, zorder=4)
        ax.annotate(f"axis {number + 1}", tuple(tip), (0, 11), textcoords="offset points", size=12,
                    ha="center", color=INK)  # fmt: skip
    a, b = points[pair]
    draw_rings(ax, points[pair])
    ax.plot(*points[pair].T, color=INK, ls="--", label=f"distance {np.linalg.norm(a - b):.2f}")
    ax.set(xlim=(-1.15 * reach, 1.15 * reach), ylim=(-0.7 * reach, 0.8 * reach), aspect="equal")
    legend(ax)
    return picture(ax, title, alt)


def flattened(turned: Floats, *, title: str, alt: str) -> Picture:
    """Turned points, each joined to its place on the first axis."""
    ax = _crossed_axes(("component 1 (mm)", "component 2"), height=2.3)
    kept = turned * [1, 0]
    ax.add_collection(LineCollection(list(np.stack([turned, kept], 1)), colors=colour(1), lw=1.5))
    draw_points(ax, turned, size=22)
    ax.plot(*kept.T, "o", color=colour(0), markersize=4, zorder=4, label="kept")
    ax.plot([], [], color=colour(1), label="lost")
    true_to_scale(ax, shape=3.2)
    legend(ax)
    return picture(ax, title, alt)


def _crossed_axes(names: tuple[str, str], height: float = 3.7) -> Axes:
    ax = new_axes(names, height)
    ax.axhline(0, color=GREY, linewidth=0.7)
    ax.axvline(0, color=GREY, linewidth=0.7)
    return ax


def chart(
    series: Mapping[str, pd.DataFrame | pd.Series],
    *,
    axes: tuple[str, str],
    title: str,
    alt: str,
    log: str = "",
    level: float | None = None,
    percent: bool = False,
    span: tuple[float, float] | None = None,
) -> Picture:
    """Each series against its index, with a tick at each value that was tried.

    A table has a column for each seed. It is drawn as faint markers and a line through the medians.
    """
    ax = new_axes(axes)
    for number, (name, values) in enumerate(series.items()):
        look = {"color": colour(number), "marker": marker(number)}
        if isinstance(values, pd.DataFrame):
            ax.plot(values.index, values.to_numpy(), ls="", alpha=0.4, markersize=5, **look)
        middle = pd.DataFrame(values).median(axis=1)
        # Later markers are hollow, so that two equal series can both be seen.
        fill = {"markerfacecolor": "none", "markersize": 9} if number else {}
        ax.plot(middle.index, middle, ls=DASHES[number], lw=2, label=name, **look, **fill)
    ax.set(xscale="log" if "x" in log else "linear", yscale="log" if "y" in log else "linear")
    ax.set_xticks(middle.index, [_short(value) for value in middle.index])
    ax.xaxis.set_minor_locator(NullLocator())
    if level is not None:
        ax.axhline(level, color=INK, linestyle=":", linewidth=1.2)
    if "y" in log:
        low, high = ax.get_ylim()
        ax.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if high < 200 * low else (1,)))
        ax.yaxis.set_major_formatter("{x:,g}")
        ax.yaxis.set_minor_locator(NullLocator())
    else:
        high = ax.get_ylim()[1]
        ax.set_ylim(span or (-0.03 * high, 1.04 * high))
    if percent:
        ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    if len(series) > 1:
        legend(ax)
    ax.grid(axis="y", color="#e6e8eb")
    return picture(ax, title, alt)


def dots(x: ArrayLike, y: ArrayLike, *, axes: tuple[str, str], title: str, alt: str) -> Picture:
    """Points, with the straight line through zero that fits them best."""
    ax, xs, ys = new_axes(axes), np.asarray(x), np.asarray(y)
    ax.plot(xs, ys, marker(0), color=colour(0))
    ax.axline((0, 0), slope=xs @ ys / (xs @ xs), color=INK, linestyle=":", linewidth=1.2)
    ax.set(xlim=(0, 1.1 * xs.max()), ylim=(0, 1.1 * ys.max()))
    return picture(ax, title, alt)


def _short(value: float) -> str:
    return f"{value / 1000:g}k" if value >= 1000 and value % 1000 == 0 else f"{value:g}"


def break_even(speed_ups: pd.DataFrame, *, title: str, alt: str) -> Picture:
    """A grid of speed-ups with n upwards and m across, and a fence between gain and loss."""
    ax, values = new_axes(("columns, m", "rows, n")), speed_ups.to_numpy()
    shades = LinearSegmentedColormap.from_list("", [colour(1), "white", colour(5)])
    ax.imshow(np.log10(values), cmap=shades, vmin=-1, vmax=1, origin="lower", aspect="auto")
    pays = values > 1
    for (i, j), value in np.ndenumerate(values):
        text = "<0.01" if value < 0.01 else f"{value:.{2 if value < 1 else 1}f}"
        weight = "bold" if pays[i, j] else "normal"
        ax.text(j, i, text, ha="center", va="center", size=11, color=INK, weight=weight)
    for i, j in np.argwhere(pays[1:] != pays[:-1]):
        ax.plot([j - 0.5, j + 0.5], [i + 0.5] * 2, color=INK, linewidth=2.5)
    for i, j in np.argwhere(pays[:, 1:] != pays[:, :-1]):
        ax.plot([j + 0.5] * 2, [i - 0.5, i + 0.5], color=INK, linewidth=2.5)
    ax.set_xticks(range(values.shape[1]), [f"{m:,}" for m in speed_ups.columns])
    ax.set_yticks(range(values.shape[0]), [f"{n:,}" for n in speed_ups.index])
    return picture(ax, title, alt)


def digits(rows: Mapping[str, ArrayLike], *, title: str, alt: str) -> Picture:
    """One named line of 8 × 8 pictures for each table of 64 columns."""
    ax = new_axes()
    lines = [
        np.hstack([np.pad(image, 1) for image in np.reshape(table, (-1, 8, 8))])
        for table in rows.values()
    ]
    ax.imshow(np.vstack(lines), cmap="gray_r", vmin=0, vmax=16, interpolation="nearest")
    ax.set_yticks(10 * np.arange(len(rows)) + 4.5, list(rows))
    ax.set_xticks([])
    ax.tick_params(length=0)
    ax.spines[:].set_visible(False)
    return picture(ax, title, alt)
