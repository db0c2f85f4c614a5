"""Are there clusters, and how many?"""

from dataclasses import dataclass, replace

import numpy as np

from ...choosing import silhouette
from ...counting import ClusterCount, count_clusters
from ...fitting import quick_kmeans
from ...inputs import as_count, count_distinct
from ...reduction import standardize
from ..tables.refusal import Refusal
from ..tables.table import listing
from .curves import evidence_pictures
from .points import SAMPLE, Points
from .report import Report

FEW = 100  # rows
NUMBERS = 150_000  # the search for valleys gets fewer rows of a wide table, to stay near this
COARSE = 10  # different values in a column
APART = 1.0  # groups differ in a column if their mean ranks span this many standard deviations


@dataclass(frozen=True, repr=False, eq=False)
class Evidence:
    """Whether valleys part the rows into groups, and the curves that go with a choice of K.

    Attributes:
        points: What was tested.
        found: What ``kb.count_clusters`` found.
        sses: The SSE for each K from 1.
        silhouettes: The mean silhouette for each K from 2.
        seed: What fixed the random choices.
    """

    points: Points
    found: ClusterCount
    sses: dict[int, float]
    silhouettes: dict[int, float]
    seed: int

    @property
    def k(self) -> int:
        """The suggested K. It is 1 if there are no separate groups."""
        return self.found.k if self.found.k in self.sses else self.peak

    @property
    def peak(self) -> int:
        """The K with the highest silhouette."""
        return max(self.silhouettes, key=self.silhouettes.__getitem__)

    def verdict(self) -> list[str]:
        """The finding in words."""
        lines = self._groups() if self.found.k > 1 else self._one_cloud()
        looked = self.points.sampled("The search for valleys used", len(self.found.rows))
        return lines + looked + self.points.sampled("The SSE and the silhouette used")

    def _one_cloud(self) -> list[str]:
        lines = [
            "No separate groups.",
            "No valley parts these rows: each dip is shallow, could be chance, or does not go all "
            "the way across.",
            "That does not prove that they are of one kind. Kinds that overlap look like this too.",
        ]
        if any(len(np.unique(column)) <= COARSE for column in self.points.values.T):
            lines.append("The steps of a column with few values, such as yes and no, do not count.")
        if len(self.points.X) < FEW:
            lines.append(f"With only {len(self.points.X)} rows, even clear groups can be missed.")
        return [*lines, "You can still choose a K, and cut useful slices. Call them slices."]

    def _groups(self) -> list[str]:
        found, names = self.found, self.points.names
        left, middle, right = found.border.counts
        lines = [
            f"There are separate groups. Start with K = {self.k}.",
            f"Rows in the clearest valley: {middle:,}. On its two sides: {left:,} and {right:,}.",
        ]
        if (rows := len(self.points.X)) < FEW / 2:
            lines.append(f"With only {rows} rows, take this as a hint. Fifty or more are better.")
        if self.k != found.k:
            lines.append(f"There are {found.k} groups, but max_k is lower. Leave max_k out.")
        elif self.k != self.peak:
            lines.append(f"The silhouette is highest at K = {self.peak}, so look at that too.")
        if self.points.scale != "sphere" and 0 < len(telling := self._telling()) < len(names):
            lines.append(f"The groups differ in {listing(telling)}, and little in the rest.")
        return lines

    def _telling(self) -> list[str]:
        """The columns in which the groups differ. Ranks keep a long tail from hiding that."""
        values, labels = self.points.values[self.found.rows], self.found.labels
        ranks = standardize(np.transpose([np.sort(c).searchsorted(c) for c in values.T]))
        means = np.array([ranks[labels == j].mean(axis=0) for j in range(self.found.k)])
        return [n for n, apart in zip(self.points.names, np.ptp(means, axis=0)) if apart > APART]

    def report(self) -> Report:
        """The verdict, with the pictures behind it."""
        return Report(self.verdict(), pictures=evidence_pictures(self))

    def __repr__(self) -> str:
        return "\n".join(self.verdict())

    def _repr_html_(self) -> str:
        return self.report()._repr_html_()


def _count(points: Points, seed: int) -> ClusterCount:
    rows = points.sample(max(SAMPLE, NUMBERS // points.X.shape[1]))
    # Centred columns have no logs, so the test cannot try a log scale that the fit will not get.
    found = count_clusters(standardize(points.X[rows]), seed)
    border = replace(found.border, rows=rows[found.border.rows])
    return replace(found, rows=rows[found.rows], border=border)


def weigh(points: Points, max_k: int | None = None, seed: int = 0) -> Evidence:
    """Look for separate groups, in a sample if the table is large. No K is above `max_k`."""
    limit = None if max_k is None else as_count(max_k, "max_k", least=2)
    found = _count(points, seed)
    X = points.X[points.sample()]
    most = count_distinct(X, enough=min(limit or max(8, found.k + 3), len(X) // 2))
    if most < 2:
        raise Refusal("Nearly all the rows are the same in these columns. Choose other columns.")
    X = X / np.abs(X).max()  # neither curve depends on the unit, and now no square overflows
    runs = {k: quick_kmeans(X, k, seed) for k in range(1, most + 1)}
    return Evidence(
        points,
        found,
        {k: run.sse for k, run in runs.items()},
        {k: float(silhouette(X, run.labels).mean()) for k, run in runs.items() if k > 1},
        seed,
    )
