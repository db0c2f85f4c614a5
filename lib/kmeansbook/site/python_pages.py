"""Give the lab and the marking page their scripts and styles. Those in book/static do the rest."""

import shutil
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from ..teach.paths import PACKAGE

SHARED_WITH_NOTEBOOKS = ["report.css", "pointing.js"]
STYLES = {
    "lab": ["python-page.css", "lab/report.css", "lab/lab.css"],
    "marking": ["python-page.css", "marking/marking.css"],
}


class PythonPages:
    """Sphinx's hook. It knows the wheels that the pages must load: none, if Python is missing."""

    def __init__(self, wheels: list[str]) -> None:
        self.wheels = wheels

    def connect(self, app: Sphinx) -> None:
        folder = Path(app.outdir, "_static", "lab")
        folder.mkdir(parents=True, exist_ok=True)
        for name in SHARED_WITH_NOTEBOOKS:
            shutil.copyfile(PACKAGE / "teach" / "lab" / name, folder / name)
        app.connect("html-page-context", self.add_scripts)

    def add_scripts(self, app: Sphinx, page: str, *others: Any) -> None:
        folder, _, name = page.partition("/")
        if folder == "book" and name in STYLES:
            told: dict[str, Any] = {
                "data-wheels": " ".join(self.wheels),
                "data-module": f"{name}/page.js",
            }
            for style in STYLES[name]:
                app.add_css_file(style)
            app.add_js_file("exercises/steady.js", loading_method="defer")
            app.add_js_file("start-python-page.js", loading_method="defer", **told)
