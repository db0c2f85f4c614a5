"""What a clustering hands back, and how it labels new points."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from .geometry import EUCLIDEAN, Geometry
from .inputs import Floats, Labels, in_safe_units, require_columns
from .tuned.settling import assign


def nearest(X: ArrayLike, centroids: ArrayLike, geometry: Geometry = EUCLIDEAN) -> Labels:
    """The number of the nearest centroid, for each row of X. A tie goes to the lowest number.

    Taught in chapter 2.
    """
    points = geometry.points(X)
    return _nearest(points, geometry.centres(centroids, points, "centroids"), geometry)


def _nearest(points: Floats, centres: Floats, geometry: Geometry) -> Labels:
    _, unit = in_safe_units(np.array([points.min(), points.max(), centres.min(), centres.max()]))
    return assign(points if unit == 1 else points / unit, centres / unit, geometry)


class NotConvergedWarning(UserWarning):
    """The loop reached its iteration cap while labels were still changing."""


@dataclass(frozen=True, repr=False, eq=False)
class Clustering:
    """The end of a run.

    Attributes:
        centroids: One row for each cluster.
        labels: Each point's cluster number, from 0 to K − 1.
        sse: The sum of squared distances from each point to its own centroid.
        n_iter: How many times the centroids were moved. `kmeans` does not count its swaps.
        converged: False if the iteration cap stopped the run.
        geometry: The distance and the centre that were used.
        columns: The names of the columns, if X was a DataFrame.
    """

    centroids: Floats
    labels: Labels
    sse: float
    n_iter: int
    converged: bool
    geometry: Geometry = EUCLIDEAN
    columns: tuple[object, ...] = field(default=(), kw_only=True)

    @property
    def sizes(self) -> Labels:
        """How many points each cluster has."""
        return np.bincount(self.labels, minlength=len(self.centroids))

    def predict(self, X: ArrayLike) -> Labels:
        """The cluster that each row of X belongs to."""
        return _nearest(self._new_points(X), self.centroids, self.geometry)

    def _new_points(self, X: ArrayLike) -> Floats:
        require_columns(X, self.columns)
        points, width = self.geometry.points(X), self.centroids.shape[1]
        if points.shape[1] != width:
            raise ValueError(
                f"X has the wrong width: it has {points.shape[1]} column(s), and the fit had "
                f"{width}. A single point needs two pairs of brackets, as in [[1, 2]]."
            )
        return points

    def __repr__(self) -> str:
        total = "SSE" if self.geometry.power == 2 else "total distance"
        ending = "converged" if self.converged else "NOT converged"
        lines = [
            f"{len(self.labels)} points, K = {len(self.centroids)}, {total} {self.sse:.6g}, "
            f"{ending} after {self.n_iter} round{'' if self.n_iter == 1 else 's'}",
            "cluster   size  centroid",
        ]
        for number, (size, centroid) in enumerate(zip(self.sizes[:12], self.centroids)):
            shown = [
                f"{value:.4g}" if abs(value) < 1e3 else f"{value:.12g}" for value in centroid[:6]
            ]
            lines.append(f"{number:7} {size:6}  ({', '.join(shown + ['…'] * (len(centroid) > 6))})")
        if len(self.centroids) > 12:
            lines.append(f"… and {len(self.centroids) - 12} more")
        return "\n".join(lines)
