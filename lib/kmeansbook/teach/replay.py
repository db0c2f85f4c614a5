"""The explorer's machinery: real sliders, linked in the browser to runs computed beforehand.

No slider calls Python, so an explorer works the same with a kernel and on a static page.
replay.js is the browser's half.
"""

import gzip
import itertools
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import numpy as np
import traitlets
from numpy.typing import ArrayLike

from ..inputs import Floats, Labels
from .drawing import bundle
from .palette import COLOURS

SCRIPT = Path(__file__).with_suffix(".js")


@dataclass(frozen=True)
class Frame:
    """One position of the step slider.

    Attributes:
        caption: What has just happened.
        centroids: Where to draw the centroids, in the picture's coordinates.
        labels: The cluster of each drawn point, or None before any is assigned.
        sse: The value for the readout and the trace.
        sizes: The clusters' sizes, where they are not the counts of `labels`. Empty, to show none.
        notes: Further lines for the readout.
        ringed: The rows of the points to ring.
        extra: Anything that an add-on script draws.
    """

    caption: str
    centroids: Floats
    labels: Labels | None = None
    sse: float | None = None
    sizes: Labels | None = None
    notes: Sequence[str] = ()
    ringed: ArrayLike = ()
    extra: Any = None


@dataclass(frozen=True)
class Run:
    """What one setting of the sliders shows: points in the picture's plane, and the frames."""

    points: Floats
    frames: Sequence[Frame]


@dataclass(frozen=True)
class View:
    """What stays the same while the sliders move.

    Attributes:
        alt: What the picture shows, for a reader who cannot see it.
        axes: The names of the two axes.
        cells: Whether to draw Voronoi cells. They are true only for flat, two-column data.
        trails: Whether to draw the path that each centroid has taken.
        bounds: (left, right, low, high). By default the view holds everything in every run.
        refit: Fit the view to each run's own points instead.
        measure: The name of the number that `Frame.sse` holds.
        step: What one move of the step slider is called.
        areas: Polygons to fill behind the points, such as land.
        lines: Lines to draw behind the points, such as roads.
        addon: A script that adds to the drawing; see `addon` in replay.js.
        extra: Anything that the add-on needs in every frame.
        shape: The picture's width ÷ height, for one that needs the explorer's whole width.
        on_paper: The sliders' values in the printed book, where they differ from the first ones.
    """

    alt: str
    axes: tuple[str, str] = ("x", "y")
    cells: bool = False
    trails: bool = False
    bounds: tuple[float, float, float, float] | None = None
    refit: bool = False
    measure: str = "SSE"
    step: str = "half-step"
    areas: Sequence[ArrayLike] = ()
    lines: Sequence[ArrayLike] = ()
    addon: Path | None = None
    extra: Any = None
    shape: float | None = None
    on_paper: Mapping[str, Any] | None = None


class Screen(anywidget.AnyWidget):
    """The picture, the readout and the trace. It gains one trait for each slider."""

    _css = SCRIPT.with_suffix(".css").read_text(encoding="utf-8")
    runs = traitlets.Bytes().tag(sync=True)
    step = traitlets.Int().tag(sync=True)
    last_step = traitlets.Int().tag(sync=True)

    def __init__(self, addon: Path | None, **traits: Any) -> None:
        self._esm = bundle(addon or SCRIPT)
        super().__init__(**traits)


class Explorer(widgets.VBox):
    """Sliders above a picture.

    ``run(*values)`` is called once for every combination of the sliders' values, in the order of
    `sliders`. `initial` says where sliders start; by default, at their first value. If any run has
    more than one frame there are also step and play controls, and the trace follows the run.
    Otherwise the trace is drawn against K.
    """

    def __init__(
        self,
        run: Callable[..., Run],
        sliders: Mapping[str, Sequence[Any]],
        view: View,
        initial: Mapping[str, Any] | None = None,
    ) -> None:
        values = {name: list(options) for name, options in sliders.items()}
        chosen = {name: (initial or {}).get(name, options[0]) for name, options in values.items()}
        controls = [_slider(name, values[name], chosen[name]) for name in values]
        self.runs = {setting: run(*setting) for setting in itertools.product(*values.values())}
        last = len(self.runs[tuple(chosen.values())].frames) - 1
        self.screen = Screen(view.addon, step=last, last_step=last)
        linked = []
        for number, slider in enumerate(controls):
            trait = "index" if isinstance(slider, widgets.SelectionSlider) else "value"
            name = f"slider_{number}"
            self.screen.add_traits(**{name: traitlets.Int(getattr(slider, trait)).tag(sync=True)})
            widgets.jsdlink((slider, trait), (self.screen, name))
            first = 0 if trait == "index" else slider.min
            options = values[slider.description]
            linked.append({"name": slider.description, "first": first, "values": options})
        self.screen.runs = _pack(list(self.runs.values()), linked, view)
        if any(len(each.frames) > 1 for each in self.runs.values()):
            controls += self._step_controls(last)
        panel = widgets.Box(controls).add_class("kb-controls")
        super().__init__([panel, self.screen])
        self.add_class("kb-explorer")

    def _step_controls(self, last: int) -> list[widgets.Widget]:
        step = widgets.IntSlider(last, min=0, max=last, description="step")
        play = widgets.Play(last, min=0, max=last, interval=700, show_repeat=False)
        for control in (step, play):
            widgets.jsdlink((self.screen, "last_step"), (control, "max"))
            widgets.jslink((self.screen, "step"), (control, "value"))
        return [step, play]

    def __repr__(self) -> str:
        return f"<Explorer: {len(self.runs)} runs>"


def _slider(name: str, values: list[Any], chosen: Any) -> widgets.Widget:
    if chosen not in values:
        raise ValueError(f"{name} starts at {chosen!r}, which is not on its slider: {values}.")
    whole = all(isinstance(value, int) for value in values)
    if whole and values == list(range(values[0], values[0] + len(values))):
        return widgets.IntSlider(chosen, min=values[0], max=values[-1], description=name)
    return widgets.SelectionSlider(options=values, value=chosen, description=name)


def _pack(runs: list[Run], sliders: list[dict[str, Any]], view: View) -> bytes:
    """The runs as gzipped JSON. Labels hardly change between frames, so they shrink well."""
    tables = {run.points.tobytes(): run.points for run in runs}
    numbers = {key: number for number, key in enumerate(tables)}
    span = min(float(np.ptp(table, axis=0).max()) for table in tables.values()) or 1.0
    digits = 4 - int(np.floor(np.log10(span)))

    def plain(array: Any) -> Any:
        if np.asarray(array).dtype.kind != "f":
            return array.tolist()
        return np.vectorize(lambda v: round(float(v), digits), otypes=[float])(array).tolist()

    def frame(each: Frame) -> dict[str, Any]:
        labels, sizes = each.labels, each.sizes
        if sizes is None and labels is not None:
            sizes = np.bincount(labels, minlength=len(each.centroids))
        text = None if labels is None else "".join(map(chr, (labels + ord("A")).tolist()))
        return {**vars(each), "labels": text, "sizes": sizes}

    content = {
        "view": {name: value for name, value in vars(view).items() if name != "addon"},
        "colours": COLOURS,
        "sliders": sliders,
        "tables": list(tables.values()),
        "runs": [
            {"table": numbers[run.points.tobytes()], "frames": [frame(f) for f in run.frames]}
            for run in runs
        ],
    }
    text = json.dumps(content, default=plain, separators=(",", ":"), allow_nan=False)
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)
