"""Every check passes right answers in several styles, and says what is wrong with the others."""

import functools
import importlib
import inspect
import math
from collections import Counter

import numpy as np
import pytest

import kmeansbook as kb
from answers import EXERCISES, RIGHT, WRONG, by_chapter, defined, definitions, exercise_of
from kmeansbook.teach import exercises
from kmeansbook.teach.exercises import MODULE_OF, exercise, in_page, judge
from kmeansbook.teach.exercises.marking import Exercise, weight

WITH_CASES = [name for name in EXERCISES if isinstance(exercise(name), Exercise)]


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
    (definition,) = definitions(starter)
    assert [parameter.arg for parameter in definition.args.args] == exercise(name).names


def test_each_exercise_has_three_other_right_answers():
    styles = Counter(map(exercise_of, RIGHT))
    assert {name for name, count in styles.items() if count >= 4} == set(EXERCISES)


@pytest.mark.parametrize("title", [title for title in RIGHT if "__" in title], ids=by_chapter)
def test_a_right_answer_in_another_style_passes(title):
    verdict = judge(defined(*RIGHT[title]), exercise_of(title))
    assert verdict.outcome == "correct", verdict.message


@pytest.mark.parametrize("name", WITH_CASES, ids=by_chapter)
def test_each_usual_mistake_is_refused_in_its_own_words(name):
    for words, mistake in exercise(name).mistakes.items():
        assert judge(mistake, name).message.startswith(f"✗ Not yet. {words} For ")


@pytest.mark.parametrize(
    ("name", "answer", "diagnosis"), WRONG, ids=[by_chapter(case[0]) for case in WRONG]
)
def test_wrong_answer_is_diagnosed(name, answer, diagnosis):
    verdict = judge(answer, name)
    assert verdict.outcome == "wrong"
    assert diagnosis in verdict.message


@pytest.mark.parametrize("name", EXERCISES, ids=by_chapter)
def test_nonsense_is_wrong_and_does_not_break_the_check(name):
    ragged = [[1], [2, 3]]
    for nonsense in ["text", 7, ragged, tuple(ragged), {}, (), math.nan, 1j, [None], iter("a")]:
        assert judge(lambda *_, result=nonsense: result, name).outcome == "wrong"


def test_renumbered_clusters_and_plain_lists_are_accepted():
    def backwards(X, start):
        return (9 - kb.lloyd(X, start).labels).tolist()

    assert judge(backwards, "run_to_the_end").outcome == "correct"


def test_recursion_is_accepted_unless_it_is_endless():
    def counting(p, confidence, runs=1):
        return runs if 1 - (1 - p) ** runs >= confidence else counting(p, confidence, runs + 1)

    def endless(p, confidence):
        return 1 + endless(p, confidence)

    assert judge(counting, "restarts_needed").outcome == "correct"
    assert judge(endless, "restarts_needed").outcome == "error"


def test_no_run_depends_on_which_way_a_tie_goes():
    solution = defined(*RIGHT["sse_after_reducing"])
    for name, backwards in [
        ("run_to_the_end", lambda X, start: kb.lloyd(X, start[::-1]).labels),
        ("sse_after_reducing", lambda X, p, rows: solution(X, p, rows[::-1])),
    ]:
        assert judge(backwards, name).outcome == "correct"


def test_a_number_as_text_is_not_a_number():
    verdict = judge(lambda a, b: str(min((a - b) % 360, (b - a) % 360)), "longitude_gap")
    assert "the answer is 30.0, and yours is '30'" in verdict.message


def test_a_diagnosis_must_fit_every_case():
    def like_the_median_at_first(pile):
        return np.median(pile, axis=0) if len(pile) < 5 else pile.mean(axis=0)

    assert judge(like_the_median_at_first, "middle_of_pile").message.startswith("✗ Not yet. For")


def test_a_snag_is_told_only_to_an_answer_that_it_trips():
    def sse(X, labels, numbers):
        return sum(((X[labels == j] - X[labels == j].mean(axis=0)) ** 2).sum() for j in numbers)

    def no_gaps(X, labels):
        return sse(X, labels, range(len(set(labels))))

    def two_columns(X, labels):
        return sse(X[:, :2], labels, set(labels))

    def stops_at_a_gap(X, labels):
        centroids = np.array([X[labels == j].mean(axis=0) for j in np.unique(labels)])
        return ((X - centroids[labels]) ** 2).sum()

    for answer, told in [(no_gaps, True), (stops_at_a_gap, True), (two_columns, False)]:
        verdict = judge(answer, "sse_of_labels")
        assert verdict.outcome != "correct" and ("can skip" in verdict.message) == told


