"""The scripts that the pages load: for the widgets, the formulas and Python in the page."""

import shutil
from importlib.resources import files
from pathlib import Path
from typing import Any

from myst_nb.core.config import ipywidgets_js_factory
from sphinx.application import Sphinx
from sphinx.util import logging

from .build import INCOMPLETE
from .exercises import Exercises
from .python_files import place_for_exercises, place_for_lab
from .python_pages import PythonPages
from .vendor import CODEMIRROR, PAGE_SCRIPTS, Unavailable, place_bundle, place_package

logger = logging.getLogger(__name__)


def place_scripts(app: Sphinx, config: Any) -> None:
    """Serve the widgets' and MathJax's scripts from the site itself, if they can be fetched."""
    vendor = Path(app.outdir, "_static", "vendor")
    vendor.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(str(files("anywidget") / "nbextension" / "index.js"), vendor / "anywidget.js")
    try:
        for folder, package in PAGE_SCRIPTS.items():
            place_package(package, vendor / folder)
    except Unavailable as reason:
        logger.warning(f"{reason}, so sliders and formulas will need the internet. {INCOMPLETE}")
        require, embed = ipywidgets_js_factory().items()
    else:
        require, embed = ("vendor/requirejs/require.js", {}), ("vendor/widgets/embed-amd.js", {})
        config.mathjax_path = "vendor/mathjax/tex-svg.js"
    config.nb_ipywidgets_js = dict([require, ("widgets-setup.js", {}), embed])


def place_python(app: Sphinx) -> None:
    """Put Python and its editor beside the pages, and tell the pages which parts arrived."""
    vendor = Path(app.outdir, "_static", "vendor")
    numpy, wheels = "", []
    try:
        numpy = place_for_exercises(vendor / "python")
        wheels = [numpy, *place_for_lab(vendor / "python")]
    except Unavailable as reason:
        also = "" if numpy else "exercises cannot be checked in the page, and "
        logger.warning(f"{reason}, so {also}the lab and marking cannot take a file. {INCOMPLETE}")
    Exercises(numpy, place_editor(vendor / "codemirror")).connect(app)
    PythonPages(wheels).connect(app)


def place_editor(folder: Path) -> bool:
    """Put CodeMirror in a folder, and say whether it could be fetched."""
    try:
        place_bundle(CODEMIRROR, folder)
    except Unavailable as reason:
        logger.warning(f"{reason}, so exercises will have plain boxes to type in. {INCOMPLETE}")
        return False
    return True


def drop_thebe(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """Jupyter Book adds Thebe's scripts to every page. We do not use them, and one is an error."""
    scripts = context["script_files"]
    scripts[:] = [js for js in scripts if "thebe" not in f"{js.filename}{js.attributes}"]
