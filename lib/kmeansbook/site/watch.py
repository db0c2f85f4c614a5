"""An IPython extension that lists each file a chapter opens, and each folder it looks through."""

import json
import os
import sys
from contextlib import suppress
from importlib.util import source_from_cache
from typing import Any

LIST = "KMEANSBOOK_WATCH"  # names the file that gets the paths, one JSON string on each line
EVENTS = {"open", "os.listdir", "os.scandir"}


def load_ipython_extension(shell: Any) -> None:
    """Start listing, with the modules that are already loaded."""
    listing = os.open(os.environ[LIST], os.O_WRONLY | os.O_CREAT | os.O_APPEND)

    def note(path: Any) -> None:
        if isinstance(path, str | bytes | os.PathLike):
            whole = os.path.abspath(os.fsdecode(path))
            if whole.endswith(".pyc"):  # an import opens only this, if it is up to date
                with suppress(ValueError):
                    whole = source_from_cache(whole)
            os.write(listing, f"{json.dumps(whole)}\n".encode())

    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in EVENTS:
            return
        # An import lists its package's folder, but uses only the file that it then opens.
        if event != "os.listdir" or sys._getframe(1).f_code.co_name != "_fill_cache":
            note(arguments[0])

    for module in list(sys.modules.values()):
        note(getattr(module, "__file__", None))
    sys.addaudithook(hear)
