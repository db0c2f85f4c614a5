"""One clustering of a reader's table: look at it, describe it, test it, name it and save it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ... import sphere
from ...fitting import kmeans
from ...geometry import mean
from ...inputs import Floats, Labels, as_count, count_distinct
from ..files import write_whole
from ..tables import writing
from ..tables.refusal import Refusal
from . import atlas, handing_in, judging, members, profiles, views
from .evidence import Evidence
from .points import Points
from .report import Report

if TYPE_CHECKING:
    from ..replay import Explorer


@dataclass(frozen=True, repr=False, eq=False)
class Outcome:
    """A clustering of the rows in use.

    Attributes:
        evidence: What was found about K, and for which points.
        labels: The cluster of each row in use.
        centres: Each cluster's mean in the original units; or for places, its centre.
        seed: The seed of the fit.
        given_names: What the reader calls each cluster, or "".
        words: What the reader wrote for the report.
    """

    evidence: Evidence
    labels: Labels
    centres: Floats
    seed: int = 0
    given_names: tuple[str, ...] = ()
    words: dict[str, str] = field(default_factory=dict)
    _tests: dict[int, Report] = field(default_factory=dict)  # of stability, by seed

    @property
    def points(self) -> Points:
        """What was clustered."""
        return self.evidence.points

    @property
    def k(self) -> int:
        """The number of clusters."""
        return len(self.centres)

    @property
    def sizes(self) -> Labels:
        """The number of rows in each cluster."""
        return np.bincount(self.labels)

    @property
    def names(self) -> list[str]:
        """What each cluster is called."""
        return [name or f"cluster {j}" for j, name in enumerate(self.given_names or [""] * self.k)]

    @property
    def comparable(self) -> list[str]:
        """The columns that `against` can take."""
        return list(profiles.comparable(self))

    def __repr__(self) -> str:
        return f"K = {self.k}. Rows in each cluster: {', '.join(f'{n:,}' for n in self.sizes)}."

    def named(self, names: Sequence[str] | None) -> Outcome:
        """The same clusters with a name each, from cluster 0 on. "" or None leaves a number."""
        if names is None:
            return replace(self, given_names=())
        if not isinstance(names, list | tuple) or len(names) != self.k:
            raise Refusal(
                f"There are {self.k} clusters, so they need a list of {self.k} names.",
                f"Give a list such as {[f'kind {j}' for j in range(self.k)]}, or None.",
            )
        return replace(self, given_names=tuple(" ".join(str(n or "").split()) for n in names))

    def explained(
        self, author: str = "", question: str = "", choices: str = "", doubts: str = ""
    ) -> Outcome:
        """The same clusters, with the reader's own words for the report and the workbook."""
        words = {"author": author, "question": question, "choices": choices, "doubts": doubts}
        return replace(self, words={name: str(each).strip() for name, each in words.items()})

    def look(self, across: str | None = None, up: str | None = None) -> Report:
        """The clusters on two columns that you name. Otherwise on PCA's plane, and on a map."""
        points, lines = self.points, [repr(self), judging.meaning(self)]
        if self.sizes.min() < max(2, len(self.labels) / 100):
            lines.append("One cluster is tiny. Check its rows for a typing error or an outlier.")
        if across or up:
            lines = ["The same clusters, seen from another side."]
            drawn = [views.two_columns(self, *filter(None, (across, up)))]
        elif points.scale == "sphere":
            drawn = atlas.on_a_map(self)
        elif len(points.names) > 2:
            drawn = [views.plane(self), *atlas.on_a_map(self)]
        else:
            drawn = [views.two_columns(self, *points.names), *atlas.on_a_map(self)]
        return Report(lines + points.sampled("Every row has its label. A picture shows"), (), drawn)

    def profile(self) -> Report:
        """Each cluster's centre and spread, in the original units."""
        return profiles.profile(self)

    def members(self) -> Report:
        """The most typical rows of each cluster, and those on its border."""
        return members.members(self)

    def against(self, column: str | None = None) -> Report:
        """The clusters against a column that was left out; by default, the most telling four."""
        return profiles.against(self, column)

    def stability(self, seed: int | None = None) -> Report:
        """Whether two halves of the rows give the same clusters, at this K and those near it."""
        seed = self.seed if seed is None else seed
        if seed not in self._tests:
            self._tests[seed] = judging.steadiness(self, seed)
        return self._tests[seed]

    def cautions(self) -> Report:
        """The ways in which k-means could mislead on this table."""
        return Report(["How k-means could mislead here.", *judging.cautions(self)])

    def explore(self) -> Explorer:
        """An explorer of single runs, on up to 400 of the rows."""
        from .exploring import explorer

        return explorer(self.points, self.k)

    def export(self, kind: str = "xlsx") -> bytes:
        """The workbook ("xlsx"), its first sheet alone ("csv"), or the report ("html")."""
        if kind == "xlsx":
            return handing_in.workbook(self)
        if kind == "csv":
            return writing.to_csv(self.points.table, handing_in.new_columns(self))
        if kind == "html":
            return handing_in.page(self)
        raise Refusal(f"The result can be saved as .xlsx, .csv or .html, not as {kind!r}.")

    def file_name(self, kind: str = "xlsx") -> str:
        """A name for that export."""
        what = "report" if kind == "html" else "clusters"
        return f"{Path(self.points.table.name).stem}-{what}.{kind}"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a new .xlsx, .csv or .html file. It never replaces a file."""
        path = Path(path).expanduser()
        content = self.export(path.suffix.lower().lstrip("."))
        if os.path.lexists(path):
            raise Refusal(f"{path} is there already, and is kept. Choose a new name.")
        try:
            write_whole(path, content)
        except OSError as error:
            raise Refusal(f"Cannot write {path}: {error.strerror}. Try another folder.") from None


def cluster(evidence: Evidence, k: int | None = None, seed: int = 0) -> Outcome:
    """Cluster every row in use; by default, with the K that the evidence suggests."""
    points, k = evidence.points, evidence.k if k is None else as_count(k, "K")
    if (most := count_distinct(points.X, enough=k)) < k:
        raise Refusal(f"K can be at most {most}, since only {most} of the rows are different.")
    if points.scale == "sphere":
        run = kmeans(points.values, k, seed, geometry=sphere.GEOMETRY)
        return Outcome(evidence, run.labels, run.centroids, seed)
    run = kmeans(points.X, k, seed)
    centres = [mean(points.values[run.labels == j]) for j in range(k)]
    return Outcome(evidence, run.labels, np.array(centres), seed)
