"""Read a survey's answers in words, such as "disagree" and "strongly agree", as ranks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import Any

import numpy as np

from .table import Column, listing, text

OPPOSITES = """disagree/agree dissatisfied/satisfied unsatisfied/satisfied unlikely/likely bad/good
poor/good unhappy/happy unimportant/important difficult/easy uncomfortable/comfortable"""
STRONG = ["strongly", "very", "extremely", "completely", "totally"]
MILD = ["", "somewhat", "slightly", "fairly", ",somewhat", ",slightly", "moderately,slightly"]
DEGREES = "important satisfied likely confident useful interested familiar concerned"
# A step may have several wordings, parted by /.
LADDERS = [
    "never,rarely,sometimes/occasionally,often/usually,always/very often/almost always",
    "never,sometimes,about half the time,usually,always",
    "never,rarely,sometimes/occasionally,often,very often/usually/almost always,always",
    "never,very rarely/almost never,rarely,sometimes/occasionally,often,very often,always",
    "never,rarely,occasionally,sometimes,often,usually,always",
    "poor,fair/average,good,excellent",
    "poor,fair/average,good,very good,excellent",
    "very poor/terrible,poor,fair/average/neutral/ok,good,excellent/very good",
    "poor,fair/below average,average,good/above average,excellent",
    "very poor/terrible,poor,fair/average,good,very good,excellent",
    "not at all,a little/slightly,somewhat/moderately,quite a bit/very,very much/extremely",
    *(f"非常不{word},不{word},一般,{word}/比较{word},非常{word}" for word in ("同意", "满意")),
]
SAME = {
    r"^(neither( .*)?|undecided)$": "neutral",
    r"^(disagree|agree) (\w+ly|somewhat)$": r"\2 \1",
    r"^not (at all \w+|\w+ at all)$": "not at all",
    "seldom": "rarely",
    "frequently": "often",
    "most of the time": "usually",
    r"^(i )?(do ?n.?t know|not sure|unsure|no opinion|not applicable|prefer not to).*": "",
}
NUMBERED = re.compile(r"\(?(\d\d?)[-–=.:)( ]+(\D+?)\)?|(\D+?)[-–=:( ]+(\d\d?)\)?")


def _scales() -> Iterator[Sequence[str]]:
    """Every scale that is known, from its lowest answer to its highest. Short ones come first."""
    for ladder in LADDERS:
        yield from product(*(step.split("/") for step in ladder.split(",")))
    for mild, strong, pair in product(MILD, STRONG, OPPOSITES.split()):
        steps = [strong, *mild.split(",")]
        low, high = ([f"{step} {end}".strip() for step in steps] for end in pair.split("/"))
        yield from (low + middle + high[::-1] for middle in ([], ["neutral"]))
    for word, middle in product(DEGREES.split(), ["moderately", "somewhat"]):
        yield ["not at all", *(f"{s} {word}" for s in ("slightly", middle, "very", "extremely"))]


SCALES = list(_scales())
KNOWN = {word for scale in SCALES for word in scale}


@lru_cache(1000)
def _answer(cell: str) -> str:
    """An answer in standard words, or "" for none. One such as "4 - Agree" is its number."""
    words, number = " ".join(cell.lower().replace("_", " ").split()), ""
    if found := NUMBERED.fullmatch(words):
        words, number = found[2] or found[3], found[1] or found[4]
    for pattern, standard in SAME.items():
        words = re.sub(pattern, standard, words)
    return number if number and words in KNOWN else words


def is_answer(cell: Any) -> bool:
    """Whether a cell is an answer on some scale, or says that there is no answer."""
    answer = _answer(text(cell))
    return answer in KNOWN or answer.isdecimal() or text(cell) != answer == ""


def _answers(column: Column) -> dict[Any, str]:
    """The answer in each different cell, if the column has a few and one belongs to a scale."""
    if not column.words.any() or len(cells := set(column.cells)) > 50:
        return {}
    answers = {cell: _answer(text(cell)) for cell in sorted(cells, key=text)}
    numbered = any(answer.isdecimal() and answer != text(c) for c, answer in answers.items())
    worded = KNOWN & set(answers.values()) and not column.numeric
    return answers if numbered or worded else {}


def with_ranks(columns: Sequence[Column]) -> Iterator[Column]:
    """The columns, with ranks in each of which nine answers in ten belong to one scale.

    Of the scales that fit a column, it gets the one that has most of the whole table's answers.
    """
    answers = list(map(_answers, columns))
    seen = {answer: text(cell) for given in answers for cell, answer in given.items()}
    numbers = [number for number in range(11) if number == 1 or str(number) in seen]
    scales = [*SCALES, [str(number) for number in range(min(numbers), max(numbers) + 1)]]
    for column, given in zip(columns, answers):
        if given:
            said = ["" if blank else given[c] for c, blank in zip(column.cells, column.missing)]
            counts = Counter(filter(None, said))
            scale = max(scales, key=lambda s: (sum(counts[a] for a in s), len(seen.keys() & s)))
            fits = sum(counts[answer] for answer in scale) >= 0.9 * counts.total()
            if fits and (len(seen.keys() & scale) > 2 or "agree" in scale):  # not just good or bad
                rank = {answer: number for number, answer in enumerate(scale, 1)}
                values = np.array([rank.get(answer, np.nan) for answer in said], float)
                own = {answer: text(cell) for cell, answer in given.items()}
                ranks = tuple((own if a.isdecimal() else seen).get(a, a) for a in scale)
                column = replace(column, values=values, missing=np.array(said) == "", ranks=ranks)
        yield column


def notes(columns: Sequence[Column]) -> list[str]:
    """For each scale, a note of its ranks and its columns."""
    return [
        f"Answers are read as ranks in {listing([c.name for c in columns if c.ranks == ranks])}: "
        f"{listing([f'{n} for {word!r}' for n, word in enumerate(ranks, 1)], most=11)}."
        for ranks in dict.fromkeys(column.ranks for column in columns if column.ranks)
    ]
