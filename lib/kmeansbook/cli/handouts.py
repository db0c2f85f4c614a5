"""`kmeansbook students` and `kmeansbook handouts`: files for a class."""

from pathlib import Path

from ..teach.handouts import printables
from ..teach.handouts.students import student_copy
from .copies import copy_chapters
from .errors import CommandError
from .files import write_missing

MOST_SHEETS = 500


def students(folder: Path, newer: bool) -> None:
    """Write the notebooks without their solutions."""
    copy_chapters(folder, newer, student_copy)


def handouts(folder: Path, seed: int, count: int) -> None:
    """Write `count` different sheets of each kind, and their keys."""
    if seed < 0 or not 1 <= count <= MOST_SHEETS:
        raise CommandError(f"--seed must be 0 or more, and --count from 1 to {MOST_SHEETS}.")
    seeds = range(seed, seed + count)
    pages = printables(seeds)
    write_missing(folder, {f"{seed}-{seeds[-1]}-{name}": pages[name].encode() for name in pages})
