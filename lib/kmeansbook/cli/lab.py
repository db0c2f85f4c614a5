"""`kmeansbook lab`: give the reader their own copies of the notebooks, and open JupyterLab."""

import os
from pathlib import Path

from .copies import copy_chapters
from .read import open_server


def lab(folder: Path, port: int | None, browser: bool, newer: bool) -> None:
    """Open JupyterLab on the reader's copies."""
    options = [
        f"--LabApp.open_browser={browser}",
        "--ServerApp.log_level=WARN",  # its address is still printed, and our messages stay in view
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
    copy_chapters(folder, newer)
    print("\nStarting JupyterLab. To stop it, press Ctrl+C twice.", flush=True)

    from jupyterlab.labapp import LabApp  # slow to import, so the messages come first

    LabApp.launch_instance([f"--ServerApp.root_dir={folder.resolve()}", *options])
