"""Store the notebooks' text outputs, which nbval then holds them to, and number their editions.

Usage: python scripts/refresh.py [NOTEBOOK ...]    (every notebook by default)
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from joblib import cpu_count

from kmeansbook.site.runs import Runs
from kmeansbook.teach import editions, textbook

ROOT = Path(__file__).resolve().parents[1]
FOLDED = {"solution": "hide-cell", "setup": "hide-input"}  # our tag, and the site's
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def tidy(cell: nbformat.NotebookNode) -> None:
    """Keep a cell's text outputs, and fold it in JupyterLab if the site hides it."""
    tags = cell.metadata.get("tags", [])
    tags += [FOLDED[tag] for tag in tags if tag in FOLDED and FOLDED[tag] not in tags]
    cell.metadata = {"tags": tags} if tags else {}
    if "setup" in tags:
        cell.metadata["mystnb"] = {
            "code_prompt_show": "Show the imports",
            "code_prompt_hide": "Hide the imports",
        }
    if cell.cell_type == "code" and {"remove-input", "remove-cell"} & set(tags):
        cell.metadata["jupyter"] = {"source_hidden": True}
    if "hide-cell" in tags:
        cell.metadata.update(
            collapsed=True, jupyter={"source_hidden": True, "outputs_hidden": True}
        )
    for output in cell.get("outputs", []):
        if "data" in output:
            output.data, output.metadata = {"text/plain": output.data["text/plain"]}, {}


def refresh(path: Path, runs: Runs) -> str:
    """Run one notebook if it has to, and write it back only if every cell succeeds."""
    notebook, name = nbformat.read(path, as_version=4), f"{path.resolve().parent.name}/{path.stem}"
    if '"needs-textbook"' in nbformat.writes(notebook) and not textbook.available():
        news = "outputs left as they are, because the textbook's files are not here"
    elif runs.recall(name, notebook):
        news = "outputs taken from its last run"
    else:
        runs.run(name, notebook)
        news = "run"
    for cell in notebook.cells:
        tidy(cell)
    stamp = editions.stamp(notebook)
    notebook.metadata = nbformat.from_dict(
        {"kernelspec": KERNEL, "kmeansbook": stamp, "language_info": {"name": "python"}}
    )
    nbformat.write(notebook, path)
    return f"{path.name}: {news}"


if __name__ == "__main__":
    if not textbook.available():
        os.environ[textbook.SETTING] = str(ROOT.parent / "shared" / "textbook")
    everything = sorted([*ROOT.glob("book/*.ipynb"), *ROOT.glob("notebooks/*.ipynb")])
    paths, runs = map(Path, sys.argv[1:] or everything), Runs(ROOT / "_build" / "runs")
    with ThreadPoolExecutor(cpu_count()) as pool:
        for line in pool.map(lambda path: refresh(path, runs), paths):
            print(line, flush=True)
