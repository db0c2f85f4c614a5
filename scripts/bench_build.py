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


def build(copy: Path, python: str = sys.executable) -> float:
    """The seconds that `kmeansbook build` takes in a copy, with that copy's own library."""
    command, began = [python, "-m", "kmeansbook.cli.main", "build"], time.perf_counter()
    environment = os.environ | {"PYTHONPATH": str(copy / "lib")}
    subprocess.run(command, cwd=copy, env=environment, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def build_commit(commit: str, copy: Path) -> float:
    """The seconds for a cold build of another commit, with that commit's own dependencies."""
    subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, copy], check=True)
    python = str(copy / ".venv" / Path(sys.executable).relative_to(sys.prefix))
    for command in (
        ["git", "checkout", "-q", commit],
        [sys.executable, "-m", "venv", ".venv"],
        [python, "-m", "pip", "install", "-q", "-r", "requirements.txt"],
    ):
        subprocess.run(command, cwd=copy, check=True)
    build(copy, python)  # makes its downloads
    shutil.rmtree(copy / "_build")
    return build(copy, python)


def main(folder: Path, commits: list[str]) -> None:
    copy = folder / "now"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "_build", "__pycache__"))
    cold = build(copy)
    print(f"cold: {cold:.0f} s", flush=True)
    for commit in commits:
        other = build_commit(commit, folder / commit)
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
