"""How the reader and the lab say no: in words for anyone, and with the option for a notebook."""

from collections.abc import Mapping
from typing import Any


class Refusal(ValueError):
    """Input that cannot be used. `words` name no Python; `in_code` says what to type."""

    def __init__(self, words: str, in_code: str = "") -> None:
        super().__init__(f"{words} {in_code}".strip())
        self.words = words

    def _render_traceback_(self) -> list[str]:
        """Jupyter shows the message alone, since the fault is not in the code."""
        return [str(self)]


class Question(Refusal):
    """A file that can be read in several ways. Each of the `answers` is a value for `option`.

    Args:
        words: What is unclear, such as "Line 1 could be column names or data."
        option: The argument of `open_table` that settles it, such as "header".
        answers: What each value means, such as {1: "it is names", False: "it is data"}.
    """

    def __init__(self, words: str, option: str, answers: Mapping[Any, str]) -> None:
        ways = ", or ".join(
            f"{option}={value!r} if {meaning}" for value, meaning in answers.items()
        )
        super().__init__(words, f"Give {ways}.")
        self.option, self.answers = option, answers
