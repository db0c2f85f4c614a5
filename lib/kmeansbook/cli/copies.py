"""A reader's or a class's copies of the chapters, and the newer editions of those."""

import json
import os
from collections.abc import Callable
from pathlib import Path

from ..teach import editions
from ..teach.paths import chapters
from .files import write_missing, write_new


def newer_editions(folder: Path) -> dict[Path, str]:
    """The chapters of which the folder has only an older edition, and a name for each new one."""
    found = {}
    for chapter in chapters():
        ours = json.loads(chapter.read_bytes())
        number = editions.stamp(ours)["edition"]
        try:
            theirs = json.loads((folder / chapter.name).read_bytes())
            older = editions.edition(theirs) < number
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            print(f"{chapter.name} cannot be read as a notebook. For a fresh copy, rename it.")
            continue
        name = f"{chapter.stem}-edition-{number}.ipynb"
        if older and theirs != ours and not os.path.lexists(folder / name):
            found[chapter] = name
    return found


def copy_chapters(
    folder: Path, newer: bool, copy: Callable[[Path], bytes] = Path.read_bytes
) -> None:
    """Copy the chapters that the folder lacks. A file that is already there is never touched."""
    write_missing(folder, {chapter.name: copy(chapter) for chapter in chapters()})
    for chapter, name in newer_editions(folder).items():
        if newer:
            write_new(folder / name, copy(chapter))
            print(f"\nWrote {name} beside your {chapter.name}.")
        else:
            print(
                f"\n{chapter.name} has a newer edition. To get it beside yours, run the same "
                "command again with --newer (with make, NEWER=1)."
            )
