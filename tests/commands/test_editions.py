"""`kmeansbook lab` keeps a reader's copies, and says when one has a newer edition."""

import json

import nbformat
import pytest

from kmeansbook.cli import copies
from kmeansbook.cli.main import main
from kmeansbook.teach import editions
from kmeansbook.teach.handouts.students import student_copy
from support import NOTEBOOKS


def edit(path, stamp=True):
    """Change a cell, as a reader does, or as an author does and then runs `make refresh`."""
    notebook = nbformat.read(path, as_version=4)
    notebook.cells[1].source += "\n# changed"
    if stamp:
        notebook.metadata.kmeansbook = editions.stamp(notebook)
    nbformat.write(notebook, path)


@pytest.fixture
def ours(tmp_path, monkeypatch):
    """The book's one chapter, in its first edition."""
    notebook = json.loads(NOTEBOOKS[0].read_bytes())
    del notebook["metadata"]["kmeansbook"]
    notebook["metadata"]["kmeansbook"] = editions.stamp(notebook)
    (tmp_path / "01-beans.ipynb").write_text(json.dumps(notebook))
    monkeypatch.setattr(copies, "chapters", lambda: [tmp_path / "01-beans.ipynb"])
    return tmp_path / "01-beans.ipynb"


@pytest.fixture
def copy(tmp_path, capsys):
    def run(newer=False):
        copies.copy_chapters(tmp_path / "mine", newer)
        return capsys.readouterr().out.replace(str(tmp_path), "")

    return run


def test_lab_keeps_a_readers_work(tmp_path, capsys):
    (tmp_path / NOTEBOOKS[0].name).write_text("my answers")
    copies.copy_chapters(tmp_path, newer=True)
    assert (tmp_path / NOTEBOOKS[0].name).read_text() == "my answers"
    assert (tmp_path / NOTEBOOKS[1].name).read_bytes() == NOTEBOOKS[1].read_bytes()
    assert f"{NOTEBOOKS[0].name} cannot be read as a notebook" in capsys.readouterr().out
    assert len(list(tmp_path.iterdir())) == len(NOTEBOOKS)


@pytest.mark.parametrize("kind", ["as copied", "a student's", "from before the stamps"])
def test_a_newer_edition_is_offered_and_a_readers_edit_is_not_taken_for_one(ours, copy, kind):
    copy()
    mine = ours.parent / "mine" / ours.name
    if kind == "a student's":
        mine.write_bytes(student_copy(ours))
    elif kind == "from before the stamps":
        notebook = json.loads(mine.read_bytes())
        del notebook["metadata"]["kmeansbook"]
        mine.write_text(json.dumps(notebook))
    edit(mine, stamp=False)
    work = mine.read_bytes()
    assert "edition" not in copy()

    for number in (2, 3):
        edit(ours)
        beside = mine.with_name(f"01-beans-edition-{number}.ipynb")
        said = copy()
        assert "01-beans.ipynb has a newer edition" in said and "--newer" in said
        assert not beside.exists()
        assert beside.name in copy(newer=True) and beside.read_bytes() == ours.read_bytes()
        beside.write_text("more work")
        assert "edition" not in copy(newer=True) and beside.read_text() == "more work"
    assert mine.read_bytes() == work


def test_an_older_book_does_not_call_itself_newer(ours, copy):
    first = ours.read_bytes()
    edit(ours)
    copy()
    ours.write_bytes(first)
    assert "edition" not in copy()


def test_a_teacher_gets_the_newer_edition_without_its_solutions(ours, tmp_path, capsys):
    command = ["students", str(tmp_path / "class")]
    main(command)
    edit(ours)
    assert main(command) == 0 and "has a newer edition" in capsys.readouterr().out
    assert main([*command, "--newer"]) == 0
    assert (tmp_path / "class" / "01-beans-edition-2.ipynb").read_bytes() == student_copy(ours)
