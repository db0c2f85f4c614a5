"""The photograph and its explorer, the points that a round skips, swaps, and a map's breaks."""

import base64
import io
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.colors import ListedColormap
from numpy.typing import NDArray
from PIL import Image

from ...fitting import lloyd
from ...inputs import Floats
from ...result import Clustering
from ...starts import plus_plus_start, sample_start
from ..drawing.live import Live
from ..maps import DEGREES, LINE, layer, world_axes
from ..palette import INK, colour
from ..picture import Panel, Picture, legend, new_axes, picture
from ..plots import XY, draw_cells, draw_centroids, draw_points, true_to_scale
from ..replay import Explorer, Frame, Run, View

Pixels = NDArray[np.uint8]


def saved(image: Image.Image, kind: str, **options: Any) -> bytes:
    """The bytes of an image as a real file of that kind."""
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def with_palette(result: Clustering, shape: tuple[int, ...]) -> Image.Image:
    """An image that stores one label for each pixel, and the centroids as its palette."""
    image = Image.fromarray(result.labels.astype(np.uint8).reshape(shape[:2]))
    image.putpalette(result.centroids.round().astype(np.uint8).tobytes())
    return image


def _url(image: Image.Image) -> str:
    return "data:image/png;base64," + base64.b64encode(saved(image, "png")).decode()


def photo(image: Image.Image, *, title: str, alt: str) -> Picture:
    """An image as it is, pixel for pixel."""
    return Picture((Panel(_url(image), title, alt),))


def own_photo(pixels: Pixels, centroids: Floats, *, name: str, still: Picture) -> Live:
    """A photograph beside its repainting by `centroids`. The reader may change K, or the photo."""
    packed = saved(Image.fromarray(pixels), "webp", lossless=True, method=1)
    return Live(
        "ch10_own_photo",
        {"photo": base64.b64encode(packed).decode(), "name": name, "centroids": centroids},
        title="A few colours are nearly enough",
        task="Choose a photograph of your own, and slide K. How few colours does it need? Your "
        "file never leaves this browser. It may have up to 50 MB and 120 million pixels.",
        alt="A photograph, the same photograph repainted in K colours, and those colours.",
        still=still,
    )


def explore_photo(pixels: Pixels, k: int) -> Explorer:
    """Single k-means++ runs on the colours of a photograph."""
    colours = pixels.reshape(-1, 3)

    def run(k: int, seed: int) -> Run:
        result = lloyd(colours, plus_plus_start(colours, k, seed))
        bits = int(np.ceil(np.log2(k)))
        ratio = 24 * len(colours) / (bits * len(colours) + 24 * k)
        note = f"With its palette, it is {ratio:.1f} times smaller than the raw pixels."
        caption = f"{k} colours, so {bits} bit{'s' * (bits > 1)} for each pixel."
        frame = Frame(caption, result.centroids, None, result.sse, result.sizes, [note])
        return Run(np.array([[0.0, 0.0], [255, 255]]), [frame])

    view = View(
        "A photograph of a cup of coffee, repainted in K colours.",
        addon=Path(__file__).with_name("ch10_photo.js"),
        extra=_url(Image.fromarray(pixels)),
    )
    return Explorer(run, {"K": [2, 3, 4, 6, 8, 12, 16, 32], "seed": range(5)}, view, {"K": k})


def skipped(
    X: Floats, centroids: Floats, looked: NDArray[np.bool_], *, title: str, alt: str
) -> Picture:
    """The points that one round looks at, over those that it skips."""
    ax = new_axes(XY)
    ax.scatter(*X[~looked].T, s=7, color="#b9bec4", linewidths=0, label="skipped", zorder=2)
    ax.scatter(*X[looked].T, s=14, color=colour(4), marker="x", lw=1, label="looked at", zorder=3)
    draw_centroids(ax, centroids, size=70)
    true_to_scale(ax)
    draw_cells(ax, centroids)
    legend(ax)
    return picture(ax, title, alt)


