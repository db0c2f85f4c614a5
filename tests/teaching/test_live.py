"""The Python side of predictions and of figures to handle."""

import json

import numpy as np
import pytest
from bs4 import BeautifulSoup

from kmeansbook.teach.answers import answer
from kmeansbook.teach.drawing.live import Live

AWKWARD = '"</script><i>$1 & $2</i>'


@pytest.mark.parametrize(
    ("result", "options", "words"),
    [
        (np.int64(1200), {"unit": " km"}, "1,200 km"),
        (0.1 + 0.2, {}, "0.3"),
        (-80.0, {"unit": "°"}, "−80°"),
        (np.True_, {}, "Yes"),
        (False, {}, "No"),
        (4, {"among": range(1, 6)}, "4"),
    ],
)
def test_a_result_in_words(result, options, words):
    assert repr(answer("It is:", result, **options)) == f"<Answer: It is: {words}>"


def test_a_result_that_nobody_could_have_chosen_is_refused():
    with pytest.raises(ValueError, match="G, is not among the choices: A, B"):
        answer("Which?", "G", among="AB")


def test_words_and_data_stay_text():
    shown = answer(AWKWARD, AWKWARD, among=[AWKWARD])._repr_html_()
    line = BeautifulSoup(shown, "html.parser").p
    assert line.text == f"{AWKWARD} {AWKWARD}"
    assert json.loads(line["data-part"])["choices"] == [AWKWARD]

    given = {"name": AWKWARD, "points": np.eye(2)}
    shown = Live("ch08_ruler", given, AWKWARD, AWKWARD, AWKWARD)._repr_html_()
    figure = BeautifulSoup(shown, "html.parser").figure
    assert figure.figcaption.text == f"{AWKWARD} {AWKWARD}"
    given["points"] = [[1, 0], [0, 1]]
    assert json.loads(figure.select_one(".kb-body")["data-given"]) == given
