"""How an answer is marked: small cases first, then seeded untidy ones, against a reference."""

import copy
import inspect
import io
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext, redirect_stdout
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from .dice import Dice
from .results import MOST_SHOWN, close, contrast, rounded_off, show

Answer = Callable[..., Any]
Arguments = tuple[Any, ...]

LARGEST = 12  # the size of the last case that is drawn; about half have size 1 or 2
INTEGERS = (
    "Your code works for floats, but not for an array of integers, which drops fractions. "
    "Use astype(float)."
)


class Unsolved(Exception):
    """The function returns nothing, whatever it is given."""


class Mistake(Exception):
    """The answer is wrong. The message says how. If the code stopped, its error is the cause.

    `usual` is the part of the message that names a usual mistake, if it is one.
    """

    def __init__(self, message: str, usual: str = "") -> None:
        super().__init__(message)
        self.usual = usual


class Unheard(io.TextIOBase):
    """Drops what is printed."""

    def write(self, text: str) -> int:
        return len(text)


@dataclass(frozen=True, eq=False)
class Case:
    """One input, and the right result."""

    arguments: Arguments
    expected: Any
    example: bool = False  # small, and chosen by hand
    integers: bool = False  # an earlier case again, in arrays of integers


def outcome(answer: Answer, arguments: Arguments, aloud: bool = False) -> Any:
    """What a function returns, or the error that stops it."""
    with (
        np.errstate(all="ignore"),
        warnings.catch_warnings(action="ignore"),
        nullcontext() if aloud else redirect_stdout(Unheard()),
    ):
        try:
            got = answer(*arguments)
        except (Exception, SystemExit) as error:
            return error
    return None if got is ... else got


def attempt(answer: Answer, arguments: Arguments, aloud: bool = False) -> Any:
    """The outcome on copies, which the function may spoil."""
    return outcome(answer, copy.deepcopy(arguments), aloud)


def weight(arguments: Arguments) -> int:
    """How many numbers a reader would have to look at."""
    return sum(np.size(argument) for argument in arguments)


