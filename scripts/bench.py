"""Measure kb.kmeans and kb.lloyd against other libraries, as ratios within one run.

Usage: python scripts/bench.py [better] [everyday] [column] [faster] [bigger]    (all by default)
"""

import json
import statistics
import sys
import time
import tracemalloc
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import faiss
import kmeans1d
import numpy as np
from bkmeans import BKMeans
from sklearn.cluster import KMeans
from sklearn.datasets import load_digits

import kmeansbook as kb
from kmeansbook.inputs import Floats

BENCHMARKS = Path(__file__).resolve().parents[2] / "shared" / "benchmarks"
SEEDS = range(20)
Fit = Callable[[Floats, int, int], Any]  # from X, K and a seed to the centroids
FITS: dict[str, Fit] = {
    "ours": lambda X, k, seed: kb.kmeans(X, k, seed, progress=False).centroids,
    "`n_init=10`": lambda X, k, seed: (
        KMeans(k, n_init=10, random_state=seed).fit(X).cluster_centers_
    ),
    "bkmeans": lambda X, k, seed: BKMeans(n_clusters=k, random_state=seed).fit(X).cluster_centers_,
    "`n_init=1`": lambda X, k, seed: KMeans(k, n_init=1, random_state=seed).fit(X).cluster_centers_,
}


def timed(call: Callable[[], Any], repeats: int = 1) -> tuple[Any, float]:
    """A call's result, and its least time."""
    seconds = []
    for _ in range(repeats):
        began = time.perf_counter()
        result = call()
        seconds.append(time.perf_counter() - began)
    return result, min(seconds)


def rest() -> None:
    """Let one library's idle threads stop spinning before the next is timed."""
    time.sleep(0.3)


def after_a_rest(call: Callable[[], Any], repeats: int) -> float:
    """A call's least time."""
    rest()
    return timed(call, repeats)[1]


def for_each_seed(fit: Fit, X: Floats, k: int) -> tuple[list[Floats], float]:
    """A library's centroids from each seed, and the time that all of them took."""
    rest()
    return timed(lambda: [fit(X, k, seed) for seed in SEEDS])


def centroid_index(found: Floats, true: Floats) -> int:
    """How many centroids of one set are nearest to none of the other's, whichever way is worse."""
    return max(len(b) - len(set(kb.nearest(a, b))) for a, b in [(found, true), (true, found)])


def better() -> None:
    """Finding every true cluster, and reaching known optima."""
    if not BENCHMARKS.is_dir():
        print("The labelled sets are not in ../shared/benchmarks, so that part is left out.")
        return
    print(f"| Set | K | Found all: {' | '.join(FITS)} | Time ÷ `n_init=10`'s | ÷ bkmeans's |")
    print("|---" * 8 + "|")
    totals = np.zeros(len(FITS))
    for name in ("s1", "s3", "a1", "a3", "unbalance"):
        X, labels = (np.loadtxt(BENCHMARKS / f"{name}{part}.txt") for part in ("", ".labels"))
        true = np.array([X[labels == label].mean(axis=0) for label in np.unique(labels)])
        fits, seconds = zip(*(for_each_seed(fit, X, len(true)) for fit in FITS.values()))
        found = [f"{sum(centroid_index(c, true) == 0 for c in each)}/{len(SEEDS)}" for each in fits]
        totals += seconds
        ratios = f"{seconds[0] / seconds[1]:.2f} | {seconds[0] / seconds[2]:.2f}"
        print(f"| {name} | {len(true)} | {' | '.join(found)} | {ratios} |")
    print(f"\nTotal time ÷ `n_init=10`'s: {totals[0] / totals[1]:.2f}")
    print(f"Total time ÷ bkmeans's: {totals[0] / totals[2]:.2f}")

    hits = np.array(
        [
            [kb.kmeans(X, int(k), seed).sse <= sse * (1 + 1e-6) for seed in SEEDS]
            for name, optima in json.loads((BENCHMARKS / "optima.json").read_text()).items()
            for X in [np.loadtxt(BENCHMARKS / f"{name}.txt")]
            for k, sse in optima.items()
        ]
    )
    print(
        f"Optima of iris and ruspini: {hits[:, 0].sum()}/{len(hits)} with the default seed, "
        f"{hits.mean():.1%} over seeds 0 to 19\n"
    )


