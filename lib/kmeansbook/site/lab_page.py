"""Give the lab's page its scripts and styles. Those in book/static/lab do the rest."""

import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from ..teach.paths import PACKAGE

SHARED_WITH_NOTEBOOKS = ["report.css", "pointing.js"]


class LabPage:
    """Sphinx's hook. It knows the wheels that the page must load: none, if Python is missing."""

    def __init__(self, wheels: list[str]) -> None:
        self.wheels = wheels

    def connect(self, app: Sphinx) -> None:
        folder = Path(app.outdir, "_static", "lab")
        folder.mkdir(parents=True, exist_ok=True)
        for name in SHARED_WITH_NOTEBOOKS:
            shutil.copyfile(PACKAGE / "teach" / "lab" / name, folder / name)
        app.connect("html-page-context", self.add_scripts)

    def add_scripts(self, app: Sphinx, page: str, *others: Any) -> None:
        if page == "book/lab":
            told: dict[str, Any] = {"data-wheels": " ".join(self.wheels)}
            app.add_css_file("lab/report.css")
            app.add_css_file("lab/lab.css")
            app.add_js_file("exercises/steady.js", loading_method="defer")
            app.add_js_file("lab/start.js", loading_method="defer", **told)
