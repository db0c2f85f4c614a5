"""List the book's exercises for the pages, and give each page the scripts that it needs."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

HEADING = re.compile(r"Exercise (\w+\.\d+): (.*)")
CHECK = re.compile(r"^check\((\w+)\)", re.MULTILINE)

# In book/static/exercises. Each may use those before it.
ON_EVERY_PAGE = ["catalogue", "elements", "storage", "download", "progress"]
WITH_CODE = ["answer", "runner", "editor", "earlier", "steady", "exercise"]


def function_asked(section: nodes.Element) -> str:
    """The function that a section's own starter cell asks for, or "" if it has none."""
    for child in section.children:
        starter = isinstance(child, nodes.container) and "tag_exercise" in child["classes"]
        if starter and (found := CHECK.search(child.astext())):
            return found[1]
    return ""


def exercises_in(tree: nodes.document) -> Iterator[dict[str, str]]:
    """Each section that is headed as an exercise, or has a starter cell."""
    for section in tree.findall(nodes.section):
        title, name = section[0].astext(), function_asked(section)
        heading = HEADING.fullmatch(title)
        if heading or name:
            number, title = heading.groups() if heading else (name, title)
            yield {"number": number, "title": title, "name": name, "anchor": section["ids"][0]}


class Exercises:
    """Sphinx's hooks. They know NumPy's file, if Python arrived, and whether CodeMirror did."""

    def __init__(self, numpy: str, editor: bool) -> None:
        self.numpy, self.editor = numpy, editor
        self.on_page: dict[str, list[dict[str, str]]] = {}

    def connect(self, app: Sphinx) -> None:
        app.connect("doctree-read", self.note)
        app.connect("env-updated", self.write_catalogue)
        app.connect("html-page-context", self.add_scripts)

    def note(self, app: Sphinx, tree: nodes.document) -> None:
        self.on_page[app.env.docname] = list(exercises_in(tree))

    def write_catalogue(self, app: Sphinx, env: Any) -> None:
        """The chapters that have exercises, in the book's order."""
        chapters = [
            {"page": page, "title": env.titles[page].astext(), "exercises": self.on_page[page]}
            for page in env.collect_relations()
            if self.on_page.get(page)
        ]
        path = Path(app.outdir, "_static", "exercises", "catalogue.js")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(f"globalThis.kbExercises = {json.dumps({'chapters': chapters})};".encode())

    def add_scripts(self, app: Sphinx, page: str, *others: Any) -> None:
        """Every page shows progress in its sidebar. Only one with a starter loads the editor."""
        scripts = ON_EVERY_PAGE
        if any(exercise["name"] for exercise in self.on_page.get(page, [])):
            scripts = ON_EVERY_PAGE + WITH_CODE
            if self.editor:
                app.add_js_file("vendor/codemirror/codemirror.js", loading_method="defer")
        told: dict[str, dict[str, Any]] = {"progress": {"data-page": page}}
        if self.numpy:
            told["runner"] = {"data-numpy": self.numpy}
        for name in scripts:
            app.add_js_file(f"exercises/{name}.js", loading_method="defer", **told.get(name, {}))