def swapped(X: Floats, run: Clustering, start: Floats, *, title: str, alt: str) -> Picture:
    """The end of a run, with an arrow from each centroid that `start` puts somewhere else."""
    ax = new_axes(XY)
    draw_points(ax, X, run.labels)
    draw_centroids(ax, run.centroids, size=70)
    moved = (start != run.centroids).any(axis=1)
    for old, new in zip(run.centroids[moved], start[moved]):
        arrow = {"arrowstyle": "-|>", "lw": 2.5, "color": INK, "mutation_scale": 20}
        ax.annotate("", new, old, arrowprops=arrow, zorder=6)
    true_to_scale(ax)
    draw_cells(ax, run.centroids)
    return picture(ax, title, alt)


def storm_map(squares: pd.Series, breaks: Sequence[float], *, title: str, alt: str) -> Picture:
    """Counts of storms, coloured by the stretch that holds each. A break is a stretch's top.

    The index has each square's row and column: latitude // 2, and longitude east of 0° // 2.
    """
    grid = squares.unstack().reindex(index=range(-45, 45), columns=range(180)).to_numpy()
    stretch = np.ma.masked_where(np.isnan(grid), np.searchsorted(breaks, grid))
    tops = [*np.floor(breaks).astype(int), squares.max()]
    lows = [squares.min(), *np.add(tops[:-1], 1)]
    shades = ListedColormap(colormaps["YlGnBu"](np.linspace(0.22, 1, len(tops))))

    ax = world_axes(180, reach=65)
    ax.figure.set_layout_engine("none")  # it would shrink the map to make room for the scale
    ax.set_position((0.1, 0, 0.9, 1))
    ax.set_autoscale_on(False)
    image = ax.imshow(
        stretch, shades, vmin=-0.5, vmax=len(tops) - 0.5, interpolation="nearest",
        origin="lower", extent=(-180, 180, -90, 90), transform=ax.projection, zorder=2,
    )  # fmt: skip
    ax.add_geometries(layer("coast"), DEGREES, facecolor="none", edgecolor=LINE, lw=0.5, zorder=3)
    scale = ax.figure.colorbar(image, ax.inset_axes((0, 1.04, 1, 0.06)), location="top")
    scale.set_ticks(range(len(tops)), labels=[f"{low}–{top}" for low, top in zip(lows, tops)])
    scale.set_label("storms recorded in a square", fontsize=12, color=INK)
    scale.ax.tick_params(labelsize=11, colors=INK, length=0)
    return picture(ax, title, alt)


def explore_swaps(
    X: Floats, swap: Callable[[Floats, Clustering], Floats], k: int, ks: Iterable[int]
) -> Explorer:
    """From a single run, make `swap(X, run)` the next start for as long as that helps."""

    def run(k: int, seed: int) -> Run:
        best = lloyd(X, sample_start(X, k, seed))
        frames = [Frame("The loop alone stops here.", best.centroids, best.labels, best.sse)]
        while True:
            start = swap(X, best)
            trial = lloyd(X, start)
            if trial.sse >= best.sse * (1 - 1e-9):
                break
            moved = (start != best.centroids).any(axis=1)
            frames[-1] = replace(frames[-1], extra=[best.centroids[moved][0], start[moved][0]])
            best = trial
            caption = f"Swap {len(frames)}, and the loop run again."
            frames.append(Frame(caption, best.centroids, best.labels, best.sse))
        frames[-1] = replace(frames[-1], notes=["The next swap does not help, so the search ends."])
        return Run(X, frames)

    view = View(
        "Groups of points; an arrow shows the next swap.",
        cells=True,
        step="swap",
        addon=Path(__file__).with_name("ch10_swaps.js"),
    )
    return Explorer(run, {"K": list(ks), "seed": range(8)}, view, {"K": k})
