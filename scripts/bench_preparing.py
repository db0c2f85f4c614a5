"""What the lab's defaults do to families of simulated tables: the rates in docs/preparing.md.

Usage: python scripts/bench_preparing.py
"""

import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from families import CLOUDS, GROUPS

from kmeansbook.teach import lab

ROWS = (30, 300, 3_000)
TABLES = 20  # of each family and size
WEIGHED = 300  # rows in the tables that also get a verdict


def tables(name: str, rows: int) -> Iterator[tuple[lab.Points, int]]:
    """Tables of one family as the lab prepares them, each with its true K."""
    for number in range(TABLES):
        rng = np.random.default_rng([zlib.crc32(name.encode()), rows, number])
        drawn: Any = (CLOUDS | GROUPS)[name](rng, rows)
        X, k = drawn if name in GROUPS else (drawn, 1)
        names = [f"measure {j}" for j in range(X.shape[1])]
        yield lab.choose(pd.DataFrame(X, columns=names), names), k


def show(*cells: object) -> None:
    """One row of a Markdown table."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    show("Family", *(f"Left out of {rows:,} rows" for rows in ROWS), "With logs", "Right K")
    show(*["---"] * (len(ROWS) + 3))
    for name in CLOUDS | GROUPS:
        prepared = {rows: list(tables(name, rows)) for rows in ROWS}
        lost = [np.mean([len(p.left_rows) for p, _ in each]) for each in prepared.values()]
        logs = sum(bool(points.logs) for points, _ in prepared[WEIGHED])
        right = sum(lab.weigh(points).k == k for points, k in prepared[WEIGHED])
        show(name, *(f"{rows:.2g}" for rows in lost), f"{logs}/{TABLES}", f"{right}/{TABLES}")
