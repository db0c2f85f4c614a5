"""What the site is made from, as digests, so that a build can tell what has changed."""

import hashlib
import json
import os
import sys
from importlib import metadata
from pathlib import Path

from ..teach import textbook
from ..teach.paths import PACKAGE, SOURCE

LITTER = {"__pycache__", ".ipynb_checkpoints", ".DS_Store"}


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


def snapshot() -> dict[str, str]:
    """By name, the digest of each file's content and of each folder's list of names."""
    digests = {}

    def add(name: str, path: Path) -> None:
        if path.is_file():
            digests[name] = digest(path.read_bytes())
        elif path.is_dir():
            children = sorted(set(os.listdir(path)) - LITTER)
            digests[name] = digest(children)
            for child in children:
                add(f"{name}/{child}", path / child)

    for name, path in roots().items():
        add(name, path)
    return digests


def names_of(paths: set[Path]) -> set[str]:
    """What `snapshot` calls those of the paths that are the book's own."""
    names = set()
    # Links can give a file several paths, such as lib64 for lib, so compare the real ones too.
    for real in (os.path.abspath, os.path.realpath):
        spellings = {real(path) for path in paths}
        for name, root in roots().items():
            top = real(root)
            inside = (path for path in spellings if (path + os.sep).startswith(top + os.sep))
            names |= {name + path.removeprefix(top).replace(os.sep, "/") for path in inside}
    return names


def software() -> str:
    """A digest of the versions of Python and of every installed package."""
    about = (each.metadata for each in metadata.distributions())
    return digest([sys.version, *sorted({f"{each['Name']} {each['Version']}" for each in about})])


def fingerprint() -> str:
    """One digest of everything that the site is made from."""
    return digest([snapshot(), software()])