@dataclass(frozen=True)
class Exercise:
    """All that a check needs to know.

    Attributes:
        right: The reference. Its parameters have the starter's names.
        examples: Inputs chosen by hand: tidy ones to diagnose by, and those that chance would miss.
        draw: Draws one untidy input. It returns None for one on which right answers could differ.
        mistakes: The words for each usual mistake, and a function that makes it.
        integers: The parameters that are also tried as arrays of integers.
        same: Whether two results count as one.
        also: ``also(got, *input)`` accepts another result, where there are several right ones.
        remark: ``remark(*input)`` is a fact that helps to see why the right result is right.
        snag: ``snag(*input)`` says what is awkward about an input, if anything is. It is told
            only to an answer that is right on all the inputs with no snag.
        draws: How many inputs to draw. A yes or a no needs more than a table does.
    """

    right: Answer
    examples: Sequence[Arguments]
    draw: Callable[[Dice], Arguments | None]
    mistakes: Mapping[str, Answer] = field(default_factory=dict)
    integers: Sequence[str] = ()
    same: Callable[[Any, Any], bool] = close
    also: Callable[..., bool] = lambda *_: False
    remark: Callable[..., str] = lambda *_: ""
    snag: Callable[..., str] = lambda *_: ""
    draws: int = 60

    @cached_property
    def names(self) -> list[str]:
        return list(inspect.signature(self.right).parameters)

    def drawn(self, draws: int, largest: int = LARGEST, seed: int = 0) -> Iterator[Arguments]:
        """Untidy inputs, which grow from size 1 to the largest."""
        dice = Dice(seed)
        for number in range(1, draws + 1):
            arguments = None
            while arguments is None:
                dice.start(round(largest ** ((number / draws) ** 2)))
                arguments = self.draw(dice)
            yield arguments

    def in_integers(self, arguments: Arguments) -> Arguments | None:
        """The same input in arrays of integers, if any of its tables holds only whole numbers."""
        whole = [n in self.integers and not (a % 1).any() for n, a in zip(self.names, arguments)]
        # Not plain int, which has 32 bits in the page, and overflows where a notebook does not.
        turned = tuple(a.astype(np.int64) if turn else a for a, turn in zip(arguments, whole))
        return turned if any(whole) else None

    @cached_property
    def cases(self) -> list[Case]:
        """The small examples, then the rest from the smallest up, then some again in integers."""
        cases = [Case(a, self.right(*a), weight(a) <= MOST_SHOWN) for a in self.examples]
        cases += [Case(a, self.right(*a)) for a in self.drawn(self.draws)]
        cases.sort(key=lambda case: 0 if case.example else weight(case.arguments))
        again = [
            Case(turned, case.expected, integers=True)
            for case in cases
            if weight(case.arguments) <= MOST_SHOWN and (turned := self.in_integers(case.arguments))
        ]
        return cases + again

    def accepts(self, got: Any, case: Case) -> bool:
        return self.same(got, case.expected) or self.also(got, *case.arguments)

    def diagnosis(self, answer: Answer, failed: Case) -> str:
        """The words for a usual mistake, if the answer does what that does on every case."""
        if failed.integers:
            return INTEGERS
        suspects, places = dict(self.mistakes), list(range(7))
        for case in [failed, *(case for case in self.cases if not case.integers)]:
            got = attempt(answer, case.arguments)
            places = [n for n in places if rounded_off(got, case.expected, n)]
            for words, mistake in list(suspects.items()):
                if not self.alike(got, attempt(mistake, case.arguments), case):
                    del suspects[words]
            if not suspects and not places:
                return ""
        return next(iter(suspects), "Do not round the result.")

    def alike(self, a: Any, b: Any, case: Case) -> bool:
        """Whether two functions did the same on a case: both stopped, agreed, or were right."""
        if isinstance(a, BaseException) or isinstance(b, BaseException):
            return isinstance(a, BaseException) and isinstance(b, BaseException)
        return self.same(a, b) or (self.accepts(a, case) and self.accepts(b, case))

    def snag_for(self, answer: Answer, failed: Case) -> str:
        """What is awkward about a case, unless the answer also fails where nothing is."""
        words = self.snag(*failed.arguments)
        easy = (case for case in self.cases if not case.integers and not self.snag(*case.arguments))
        if not words or failed.integers:
            return ""
        return words if all(self.accepts(attempt(answer, c.arguments), c) for c in easy) else ""

    def given(self, case: Case) -> str:
        return ", ".join(f"{n} = {show(a)}" for n, a in zip(self.names, case.arguments))

    def mark(self, answer: Answer) -> None:
        """Raise Unsolved or Mistake, unless the answer is right on every case.

        The reader's own print is heard on the small examples and on the case that fails, which is
        thus the last that they see.
        """
        for case in self.cases:
            got = attempt(answer, case.arguments, aloud=case.example)
            if self.accepts(got, case):
                continue
            if not case.example:
                attempt(answer, case.arguments, aloud=True)
            given, snag = self.given(case), self.snag_for(answer, case)
            inputs = [each.arguments for each in self.cases]
            require_result(answer, got, given, inputs, INTEGERS if case.integers else snag)
            words = [
                self.diagnosis(answer, case),
                f"For {given}, {contrast(got, case.expected)}",
                self.remark(*case.arguments),
                snag,
            ]
            raise Mistake(" ".join(filter(None, words)), usual=words[0])
        for case in self.cases:
            if case.example:
                self.require_twice(answer, case)

    def require_twice(self, answer: Answer, case: Case) -> None:
        """Raise if the function so changes its arrays that a second call on them goes wrong."""
        arguments = copy.deepcopy(case.arguments)
        outcome(answer, arguments)
        pairs = zip(self.names, arguments, case.arguments)
        changed = [name for name, now, before in pairs if not close(now, before)]
        if changed and not self.accepts(outcome(answer, arguments), case):
            raise Mistake(
                f"Your function changes {changed[0]}, which belongs to its caller. For "
                f"{self.given(case)}, the first call is right, and a second call is wrong. "
                "Work on a copy, or write a = a + b in place of a += b."
            )


def require_result(
    answer: Answer, got: Any, given: str, inputs: Sequence[Arguments], advice: str = ""
) -> None:
    """Raise if the function stopped on the input `given`, or returned nothing for it."""
    if isinstance(got, BaseException):
        raise Mistake(f"It was given {given}. {advice}".strip()) from got
    if got is None:
        if all(attempt(answer, arguments) is None for arguments in inputs):
            raise Unsolved
        raise Mistake(f"For {given}, your function returns nothing. Does each path reach a return?")
