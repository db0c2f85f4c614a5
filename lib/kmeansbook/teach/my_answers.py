"""Read the answers out of students' my-answers.py files, without running any of them.

docs/formats.md has the versions. The marking page calls this under Pyodide.
"""

import ast
import io
import json
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from .exercises import MODULE_OF
from .tables.decoding import decode
from .tables.refusal import Refusal

NEWEST_FORMAT = 2
MOST_BYTES = 1_000_000  # a file with every solution has about 25,000
MOST_FILES = 500
FIRST_LINE = "# My answers to Sorting Beans"
NOT_ANSWERS = "This is not a file from the button Download my answers."

# Version 1 has a comment above each answer.
HEADING = re.compile(r"^# ---- (\w+)[ \t]*$\n?", re.MULTILINE)
# Later versions have a call. An editor may have changed its quotes and its line breaks.
SHORT = r"""(?:"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+')"""
LONG = "|".join(rf"{3 * q}(?:[^\\{q}]|\\.|{q}(?!{q}{q}))*+{3 * q}" for q in "'\"")
ENTRY = re.compile(
    rf"^answer\(\s*{SHORT},\s*({SHORT}),\s*(?:({LONG})\s*,?\s*\))?", re.MULTILINE | re.DOTALL
)


@dataclass
class HandedIn:
    """One file. `answers` has the code by the exercise's name, or None where that is damaged."""

    file: str
    student: str = ""
    answers: dict[str, str | None] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def read_handed_in(name: str, content: bytes) -> list[HandedIn]:
    """One file, or each file in a zip. One that cannot be read has no answers, and says why."""
    if not name.lower().endswith(".zip"):
        return [_read(name, content)]
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [each for each in archive.infolist() if _wanted(each)]
            if not 0 < len(members) <= MOST_FILES:
                return [HandedIn(name, notes=[f"A zip must hold from 1 to {MOST_FILES} files."])]
            return [_read(m.filename, archive.open(m).read(MOST_BYTES + 1)) for m in members]
    except Exception:  # a damaged zip raises errors of many kinds
        return [HandedIn(name, notes=["This zip is damaged or has a password. Unpack it first."])]


def _wanted(member: zipfile.ZipInfo) -> bool:
    """Not a folder, nor one of the hidden files that a Mac adds."""
    return not member.is_dir() and not PurePosixPath(member.filename).name.startswith(".")


def _read(name: str, content: bytes) -> HandedIn:
    if len(content) > MOST_BYTES:
        return HandedIn(name, notes=[f"{NOT_ANSWERS} It is over {MOST_BYTES / 1e6:g} MB."])
    try:
        text = re.sub(r"\r+\n?", "\n", decode(content, None)[0])
    except Refusal:
        return HandedIn(name, notes=[NOT_ANSWERS])

    # Whichever kind of entry comes first tells the version. Any later one may be part of an answer.
    first = re.search(r"^(# ---- \w+[ \t]*$)|^answer\(|\Z", text, re.MULTILINE)
    assert first is not None
    fields = dict(re.findall(r"^# (\w+): *(.*)", text[: first.start()], re.MULTILINE))
    entries = list(_under_headings(text) if first[1] else _in_calls(text))
    found = HandedIn(name, _student(fields.get("Student", "")), dict(entries))

    version = fields.get("Format", "").strip()
    if version.isdecimal() and float(version) > NEWEST_FORMAT:
        found.notes.append("It is from a later edition of the book, whose checks may differ.")
    elif not entries:
        found.notes.append("The file holds no answers." if FIRST_LINE in text else NOT_ANSWERS)
    if len(found.answers) < len(entries):
        found.notes.append("It answers an exercise twice. The later answer is marked.")
    if unknown := [each for each in found.answers if each not in MODULE_OF]:
        found.notes.append(f"Not marked, as this edition has no such exercise: {unknown[0][:60]}")
        found.notes[-1] += f", and {len(unknown) - 1} more." if unknown[1:] else "."
    return found


def _student(written: str) -> str:
    """The name as the page wrote it, or as a student typed it in afterwards."""
    try:
        name = json.loads(written) if written.startswith('"') else written
    except ValueError:
        name = written
    return " ".join(name.split())[:100]


def _under_headings(text: str) -> Iterator[tuple[str, str]]:
    """Version 1. A student's own comment can look like a heading, but names no exercise."""
    headings = [m for m in HEADING.finditer(text) if m[1] in MODULE_OF or f"check({m[1]})" in text]
    for heading, end in zip(headings, [m.start() for m in headings[1:]] + [len(text)]):
        yield heading[1], text[heading.end() : end].rstrip()


def _in_calls(text: str) -> Iterator[tuple[str, str | None]]:
    """Each entry is read alone, so a damaged one spoils no other."""
    for name, code in ENTRY.findall(text):
        value = _string(code)
        yield _string(name) or name, value and value.removesuffix("\n")


def _string(literal: str) -> str | None:
    try:
        with warnings.catch_warnings(action="ignore"):  # of a lone backslash, typed by hand
            return ast.literal_eval(literal)
    except (SyntaxError, ValueError):
        return None