def test_the_smallest_case_that_fails_is_shown():
    def up_to_four_beans(pile):
        return pile[:4].mean(axis=0)

    shown = judge(up_to_four_beans, "middle_of_pile").message
    piles = [case.arguments[0] for case in exercise("middle_of_pile").cases]
    assert any(f"pile = {pile.tolist()}," in shown for pile in piles if len(pile) == 5)


def test_a_large_case_is_shown_by_the_place_that_differs():
    def up_to_thirty_rows(X):
        return ~np.isnan(X).any(axis=1) & (np.arange(len(X)) < 30)

    message = judge(up_to_thirty_rows, "complete_rows").message
    assert "X = an array of shape (" in message and "first differ at [3" in message


def test_a_small_difference_gets_enough_digits():
    message = judge(lambda pile: pile.mean(axis=0) + [1e-5, 0], "middle_of_pile").message
    assert "[7.0, 4.0], and yours is [7.00001, 4.0]" in message
    message = judge(lambda a, b: 30.00004, "longitude_gap").message
    assert "30.0, and yours is 30.00004" in message


@pytest.mark.parametrize(("test", "given"), [("<= 180", "a = 179"), ("> 180", "a = 10, b = 40")])
def test_a_branch_with_no_return_names_its_input(test, given):
    source = f"""def longitude_gap(a, b):
        if abs(a - b) {test}:
            return min((a - b) % 360, (b - a) % 360)"""
    verdict = in_page.verdict_on(source, "longitude_gap")
    assert verdict.outcome == "wrong"
    assert given in verdict.message and "returns nothing" in verdict.message


def test_the_last_thing_printed_is_from_the_case_that_fails(capsys):
    def noisy(pile):
        print(pile.tolist())
        return pile[:4].mean(axis=0)

    message = judge(noisy, "middle_of_pile").message
    printed = capsys.readouterr().out.splitlines()
    small = sum(case.example for case in exercise("middle_of_pile").cases)
    assert len(printed) == small + 1 and printed[-1] in message


@pytest.mark.parametrize("name", WITH_CASES, ids=by_chapter)
def test_cases_are_the_same_each_time_and_stay_small(name):
    check = exercise(name)
    np.testing.assert_equal(list(check.drawn(10)), list(check.drawn(10)))
    assert sum(weight(case.arguments) for case in check.cases) < 10_000  # for loops in a browser


def test_the_page_says_that_it_lacks_the_chapters_functions():
    reply = in_page.run("def normalised_mean(places):\n    return arrow(places)", "normalised_mean")
    assert "line 2" in reply and "'arrow' is not defined" in reply and "Copy in" in reply


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("import no_such_package", "use JupyterLab"),
        ("from numpy import no_such_name", "Check the spelling"),
        ("input('Well? ')", "use your function's parameters"),
        ("import sys; sys.stdin.read()", "use your function's parameters"),
    ],
)
@pytest.mark.parametrize("before", ["x = 1\n", "def middle_of_pile(pile):\n    "])
def test_the_page_says_what_to_do_without_a_module_or_a_keyboard(before, line, advice):
    reply = in_page.run(before + line, "middle_of_pile")
    assert "line 2" in reply and advice in reply


def test_the_page_hears_each_print_at_once_up_to_a_limit():
    heard = []
    in_page.run("for n in range(9999): print(n)", "middle_of_pile", heard.append)
    everything = "".join(f"{n}\n" for n in range(9999))
    assert heard[0] == "0"
    assert "".join(heard) == everything[: in_page.MOST_PRINTED] + "\n… and more\n"


def test_an_error_is_reported_with_the_readers_line():
    def middle_of_pile(pile):
        return pile.average()

    assert "`return pile.average()`). AttributeError" in judge(middle_of_pile).message
    assert judge(3).outcome == "error"


def wrapped(function):
    return lambda *arguments: function(*arguments)


@pytest.mark.parametrize("decorator", [functools.cache, np.vectorize, wrapped])
def test_an_error_in_a_decorated_function_has_its_line_and_its_input(decorator):
    @decorator
    def longitude_gap(a, b):
        return 30 + 0 // int(a == 10)

    message = judge(longitude_gap, "longitude_gap").message
    assert "(`return 30 + 0 // int(a == 10)`). ZeroDivisionError" in message
    assert message.endswith("It was given a = 179, b = -179.")


def test_a_lambda_is_known_by_the_name_that_it_was_given():
    source = "middle_of_pile = lambda pile: pile.mean(axis=0)\ncheck(middle_of_pile)"
    assert verdict_of(source).outcome == "correct"


def test_an_answer_that_is_only_printed_is_told_so():
    def middle_of_pile(pile):
        print(pile.mean(axis=0))

    assert "Printing is not returning" in judge(middle_of_pile).message
    assert "Printing" not in judge(lambda pile: None, "middle_of_pile").message
