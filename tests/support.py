"""What several test modules need: the notebooks, random tables and background commands."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
import numpy as np

ROOT = Path(__file__).resolve().parents[1]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
CHAPTERS = [path for path in NOTEBOOKS if path.name[0].isdigit()]
# The nine tables are a record to look things up in. Every other notebook is a lesson, with an
# explorer, a quiz and exercises.
LESSONS = [path for path in NOTEBOOKS if path.stem != "appendix-nine-tables"]
KMEANSBOOK = [sys.executable, "-m", "kmeansbook.cli.main"]


def cells(path, tag=None):
    found = nbformat.read(path, as_version=4).cells
    return [cell for cell in found if tag is None or tag in cell.metadata.get("tags", [])]


def coding_exercises():
    """name -> (notebook, starter, solution)"""
    found = {}
    for path in NOTEBOOKS:
        for starter in cells(path, "exercise"):
            if starter.cell_type == "code":
                name = re.search(r"^check\((\w+)\)", starter.source, re.MULTILINE)[1]
                (solution,) = (c for c in cells(path, "solution") if f"check({name})" in c.source)
                assert name not in found
                found[name] = (path, starter.source, solution.source)
    return found


def figures_to_handle(path):
    return path.read_text("utf-8").count("<Figure to handle:")


def digits(labels):
    return "".join(map(str, labels))


def random_table(seed):
    """Loose groups of a random size and width, and a K for them."""
    rng = np.random.default_rng(seed)
    n, d, k = rng.integers(20, 200), rng.integers(1, 7), int(rng.integers(1, 9))
    return rng.normal(size=(n, d)) + 3 * rng.normal(size=(5, d))[rng.integers(5, size=n)], k


@contextmanager
def serving(command, log, pattern, **options):
    """Start a server, and yield the address that it prints."""
    with log.open("w") as output:
        process = subprocess.Popen(
            command, stdout=output, stderr=output, start_new_session=True, **options
        )
    try:
        deadline = time.monotonic() + 600
        while not (found := re.search(pattern, log.read_text())):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield found[0]
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(timeout=60)


def answers_file(answers, student=""):
    """A my-answers.py of version 2, by docs/formats.md."""
    text = "# My answers to Sorting Beans\n# Format: 2\n"
    text += f"# Student: {json.dumps(student)}\n" * bool(student)
    for name, code in answers.items():
        escaped = code.replace("\\", "\\\\").replace("'''", "\\'" * 3)
        text += f"\n\nanswer(\"1.1\", \"{name}\", '''\\\n{escaped}\n''')\n"
    return text


def first_edition_file(answers):
    """A my-answers.py of version 1."""
    head = "# My answers to Sorting Beans\nimport numpy as np\n\nimport kmeansbook as kb\n"
    head += "from kmeansbook.teach.exercises import check\n"
    return head + "".join(f"\n\n# ---- {name}\n{code}\n" for name, code in answers.items())
