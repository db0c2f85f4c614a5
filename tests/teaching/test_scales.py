"""A survey's answers in words become ranks, and other words do not."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

import kmeansbook as kb
from kmeansbook.teach.tables import File, open_table

FIVE = "Strongly disagree,Disagree,Neutral,Agree,Strongly agree"


def survey(**columns):
    frame = pd.DataFrame({name: answers.split(",") for name, answers in columns.items()})
    return File("survey.csv", frame.to_csv(index=False).encode())


@pytest.mark.parametrize(
    "scale",
    [
        FIVE,
        FIVE.upper(),
        "Strongly disagree,Disagree,Agree,Strongly agree",
        "Strongly disagree,Somewhat disagree,Neither agree nor disagree,Somewhat agree,"
        "Strongly agree",
        "Strongly disagree,Disagree,Somewhat disagree,Neither agree nor disagree,Somewhat agree,"
        "Agree,Strongly agree",
        "Disagree strongly,Disagree,Disagree slightly,Agree slightly,Agree,Agree strongly",
        "Very dissatisfied,Dissatisfied,Neutral,Satisfied,Very satisfied",
        "Extremely unlikely,Somewhat unlikely,Neither likely nor unlikely,Somewhat likely,"
        "Extremely likely",
        "Not at all important,Slightly important,Moderately important,Very important,"
        "Extremely important",
        "Never,Rarely,Sometimes,Often,Always",
        "Never,Seldom,Occasionally,Frequently,Always",
        "Never,Sometimes,About half the time,Most of the time,Always",
        "Poor,Fair,Good,Very good,Excellent",
        "Poor,Fair,Good,Excellent",
        "Very poor,Poor,Average,Good,Very good",
        "非常不同意,不同意,一般,同意,非常同意",
        "1 - Strongly disagree,2 - Disagree,3 - Neutral,4 - Agree,5 - Strongly agree",
        "Strongly agree (1),Agree (2),Disagree (3),Strongly disagree (4)",
        "1 = Never,2,3,4,5,6,7 = Always",
    ],
    ids=lambda scale: ascii(scale)[:40],
)
def test_a_scale_is_ranked_in_its_own_order(scale):
    steps = scale.split(",")
    order = np.random.default_rng(0).permutation(np.arange(3 * len(steps)) % len(steps))
    column = open_table(
        survey(q=",".join(steps[i] for i in order), x=",".join(map(str, order)))
    ).columns["q"]
    assert column.numeric and column.ranks == tuple(steps)
    assert_array_equal(column.values, order + 1)


def test_ranks_are_the_scales_and_the_same_in_every_column():
    file = survey(a="Agree,Strongly agree,agree", b="Disagree,Neutral,Agree", c="Agree,Agree,Agree")
    table = open_table(file)
    assert [c.values.tolist() for c in table.columns.values()] == [[4, 5, 4], [2, 3, 4], [4, 4, 4]]
    assert "ranks" in table.notes[-1] and "a, b, c" in table.notes[-1]
    assert kb.read_table(file).a.tolist() == ["Agree", "Strongly agree", "agree"]


def test_no_answer_is_missing_and_a_stray_word_is_not():
    answers = f"{FIVE},{FIVE},,Don’t know,N/A,Prefer not to say,Agre"
    column = open_table(survey(q=answers, x=",".join("1" * 15))).columns["q"]
    assert_array_equal(column.values, [1, 2, 3, 4, 5] * 2 + [np.nan] * 5)
    assert np.flatnonzero(column.words).tolist() == [14] and column.missing.sum() == 4


@pytest.mark.parametrize(
    "answers",
    [
        "good,bad,good,bad",
        "low,medium,high,low",
        "Fair,Good,Very Good,Ideal",
        "1 - North,2 - South,3 - East,1 - North",
        "0,1,2,good",
        "positive,neutral,negative,neutral",
    ],
)
def test_classes_and_numbers_are_no_scale(answers):
    table = open_table(survey(q=answers, x="1,2,3,5"))
    assert table.columns["q"].ranks == ()


@pytest.mark.parametrize(
    ("top", "names"),
    [
        ("Our class,May,Room 4,\nq1,q2,q3,q4", "q1,q2,q3,q4"),
        ("Maps,,Proofs,\nfun,hard,fun,hard", "Maps fun,Maps hard,Proofs fun,Proofs hard"),
        ("q,q,r,s", "q,q (2),r,s"),
        ("Tired,Happy,Busy,Calm", "Tired,Happy,Busy,Calm"),
    ],
)
def test_answers_show_where_the_names_end(top, names):
    rows = "\nAgree,Don't know,Neutral,Disagree" + "\nAgree,Disagree,Neutral,Agree" * 4
    table = open_table(File("survey.csv", (top + rows).encode()))
    assert (len(table), list(table.columns)) == (5, names.split(","))


def test_a_first_row_that_could_be_answers_is_a_question():
    with pytest.raises(ValueError, match="could be column names or data"):
        open_table(survey(Happy="Never,Often,Always", Satisfied="Often,Rarely,Never"))
