"""Run the whole PCA study of chapter 8, and store it in data/pca-study.json. It takes minutes."""

import argparse
import os
import platform
import re
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_info
from tqdm import tqdm

from kmeansbook.teach import timing
from kmeansbook.teach.study import grid, paper_data, protocol, stored

METHOD = (
    "Both runs start from the same K = round(sqrt(n)) evenly spaced rows, and go on until no label "
    "changes. The loop is unpruned, in float64, with its distances from matrix products. T_direct, "
    "T_reduce and T_cluster are ms of processor time (time.process_time) with one BLAS thread: the "
    f"least of up to {timing.REPEATS} calls, stopping once {timing.ENOUGH_SECONDS} s is spent. "
    "The machine need not be idle. t_direct and t_reduced are rounds. sse_ratio is the SSE of the "
    "reduced run's labels over that of the direct run's, both in the original columns. eigen_ms "
    "times numpy.linalg.eigh alone, by m, on the covariance for n = 10,000 and R = 0."
)


def machine() -> dict[str, str]:
    """The processor and the software that the times belong to."""
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = named[1] if named else platform.processor()
    blas = {
        f"{each['internal_api']} ({each.get('architecture', 'default')} kernels)"
        for each in threadpool_info()
        if each["user_api"] == "blas"
    }
    versions = [f"Python {platform.python_version()}", f"NumPy {np.__version__}", *sorted(blas)]
    return {
        "hardware": f"{processor}, {platform.machine()}, {os.cpu_count()} cores, one used",
        "software": ", ".join([platform.system(), *versions]),
    }


def eigen_ms(m: int) -> float:
    """The time for step 4 of PCA alone."""
    return timing.timed(np.linalg.eigh, np.cov(paper_data(10_000, m, 0).T))[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=stored.FILE, help="where to write the results")
    out = parser.parse_args().out
    if out.is_dir() or not os.access(out if out.exists() else out.parent, os.W_OK):
        parser.error(f"cannot write {out}. Name a file in a folder that you may write to.")
    settings = grid.all_settings()
    records = list(tqdm(protocol.run_trials(settings), "trials", total=len(settings)))
    eigen = {m: eigen_ms(m) for m in tqdm(grid.WIDTHS, "eigenvectors")}
    about = {"command": "python scripts/pca_study.py", "method": METHOD, **machine()}
    stored.save(out, about, records, eigen)
    print(f"Wrote {len(records)} trials to {out}")


if __name__ == "__main__":
    main()
