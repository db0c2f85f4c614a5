"""Write a file whole or not at all, even if the disk fills or the reader presses Ctrl+C."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A new, empty file in the folder. It is removed afterwards, unless it has been renamed."""
    # Not from tempfile, which on Windows retries a denied folder almost for ever.
    draft = folder / f".kmeansbook-{uuid.uuid4().hex}"
    try:
        draft.touch(exist_ok=False)
        yield draft
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def write_whole(path: Path, content: bytes) -> None:
    """Write a file, which gets its name only once all of it is on the disk."""
    with draft_in(path.parent) as draft:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def make_writable(folder: Path) -> None:
    """Create a folder, and raise OSError unless files can be written in it."""
    folder.mkdir(parents=True, exist_ok=True)
    with draft_in(folder):
        pass
