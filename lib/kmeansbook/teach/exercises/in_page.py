"""Run a reader's code as the site's Check button does.

Pyodide calls `run`. So does every my-answers.py that a reader has downloaded, so it must not move.
"""

import io
import json
import linecache
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import numpy as np

import kmeansbook as kb

from . import MODULE_OF, Verdict, explain, judge

FILENAME = "<your code>"
MOST_PRINTED = 4000
NOT_HERE = (
    "This editor has NumPy as np, the library as kb, and Python's own modules. "
    "Check the spelling, do without it, or use JupyterLab."
)
# What to do about an error that the same code may not meet in JupyterLab.
ADVICE = {
    "NameError": "This editor knows np and kb. Copy in any function of the chapter that you need.",
    "ModuleNotFoundError": NOT_HERE,
    "ImportError": NOT_HERE,
}


class Printed(io.StringIO):
    """Keeps the start of what is printed, so that an endless loop cannot fill the memory.

    It passes that on at once, so that the page has it even if the code never ends.
    """

    def __init__(self, echo: Callable[[str], object]) -> None:
        super().__init__()
        self.echo = echo

    def write(self, text: str) -> int:
        room = MOST_PRINTED - self.tell()
        if room > 0 and text:
            kept = text if len(text) < room else text[:room] + "\n… and more\n"
            super().write(kept)
            self.echo(kept)
        return len(text)


class NoKeyboard(io.TextIOBase):
    """Stands in for the keyboard, which `input` would wait for."""

    def read(self, size: int | None = -1, /) -> str:
        raise EOFError(
            "Nobody can type an answer to input() here. "
            "Take it out, and use your function's parameters: the check gives them their values."
        )

    readline = read  # type: ignore[assignment]


def verdict_on(source: str, name: str) -> Verdict:
    """Run the code, then judge the function that the exercise asks for."""
    linecache.cache[FILENAME] = (len(source), None, source.splitlines(keepends=True), FILENAME)
    names: dict[str, Any] = {"__name__": "__main__", "np": np, "kb": kb, "check": lambda _: None}
    try:
        exec(compile(source, FILENAME, "exec"), names)
        if name not in MODULE_OF:
            return Verdict("error", f"This edition of the book has no exercise called {name}.")
        if not callable(names.get(name)):
            lack = f"Your code must define a function called {name}."
            return Verdict("error", f"✗ {lack}", lack)
        return judge(names[name], name)
    except SyntaxError as error:
        line = f"line {error.lineno} (`{(error.text or '').strip()}`)"
        message = f"✗ Python cannot read {line}. {type(error).__name__}: {error.msg}"
        return Verdict("error", message, "Python cannot read the code.")
    except BaseException as error:
        return explain(error)


def run(source: str, name: str, echo: Callable[[str], object] = lambda text: None) -> str:
    """The verdict, and whatever the code printed, as JSON. `echo` hears each print as it comes."""
    printed, keyboard = Printed(echo), sys.stdin
    sys.stdin = NoKeyboard()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            verdict = verdict_on(source, name)
    finally:
        sys.stdin = keyboard
    message = verdict.message
    for error, advice in ADVICE.items():
        if verdict.outcome == "error" and f". {error}: " in message:
            message = f"{message.rstrip('. ')}. {advice}"
    return json.dumps({**vars(verdict), "message": message, "printed": printed.getvalue()})
