"""Watch bisecting k-means grow its tree, one split at a time."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..bisecting import Bisection, bisect
from ..inputs import Floats
from .replay import Explorer, Frame, Run, View

TREE = Path(__file__).with_suffix(".js")


def explore_splits(
    X: Floats, k: int = 3, seed: int = 0, *, ks: Sequence[int] = range(2, 8), trials: int = 1
) -> Explorer:
    """An explorer of bisecting on two-column data. One run for each split lets luck show."""

    def run(k: int, seed: int) -> Run:
        return Run(X, split_frames(bisect(X, k, seed, trials=trials)))

    view = View(f"{len(X)} points, marked by cluster.", step="split", addon=TREE)
    return Explorer(run, {"K": ks, "seed": range(10)}, view, {"K": k, "seed": seed})


def split_frames(
    result: Bisection, flatten: Callable[[Floats], Floats] = lambda rows: rows
) -> list[Frame]:
    """One frame before any split, and one after each."""
    frames: list[Frame] = []
    root: dict[str, Any] = {"cluster": 0, "size": len(result.labels), "born": 0}
    leaves = {0: root}
    for done in range(len(result.centroids)):
        stage = result.cut(done + 1)
        caption, candidates = "Start: all the points are one cluster.", []
        if done:
            split = stage.tree[-1]
            halves = {
                j: {"cluster": j, "size": int(stage.sizes[j]), "born": done}
                for j in (split.cluster, split.new)
            }
            parent = leaves[split.cluster]
            parent["halves"] = list(halves.values())
            leaves.update(halves)
            sizes = " and ".join(str(half["size"]) for half in halves.values())
            caption = f"Split {done}: a cluster of {parent['size']} becomes {sizes}."
            candidates = [
                [j, total, j == split.cluster, result.cut(done).sizes[j]]
                for j, total in split.totals.items()
            ]
        extra = {"tree": root, "candidates": candidates}  # the script hides what is not yet born
        frames.append(
            Frame(
                caption, flatten(stage.centroids), stage.labels, stage.sse, stage.sizes, extra=extra
            )
        )
    return frames
