"""What every notebook must have, and must not."""

import re

import nbformat
import pytest

import kmeansbook as kb
from kmeansbook.teach import editions
from kmeansbook.teach.handouts.students import student_copy
from kmeansbook.teach.repository import UNKNOWN
from support import CHAPTERS, LESSONS, NOTEBOOKS, ROOT, cells

EVERY = [*NOTEBOOKS, *ROOT.glob("book/*.ipynb")]


@pytest.mark.parametrize("path", EVERY, ids=lambda path: path.stem)
def test_stored_so_that_strict_nbval_compares_every_cell(path):
    for cell in cells(path):
        if cell.cell_type == "markdown":
            assert not re.search(r"```\{|:::|\{\w+\}`", cell.source), (
                "JupyterLab shows directives raw"
            )
            continue
        assert cell.execution_count is not None
        assert "NBVAL" not in cell.source and "nbval-skip" not in cell.metadata.get("tags", [])
        for output in cell.outputs:
            assert output.get("name") == "stdout" or list(output.data) == ["text/plain"]


@pytest.mark.parametrize("path", EVERY, ids=lambda path: path.stem)
def test_its_edition_is_up_to_date(path):
    notebook = nbformat.read(path, as_version=4)
    assert notebook.metadata.get("kmeansbook") == editions.stamp(notebook), "run `make refresh`"


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_it_reads_no_clock_of_its_own(path):
    code = "\n".join(cell.source for cell in cells(path) if cell.cell_type == "code")
    clock = r"(import|from) (time|timeit)\b|%time"
    assert not re.search(clock, code), "chapters share a machine: use `timed`"


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_its_first_line_says_to_run_all_and_the_students_copy_keeps_that(path):
    for first in (cells(path)[0], nbformat.reads(student_copy(path).decode(), 4).cells[0]):
        assert "Run All" in first.source and first.metadata == {"tags": ["remove-cell"]}


def test_every_notebook_looks_for_the_package_first_and_in_the_same_words():
    copies = [nbformat.reads(student_copy(path).decode(), 4).cells for path in NOTEBOOKS]
    firsts = [
        next(cell for cell in found if cell.cell_type == "code")
        for found in [*map(cells, EVERY), *copies]
    ]
    (source,) = {cell.source for cell in firsts}
    assert UNKNOWN in source and all("remove-cell" in cell.metadata.tags for cell in firsts)


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_four_exercises_each_with_a_hint_and_a_folded_solution(path):
    exercises, solutions = cells(path, "exercise"), cells(path, "solution")
    assert len(solutions) == len(exercises) >= 4
    assert sum(cell.source.count("<summary>Hint") for cell in cells(path)) == len(exercises)
    for solution in solutions:
        assert "hide-cell" in solution.metadata.tags and solution.metadata.jupyter.source_hidden
        assert solution.outputs


@pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
def test_the_chapter_skeleton(path):
    text = "\n".join(cell.source for cell in cells(path))
    parts = ["**In this chapter**", "## Explore", "## What to remember", "## Quiz", "## Exercises"]
    places = [text.index(part) for part in [*parts, "## Further reading"]]
    assert places == sorted(places)


def test_the_page_on_other_tools_names_every_function():
    text = "\n".join(cell.source for cell in cells(ROOT / "book" / "other-tools.ipynb"))
    functions = [name for name in kb.__all__ if name.islower()]
    assert [name for name in functions if not re.search(rf"(`|kb\.){name}\b", text)] == []
