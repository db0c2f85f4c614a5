"""Keep a notebook's upload beside it, so that the notebook still has it when it is reopened."""

import os
from pathlib import Path

from ..files import write_whole
from ..tables import File

FOLDER = "lab-uploads"


class Shelf:
    """One notebook's folder of uploads. It holds the last upload, or nothing."""

    def __init__(self) -> None:
        notebook = Path(os.environ.get("JPY_SESSION_NAME", "notebook")).stem
        self.folder = Path(FOLDER, notebook).absolute()

    def fetch(self) -> File | None:
        """The kept file. A notebook under a new name has no folder, and gets the newest of all."""
        folders = [self.folder] if self.folder.exists() else self.folder.parent.glob("*")
        paths = (path for folder in folders for path in folder.glob("[!.]*") if path.is_file())
        newest = max(paths, key=lambda path: path.stat().st_mtime_ns, default=None)
        return File(newest.name, newest.read_bytes()) if newest else None

    def put(self, file: File | None) -> None:
        """Keep a copy of this file in place of the last one."""
        self.folder.mkdir(parents=True, exist_ok=True)
        kept = self.folder / (Path(file.name).name.lstrip(".") or "upload") if file else None
        if file and kept:
            write_whole(kept, file.content)
        for path in self.folder.glob("[!.]*"):
            if not (kept and path.samefile(kept)):
                path.unlink()
