"""What Python in the page downloads. The lab's share is apart, so that exercises start sooner."""

import zipfile
from collections.abc import Iterable
from pathlib import Path

from ..teach.paths import DATA, PACKAGE
from .vendor import FOR_FILES, NUMPY, PYODIDE, place_package, place_wheel

CORE = ["*.py", "tuned/*.py", "teach/__init__.py", "teach/simulated.py", "teach/exercises/*.py"]
LAB = ["teach/*.py", "teach/tables/*.py", "teach/lab/*.*"]
LAB_DATA = ["penguins.csv", "seeds.csv", "cities.csv", "map-layers.json"]


def place_for_exercises(folder: Path) -> str:
    """Put Pyodide, NumPy and the algorithms in a folder. Return the name of NumPy's file."""
    place_package(PYODIDE, folder)
    _pack(folder / "kmeansbook.zip", _library(CORE))
    return place_wheel(NUMPY, folder)


def place_for_lab(folder: Path) -> list[str]:
    """Add the lab, its data and the packages that it needs. Return the names of their files."""
    data = {Path("kmeansbook_source", "data", name): DATA / name for name in LAB_DATA}
    _pack(folder / "lab.zip", _library(LAB) | data)
    return [place_wheel(pinned, folder) for pinned in FOR_FILES]


def _library(patterns: Iterable[str]) -> dict[Path, Path]:
    paths = (path for pattern in patterns for path in PACKAGE.glob(pattern))
    return {path.relative_to(PACKAGE.parent): path for path in paths}


def _pack(target: Path, files: dict[Path, Path]) -> None:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in sorted(files):
            archive.write(files[name], name)
