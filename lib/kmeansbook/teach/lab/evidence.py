"""Are there clusters, and how many?"""

from dataclasses import dataclass

import numpy as np

from ...choosing import Gap, gap, silhouette
from ...fitting import quick_kmeans
from ...inputs import as_count, count_distinct
from .. import plots
from .gap_allowances import even_out
from .gap_on_the_sphere import gap_on_the_ground
from .points import HEAVY, Points
from .report import Report

FEW = 30  # rows


@dataclass(frozen=True, repr=False, eq=False)
class Evidence:
    """The gap says whether there are clusters, and the silhouette suggests how many.

    Attributes:
        points: What was tested.
        gap: The gap statistic.
        sses: The SSE for each K from 1.
        silhouettes: The mean silhouette for each K from 2.
        notes: How the columns were changed for the gap.
    """

    points: Points
    gap: Gap
    sses: dict[int, float]
    silhouettes: dict[int, float]
    notes: list[str]

    @property
    def k(self) -> int:
        """The suggested K. It is 1 if there is no evidence of clusters."""
        return (
            1 if self.gap.best_k == 1 else max(self.silhouettes, key=self.silhouettes.__getitem__)
        )

    def verdict(self) -> list[str]:
        """The finding in words."""
        most = max(self.sses)
        if self.k == 1:
            lines = [
                "No evidence of clusters.",
                f"For K up to {most}, cutting these rows gains no more than cutting noise does.",
            ]
        else:
            lines = [
                f"There is evidence of clusters. Start with K = {self.k}.",
                f"The gap chooses K = {self.gap.best_k}, and the mean silhouette is highest at "
                f"K = {self.k}, where it is {self.silhouettes[self.k]:.2f}.",
            ]
            if self.silhouettes[self.k] < 0.25:
                lines.append("That is low: these clusters overlap a lot.")
        if self.k == most and self.sses[most] > 0 and len(self.points.X) >= FEW:
            lines.append(f"No K above {most} was tried. Raise max_k to look further.")
        if len(self.points.X) < FEW:
            lines.append(f"With only {len(self.points.X)} rows, do not rely on this verdict.")
        lines += self.notes
        return lines + self.points.sampled("The elbow, the silhouette and the gap used")

    def report(self) -> Report:
        """The verdict, with the curves behind it."""
        ks, best = list(self.sses), self.gap.best_k
        found = "finds clusters" if best > 1 else "finds no clusters"
        pictures = plots.gap_plot(
            self.gap,
            title=f"The gap {found}; the dotted line is its choice",
            alt=f"The gap for each K. The smallest K that is near the highest gap is {best}.",
        ) + plots.lines(
            ks[1:],
            {"silhouette": list(self.silhouettes.values())},
            axes=("K", "mean silhouette"),
            mark=self.k if self.k > 1 else None,
            title=f"The silhouette is highest at K = {self.k}"
            if self.k > 1
            else "The silhouette has a highest point even with no clusters",
            alt="The mean silhouette for each K: "
            + ", ".join(f"{value:.2f} at {k}" for k, value in self.silhouettes.items()),
        )
        left = 100 * np.array(list(self.sses.values())) / self.sses[1]
        pictures += plots.lines(
            ks,
            {"SSE": left},
            axes=("K", "SSE (% of the SSE at K = 1)"),
            from_zero=True,
            title="The SSE falls with any data, so look for an elbow",
            alt=f"The SSE falls from 100% at K = 1 to {left[-1]:.0f}% at K = {ks[-1]}.",
        )
        return Report(self.verdict(), pictures=pictures)

    def __repr__(self) -> str:
        return "\n".join(self.verdict())

    def _repr_html_(self) -> str:
        return self.report()._repr_html_()


def weigh(points: Points, max_k: int = 8, seed: int = 0) -> Evidence:
    """Try each K up to `max_k`, on a sample if the table is large."""
    rows = points.sample()
    X = points.X[rows]
    most = count_distinct(X, enough=min(as_count(max_k, "max_k", least=2), len(X) // 2))
    if most < 2:
        raise ValueError("Nearly all the rows are the same in these columns. Choose other columns.")
    X = X / np.abs(X).max()  # no verdict depends on the unit, and now no square overflows
    ks = range(1, most + 1)
    runs = {k: quick_kmeans(X, k, seed) for k in ks}
    if points.scale == "sphere":
        gaps, notes = gap_on_the_ground(points.X[rows], ks, seed), list[str]()
    else:
        evened, notes = even_out(points, rows, seed)
        gaps = gap(evened, ks, seed, references=10 if X.size > HEAVY else 20)
    return Evidence(
        points,
        gaps,
        {k: run.sse for k, run in runs.items()},
        {k: float(silhouette(X, runs[k].labels).mean()) for k in ks[1:]},
        notes,
    )
