"""The Python side of the lab's page: run one part, and say what its controls should show.

The page sends all the reader's choices with every request, and each step remembers only its last
result. So a result always belongs to the choices that came with it.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from hashlib import sha256
from typing import Any, Self

import numpy as np

from ..paths import DATA
from ..tables import File, Table, open_table
from ..tables.decoding import ENCODINGS
from ..tables.delimited import SEPARATORS
from ..tables.limits import check_bytes
from ..tables.refusal import Question, Refusal
from ..tables.workbook import is_workbook
from .evidence import Evidence, weigh
from .handing_in import PROMPTS
from .outcome import Outcome, cluster
from .points import SCALES, Points, choose
from .report import Report, preview
from .roles import objections, survey

Choices = dict[str, Any]
Control = dict[str, Any]  # book/static/lab/controls.js draws each kind
Shown = Iterator[Control | Report]

MOST_K, MOST_SEED, MOST_LINE = 100, 999_999, 999_999
READING = ["sheet", "header", "encoding", "separator", "decimal"]
OF_THE_TABLE = ["columns", "scale", "keep_outliers", "k", "across", "up", "against"]
SHOW_NAMES = ["look", "pair", "profile", "members", "names", "against"]
ASIDES = ["pair", "against"]  # nothing later depends on these parts
SCALE_NAMES = {"standard": "Standard", "log": "Log", "raw": "Raw", "sphere": "Sphere"}


def size_refusal(size: int) -> str:
    """Why a file of this many bytes must not be read, or ""."""
    try:
        check_bytes(size)
    except Refusal as refusal:
        return refusal.words
    return ""


class Visit:
    """One file's way through the lab."""

    def __init__(self, name: str, content: bytes | memoryview) -> None:
        self.file, self.sheets = File(name, bytes(content)), list[str]()
        self.choices: Choices = {}
        self._digest = sha256(content).hexdigest()
        remember = lru_cache(maxsize=1, typed=True)
        self._open, self._choose = remember(partial(open_table, self.file)), remember(choose)
        self._weigh, self._cluster = remember(weigh), remember(cluster)

    @classmethod
    def to_sample(cls, name: str) -> Self:
        """A visit with one of the book's own tables."""
        return cls(name, (DATA / name).read_bytes())

    def show(self, part: str, choices: str) -> str:
        """One part of the page. The choices come as JSON, and the reply goes as JSON."""
        self.choices = json.loads(choices)
        reply: dict[str, Any] = {"controls": [], "prompts": PROMPTS}
        try:
            for each in PARTS[part](self):
                if isinstance(each, Report):
                    reply |= {"html": each.html(), "headline": "".join(each.lines[:1])}
                else:
                    reply["controls"].append(each)
        except Refusal as refusal:
            reply |= {"refusal": refusal.words, "blocks": part not in ASIDES}
            if isinstance(refusal, Question):
                reply["question"] = {"option": refusal.option, "answers": _answers(refusal)}
        return json.dumps(reply)

    def export(self, kind: str, choices: str) -> dict[str, str | bytes]:
        """A download's name and content, or a refusal."""
        self.choices = json.loads(choices)
        try:
            outcome = self.outcome().explained(**self.choices.get("words", {}))
            return {"name": outcome.file_name(kind), "content": outcome.export(kind)}
        except Refusal as refusal:
            return {"refusal": refusal.words}

    def table(self) -> Table:
        """Step 1."""
        options = {name: self.choices.get(name) for name in READING}
        if isinstance(options["header"], str):
            options["header"] = self._whole("header", "The line", 0, MOST_LINE) or False
        return self._open(**options)

    def points(self) -> Points:
        """Steps 2 and 3."""
        columns, keep = self.choices.get("columns"), bool(self.choices.get("keep_outliers"))
        if columns == []:
            raise Refusal("No column is ticked. Tick at least one in step 2.")
        scale = self.choices.get("scale")
        return self._choose(self.table(), columns and tuple(columns), scale, keep_outliers=keep)

    def evidence(self) -> Evidence:
        """Step 4."""
        return self._weigh(self.points(), seed=self._whole("seed", "The seed", 0, MOST_SEED) or 0)

    def outcome(self) -> Outcome:
        """Step 5, with the names that the reader gave to these very clusters."""
        evidence = self.evidence()
        outcome = self._cluster(evidence, self._whole("k", "K", 1, MOST_K), evidence.seed)
        return outcome.named(self.choices.get("names", {}).get(self.fingerprint(outcome)))

    def fingerprint(self, outcome: Outcome) -> str:
        """A key that changes when any cluster gains or loses a row."""
        table = outcome.points.table
        lines = np.asarray(table.lines)[outcome.points.used]
        digest = sha256(lines.tobytes() + outcome.labels.tobytes()).hexdigest()
        return f"{self._digest} {table.options['sheet']} {digest}"

    def _whole(self, name: str, what: str, least: int, most: int) -> int | None:
        typed = self.choices.get(name)
        if typed is None:
            return None
        if not (typed.isdecimal() and least <= float(typed) <= most):
            raise Refusal(f"{what} must be a whole number from {least} to {most:,}.")
        return int(typed)


def _answers(question: Question) -> list[tuple[Any, str]]:
    return [
        (value, value if question.option == "sheet" else meaning[:1].upper() + meaning[1:])
        for value, meaning in question.answers.items()
    ]


def _control(kind: str, name: str, label: str, value: Any, **more: Any) -> Control:
    return {"kind": kind, "name": name, "label": label, "value": value, **more}


