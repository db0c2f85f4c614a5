"""How far to trust a clustering: whether it follows the valleys, is stable, or could mislead."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from ...choosing import stability
from ...compare import differing
from ...inputs import count_distinct
from ...reduction import standardize
from .curves import halves
from .members import distances
from .report import Report

if TYPE_CHECKING:
    from .outcome import Outcome

STABLE, SHAKY = 0.05, 0.15  # difference rates
HEAVY = 5_000  # numbers in a sample, above which stability is tested at one K only
ASTRAY = 0.2  # a cluster matches a group if neither has more than this share outside the other
TWINS = 0.85  # a correlation


def meaning(outcome: Outcome) -> str:
    """Whether these clusters are the groups that were found, or slices."""
    found, k = outcome.evidence.found, outcome.k
    if found.k == 1:
        if k == 1:
            return "There are no separate groups. To cut the rows into slices, choose a K."
        return "There are no separate groups, so these are only slices of one cloud."
    if k > found.k:
        return f"Valleys part only {found.k} groups, so some of these clusters are slices."
    if k < found.k:
        return f"Valleys part {found.k} groups, so some of these clusters mix groups."
    both = outcome.labels[found.rows], found.labels
    astray = differing(*both)
    if any((np.bincount(each, astray) > ASTRAY * np.bincount(each)).any() for each in both):
        words = (
            "These clusters are not the groups that the valleys part: k-means found a lower SSE "
            "by cutting elsewhere. They may still be useful, as slices."
        )
        mend = "Or try only the columns in which the groups differ, another scale, or chapter 6."
        return words if outcome.points.scale == "sphere" else f"{words} {mend}"
    return "The borders between these clusters follow the valleys."


def steadiness(outcome: Outcome, seed: int) -> Report:
    """Whether two halves of the rows give the same clusters, at this K and those near it."""
    points, tested = outcome.points, max(outcome.k, 2)
    X = points.X[points.sample()]
    most = count_distinct(X, enough=min(tested + 2, len(X) // 2))
    if tested > most:
        return Report([f"There are too few different rows to test K = {tested} on halves."])
    ks = [tested] if X.size > HEAVY or tested > 10 else range(max(2, tested - 1), most + 1)
    rates = {k: stability(X, k, seed) for k in ks}
    typical = np.median(rates[tested])
    verdict = ["stable", "only fairly stable", "not stable"][np.digitize(typical, [STABLE, SHAKY])]
    lines = [
        f"K = {tested} is {verdict}.",
        f"The rows were cut into two random halves, {len(rates[tested])} times. "
        f"The median difference rate between the halves' clusters is {typical:.0%}.",
    ]
    if typical < SHAKY and (upsets := int((rates[tested] > 2 * SHAKY).sum())):
        lines.append(f"But it was over {2 * SHAKY:.0%} in {upsets} of those tries.")
    if outcome.k == 1:
        lines.insert(0, "One cluster cannot disagree with itself, so this tests a cut in two.")
    if typical >= SHAKY:
        lines.append("Other rows would give other clusters, so do not report these as groups.")
    elif outcome.evidence.k == 1:
        lines.append("There are no separate groups, and stable slices are still slices.")
    return Report(lines + points.sampled("The test used"), (), [halves(rates)])


def cautions(outcome: Outcome) -> Iterator[str]:
    """The ways in which k-means could mislead on this table."""
    points, sizes = outcome.points, outcome.sizes
    if outcome.k == 1:
        yield "Kinds that overlap, and very small groups, leave no valley. They may still be there."
    else:
        own, rival, _ = distances(outcome)
        torn = int((rival < 1.2 * own).sum())
        yield (
            "K-means puts every row wholly in one cluster, and makes the means differ even in "
            f"noise. Here {torn:,} of the {len(own):,} rows are almost as near to another centroid."
        )
        if sizes.max() > 4 * sizes.min():
            yield (
                f"The clusters have from {sizes.min():,} to {sizes.max():,} rows. K-means tends to "
                "cut a large group, and to give its edge to a small neighbour."
            )
    if points.scale != "sphere" and len(points.names) > 2:
        scaled = standardize(points.X[points.sample()])
        together = np.triu(scaled.T @ scaled / len(scaled), 1)
        a, b = divmod(int(np.abs(together).argmax()), len(together))
        if abs(together[a, b]) > TWINS:
            yield (
                f"{points.names[a]} and {points.names[b]} nearly follow from each other "
                f"(a correlation of {together[a, b]:.2f}), so what they measure counts twice."
            )
    if any(points.table.columns[name].ranks for name in points.names):
        yield "Ranks take the steps between answers to be equal, and people may not mean them so."
    if (left := 1 - points.used.mean()) >= 0.05:
        yield f"{left:.0%} of the rows were left out, and they may differ from the rest."
