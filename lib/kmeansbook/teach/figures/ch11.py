"""The pictures of chapter 11."""

import numpy as np

from ...fitting import kmeans
from ...inputs import Floats, Labels
from ...reduction import standardize
from .. import data, plots
from ..picture import Picture, row


def real_and_random() -> Picture:
    """Three clusters of the penguins, and of random numbers in the same ranges."""
    real = data.penguins()[["flipper_length_mm", "bill_length_mm"]].dropna().to_numpy()
    noise = np.random.default_rng(0).uniform(real.min(axis=0), real.max(axis=0), real.shape)
    panels = [
        (noise, "File A gives three tidy clusters", "An even spread of points, cut into three."),
        (real, "So does file B", "Three crowds of points that touch, each one a cluster."),
    ]
    return row(
        *(
            plots.clusters(
                X,
                kmeans(standardize(X), 3).labels,
                axes=("flipper length (mm)", "bill length (mm)"),
                equal=False,
                title=title,
                alt=alt,
            )
            for X, title, alt in panels
        )
    )


def two_scales(spent: Floats, plain: Labels, logged: Labels) -> Picture:
    """The customers' clusters without logs, and with them."""
    return plots.clusters(
        spent,
        plain,
        axes=("spent on paint", "spent on tools"),
        equal=False,
        title="Without logs, the long tail gets a cluster",
        alt="Most customers crowd into one corner. The second cluster is a thin spray beyond it.",
    ) + plots.clusters(
        np.log(spent),
        logged,
        axes=("log of spent on paint", "log of spent on tools"),
        equal=False,
        title="With logs, each kind of customer gets one",
        alt="Two round crowds of equal size, each one a cluster.",
    )
