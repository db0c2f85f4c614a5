"""Writing into a reader's folders, without ever replacing what is there."""

import os
from collections.abc import Mapping
from pathlib import Path

from ..teach.files import make_writable, write_whole
from .errors import CommandError


def prepare(folder: Path, mend: str = "Choose another folder.") -> None:
    """Create a folder that files can be written in, or say why that is not possible."""
    try:
        make_writable(folder)
    except OSError as error:
        taken = isinstance(error, FileExistsError)
        reason = "a file or a broken link has that name" if taken else error.strerror
        raise CommandError(f"Cannot write to the folder {folder} ({reason}). {mend}") from None


def write_new(path: Path, content: bytes) -> None:
    """Write a file that is not there yet, whole, or say why that is not possible."""
    try:
        write_whole(path, content)
    except OSError as error:
        raise CommandError(
            f"Cannot write {path} ({error.strerror}). "
            "Make room or choose another folder, then run the command again."
        ) from None


def write_missing(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files that the folder lacks, and say what was done."""
    prepare(folder)
    missing = [name for name in files if not os.path.lexists(folder / name)]
    for name in missing:
        write_new(folder / name, files[name])
    if missing:
        print(f"Wrote {len(missing)} file{'s' * (len(missing) != 1)} to the folder {folder}.")
    if kept := len(files) - len(missing):
        print(f"Kept the {kept} already in {folder}. To start one afresh, rename it.")
