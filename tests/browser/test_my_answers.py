"""The file that Download my answers saves, and the two versions of its format."""

import ast
import json
import random
import re
import subprocess
import sys

from editing import ANSWER, EXERCISES, FIRST, RIGHT, download, exercise, without_figures

# As docs/formats.md has them.
ENTRY = re.compile(r"""^answer\((".*"), (".*"), '''\\\n((?s:.*?))\n'''\)$""", re.MULTILINE)
ESCAPE = re.compile(r"\\(?:u([0-9a-f]{4})|(.))")
VERSION_1 = f"""# My answers to Sorting Beans
import numpy as np

import kmeansbook as kb
from kmeansbook.teach.exercises import check


# ---- middle_of_pile
{RIGHT}


check(middle_of_pile)
"""
PIECES = [
    *"'\"\\\n\r\t\0\x0c\x1a\x85\u2028\ud800 a甲😀#{`$",
    *("'''", '"""', "\\n", "\\u0041", "\\N", "\n''')\n", '\nanswer("1.2", "x", \'\'\'\\\n'),
]


def saved(page, site, answers):
    without_figures(page).goto(f"{site}/{FIRST}")
    items = json.dumps({ANSWER + name: code for name, code in answers.items()})
    page.evaluate("items => Object.assign(localStorage, JSON.parse(items))", items)
    return download(exercise(page))


def run(text, folder):
    (folder / "my-answers.py").write_bytes(text.encode())
    command = [sys.executable, "-W", "error", "my-answers.py"]
    return subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout.decode()


def test_each_answer_stands_alone_in_the_books_order(page, site, tmp_path):
    answers = {
        "a_name_of_long_ago": "print('still here')",
        "run_to_the_end": EXERCISES["run_to_the_end"][2],
        "safe_update": "import sys\nnp.array = None\nsys.exit(3)",
        "distance_table": "print('第二章')\n1 / 0",
        "same_piles": "name = input()",
        "sort_by_rule": 'def sort_by_rule(:\n    """unfinished',
        "middle_of_pile": RIGHT,
    }
    text = saved(page, site, answers)
    assert "# Exercise 1.2: The middle of a pile" in text and RIGHT in text
    assert answers["sort_by_rule"] in text and answers["distance_table"] in text
    expected = {
        "1.2": "✓ Correct",
        "1.3": "cannot read line",
        "1.4": "Nobody can type",
        "2.2": "第二章\n✗ Your code stopped at line 2",
        "2.3": "SystemExit",
        "2.4": "✓ Correct",
        "'a_name_of_long_ago'": "still here\nThis edition of the book has no exercise",
    }
    reports = dict(part.split("\n", 1) for part in run(text, tmp_path).split("\nExercise ")[1:])
    assert list(reports) == list(expected)
    for number, words in expected.items():
        assert words in reports[number]


def test_an_endless_loop_is_stopped(page, site, tmp_path):
    text = saved(page, site, {"middle_of_pile": "while True: pass", "same_piles": ""})
    said = run(text.replace("SECONDS = 30", "SECONDS = 0.5"), tmp_path)
    assert re.search(r"Exercise 1.2\nStopped after .*\n\nExercise 1.4", said)


def test_any_text_comes_back_without_being_run(page, site):
    dice = random.Random(0)
    answers = {f"n{n:03}": "".join(dice.choices(PIECES, k=n % 12)) for n in range(600)}
    answers["a \"name\"\n'''\\"] = "x"
    text = saved(page, site, answers)
    assert text.startswith("# My answers to Sorting Beans\n# Format: 2\n\n")

    calls = [node.value for node in ast.parse(text).body if isinstance(node, ast.Expr)]
    by_python = {call.args[1].value: call.args[2].value[:-1] for call in calls}
    by_pattern = {
        json.loads(name): ESCAPE.sub(lambda found: found[2] or chr(int(found[1], 16)), code)
        for _, name, code in ENTRY.findall(text)
    }
    assert by_python == by_pattern == answers


def test_a_file_with_no_answers_says_so(page, site, tmp_path):
    assert "no answers" in run(saved(page, site, {}), tmp_path)


def test_a_file_of_version_1_still_runs(tmp_path):
    assert "✓ Correct" in run(VERSION_1, tmp_path)
