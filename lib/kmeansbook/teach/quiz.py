"""Quiz questions that answer back with HTML and CSS alone, so they need no kernel."""

import hashlib
import re
from dataclasses import dataclass
from html import escape
from pathlib import Path


@dataclass(frozen=True)
class Option:
    """One answer that a reader can choose, and what to tell them."""

    text: str
    feedback: str
    correct: bool


def right(text: str, feedback: str) -> Option:
    """The right answer, and why it is right."""
    return Option(text, feedback, True)


def wrong(text: str, feedback: str) -> Option:
    """A wrong answer, and what it overlooks."""
    return Option(text, feedback, False)


@dataclass(frozen=True, repr=False)
class Quiz:
    """Questions, each with its options in the order shown. `Backticks` mark code."""

    questions: dict[str, list[Option]]

    def __post_init__(self) -> None:
        for question, options in self.questions.items():
            if sum(option.correct for option in options) != 1:
                raise ValueError(f"This question needs exactly one right answer: {question}")

    def __repr__(self) -> str:
        return f"<Quiz: {len(self.questions)} questions>"

    def _repr_html_(self) -> str:
        style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
        body = "".join(_question(n, *pair) for n, pair in enumerate(self.questions.items(), 1))
        return f'<style>{style}</style><div class="kb-quiz">{body}</div>'


def _question(number: int, question: str, options: list[Option]) -> str:
    name = "q" + hashlib.sha256(question.encode()).hexdigest()[:8]
    rows = "".join(
        f'<div class="kb-option"><label><input type="radio" name="{name}">'
        f"<span>{_text(option.text)}</span></label>"
        f'<p class="kb-feedback kb-{"right" if option.correct else "wrong"}">'
        f"<b>{'✓ Right.' if option.correct else '✗ Not quite.'}</b> "
        f"{_text(option.feedback)}</p></div>"
        for option in options
    )
    legend = f"<legend>{number}. {_text(question)}</legend>"
    return f'<fieldset aria-live="polite">{legend}{rows}</fieldset>'


def _text(words: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(words))