def _menu(name: str, label: str, value: Any, options: Iterable[Any], **more: Any) -> Control:
    """`options` are values, or a dict from each to its words. The value in use is always one."""
    words = options if isinstance(options, dict) else {each: each for each in options}
    in_use = {} if value in words else {value: value or "not known yet"}
    return _control("menu", name, label, value, options=list((in_use | words).items()), **more)


def _undo(visit: Visit, label: str, names: Sequence[str], also: Sequence[str] = ()) -> Control:
    chosen = any(visit.choices.get(name) is not None for name in names)
    return _control("button", names[0], label, chosen, resets=[*names, *also])


# Each part yields its controls before anything that may be refused, so that they stay usable.


def _table(visit: Visit) -> Shown:
    used = {name: visit.choices.get(name) for name in READING}
    try:
        table = visit.table()
    except Refusal as refusal:
        if isinstance(refusal, Question) and refusal.option == "sheet":
            visit.sheets = list(refusal.answers)
        yield from _reading_controls(visit, used)
        raise
    visit.sheets = list(table.sheets)
    yield from _reading_controls(visit, table.options)
    yield preview(table)


def _reading_controls(visit: Visit, used: Choices) -> Iterator[Control]:
    anew = {"resets": OF_THE_TABLE}
    if is_workbook(visit.file.content):
        yield _menu("sheet", "Sheet", used["sheet"], visit.sheets, resets=READING + OF_THE_TABLE)
    else:
        yield _menu("encoding", "Encoding", used["encoding"], ENCODINGS, **anew)
        separators = SEPARATORS | {"": "none: one column"}
        yield _menu("separator", "Separator", used["separator"], separators, **anew)
    marks = {".": "point, as in 1.5", ",": "comma, as in 1,5"}
    yield _menu("decimal", "Decimal mark", used["decimal"], marks, **anew)
    line = 0 if used["header"] is False else used["header"]
    yield _control("number", "header", "Header line (0: none)", line, least=0, **anew)
    yield _undo(visit, "Let the lab read it", READING, also=OF_THE_TABLE)


def _columns(visit: Visit) -> Shown:
    table = visit.table()
    reasons, ticked = objections(table), visit.choices.get("columns") or []
    with suppress(Refusal):  # the next part shows it
        points = visit.points()
        reasons, ticked = reasons | ({} if ticked else points.left_columns), points.names
    options = [(name, name, reasons[name]) for name in table.columns]
    yield _control("ticks", "columns", "Columns to cluster", ticked, options=options)
    yield _control("button", "columns", "Untick all", bool(ticked), sets=[])
    yield _undo(visit, "Let the lab choose the columns", ["columns"])
    yield survey(table)


def _scale(visit: Visit) -> Shown:
    scale, keep = visit.choices.get("scale"), bool(visit.choices.get("keep_outliers"))
    with suppress(Refusal):
        scale = visit.points().scale
    options = [(name, SCALE_NAMES[name], sentence) for name, sentence in SCALES.items()]
    back = {"since": "columns"}  # the lab's own choice of columns depends on the scale
    yield _control("radios", "scale", "Scale", scale, options=options, **back)
    yield _control("tick", "keep_outliers", "Keep outliers", keep)
    yield _undo(visit, "Let the lab choose the scale", ["scale", "keep_outliers"]) | back
    yield visit.points().report


def _evidence(visit: Visit) -> Shown:
    yield _control("number", "seed", "Seed", visit.choices.get("seed", 0), least=0)
    yield visit.evidence().report()


def _look(visit: Visit) -> Shown:
    suggested = visit.evidence().k
    yield _control("number", "k", "K", visit.choices.get("k", suggested), least=1)
    yield _undo(visit, "Use the suggested K", ["k"])
    yield visit.outcome().look()


def _pair(visit: Visit) -> Shown:
    outcome = visit.outcome()
    numeric = [name for name, column in outcome.points.table.columns.items() if column.numeric]
    if len(offered := list(dict.fromkeys(outcome.points.names + numeric))) <= 2:
        return  # the first picture has shown all that there is
    across, up = visit.choices.get("across", offered[0]), visit.choices.get("up", offered[1])
    yield _menu("across", "Across", across, offered, reruns=["pair"])
    yield _menu("up", "Up", up, offered, reruns=["pair"])
    yield Report([], (), outcome.look(across, up).pictures)


def _names(visit: Visit) -> Shown:
    outcome = visit.outcome()
    key, given = visit.fingerprint(outcome), visit.choices.get("names", {})
    names = given.get(key, [""] * outcome.k)
    options = [(j, f"Name of cluster {j}") for j in range(outcome.k)]
    yield _control("names", "names", "", names, options=options, clusters=key, reruns=SHOW_NAMES)
    if not any(names) and any(map(any, given.values())):
        note = "These are not the clusters that you named. Your names come back when they do."
        yield _control("note", "", "", note)


def _against(visit: Visit) -> Shown:
    outcome = visit.outcome()
    offered, wanted = outcome.comparable, visit.choices.get("against")
    column = wanted if wanted in offered else None
    if offered:
        options = {None: "the most telling columns"} | {name: name for name in offered}
        yield _menu("against", "Compare with", column, options, reruns=["against"])
    yield outcome.against(column)


PARTS: dict[str, Callable[[Visit], Iterable[Control | Report]]] = {
    "table": _table,
    "columns": _columns,
    "scale": _scale,
    "evidence": _evidence,
    "look": _look,
    "pair": _pair,
    "profile": lambda visit: [visit.outcome().profile()],
    "members": lambda visit: [visit.outcome().members()],
    "names": _names,
    "against": _against,
    "stability": lambda visit: [visit.outcome().stability()],
    "cautions": lambda visit: [visit.outcome().cautions()],
    "hand-in": lambda visit: [],
}
