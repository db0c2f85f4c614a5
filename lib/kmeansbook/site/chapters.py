"""Run the chapters side by side, and hand each to Sphinx with its outputs filled in."""

import json
import os
import time
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import Any

import nbformat
from joblib import cpu_count
from nbformat import NotebookNode
from sphinx.application import Sphinx
from sphinx.util import logging

from ..teach import textbook
from . import sources
from .build import RUNS, SAY, STAMP
from .kernel import ChapterError
from .runs import Runs, code_cells, warnings_of

logger = logging.getLogger(__name__)


def without_textbook(notebook: NotebookNode) -> None:
    """Let the cells that need the textbook's files show their stored output."""
    for cell in list(notebook.cells):
        tags = cell.metadata.get("tags", [])
        if "needs-textbook" in tags and "remove-input" in tags:
            notebook.cells.remove(cell)  # a picture, which a notebook does not store
        elif "needs-textbook" in tags:
            tags.append("skip-execution")


def take_warnings(notebook: NotebookNode) -> list[str]:
    """Remove and return what the cells wrote to standard error. It can name private folders."""
    warnings = warnings_of(notebook)
    for cell in code_cells(notebook):
        cell.outputs = [each for each in cell.outputs if each.get("name") != "stderr"]
    return warnings


class Chapters:
    """Sphinx's hooks: `start` before it reads anything, `hand_over` for each page, and `finish`."""

    def __init__(self, site: Path) -> None:
        self.runs = Runs(Path(os.environ.get(RUNS) or site.parent / "runs"))
        import_module("matplotlib.font_manager")  # or each chapter would list the fonts, and warn
        self.began = time.time()  # after that list is written, or it would count as an edit
        self.notebooks: dict[str, NotebookNode] = {}
        self.running: dict[str, Future[None]] = {}

    def start(self, app: Sphinx, env: Any, pages: list[str]) -> None:
        """Start the chapters that must run, one for each core, and have Sphinx read them last."""
        for page in pages:
            if (path := Path(env.doc2path(page))).suffix == ".ipynb":
                self.notebooks[page] = nbformat.read(path, as_version=4)
                if not textbook.available():
                    without_textbook(self.notebooks[page])
        stale = [page for page, book in self.notebooks.items() if not self.runs.recall(page, book)]
        if kept := len(self.notebooks) - len(stale):
            logger.info(f"{SAY}{kept} of {len(self.notebooks)} notebooks need not run again")

        def run(page: str) -> None:
            logger.info(f"{SAY}{stale.index(page) + 1}/{len(stale)} running {page}")
            self.runs.run(page, self.notebooks[page])

        pool = ThreadPoolExecutor(cpu_count())
        self.running = {page: pool.submit(run, page) for page in stale}
        pool.shutdown(wait=False)
        pages[:] = [page for page in pages if page not in stale] + stale

    def hand_over(self, app: Sphinx, page: str, source: list[str]) -> None:
        """Wait for a chapter's run. An error fails the build, and a warning only a strict one."""
        if page not in self.notebooks:
            return
        try:
            if page in self.running:
                self.running[page].result()
        except ChapterError as error:
            logger.error(str(error), location=page)
            app.statuscode = 1
            return
        for warning in take_warnings(self.notebooks[page]):
            logger.warning(warning, location=page)
        source[0] = json.dumps(self.notebooks[page])

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        """Note what the pages used from outside the book, or null if that was edited meanwhile."""
        read = [*map(app.env.doc2path, app.env.found_docs), *chain(*app.env.dependencies.values())]
        paths = (Path(app.srcdir, path).resolve() for path in read)
        made = Path(app.outdir).parent.resolve()  # Sphinx puts the cells' pictures there
        _, outside = sources.sort_out(path for path in paths if not path.is_relative_to(made))
        outside |= self.runs.outside
        edited = sources.any_written_since(outside, self.began)
        note = None if edited else sources.digests_at(outside)
        Path(app.outdir, STAMP).write_bytes(json.dumps(note).encode())
