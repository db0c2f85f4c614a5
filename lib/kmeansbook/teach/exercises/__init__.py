"""Check a reader's answer to a coding exercise. NumPy alone, so that it also runs in a browser.

Each chapter has a module here. A public function there checks the exercise of the same name.
"""

import importlib
import traceback
from dataclasses import dataclass
from typing import Any, Literal

from .marking import Answer, Mistake, Unsolved

# Listed, so that a chapter loads its own checks alone, and need not run again when others change.
EXERCISES = {
    "ch01": ["middle_of_pile", "sort_by_rule", "same_piles"],
    "ch02": ["distance_table", "safe_update", "run_to_the_end"],
    "ch03": ["sse_of_labels", "next_chances", "restarts_needed"],
    "ch04": ["one_silhouette", "choose_k", "two_cluster_rate"],
    "ch05": ["best_split", "best_cut", "misplaced"],
    "ch06": ["z_scores", "manhattan_labels", "diagnose"],
    "ch07": ["longitude_gap", "haversine_km", "normalised_mean"],
    "ch08": ["covariance_table", "components_by_share", "sse_after_reducing"],
    "ch09": ["evenly_spaced", "streaks", "exposed"],
    "ch10": ["compression_ratio", "product_table", "merge_chunks"],
    "ch11": ["complete_rows", "original_units", "labels_for_all_rows"],
    "appendix": ["agrees_to", "share_at_best"],
}
MODULE_OF = {name: module for module, names in EXERCISES.items() for name in names}


@dataclass(frozen=True)
class Verdict:
    """What a check found, and the words for the reader."""

    outcome: Literal["correct", "unsolved", "wrong", "error"]
    message: str


def judge(answer: Any, name: str | None = None) -> Verdict:
    """Try a reader's function on the cases of its exercise. It never raises."""
    name = name or getattr(answer, "__name__", "")
    if not callable(answer) or name not in MODULE_OF:
        return Verdict(
            "error",
            "✗ Give check the function itself, under the name that the exercise uses, "
            "with no brackets after the name.",
        )
    its_check = getattr(importlib.import_module(f"{__name__}.{MODULE_OF[name]}"), name)
    try:
        its_check(answer)
    except Unsolved:
        return Verdict("unsolved", f"○ Not solved yet: {name} does not return an answer.")
    except Mistake as mistake:
        return Verdict("wrong", f"✗ Not yet. {mistake}")
    except Exception as error:
        code = getattr(answer, "__code__", None)
        return Verdict("error", explain(error, code.co_filename if code else ""))
    return Verdict("correct", f"✓ Correct: {name} passes every case.")


def explain(error: BaseException, filename: str) -> str:
    """An error in the reader's code, with the last line of their own that it went through."""
    own = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == filename]
    where = f" at line {own[-1].lineno} (`{own[-1].line}`)" if own else ""
    return f"✗ Your code stopped{where}. {type(error).__name__}: {error}"


def check(answer: Answer) -> None:
    """Print whether a function solves the exercise that it is named after, and if not, why."""
    print(judge(answer).message)
