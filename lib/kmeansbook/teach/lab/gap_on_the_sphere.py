"""The gap statistic for places. Noise in a box would float, so it is drawn on the ground."""

from collections.abc import Sequence

import numpy as np

from ...choosing import Gap
from ...fitting import quick_kmeans
from ...inputs import Floats
from ...reduction import pca
from .flat_map import flatten, lift


def gap_on_the_ground(arrows: Floats, ks: Sequence[int], seed: int, references: int = 20) -> Gap:
    """Like ``kb.gap``, with noise spread evenly over a patch of ground round the places."""
    rng, flat = np.random.default_rng(seed), flatten(arrows)
    turned = flat @ pca(flat).axes.T

    def noise() -> Floats:
        spots = np.empty((0, 2))
        while len(spots) < len(arrows):
            drawn = rng.uniform(turned.min(axis=0), turned.max(axis=0), (len(arrows), 2))
            spots = np.vstack([spots, drawn[(drawn**2).sum(axis=1) <= 4]])
        return lift(spots[: len(arrows)])

    def log_sses(rows: Floats) -> Floats:
        with np.errstate(divide="ignore"):
            return np.log([quick_kmeans(rows, k, rng).sse for k in ks])

    logs = np.array([log_sses(noise()) for _ in range(references)])
    errors = logs.std(axis=0) * np.sqrt(1 + 1 / references)
    return Gap(np.array(ks), logs.mean(axis=0) - log_sses(arrows), errors)
