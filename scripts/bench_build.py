"""Time the build in a copy of the book: cold, and after a change to each chapter's figures.

Usage: python scripts/bench_build.py [COMMIT]    (also time a cold build of that commit)
Build once beforehand, so that no download is timed.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def build(copy: Path) -> float:
    """The seconds that `kmeansbook build` takes in a copy, with that copy's own library."""
    command, began = [sys.executable, "-m", "kmeansbook.cli.main", "build"], time.perf_counter()
    environment = os.environ | {"PYTHONPATH": str(copy / "lib")}
    subprocess.run(command, cwd=copy, env=environment, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def main(folder: Path, commits: list[str]) -> None:
    copy = folder / "now"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "_build", "__pycache__"))
    cold = build(copy)
    print(f"cold: {cold:.0f} s", flush=True)
    for commit in commits:
        subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, folder / commit], check=True)
        subprocess.run(["git", "checkout", "-q", commit], cwd=folder / commit, check=True)
        other = build(folder / commit)
        print(f"cold, at {commit}: {other:.0f} s. Now it is {cold / other:.2f} of that", flush=True)
    for path in [copy / "book" / "glossary.md", *sorted(copy.glob("lib/*/teach/figures/ch*.py"))]:
        with path.open("a", encoding="utf-8") as file:
            file.write("\n")
        again = build(copy)
        print(
            f"after a change to {path.name}: {again:.0f} s, {again / cold:.2f} of cold", flush=True
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        main(Path(work), sys.argv[1:])