def blobs(n: int, d: int, count: int, spread: float) -> Floats:
    """Blobs of unit variance, about centres drawn from a normal with deviation `spread`."""
    rng = np.random.default_rng(0)
    return rng.normal(0, spread, (count, d))[rng.integers(count, size=n)] + rng.normal(size=(n, d))


def noise(n: int, d: int) -> Floats:
    """Standard normal values."""
    return np.random.default_rng(0).normal(size=(n, d))


def by_chords(fit: Fit) -> Fit:
    """A flat library on the sphere: it clusters the places' unit vectors."""
    return lambda X, k, seed: kb.sphere.to_places(fit(kb.sphere.to_vectors(X), k, seed))


def by_arcs(X: Floats, k: int, seed: int) -> Floats:
    """Ours on the sphere."""
    return kb.kmeans(X, k, seed, geometry=kb.sphere.GEOMETRY, progress=False).centroids


def everyday() -> None:
    """The shapes that students have: wide, small, with many clusters, and on the sphere."""
    flat = list(FITS.values())[:3]
    on_sphere = [by_arcs, *map(by_chords, flat[1:])]
    even, grouped = map(kb.sphere.to_places, (noise(10_000, 3), blobs(10_000, 3, 30, 6)))
    print("| Table, K | Time ÷ `n_init=10`'s | SSE against it | Seeds worse ", end="")
    print("| Time ÷ bkmeans's | SSE against it |\n" + "|---" * 6 + "|")
    for about, X, k, fits in [
        ("100 × 1,000 noise", noise(100, 1000), 10, flat),
        ("500 × 20 noise", noise(500, 20), 50, flat),
        ("300 × 2 noise", noise(300, 2), 8, flat),
        ("150 × 4 noise", noise(150, 4), 3, flat),
        ("The digits", load_digits().data, 10, flat),
        ("10,000 places, evenly spread", even, 8, on_sphere),
        ("10,000 places in 30 groups", grouped, 8, on_sphere),
    ]:
        geometry = kb.EUCLIDEAN if fits is flat else kb.sphere.GEOMETRY
        found, seconds = zip(*(for_each_seed(fit, X, k) for fit in fits))
        ours, *theirs = np.array([[geometry.assign(X, c)[1].sum() for c in each] for each in found])
        ten, breathing = (
            f"{seconds[0] / time:.2f} | {ours.mean() / sses.mean() - 1:+.2%}"
            for time, sses in zip(seconds[1:], theirs)
        )
        worse = (ours > theirs[0] * (1 + 1e-9)).sum()
        print(f"| {about}, {k} | {ten} | {worse}/{len(SEEDS)} | {breathing} |")

    places = kb.sphere.to_places(noise(100_000, 3))
    mine, ten_runs = (timed(partial(fit, places, 20, 0))[1] for fit in on_sphere[:2])
    print(f"\n100,000 places, K = 20: {mine:.1f} s, or {mine / ten_runs:.2f} of `n_init=10`'s")
    X = noise(10_000, 384)
    result = kb.lloyd(X, random_rows(X, 100), progress=False)
    model = KMeans(100, init=result.centroids, n_init=1).fit(X)
    turns = [[after_a_rest(partial(m.predict, X), 5) for m in (result, model)] for _ in range(4)]
    print(f"predict, 10,000 × 384, K = 100: {np.divide(*np.min(turns, axis=0)):.2f} of its time\n")


def column() -> None:
    """One long column, against the compiled exact method and against ten restarts."""
    X = noise(100_000, 1)
    for k in (10, 100):
        result, mine = timed(partial(kb.kmeans, X, k, progress=False))
        exact, compiled = timed(partial(kmeans1d.cluster, X[:, 0], k))
        model, ten_runs = timed(partial(KMeans(k, n_init=10, random_state=0).fit, X))
        same = "the same" if kb.difference_rate(result.labels, exact.clusters) == 0 else "OTHER"
        print(
            f"100,000 values, K = {k}: {mine:.1f} s; {mine / compiled:.1f} of kmeans1d's time, "
            f"with {same} clusters; {mine / ten_runs:.1f} of `n_init=10`'s, whose SSE is "
            f"{model.inertia_ / result.sse - 1:.2%} higher"
        )
    print()


