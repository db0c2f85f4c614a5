"""Python's side of the marking page's examiner, which puts Python's memory back after each answer.

Files and JavaScript's objects lie outside that memory. So this watches for an answer that touches
them, after which the page starts a new Python.
"""

import gc
import json
import os
import sys
from typing import Any

from . import MODULE_OF, exercise
from .in_page import run

TO_JAVASCRIPT = ("js", "pyodide_js", "asyncio")
TAMPERED = {
    "outcome": "error",
    "message": "✗ This code changes the check itself: afterwards, the check passes nonsense.",
    "kind": "The code changes the check.",
}
touched: set[str] = set()


def watch(event: str, details: tuple[Any, ...]) -> None:
    """Hears Python's audit events. Finding and reading a module's files leaves no trace."""
    if event == "open":
        writes = details[2] & (os.O_WRONLY | os.O_RDWR)
        outside = writes or not str(details[0]).endswith((".py", ".pyc", ".zip"))
    elif event == "import":
        outside = details[0].partition(".")[0] in TO_JAVASCRIPT
    else:
        outside = event.startswith("os.") and event != "os.listdir"
    if outside:
        touched.add(event)


def prepare() -> None:
    """Load what every answer needs, once, and begin to watch."""
    sys.dont_write_bytecode = True
    for name in MODULE_OF:
        exercise(name)
    for name in ("numpy.random", "numpy.ma"):
        __import__(name)
    for name in TO_JAVASCRIPT:
        sys.modules.pop(name, None)  # or importing it again would raise no event
    gc.collect()
    sys.addaudithook(watch)


def examine(code: str, name: str) -> str:
    """The verdict as JSON, with `spent` if this Python should mark nothing more."""
    verdict = json.loads(run(code, name))
    if verdict["outcome"] == "correct":
        control = json.loads(run(f"{name} = lambda *given: 'nonsense'", name))
        verdict = TAMPERED if control["outcome"] == "correct" else verdict
    return json.dumps(verdict | {"spent": bool(touched)})
