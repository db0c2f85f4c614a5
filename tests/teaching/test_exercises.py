"""Every check passes its solution, and fails its starter and the usual wrong answers."""

import importlib
import inspect
import pkgutil

import numpy as np
import pytest

import kmeansbook as kb
import wrong_answers
from kmeansbook.teach import exercises
from kmeansbook.teach.exercises import MODULE_OF, in_page, judge
from support import coding_exercises

EXERCISES = coding_exercises()
WRONG = [
    case
    for module in pkgutil.iter_modules(wrong_answers.__path__)
    for case in importlib.import_module(f"wrong_answers.{module.name}").WRONG
]


def by_chapter(name):
    """A test's name, by which `make chapter` picks it."""
    return f"{EXERCISES[name][0].stem}-{name}"


def verdict_of(source):
    """Run a cell with only the names that every exercise may count on."""
    verdicts = []
    exec(source, {"np": np, "kb": kb, "check": lambda answer: verdicts.append(judge(answer))})
    (verdict,) = verdicts
    return verdict


def test_exercises_checks_and_wrong_answers_match_up():
    assert set(EXERCISES) == set(MODULE_OF) == {name for name, _, _ in WRONG}
    for chapter, names in exercises.EXERCISES.items():
        module = importlib.import_module(f"{exercises.__name__}.{chapter}")
        functions = inspect.getmembers(module, inspect.isfunction)
        own = {name for name, f in functions if f.__module__ == module.__name__ and name[0] != "_"}
        assert own == set(names) == {name for name in MODULE_OF if MODULE_OF[name] == chapter}


@pytest.mark.parametrize("name", EXERCISES, ids=by_chapter)
def test_solution_passes_and_starter_does_not(name):
    _, starter, solution = EXERCISES[name]
    assert verdict_of(solution).outcome == "correct"
    assert verdict_of(starter).outcome == "unsolved"


@pytest.mark.parametrize(
    ("name", "answer", "diagnosis"), WRONG, ids=[by_chapter(case[0]) for case in WRONG]
)
def test_wrong_answer_is_diagnosed(name, answer, diagnosis):
    verdict = judge(answer, name)
    assert verdict.outcome == "wrong"
    assert diagnosis in verdict.message


@pytest.mark.parametrize("name", EXERCISES, ids=by_chapter)
@pytest.mark.parametrize("nonsense", ["text", 7, [[1], [2, 3]], {}])
def test_nonsense_is_wrong_and_does_not_break_the_check(name, nonsense):
    assert judge(lambda *arguments: nonsense, name).outcome == "wrong"


def test_renumbered_clusters_and_plain_lists_are_accepted():
    def backwards(X, start):
        return (9 - kb.lloyd(X, start).labels).tolist()

    def by_name(length, width):
        return "small" if length < 6.5 else "round" if length < 8.8 else "long"

    assert judge(backwards, "run_to_the_end").outcome == "correct"
    assert judge(by_name, "sort_by_rule").outcome == "correct"


def test_the_page_says_that_it_lacks_the_chapters_functions():
    reply = in_page.run("def normalised_mean(places):\n    return arrow(places)", "normalised_mean")
    assert "line 2" in reply and "'arrow' is not defined" in reply and "Copy in" in reply


def test_an_error_is_reported_with_the_readers_line():
    def middle_of_pile(pile):
        return pile.average()

    assert "`return pile.average()`). AttributeError" in judge(middle_of_pile).message
    assert judge(3).outcome == "error"
