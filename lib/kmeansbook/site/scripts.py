"""The scripts that the pages load: for the widgets, the formulas and Python in the page."""

import shutil
import zipfile
from importlib.resources import files
from pathlib import Path
from typing import Any

from myst_nb.core.config import ipywidgets_js_factory
from sphinx.application import Sphinx
from sphinx.util import logging

from ..teach.paths import PACKAGE
from .build import INCOMPLETE
from .exercises import Exercises
from .vendor import (
    CODEMIRROR,
    PAGE_SCRIPTS,
    PYODIDE,
    Unavailable,
    numpy_wheel,
    place_bundle,
    place_package,
)

logger = logging.getLogger(__name__)
IN_PAGE = ["*.py", "tuned/*.py", "teach/__init__.py", "teach/simulated.py", "teach/exercises/*.py"]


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
    """Put Python and its editor beside the pages, and give the exercises whichever arrived."""
    vendor = Path(app.outdir, "_static", "vendor")
    Exercises(place_pyodide(vendor / "python"), place_editor(vendor / "codemirror")).connect(app)


def place_editor(folder: Path) -> bool:
    """Put CodeMirror in a folder, and say whether it could be fetched."""
    try:
        place_bundle(CODEMIRROR, folder)
    except Unavailable as reason:
        logger.warning(f"{reason}, so exercises will have plain boxes to type in. {INCOMPLETE}")
        return False
    return True


def place_pyodide(folder: Path) -> str:
    """Put Pyodide, NumPy and our library in a folder. Return the name of NumPy's file, or ""."""
    try:
        place_package(PYODIDE, folder)
        wheel = numpy_wheel()
    except Unavailable as reason:
        logger.warning(f"{reason}, so exercises cannot be checked in the page. {INCOMPLETE}")
        return ""
    shutil.copyfile(wheel, folder / wheel.name)
    with zipfile.ZipFile(folder / "kmeansbook.zip", "w", zipfile.ZIP_DEFLATED) as library:
        for path in sorted(path for pattern in IN_PAGE for path in PACKAGE.glob(pattern)):
            library.write(path, path.relative_to(PACKAGE.parent))
    return wheel.name


def drop_thebe(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """Jupyter Book adds Thebe's scripts to every page. We do not use them, and one is an error."""
    scripts = context["script_files"]
    scripts[:] = [js for js in scripts if "thebe" not in f"{js.filename}{js.attributes}"]
