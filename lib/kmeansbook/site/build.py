"""Run Jupyter Book in a spare folder, and copy the site into place if that succeeds."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from ..teach.paths import DEFAULT_SITE, SOURCE, cache_folder
from .sources import digests_at, fingerprint

# Marks a folder as our site. After a complete build it holds digests of what that was made from.
STAMP = ".kmeansbook"
PDF = "sorting-beans.pdf"

# What this module and the extension, which runs in another process, tell each other.
RUNS = "KMEANSBOOK_RUNS"  # names the folder for the chapters' runs
SAY = "[book] "  # starts a line that is meant for the reader
INCOMPLETE = "The next build will try again."  # ends a warning that something is missing

JUPYTER_BOOK = """
import gc, sys
gc.set_threshold(100_000)  # Sphinx keeps nearly all that it makes, so looking for litter is wasted
sys.modules["rfc3987_syntax"] = None  # optional for jsonschema, and over a second to load
from jupyter_book.cli.main import main
main()
"""


class BuildError(Exception):
    """Jupyter Book failed. The message is what it said."""


def is_fresh(out: Path) -> bool:
    """Whether the folder holds a complete build of the book as it is now."""
    try:
        stamp = json.loads((out / STAMP).read_bytes())
        return stamp == {"book": fingerprint(), "outside": digests_at(stamp["outside"])}
    except (OSError, ValueError, LookupError, TypeError):
        return False


def claim(out: Path) -> None:
    """Mark a folder as an unfinished site, and clear out the last build.

    A page or a picture that the book no longer has must not stay: it may show the textbook's data.
    Nor may the PDF of the old pages.
    """
    out.mkdir(parents=True, exist_ok=True)
    (out / STAMP).write_bytes(b"")
    (out / PDF).unlink(missing_ok=True)
    for source in out.glob("_sources/**/*.*"):  # Sphinx keeps one for each page
        (out / source.relative_to(out / "_sources")).with_suffix(".html").unlink(missing_ok=True)
    for folder in ("_sources", "_images", "_static", "_downloads"):
        shutil.rmtree(out / folder, ignore_errors=True)


def runs_folder(out: Path) -> Path:
    """Where the chapters' runs are kept: in _build if the site is, and otherwise in the cache."""
    out = out.resolve()
    return (out.parent if out.parts[-2:] == DEFAULT_SITE.parts else cache_folder()) / "runs"


def build(out: Path, say: Callable[[str], None], strict: bool = False) -> str:
    """Build the site into `out`, and return the warnings. If `strict`, a warning is an error."""
    book = fingerprint()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        warnings = run_jupyter_book(Path(work), runs_folder(out), say, strict)
        outside = json.loads(Path(work, DEFAULT_SITE, STAMP).read_bytes())  # see Chapters.finish
        claim(out)
        shutil.copytree(work / DEFAULT_SITE, out, dirs_exist_ok=True)
    edited = outside is None or fingerprint() != book
    if not edited and INCOMPLETE not in warnings:
        (out / STAMP).write_bytes(json.dumps({"book": book, "outside": outside}).encode())
    return warnings


def run_jupyter_book(work: Path, runs: Path, say: Callable[[str], None], strict: bool) -> str:
    """Build into work/_build/html, and return what was written to standard error."""
    command = [sys.executable, "-c", JUPYTER_BOOK, "build", str(SOURCE), "--path-output", str(work)]
    command += ["--warningiserror", "--keep-going"] * strict
    environment = os.environ | {RUNS: str(runs), "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"}
    environment["TMPDIR"] = str(work)  # so that Ctrl+C leaves nothing of the kernels' behind
    with (
        (work / "errors.txt").open("wb") as errors,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=errors, env=environment
        ) as process,
    ):
        try:
            for line in map(plain, process.stdout or []):
                if SAY in line:
                    say(line.partition(SAY)[2])
            process.wait()
        finally:
            process.kill()  # after Ctrl+C. The kernels end with it
    said = plain((work / "errors.txt").read_bytes())
    if process.returncode:
        raise BuildError(said)
    return said


def plain(output: bytes) -> str:
    """A program's output, without its colours."""
    return re.sub(r"\x1b\[[\d;]*m", "", output.decode(errors="replace")).strip()
