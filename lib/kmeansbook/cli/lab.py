"""`kmeansbook lab`: give the reader their own copies of the notebooks, and open JupyterLab."""

import json
import os
import sys
from pathlib import Path

from ..teach import editions
from ..teach.paths import chapters
from .files import write_missing, write_new
from .read import open_server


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


def copy_notebooks(folder: Path, newer: bool = False) -> None:
    """Copy the chapters that the folder lacks. A file that is already there is never touched."""
    write_missing(folder, {chapter.name: chapter.read_bytes() for chapter in chapters()})
    for chapter, name in newer_editions(folder).items():
        if newer:
            write_new(folder / name, chapter.read_bytes())
            print(f"Wrote {name} beside your {chapter.name}.")
        else:
            print(
                f"{chapter.name} has a newer edition. To get it beside yours, "
                "run `kmeansbook lab` again with --newer (or `make lab NEWER=1`)."
            )


def lab(folder: Path, port: int | None, browser: bool, newer: bool) -> None:
    """Open JupyterLab on the reader's copies."""
    options = [
        f"--LabApp.open_browser={browser}",
        # JupyterLab would otherwise ask the internet for news, updates and extensions.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if port is not None:
        open_server(folder, "127.0.0.1", port).server_close()
        options += [f"--ServerApp.port={port}", "--ServerApp.port_retries=0"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    copy_notebooks(folder, newer)
    sys.stdout.flush()

    from jupyterlab.labapp import LabApp  # slow to import, so the messages come first

    LabApp.launch_instance([f"--ServerApp.root_dir={folder.resolve()}", *options])
