"""The commands work far from the checkout, from a wheel and from a git URL."""

import os
import re
import shutil
import subprocess
import sys
import venv
from urllib.request import urlopen

import nbformat
import pytest
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from kmeansbook.site.build import runs_folder
from kmeansbook.site.sources import fingerprint
from kmeansbook.teach.handouts.students import student_copy
from support import KMEANSBOOK, LESSONS, NOTEBOOKS, ROOT, serving

PIP = [sys.executable, "-m", "pip", "-q"]
ALONE = ["--no-deps", "--no-build-isolation"]


def install(requirement, folder):
    """Install beside this environment's dependencies; returns options for running from there."""
    subprocess.run([*PIP, "install", *ALONE, "--target", folder / "site", requirement], check=True)
    (folder / "work").mkdir()
    options = {"cwd": folder / "work", "env": {**os.environ, "PYTHONPATH": str(folder / "site")}}
    where = "from kmeansbook.teach.paths import SOURCE; print(SOURCE)"
    source = subprocess.check_output([sys.executable, "-c", where], text=True, **options).strip()
    assert source == str(folder / "site" / "kmeansbook_source")
    return options


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([*PIP, "wheel", *ALONE, "--wheel-dir", folder, ROOT], check=True)
    return install(next(folder.glob("*.whl")), folder)


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    clone = tmp_path_factory.mktemp("git") / "clone"
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "_build", "__pycache__"))
    git = ["git", "-C", clone, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init", "-q", "--initial-branch=main"], ["add", "."], ["commit", "-qm", "Copy"]):
        subprocess.run([*git, *step], check=True)
    return clone


@pytest.fixture(scope="module")
def from_git(clone):
    return install(f"git+{clone.as_uri()}", clone.parent)


def test_read_builds_and_serves_the_whole_book_from_a_wheel(from_wheel, built, tmp_path):
    # A run is reused only if each file that it used is in the wheel, byte for byte. So reusing
    # them all shows that the wheel lacks nothing. One chapter runs, to show that they can.
    runs = runs_folder(from_wheel["cwd"] / "_build" / "html")
    shutil.copytree(runs_folder(built), runs, ignore=shutil.ignore_patterns("*-01-*"))
    command = [*KMEANSBOOK, "read", "--port", "0", "--no-browser"]
    with serving(command, tmp_path / "log", r"http://127.0.0.1:\d+/", **from_wheel) as address:
        for notebook in NOTEBOOKS:
            page = urlopen(f"{address}notebooks/{notebook.stem}.html").read()
            assert (b"kb-quiz" if notebook in LESSONS else b"kb-picture") in page
    log = (tmp_path / "log").read_text()
    assert re.findall(r"running (\S+)", log) == ["notebooks/01-sorting-beans"]
    assert "warning" not in log.lower()


def test_a_wheel_and_a_git_url_hold_all_that_the_site_is_made_from(from_wheel, from_git):
    ask = [sys.executable, "-c", "from kmeansbook.site.sources import *; print(fingerprint())"]
    for options in (from_wheel, from_git):
        assert subprocess.check_output(ask, text=True, **options).strip() == fingerprint()


def test_lab_from_a_git_url(from_git, tmp_path):
    command, pattern = [*KMEANSBOOK, "lab", "--no-browser"], r"http://127.0.0.1:\d+/lab\?token=\w+"
    with serving(command, tmp_path / "log", pattern, **from_git) as url:
        listing = urlopen(url.replace("/lab?", "/api/contents?")).read().decode()
    assert all(notebook.name in listing for notebook in NOTEBOOKS)


def test_in_a_new_environment_a_chapter_says_how_to_get_the_package_and_that_works(
    clone, tmp_path, monkeypatch
):
    monkeypatch.setenv("KMEANSBOOK_REPOSITORY", clone.as_uri())
    chapter = student_copy(NOTEBOOKS[0]).decode()
    venv.create(tmp_path / "new", with_pip=True)
    python = tmp_path / "new" / "bin" / "python"
    monkeypatch.setenv("PIP_NO_COMPILE", "0")  # which, in pip's logic, means "do not compile"
    subprocess.run([python, "-m", "pip", "install", "-q", "ipykernel"], check=True)
    register = ["-m", "ipykernel", "install", "--sys-prefix", "--name=new"]
    subprocess.run([python, *register], check=True)
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "new" / "share" / "jupyter"))

    def run(notebook):
        NotebookClient(notebook, kernel_name="new", timeout=1200).execute(cwd=tmp_path)
        return "".join(str(cell.get("outputs")) for cell in notebook.cells)

    first = nbformat.reads(chapter, 4)
    with pytest.raises(CellExecutionError):
        run(first)
    (error,) = next(cell for cell in first.cells if cell.cell_type == "code").outputs
    (line,) = error.traceback
    assert "\n" not in line

    command = re.search(r'%pip install ".*?"', line)[0]
    run(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(command)]))
    shown = run(nbformat.reads(chapter, 4))
    assert "188 of 210 kernels" in shown and "<Explorer" in shown
