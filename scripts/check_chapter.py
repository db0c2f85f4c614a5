"""Check one chapter: its style, its stored outputs by nbval, its skeleton and its exercises.

Usage: python scripts/check_chapter.py N    (such as 4, or appendix)
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TESTS = ["tests/teaching/test_notebooks.py", "tests/teaching/test_exercises.py"]


def check(notebook: Path) -> int:
    """Run the checks until one fails, and return its status."""
    for command in [
        ["ruff", "check", "lib", str(notebook)],
        ["ruff", "format", "--check", "lib", str(notebook)],
        ["pytest", "-q", "-k", notebook.stem, *TESTS, str(notebook)],
    ]:
        if status := subprocess.call([sys.executable, "-m", *command], cwd=ROOT):
            return status
    return 0


if __name__ == "__main__":
    chapters = {
        path.name.split("-")[0].lstrip("0"): path for path in ROOT.glob("notebooks/*.ipynb")
    }
    chosen = chapters.get("".join(sys.argv[1:]).lstrip("0"))
    if chosen is None:
        sys.exit("Name a chapter, as in `make chapter N=4` or `make chapter N=appendix`.")
    sys.exit(check(chosen))
