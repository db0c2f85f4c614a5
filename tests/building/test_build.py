"""Whole builds of a small copy of the book, on a machine that has no Node."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from dataclasses import replace

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from kmeansbook.site import build, sources, vendor
from kmeansbook.teach.paths import DEFAULT_SITE
from kmeansbook.teach.repository import UNKNOWN
from support import KMEANSBOOK, LESSONS, NOTEBOOKS, ROOT

TOC = "format: jb-book\nroot: notebooks/a\nchapters:\n- file: notebooks/b\n"


class Book:
    def __init__(self, root):
        self.root, self.site = root, root / "_build" / "html"
        for folder in ("lib", "book", "data"):
            shutil.copytree(ROOT / folder, root / folder)
        shutil.copy(ROOT / "_config.yml", root)
        (root / "_toc.yml").write_text(TOC)
        (root / "notebooks").mkdir()
        self.env = os.environ | {"PYTHONPATH": str(root / "lib"), "PATH": str(root / "nothing")}

    def write(self, name, code, title="A title", tags=()):
        cell = new_code_cell(code, metadata={"tags": list(tags)})
        notebook = new_notebook(cells=[new_markdown_cell(f"# {title}"), cell])
        nbformat.write(notebook, self.root / "notebooks" / f"{name}.ipynb")

    def run(self, *command, **settings):
        options = {"cwd": self.root, "env": self.env | settings, "text": True}
        return subprocess.run(command, capture_output=True, **options)

    def build(self, *options, **settings):
        return self.run(*KMEANSBOOK, "build", *options, **settings)

    def is_fresh(self, **settings):
        code = "from kmeansbook.site.build import *; print(is_fresh(DEFAULT_SITE))"
        return {"True\n": True, "False\n": False}[
            self.run(sys.executable, "-c", code, **settings).stdout
        ]

    def page(self, name):
        return (self.site / "notebooks" / f"{name}.html").read_text("utf-8")


@pytest.fixture
def book(tmp_path):
    book = Book(tmp_path / "book")
    book.write("a", "from kmeansbook.teach import palette\nprint('ink', palette.INK)")
    book.write("b", "print('plain')")
    return book


def test_a_failed_download_is_retried_and_no_page_is_left_stale(book, tmp_path):
    cache = {"KMEANSBOOK_CACHE": str(tmp_path / "cache")}
    book.write("b", "check = id\ncheck(sum)", title="Exercise 9.9: A sum", tags=["exercise"])
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{closed.getsockname()[1]}/"
        first = book.build(**cache, NPM_CONFIG_REGISTRY=nowhere)
    assert first.returncode == 0 and "exercises cannot be checked in the page" in first.stderr
    assert "the lab and marking cannot take a file" in first.stderr
    assert "data-numpy" not in book.page("b") and "ink #22262b" in book.page("a")
    assert "plain boxes" in first.stderr and "codemirror" not in book.page("b")
    assert "exercises/editor.js" in book.page("b")
    assert not book.is_fresh(**cache)  # so `read` builds again too

    with (book.root / "lib/kmeansbook/teach/palette.py").open("a") as palette:
        palette.write("INK = 'black'\n")
    second = book.build("--strict", **cache)
    assert second.returncode == 0, second.stderr
    assert "running notebooks/a" in second.stdout and "running notebooks/b" not in second.stdout
    assert "ink black" in book.page("a")
    assert "data-numpy" in book.page("b")
    assert (book.site / "_static/vendor/python/pyodide.mjs").is_file()
    assert len(list(book.site.glob("_static/vendor/python/*.whl"))) == 1 + len(vendor.FOR_FILES)
    assert "codemirror.js" in book.page("b") and "codemirror" not in book.page("a")
    assert "Marijn Haverbeke" in (book.site / "_static/vendor/codemirror/LICENSES.txt").read_text()
    listed = '{"number": "9.9", "title": "A sum", "name": "sum", "anchor": "exercise-9-9-a-sum"}'
    assert listed in (book.site / "_static/exercises/catalogue.js").read_text()


def test_a_warning_fails_only_a_strict_build_and_an_error_fails_any(book):
    book.write("b", "import warnings\nwarnings.warn('going' + ' away')")
    lenient = book.build()
    assert lenient.returncode == 0 and "going away" in lenient.stderr
    assert "going away" not in book.page("b")  # its text names this machine's folders

    strict = book.build("--strict")
    assert strict.returncode == 1 and "going away" in strict.stderr
    assert re.findall(r"running (\S+)", strict.stdout) == ["notebooks/b"]  # the cause might pass

    before = book.page("b")
    book.write("b", "1 / 0")
    broken = book.build()
    assert broken.returncode == 1 and "ZeroDivisionError" in broken.stderr
    assert book.page("b") == before


def test_jupyter_book_alone_builds_and_keeps_the_other_pages_contents_true(book):
    command = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()", "build", "."]
    assert book.run(*command).returncode == 0
    book.write("b", "print('plain')", title="Another name")
    again = book.run(*command)
    assert again.returncode == 0 and "running notebooks" not in again.stdout
    assert "Another name" in book.page("a") and "ink #22262b" in book.page("a")


def test_launch_buttons_come_and_go_with_the_repositorys_address(book):
    setting = {"KMEANSBOOK_REPOSITORY": "https://github.com/owner/beans"}
    book.write("b", f'address = "{UNKNOWN}"')
    assert book.build("--strict", **setting).returncode == 0
    assert re.findall(r'href="(\S+)" [^>]*>Open in', book.page("b")) == [
        "https://mybinder.org/v2/gh/owner/beans/main?urlpath=lab/tree/notebooks/b.ipynb",
        "https://colab.research.google.com/github/owner/beans/blob/main/notebooks/b.ipynb",
    ]
    assert "github.com/owner/beans@main" in (book.site / "_sources/notebooks/b.ipynb").read_text()
    assert book.is_fresh(**setting) and not book.is_fresh()

    (book.site / build.PDF).write_bytes(b"of the old pages")
    assert book.build("--strict").returncode == 0
    page = BeautifulSoup(book.page("b"), "html.parser")
    page.find("script", type="text/x-thebe-config").decompose()  # the theme's, on every page
    assert not re.search("binder|colab|open in|kb-launch", str(page), re.IGNORECASE)
    assert "owner/beans" not in (book.site / "_sources/notebooks/b.ipynb").read_text()
    assert not (book.site / build.PDF).exists()


def test_a_teachers_own_files_count_and_a_dropped_page_leaves_nothing(book, tmp_path):
    table, syllabus = tmp_path / "class.csv", book.root / "course" / "syllabus.md"
    syllabus.parent.mkdir()
    syllabus.write_text("# Monday")
    table.write_text("119 rows")
    book.write("a", f"print(open({str(table)!r}).read())")
    book.write("b", "from PIL import Image\nImage.new('RGB', (9, 9))")
    (book.root / "_toc.yml").write_text(TOC + "- file: course/syllabus\n")
    assert book.build().returncode == 0 and list(book.site.glob("_images/*.png"))
    for path in (table, syllabus):
        assert book.is_fresh()
        before = path.read_bytes()
        path.write_text("changed")
        assert not book.is_fresh()
        path.write_bytes(before)

    table.write_text("200 rows")
    (book.site / "CNAME").write_text("mine")
    (book.root / "_toc.yml").write_text(TOC.replace("notebooks/b", "course/syllabus"))
    assert book.build().returncode == 0 and "200 rows" in book.page("a")
    assert [*book.site.rglob("b.*"), *book.site.glob("_images/*.png")] == []
    assert (book.site / "CNAME").read_text() == "mine"


@pytest.mark.parametrize("when", ["during the build", "after it"])
def test_a_site_is_not_fresh_once_a_source_has_changed(tmp_path, monkeypatch, when):
    monkeypatch.setattr(sources, "PACKAGE", tmp_path / "lib")
    (tmp_path / "lib").mkdir()
    source, site = tmp_path / "lib" / "new.py", tmp_path / "site"

    def jupyter_book(work, *others):
        (work / DEFAULT_SITE).mkdir(parents=True)
        (work / DEFAULT_SITE / build.STAMP).write_text("{}")
        if when == "during the build":
            source.touch()
        return ""

    monkeypatch.setattr(build, "run_jupyter_book", jupyter_book)
    build.build(site, print)
    if when == "after it":
        assert build.is_fresh(site)
        source.touch()
    else:
        source.unlink()  # the edit is undone, but the pages may have it
    assert not build.is_fresh(site)


def test_a_package_with_the_wrong_checksum_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("KMEANSBOOK_CACHE", str(tmp_path))
    wrong = replace(vendor.PAGE_SCRIPTS["requirejs"], sha512=vendor.PYODIDE.sha512)
    with pytest.raises(vendor.Unavailable, match="could not be downloaded"):
        vendor.place_package(wrong, tmp_path / "out")
    assert list((tmp_path / "packages").iterdir()) == []


def test_a_bundle_with_one_wrong_checksum_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("KMEANSBOOK_CACHE", str(tmp_path))
    project = shutil.copytree(vendor.CODEMIRROR, tmp_path / "project")
    lock = json.loads((project / "deno.lock").read_bytes())
    assert all(package["integrity"].startswith("sha512-") for package in lock["npm"].values())
    lock["npm"][max(lock["npm"])]["integrity"] = f"sha512-{vendor.PYODIDE.sha512}"
    (project / "deno.lock").write_text(json.dumps(lock))
    with pytest.raises(vendor.Unavailable, match="could not be downloaded"):
        vendor.place_bundle(project, tmp_path / "out")
    assert list((tmp_path / "packages").iterdir()) == []


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_chapter_uses_its_own_figures_and_checks_and_no_others(built, notebook):
    used = json.loads((build.runs_folder(built) / f"notebooks-{notebook.stem}.json").read_bytes())
    pattern = r"kmeansbook/teach/(?:figures|exercises)/(?:ch)?(\d\d|appendix)"
    owners = {found[1] for name in used["used"] if (found := re.match(pattern, name))}
    # The nine tables are chapter 8's record, and are drawn with its charts.
    assert owners == {notebook.stem.replace("appendix-nine", "08").split("-")[0]}
    assert "kmeansbook/loop.py" in used["used"]
    assert ("kmeansbook/teach/replay.js" in used["used"]) == (notebook in LESSONS)
