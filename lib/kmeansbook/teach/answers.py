"""The result of a prediction, as the chapter computed it. The site sets it beside the guess."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import Any

import numpy as np

from .markup import as_text


@dataclass(frozen=True)
class Part:
    """One thing to guess. Without `choices` it is a number."""

    question: str
    result: str
    unit: str
    choices: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class Answer:
    """One or more parts. ``a + b`` joins two answers."""

    parts: tuple[Part, ...]

    def __add__(self, other: "Answer") -> "Answer":
        return Answer(self.parts + other.parts)

    def __repr__(self) -> str:
        return "\n".join(f"<Answer: {p.question} {p.result}{p.unit}>" for p in self.parts)

    def _repr_html_(self) -> str:
        return "".join(
            f'<p class="kb-answer tex2jax_ignore" data-part="{escape(json.dumps(vars(part)))}">'
            f"{as_text(part.question)} <b>{as_text(part.result + part.unit)}</b></p>"
            for part in self.parts
        )


def answer(question: str, result: Any, among: Iterable[Any] = (), unit: str = "") -> Answer:
    """A short question with its result: a number, True or False, or one of the choices `among`.

    `unit` follows a number, so it begins with a space if it needs one: " km", but "%".
    """
    choices = tuple(map(str, among))
    if isinstance(result, bool | np.bool_):
        result, choices = "Yes" if result else "No", ("Yes", "No")
    if choices and str(result) not in choices:
        raise ValueError(f"The result, {result}, is not among the choices: {', '.join(choices)}.")
    words = str(result) if choices else f"{result:,.10g}".replace("-", "−")
    return Answer((Part(question, words, unit, choices),))
