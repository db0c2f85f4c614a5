"""Checks for chapter 8."""

import numpy as np

from ...fitting import lloyd
from ...reduction import pca
from .marking import Answer, expect


def covariance_table(answer: Answer) -> None:
    small = np.array([[1.0, 3], [2, 6], [6, 6]])
    wider = np.array([[2.0, 0, 9], [4, 1, 7], [4, 5, 2], [9, 3, 1], [1, 6, 6]])
    for X in (small, wider):
        n, centred, shifted = len(X), X - X.mean(axis=0), X - X.mean()
        mistakes = {
            "Divide by n − 1, not by n.": centred.T @ centred / n,
            "These are sums. Divide them by n − 1.": centred.T @ centred,
            "Centre the columns first: subtract each one's mean.": X.T @ X / (n - 1),
            "The mean needs axis=0: one value for each column.": shifted.T @ shifted / (n - 1),
            "This pairs rows with rows. Pair the columns.": centred @ centred.T / (n - 1),
            "np.cov treats each row as a feature, unless you tell it otherwise.": np.cov(X),
            "These are only the variances. Pair each column with every other too.":
                X.var(axis=0, ddof=1),
        }  # fmt: skip
        expect(answer, [X], np.cov(X.T), mistakes)


def components_by_share(answer: Answer) -> None:
    cases = [([60.0, 25, 9, 4, 2], 0.05), ([0.5, 4, 1, 2, 0.5], 0.125), ([0.03, 0.01, 0.0], 0.2)]
    for values, Q in cases:
        variances = np.array(values)
        shares = variances / variances.sum()
        mistakes = {
            "Compare shares with Q, not variances. Divide by the total first.":
                (variances >= Q).sum(),
            "A share of exactly Q is kept too.": (shares > Q).sum(),
            "That is how many are dropped. Count those that are kept.": (shares < Q).sum(),
            "Count the components that pass, to get one number.": shares >= Q,
        }  # fmt: skip
        expect(answer, [variances, Q], (shares >= Q).sum(), mistakes)


def sse_after_reducing(answer: Answer) -> None:
    X = np.random.default_rng(0).normal(size=(30, 4)) * [3, 2.5, 2, 1.5] + 10

    for p, rows in [(1, [0, 15]), (2, [0, 10, 20])]:
        components = pca(X, p)
        Y = components.transform(X)
        run = lloyd(Y, Y[rows])
        means = np.array([X[run.labels == label].mean(axis=0) for label in run.labels])
        squares = ((X - means) ** 2).sum(axis=1)
        mistakes = {
            "That is the SSE in the reduced columns. Score the labels on X itself.": run.sse,
            "That is the direct run's SSE. Cluster the reduced rows.": lloyd(X, X[rows]).sse,
            "These are distances, not squared distances.": np.sqrt(squares).sum(),
            "Take each cluster's mean in X. A restored centroid lacks the dropped components.":
                ((X - components.restore(run.centroids)[run.labels]) ** 2).sum(),
        }  # fmt: skip
        expect(answer, [X, p, rows], squares.sum(), mistakes)
