"""Keep each chapter's outputs, and run it again only when something that it used has changed."""

import json
import time
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from nbformat import NotebookNode, from_dict

from ..teach import textbook
from ..teach.files import write_whole
from . import kernel, sources

# Every run also depends on how it was made, and on which data files there are: Python does not
# report a look for a file that is not there.
ALWAYS_USED = {"kmeansbook/site/kernel.py", "kmeansbook/site/runs.py", "data"}


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    """The cells that a kernel sees."""
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def warnings_of(notebook: NotebookNode) -> list[str]:
    """What the cells wrote to standard error."""
    outputs = (each for cell in code_cells(notebook) for each in cell.outputs)
    return [each.text.strip() for each in outputs if each.get("name") == "stderr"]


class Runs:
    """The last run of each chapter, as a JSON file in a folder.

    The sources are noted once, before any chapter runs. A run is not kept if one that it used
    is edited in the meantime. Nor is it kept if it warned, since the cause may pass.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, self.sources, self.software = folder, sources.snapshot(), sources.software()
        self.outside: set[str] = set()  # what the chapters have used from outside the book

    def recall(self, name: str, notebook: NotebookNode) -> bool:
        """Fill in the outputs of the last run, if it still holds. Say whether it did."""
        try:
            run = json.loads(self._file(name).read_bytes())
        except (OSError, ValueError):
            return False
        if (
            run["key"] != self._key(notebook)
            or run["used"] != self._digests(run["used"])
            or run["outside"] != sources.digests_at(run["outside"])
        ):
            return False
        self.outside.update(run["outside"])
        for cell, result in zip(code_cells(notebook), run["results"], strict=True):
            if "skip-execution" not in cell.metadata.get("tags", []):
                cell.update(from_dict(result))
        notebook.metadata.update(from_dict(run["metadata"]))
        return True

    def run(self, name: str, notebook: NotebookNode) -> None:
        """Fill in the outputs by running the notebook, and keep them."""
        began = time.time()
        used, outside = sources.sort_out(kernel.execute(notebook))
        used |= ALWAYS_USED
        self.outside.update(outside)
        if "kmeansbook/teach/textbook.py" in used:
            used |= {f"textbook/{file}" for file in textbook.SHA256}
        run = {
            "key": self._key(notebook),
            "used": self._digests(sorted(used)),
            "outside": sources.digests_at(outside),
            "results": [_only(cell, "outputs", "execution_count") for cell in code_cells(notebook)],
            "metadata": _only(notebook.metadata, "language_info", "widgets"),
        }
        now = sources.snapshot()
        edited = any(now.get(file) != self.sources.get(file) for file in used)
        if not (edited or sources.any_written_since(outside, began) or warnings_of(notebook)):
            self.folder.mkdir(parents=True, exist_ok=True)
            write_whole(self._file(name), json.dumps(run).encode())

    def _file(self, name: str) -> Path:
        return self.folder / f"{name.replace('/', '-')}.json"

    def _key(self, notebook: NotebookNode) -> str:
        code = [(cell.source, cell.metadata.get("tags", [])) for cell in code_cells(notebook)]
        return sources.digest([code, self.software])

    def _digests(self, names: Iterable[str]) -> dict[str, str | None]:
        return {name: self.sources.get(name) for name in names}


def _only(whole: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: whole[key] for key in keys if key in whole}
