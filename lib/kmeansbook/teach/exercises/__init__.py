"""Check a reader's answer to a coding exercise. NumPy alone, so that it also runs in a browser.

Each chapter has a module here. A public function there describes the exercise of the same name.
"""

import importlib
import linecache
import sys
import traceback
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from .marking import Answer, Mistake, Unsolved

# Listed, so that a chapter loads its own checks alone, and need not run again when others change.
EXERCISES = {
    "ch01": ["middle_of_pile", "sort_by_rule", "same_piles"],
    "ch02": ["distance_table", "safe_update", "run_to_the_end"],
    "ch03": ["sse_of_labels", "next_chances", "restarts_needed"],
    "ch04": ["one_silhouette", "choose_k", "two_cluster_rate", "window_counts"],
    "ch05": ["best_split", "best_cut", "misplaced"],
    "ch06": ["z_scores", "manhattan_labels", "diagnose"],
    "ch07": ["longitude_gap", "haversine_km", "normalised_mean"],
    "ch08": ["covariance_table", "components_by_share", "sse_after_reducing"],
    "ch09": ["evenly_spaced", "streaks", "exposed"],
    "ch10": ["compression_ratio", "product_table", "merge_chunks"],
    "ch11": ["complete_rows", "original_units", "labels_for_all_rows"],
    "ch12": ["point_shares", "bell_width", "log_likelihood", "mixture_bic"],
    "ch13": ["cosine_distances", "tf_idf", "spread_labels", "purity"],
    "ch14": ["mean_recall", "comparisons", "looked_up", "rerank"],
    "appendix": ["agrees_to", "share_at_best"],
}
MODULE_OF = {name: module for module, names in EXERCISES.items() for name in names}
NOT_THEIRS = {"kmeansbook", "numpy", *sys.stdlib_module_names}


@dataclass(frozen=True)
class Verdict:
    """What a check found, and the words for the reader.

    Answers that go wrong in the same way have the same `kind`, by which a teacher counts them.
    """

    outcome: Literal["correct", "unsolved", "wrong", "error"]
    message: str
    kind: str = ""


@cache
def exercise(name: str) -> Any:
    """The check of an exercise: something with a method `mark`, which as a rule is an Exercise."""
    return getattr(importlib.import_module(f"{__name__}.{MODULE_OF[name]}"), name)()


def name_of(answer: Any) -> str:
    """The exercise that a function is for. A lambda or a wrapper has that name only outside."""
    own, around = getattr(answer, "__name__", ""), getattr(answer, "__globals__", {})
    return own if own in MODULE_OF else next((n for n in MODULE_OF if around.get(n) is answer), "")


def judge(answer: Any, name: str | None = None) -> Verdict:
    """Try a reader's function on the cases of its exercise. No error of theirs gets out."""
    name = name or name_of(answer)
    if not callable(answer) or name not in MODULE_OF:
        return Verdict(
            "error",
            "✗ Give check the function itself, under the name that the exercise uses, "
            "with no brackets after the name.",
        )
    try:
        exercise(name).mark(answer)
    except Unsolved:
        words = f"{name} does not return an answer."
        prints = "print" in getattr(getattr(answer, "__code__", None), "co_names", ())
        words += " Printing is not returning: use return." * prints
        return Verdict("unsolved", f"○ Not solved yet: {words}", words)
    except Mistake as mistake:
        if (error := mistake.__cause__) is None:
            return Verdict("wrong", f"✗ Not yet. {mistake}", mistake.usual or str(mistake))
        given = "" if type(error) is NameError else str(mistake)  # no input is to blame for that
        return explain(error, given)
    return Verdict("correct", f"✓ Correct: {name} passes every case.")


def explain(error: BaseException, given: str = "") -> Verdict:
    """An error in the reader's code, with the last line of their own that it went through."""
    where = ""
    for frame, number in traceback.walk_tb(error.__traceback__):
        file, module = frame.f_code.co_filename, frame.f_globals.get("__name__", "")
        if module.split(".")[0] not in NOT_THEIRS and "site-packages" not in file:
            where = f" at line {number} (`{linecache.getline(file, number).strip()}`)"
    stopped = f"✗ Your code stopped{where}. {type(error).__name__}: {error}"
    message = f"{stopped.rstrip('. ')}. {given}" if given else stopped
    return Verdict("error", message, f"The code stops with {type(error).__name__}.")


def check(answer: Answer) -> None:
    """Print whether a function solves the exercise that it is named after, and if not, why."""
    print(judge(answer).message)
