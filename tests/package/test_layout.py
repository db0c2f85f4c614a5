"""The package's shape: released names stay, imports run one way, and every need is declared."""

import ast
import re
import subprocess
import sys
import tomllib
from collections import Counter
from importlib.metadata import packages_distributions
from importlib.util import resolve_name as resolve_import
from pathlib import Path
from pkgutil import resolve_name

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support import NOTEBOOKS, ROOT, cells

LIB = ROOT / "lib"
TREES = {path: ast.parse(path.read_bytes()) for path in LIB.rglob("*.py")}
LAYERS = {"teach": 1, "site": 2, "cli": 3}  # the algorithms are 0
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def imports(tree, package=""):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_import("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def imports_of(path):
    return set(imports(TREES[path], ".".join(path.parent.relative_to(LIB).parts)))


def outside(names):
    return {name.split(".")[0] for name in names} - sys.stdlib_module_names - {"kmeansbook"}


def layer(name):
    return LAYERS.get([*name.split("."), ""][1], 0)


def test_every_released_name_is_still_there():
    lines = Path(__file__).with_name("released_names.txt").read_text("utf-8").splitlines()[1:]
    missing = []
    for home, names in (line.split(":") for line in lines):
        for name in names.split():
            try:
                resolve_name(f"{home}.{name}")
            except (ImportError, AttributeError):
                missing.append(f"{home}.{name}")
    assert lines and missing == []


def test_no_module_only_forwards():
    for path, tree in TREES.items():
        own = [n for n in tree.body[1:] if not isinstance(n, ast.Import | ast.ImportFrom)]
        assert own or path.name == "__init__.py", path


def test_imports_run_one_way_and_the_algorithms_need_numpy_alone():
    upwards = set()
    for path in TREES:
        own = layer(".".join(path.relative_to(LIB).parts))
        ours = {name for name in imports_of(path) if name.startswith("kmeansbook")}
        upwards |= {name for name in ours if layer(name) > own}
        assert own > 0 or outside(imports_of(path)) <= {"numpy"}, path
    assert upwards == {"kmeansbook.teach.tables.read_table"}  # loaded only when it is asked for


def test_no_two_classes_share_a_name():
    nodes = (node for tree in TREES.values() for node in tree.body)
    counts = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in counts.items() if count > 1] == []


def test_all_that_the_library_and_the_chapters_import_is_declared():
    used = outside(name for path in TREES for name in imports_of(path))
    for cell in (cell for path in NOTEBOOKS for cell in cells(path) if cell.cell_type == "code"):
        used |= outside(imports(ast.parse(cell.source)))
    declared = {canonicalize_name(Requirement(each).name) for each in PROJECT["dependencies"]}
    optional = set()
    for extra, home in {"embed": "teach/embedding.py", "pdf": "site/pdf"}.items():
        names = {Requirement(each).name for each in PROJECT["optional-dependencies"][extra]}
        modules = {name.replace("-", "_") for name in names}
        users = {path for path in TREES if outside(imports_of(path)) & modules}
        assert modules <= used and all(p.is_relative_to(LIB / "kmeansbook" / home) for p in users)
        optional |= modules
    providers = packages_distributions()
    for module in used - optional | {"pip", "ipykernel"}:  # those two are run, and not imported
        assert declared & set(map(canonicalize_name, providers[module])), module


def test_the_evenings_reading_and_the_data_stay_small():
    top = (LIB / "kmeansbook").glob("*.py")
    assert sum(len(path.read_bytes().splitlines()) for path in top) < 1_700
    assert sum(path.stat().st_size for path in (ROOT / "data").iterdir()) < 5_000_000


def test_the_map_of_the_code_names_real_files():
    names = re.findall(r"`([\w/]+(?:\.py|\.js|/))`", (ROOT / "docs" / "code.md").read_text("utf-8"))
    assert len(names) > 20
    assert [name for name in names if not any(LIB.rglob(name)) and not (ROOT / name).exists()] == []


@pytest.mark.parametrize("command", ["--help", "students"])
def test_a_command_loads_only_what_it_needs(command, tmp_path):
    program = [sys.executable, "-X", "importtime", "-m", "kmeansbook.cli.main", command]
    done = subprocess.run(program, cwd=tmp_path, capture_output=True, text=True, check=True)
    loaded = set(re.findall(r"\| +(\w+)$", done.stderr, re.MULTILINE))
    assert "numpy" in loaded and not loaded & {"sphinx", "pooch", "pandas", "jupyterlab"}
