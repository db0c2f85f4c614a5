"""Time every step of chapter 11's lab on 100,000 rows by 20 columns, and find the peak memory.

Usage: python scripts/bench_lab.py [groups-csv | noise-csv | groups-xlsx ...]    (all by default)

Each file is made first, and then goes through the lab in a new process. It needs Linux or macOS.
"""

import multiprocessing
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROWS, COLUMNS = 100_000, 20
CASES = ["groups-csv", "noise-csv", "groups-xlsx"]


def make(path: Path) -> None:
    """Five Gaussian groups, or one Gaussian cloud, on which k-means is slow to settle."""
    import numpy as np
    import pandas as pd

    rng = np.random.default_rng(0)
    X = rng.normal(size=(ROWS, COLUMNS))
    if path.stem == "groups":
        X += rng.normal(0, 3, (5, COLUMNS))[rng.integers(5, size=ROWS)]
    frame = pd.DataFrame(X.round(4)).add_prefix("x")
    if path.suffix == ".csv":
        frame.to_csv(path, index=False)
    else:
        frame.to_excel(path, index=False)


def measure(path: Path) -> None:
    """Run the chapter's steps with K = 5, drawing each one's output as a notebook would."""
    began = time.perf_counter()
    from kmeansbook.teach import lab

    seconds = {"import": time.perf_counter() - began}

    def step(name: str, work: Callable[[], Any]) -> Any:
        start = time.perf_counter()
        value = work()
        getattr(value, "_repr_html_", str)()
        seconds[name] = seconds.get(name, 0) + time.perf_counter() - start
        return value

    table = step("read", lambda: lab.open_table(path))
    step("choose", lambda: lab.preview(table))
    step("choose", lambda: lab.survey(table))
    points = step("choose", lambda: lab.choose(table))
    evidence = step("weigh", lambda: lab.weigh(points))
    result = step("cluster", lambda: lab.cluster(evidence, 5))
    for view in (result.look, result.profile, result.members, result.against, result.explore):
        step("pictures", view)
    step("stability", result.stability)
    step("export", lambda: lab.download(result))
    step("export", lambda: lab.download(result, "html"))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6
    print(
        f"{path.name} ({path.stat().st_size / 1e6:.0f} MB): {sum(seconds.values()):.0f} s, "
        f"peak {megabytes:.0f} MB, suggested K = {evidence.k}\n  "
        + ", ".join(f"{name} {value:.1f}" for name, value in seconds.items())
    )


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(CASES):
        sys.exit(f"There is no case {unknown.pop()}. Choose from {', '.join(CASES)}.")
    with tempfile.TemporaryDirectory() as folder:
        for case in sys.argv[1:] or CASES:
            for job in (make, measure):
                file = Path(folder, case.replace("-", "."))
                process = multiprocessing.get_context("spawn").Process(target=job, args=[file])
                process.start()
                process.join()
                if process.exitcode:
                    sys.exit(process.exitcode)
