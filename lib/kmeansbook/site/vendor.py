"""Third-party files that go beside the pages: fetched at pinned versions, kept in a cache.

Deno is the client for npm's packages. It comes as a wheel, so that nobody needs Node.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from deno import find_deno_bin

from ..teach.files import make_writable
from ..teach.paths import cache_folder


@dataclass(frozen=True)
class Package:
    """An npm package, the SHA-512 that the registry gives for it, and the files that we want."""

    name: str
    version: str
    sha512: str
    files: tuple[str, ...]


# By their folders under _static/vendor.
PAGE_SCRIPTS = {
    "requirejs": Package(
        "requirejs",
        "2.3.8",
        "7/cTSLOdYkNBNJcDMWf+luFvMriVm7eYxp4BcFCsAX0wF421Vyce5SXP17c+Jd5otXKGNehIonFlyQXSowL6Mw==",
        ("require.js",),
    ),
    "widgets": Package(
        "@jupyter-widgets/html-manager",
        "1.0.15",
        "5thBIV6ymNgmPVOHvzx+gGy8ZSKmSazhtGw4/c4xJDVzRhG9PTeQsRjF3FUTopvFi//SABeNz1yp47bCrJ3CQA==",
        ("dist/embed-amd.js", "dist/*.woff2"),
    ),
    "mathjax": Package(
        "mathjax",
        "3.2.2",
        "Bt+SSVU8eBG27zChVewOicYs7Xsdt40qm4+UpHyX7k0/O9NliPc+x77k1/FEsPsjKPZGJvtRZM1vO+geW0OhGw==",
        ("es5/tex-svg.js",),
    ),
}

# The exercises' editor comes as many packages, which must be bundled.
CODEMIRROR = Path(__file__).with_name("codemirror")
BUNDLE_SOURCES = ("deno.json", "deno.lock", "entry.js")

# Python in the page. Wheels must be built for this Pyodide's Python and platform.
PYODIDE = Package(
    "pyodide",
    "314.0.7",
    "0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
    ("pyodide*.mjs", "*.wasm", "python_stdlib.zip", "pyodide-lock.json"),
)
NUMPY = "numpy==2.6.0"
# What the lab reads and writes files with.
FOR_FILES = ("python-calamine==0.12.0", "chardet==7.8.0", "xlrd==2.0.2", "xlsxwriter==3.3.7")
FOR_PYODIDE = [
    "--python-version=3.14",
    "--platform=pyemscripten_2026_0_wasm32",
    "--only-binary=:all:",
    "--no-deps",
]


class Unavailable(Exception):
    """A package could not be fetched. The message says why."""


def cached(name: str, fetch: Callable[[Path], Path]) -> Path:
    """A folder in the cache. If it is not there, ``fetch(empty folder)`` makes it, whole."""
    folder = cache_folder() / "packages" / name.replace("/", "-")
    try:
        if not folder.exists():
            make_writable(folder.parent)
            with tempfile.TemporaryDirectory(dir=folder.parent) as work:
                fetch(Path(work)).rename(folder)
    except subprocess.SubprocessError:
        raise Unavailable(f"{name} could not be downloaded") from None
    except OSError as error:
        if not os.path.exists(folder):  # if it is, another build has just fetched it
            raise Unavailable(f"{name} could not be put in {folder.parent} ({error})") from None
    return folder


def _run(command: list[str], work: Path, **settings: str) -> None:
    environment = settings | os.environ
    subprocess.run(command, cwd=work, env=environment, check=True, capture_output=True, timeout=900)


def _deno(work: Path, *arguments: str) -> None:
    _run(
        [find_deno_bin(), *arguments],
        work,
        DENO_DIR=str(work / "deno"),
        DENO_NO_UPDATE_CHECK="1",
        DENO_TLS_CA_STORE="system,mozilla",  # a school's network may have its own certificate
    )


def place_package(package: Package, into: Path) -> None:
    """Put the wanted files of an npm package side by side in one folder."""
    pinned = f"{package.name}@{package.version}"

    def fetch(work: Path) -> Path:
        # A lock file that lists no dependencies gets this one package, and checks it.
        lock = {
            "version": "5",
            "specifiers": {f"npm:{pinned}": package.version},
            "npm": {pinned: {"integrity": f"sha512-{package.sha512}"}},
            "workspace": {"dependencies": [f"npm:{pinned}"]},
        }
        project = {"nodeModulesDir": "auto", "imports": {package.name: f"npm:{pinned}"}}
        (work / "deno.lock").write_bytes(json.dumps(lock).encode())
        (work / "deno.json").write_bytes(json.dumps(project).encode())
        _deno(work, "install", "--frozen")
        return (work / "node_modules" / package.name).resolve()

    folder = cached(pinned, fetch)
    into.mkdir(parents=True, exist_ok=True)
    for pattern in package.files:
        for path in folder.glob(pattern):
            shutil.copyfile(path, into / path.name)


def place_bundle(project: Path, into: Path) -> None:
    """Join a project's entry.js and its npm packages into one script, named after the project.

    Its deno.lock has each package's version and SHA-512. The script is a plain one and no module,
    so that a page opened from a file may load it.
    """
    sources = {name: (project / name).read_bytes() for name in BUNDLE_SOURCES}

    def fetch(work: Path) -> Path:
        for name, content in sources.items():
            (work / name).write_bytes(content)
        made = work / "made"
        made.mkdir()
        _deno(work, "install", "--frozen")
        script = f"--output=made/{project.name}.js"
        _deno(work, "bundle", "--platform=browser", "--format=iife", "--minify", script, "entry.js")
        licences = {path.read_bytes() for path in work.glob("deno/npm/**/LICENSE*")}
        (made / "LICENSES.txt").write_bytes(b"\n\n".join(sorted(licences)))
        return made

    digest = hashlib.sha256(b"".join(sources.values())).hexdigest()[:16]
    shutil.copytree(cached(f"{project.name}@{digest}", fetch), into, dirs_exist_ok=True)


def place_wheel(pinned: str, into: Path) -> str:
    """Put a Python package for the browser in a folder, and return the name of its file."""

    def fetch(work: Path) -> Path:
        _run([sys.executable, "-m", "pip", "download", "--dest=wheel", pinned, *FOR_PYODIDE], work)
        return work / "wheel"

    wheel = next(cached(f"{pinned}-wasm", fetch).glob("*.whl"))
    return shutil.copyfile(wheel, into / wheel.name).name
