"""The playground's data sets, and the playground as a widget for JupyterLab."""

from pathlib import Path
from typing import Any

import anywidget
import numpy as np
import traitlets
from numpy.typing import ArrayLike

from ...inputs import Floats, as_points, count_distinct
from .. import data
from ..drawing import bundle
from ..palette import COLOURS

MAX_POINTS = 5_000
SCRIPT = bundle(Path(__file__).with_name("playground.js"))
STYLE = Path(__file__).with_name("playground.css").read_text(encoding="utf-8")


def _entry(
    title: str, points: Floats, k: int, axes: tuple[str, str] = ("x", "y")
) -> dict[str, Any]:
    low, high = (points.min(axis=0), points.max(axis=0)) if len(points) else ([0, 0], [12, 9])
    margin = 0.1 * float(np.subtract(high, low).max()) or 1.0
    bounds = [low[0] - margin, high[0] + margin, low[1] - margin, high[1] + margin]
    return {"title": title, "points": points.tolist(), "k": k, "axes": axes, "bounds": bounds}


def content() -> dict[str, Any]:
    """What the script needs. Links name these sets, so add to them and never change one."""
    shapes = {name: points.round(2) for name, (points, _) in data.awkward_shapes().items()}
    rng = np.random.default_rng(0)
    grid = [[5.0 * x, 4.5 * y] for x in range(5) for y in range(5)]
    outlier = np.vstack([data.blobs([[0, 0], [5, 0]], 20, 0.8)[0], [40, 3]])
    sets = {
        "beans": _entry("beans", data.beans()[0], 3, data.BEAN_AXES),
        "four": _entry("four groups", data.four_groups(), 4),
        "nine": _entry("nine groups", data.nine_groups(), 9),
        "grid": _entry("25 groups", data.blobs(grid, 16, 0.8)[0].round(2), 25),
        "moons": _entry("moons", shapes["moons"], 2),
        "rings": _entry("rings", shapes["rings"], 2),
        "stretched": _entry("stretched groups", shapes["stretched"], 3),
        "unequal": _entry("unequal groups", shapes["unequal"], 2),
        "outlier": _entry("an outlier", outlier.round(2), 2),
        "noise": _entry("even noise", rng.uniform(0, 10, (300, 2)).round(2), 4),
        "large": _entry(
            "2,000 points", data.blobs(rng.uniform(0, 24, (8, 2)), 250, 1.3)[0].round(2), 8
        ),
        "blank": _entry("draw your own", np.empty((0, 2)), 3),
    }
    return {"sets": sets, "colours": COLOURS}


class Playground(anywidget.AnyWidget):
    """Drag centroids, draw points and step through the loop, in JupyterLab.

    Args:
        X: Your own points, with two columns and at most 5,000 rows.
        link: A link from the playground's page, to open the same situation.
    """

    _esm = SCRIPT
    _css = STYLE
    content = traitlets.Dict().tag(sync=True)
    link = traitlets.Unicode().tag(sync=True)

    def __init__(self, X: ArrayLike | None = None, link: str = "") -> None:
        shown = content()
        if X is not None:
            points = as_points(X)
            if points.shape[1] != 2 or len(points) > MAX_POINTS:
                raise ValueError(
                    f"The playground takes two columns and at most {MAX_POINTS:,} rows, but X has "
                    f"shape {points.shape}. Choose two columns, or a sample of the rows."
                )
            yours = _entry("your points", points, count_distinct(points, enough=3))
            shown["sets"] = {"yours": yours, **shown["sets"]}
        super().__init__(content=shown, link=link.rpartition("#")[2])

    def __repr__(self) -> str:
        return "<Playground>"
