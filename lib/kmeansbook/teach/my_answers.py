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
from .tables.decoding import decode, doubt
from .tables.refusal import Refusal

NEWEST_FORMAT = 2
MOST_BYTES = 1_000_000  # a file with every solution has about 25,000
MOST_FILES = 500
FIRST_LINE = "# My answers to Sorting Beans"
NOT_ANSWERS = "This is not a file from the button Download my answers."

# Version 1 has a comment above each answer.
HEADING = re.compile(r"^# ---- (\w+).*\n?", re.MULTILINE)
# Later versions have a call. An editor may have changed its quotes and its line breaks.
CALL = r"^[ \t]*+answer[ \t]*+\("
LONG = "|".join(rf"{3 * q}(?:[^\\{q}]|\\[\s\S]|{q}(?!{q}{q}))*+{3 * q}" for q in "'\"")
ENTRY = re.compile(rf"""{CALL}\s*+[^,\n]*+,\s*+["'](\w+)["'],\s*+({LONG})[\s,]*+\)""", re.MULTILINE)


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
            return [_read(_path(m), archive.open(m).read(MOST_BYTES + 1)) for m in members]
    except Exception:  # a damaged zip raises errors of many kinds
        return [HandedIn(name, notes=["This zip is damaged or has a password. Unpack it first."])]


def _wanted(member: zipfile.ZipInfo) -> bool:
    """Not a folder, nor one of the hidden files that a Mac adds."""
    return not member.is_dir() and not PurePosixPath(member.filename).name.startswith(".")


def _path(member: zipfile.ZipInfo) -> str:
    """A zip that does not say that its names are UTF-8, as from a Mac, may have any encoding."""
    declared = member.flag_bits & 0x800
    return member.filename if declared else decode(member.orig_filename.encode("cp437"), None)[0]


def _read(name: str, content: bytes) -> HandedIn:
    if len(content) > MOST_BYTES:
        return HandedIn(name, notes=[f"{NOT_ANSWERS} It is over {MOST_BYTES / 1e6:g} MB."])
    try:
        text, encoding = decode(content, None)
    except Refusal:
        return HandedIn(name, notes=[NOT_ANSWERS])
    text = re.sub(r"\r+\n?", "\n", text)
    between = ENTRY.sub("", text)  # an answer may hold any text, so only this counts as the file's
    if between.count(FIRST_LINE) > 1:
        return HandedIn(name, notes=["It is several files joined into one. Bring each by itself."])

    headings = _headings(between)
    top = between[: headings[0].start()] if headings else between
    fields = dict(re.findall(r"^# (\w+): *(.*)", top, re.MULTILINE))
    version = fields.get("Format", "").strip()
    entries = list(_under_headings(text) if headings and not version else _in_calls(text, between))
    found = HandedIn(name, _student(fields.get("Student", "")), dict(entries))

    if version.isdecimal() and float(version) > NEWEST_FORMAT:
        found.notes.append("It is from a later edition of the book, whose checks may differ.")
    elif not entries:
        found.notes.append("The file holds no answers." if FIRST_LINE in text else NOT_ANSWERS)
    if entries and doubt(text, encoding):
        found.notes.append("It was saved again in another encoding, so some letters may be wrong.")
    if len(found.answers) < len(entries):
        found.notes.append("It answers an exercise twice. The later answer is marked.")
    if unknown := [each for each in found.answers if each not in MODULE_OF]:
        more = f", and {len(unknown) - 1} more" if unknown[1:] else ""
        found.notes.append(
            f"Not marked, as the book has no such exercise: {unknown[0][:60]}{more}."
        )
    return found


def _student(written: str) -> str:
    """The name as the page wrote it, or as a student typed it in afterwards."""
    try:
        name = json.loads(written) if written.startswith('"') else written
    except ValueError:
        name = written
    return " ".join(name.split())[:100]


def _headings(text: str) -> list[re.Match[str]]:
    """Version 1's. A student's own comment can look like one, but names no exercise."""
    exercises = {*MODULE_OF, *re.findall(r"check\((\w+)\)", text)}
    return [heading for heading in HEADING.finditer(text) if heading[1] in exercises]


def _under_headings(text: str) -> Iterator[tuple[str, str]]:
    headings = _headings(text)
    for heading, end in zip(headings, [m.start() for m in headings[1:]] + [len(text)]):
        yield heading[1], text[heading.end() : end].rstrip()


def _in_calls(text: str, between: str) -> Iterator[tuple[str, str | None]]:
    """Each entry is read alone. A call that is left `between` the whole ones is damaged."""
    for line in re.findall(f"{CALL}.*", between, re.MULTILINE):
        names = (word for word in re.findall(r"\w+", line) if word in MODULE_OF)
        yield next(names, line.strip()), None
    for name, literal in ENTRY.findall(text):
        try:
            with warnings.catch_warnings(action="ignore"):  # of a lone backslash, typed by hand
                code = ast.literal_eval(literal).removesuffix("\n")
        except (SyntaxError, ValueError):
            code = None
        yield name, code