def random_rows(X: Floats, k: int) -> Floats:
    """The start that every library gets."""
    return X[np.random.default_rng(1).choice(len(X), k, replace=False)]


def faiss_run(X: Floats, start: Floats, rounds: int) -> None:
    """The same number of rounds in faiss, which works in float32 and has no stopping rule."""
    model = faiss.Kmeans(
        X.shape[1],
        len(start),
        niter=rounds,
        max_points_per_centroid=len(X),
        min_points_per_centroid=1,
    )
    model.train(X.astype(np.float32), init_centroids=start.astype(np.float32))


def faster() -> None:
    """One run from the same start."""
    from kmeansbook.teach.study import paper_data

    print(
        "| Rows × columns, K | Data | Rounds | Same labels | Ours ÷ scikit-learn | Ours ÷ faiss |"
    )
    print("|---|---|---|---|---|---|")
    ratios = []
    for about, X, k in [
        ("5 blobs, spread 4", blobs(300, 2, 5, 4), 5),
        ("7 blobs, spread 0.8", blobs(13_611, 16, 7, 0.8), 7),
        ("the paper's, R = 0", paper_data(10_000, 100, 0, 0), 100),
        ("uniform", np.random.default_rng(0).random((10_000, 10)), 100),
        ("30 blobs, spread 3", blobs(262_144, 3, 30, 3), 16),
        ("100 blobs, spread 20", blobs(100_000, 2, 100, 20), 100),
    ]:
        start, repeats = random_rows(X, k), 1 if X.size > 250_000 or k > 50 else 15
        ours = kb.lloyd(X, start, progress=False)
        model, elkan = (
            KMeans(k, init=start, n_init=1, tol=0, max_iter=10_000, algorithm=algorithm)
            for algorithm in ("lloyd", "elkan")
        )
        calls: list[Callable[[], Any]] = [
            partial(kb.lloyd, X, start, progress=False),
            partial(faiss_run, X, start, ours.n_iter),
            partial(model.fit, X),
            partial(elkan.fit, X),
        ]
        # They take turns, so that a busy moment on the machine does not fall on one alone.
        turns = [[after_a_rest(call, repeats) for call in calls] for _ in range(4)]
        mine, in_faiss, *rivals = np.min(turns, axis=0)
        ratios.append(mine / min(rivals))
        same = "yes" if np.array_equal(ours.labels, model.labels_) else "NO"
        print(
            f"| {len(X):,} × {X.shape[1]}, {k} | {about} | {ours.n_iter} | {same} "
            f"| {ratios[-1]:.2f} | {mine / in_faiss:.2f} |"
        )
    print(f"\nGeometric mean against scikit-learn: {statistics.geometric_mean(ratios):.2f}\n")


def bigger() -> None:
    """Memory, and how the time of a round grows with the rows."""
    warnings.simplefilter("ignore", kb.NotConvergedWarning)
    X = blobs(1_000_000, 16, 100, 1)
    run = partial(kb.lloyd, start=random_rows(X[:250_000], 100), max_iter=20, progress=False)
    seconds = [timed(partial(run, X[:n]), 2)[1] for n in (250_000, 500_000, 1_000_000)]
    print("20 rounds on ¼, ½ and 1 million × 16, K = 100, relative time:", end=" ")
    print(", ".join(f"{each / seconds[0]:.1f}" for each in seconds))
    tracemalloc.start()
    run(X)
    extra = tracemalloc.get_traced_memory()[1]
    print(
        f"Memory for the million: {extra / 1e6:.0f} MB beyond the input's {X.nbytes / 1e6:.0f} MB"
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (better, everyday, column, faster, bigger)}
    for name in sys.argv[1:] or parts:
        parts[name]()
