"""What the site is made from, as digests, so that a build can tell what has changed."""

import hashlib
import json
import os
import site
import sys
import sysconfig
import time
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from ..teach import textbook
from ..teach.paths import PACKAGE, SOURCE
from ..teach.repository import repository

LITTER = {"__pycache__", ".ipynb_checkpoints", ".DS_Store"}
# Installed software, which is known by its versions, and what the system only shows as files.
NOT_SOURCES = [
    *(sysconfig.get_path(kind) for kind in ("stdlib", "platstdlib")),
    *site.getsitepackages(),
    site.getusersitepackages(),
    *("/dev", "/proc", "/sys"),
]


def digest(value: object) -> str:
    """A digest of bytes, or of anything that JSON can hold."""
    content = value if isinstance(value, bytes) else json.dumps(value, sort_keys=True).encode()
    return hashlib.sha256(content).hexdigest()


def roots() -> dict[str, Path]:
    """The book's files and folders, under names that are the same in a clone and in a wheel."""
    parts = ["_config.yml", "_toc.yml", "book", "data", "notebooks"]
    return {
        "kmeansbook": PACKAGE,
        **{part: SOURCE / part for part in parts},
        **{f"textbook/{name}": textbook.folder() / name for name in textbook.SHA256},
    }


def digest_at(path: Path) -> str | None:
    """A digest of a file's content or of a folder's list of names, if either can be read."""
    try:
        return digest(path.read_bytes() if path.is_file() else children(path))
    except OSError:
        return None


def children(folder: Path) -> list[str]:
    """The names in a folder, less those that tools leave behind."""
    return sorted(set(os.listdir(folder)) - LITTER)


def snapshot() -> dict[str, str]:
    """By name, the digest of each of the book's files and folders."""
    digests = {}

    def add(name: str, path: Path) -> None:
        if found := digest_at(path):
            digests[name] = found
            for child in children(path) if path.is_dir() else []:
                add(f"{name}/{child}", path / child)

    for name, path in roots().items():
        add(name, path)
    return digests


def sort_out(paths: Iterable[Path]) -> tuple[set[str], set[str]]:
    """The book's own, as `snapshot` names them, and the outside ones, such as a teacher's data."""
    # Links can give a file several paths, such as lib64 for lib, so compare the real ones too.
    spell = (os.path.abspath, os.path.realpath)
    tops = {way(root) + os.sep: name for name, root in roots().items() for way in spell}
    ignored = tuple(way(folder) + os.sep for folder in NOT_SOURCES for way in spell)
    own, outside = set(), set()
    for path in paths:
        spellings = [way(path) + os.sep for way in spell]
        names = {
            f"{name}/{each.removeprefix(top)}".replace(os.sep, "/").rstrip("/")
            for each in spellings
            for top, name in tops.items()
            if each.startswith(top)
        }
        own |= names
        if not names and not spellings[0].startswith(ignored) and os.path.exists(path):
            outside.add(os.path.abspath(path))
    return own, outside


def digests_at(paths: Iterable[str]) -> dict[str, str | None]:
    """The digest of each outside path."""
    return {path: digest_at(Path(path)) for path in sorted(paths)}


def any_written_since(paths: Iterable[str], moment: float) -> bool:
    """Whether an outside file may have changed while it was in use."""
    times = (os.path.getmtime(path) for path in paths if os.path.exists(path))
    return any(moment <= written <= time.time() for written in times)


def software() -> str:
    """A digest of the versions of Python and of every installed package."""
    about = (each.metadata for each in metadata.distributions())
    return digest([sys.version, *sorted({f"{each['Name']} {each['Version']}" for each in about})])


def fingerprint() -> str:
    """One digest of everything that the site is made from."""
    return digest([snapshot(), software(), str(repository())])
