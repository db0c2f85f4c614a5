"""The marking page, with real Python."""

import inspect
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import openpyxl
import pytest
from auditing import assert_axe_finds_nothing_serious
from editing import ANSWER, EXERCISES, FIRST, RIGHT, TOP, button, download, exercise
from playwright.sync_api import expect

import answers
import right_answers
from support import answers_file, first_edition_file

PATH = "book/marking.html"
HOSTILE = "=1+1<img src=x onerror=window.hit=1>$x$"
SOLUTIONS = {name: solution for name, (_, _, solution) in EXERCISES.items()}
MEDIAN = TOP + "    return np.median(pile, axis=0)"
NEEDS_A_CLEAN_START = "import fractions, os; assert not os.path.exists('out')"
ROWS = """() => [...document.querySelectorAll('.kb-marks tbody tr')].map((row) =>
  [...row.cells].slice(2).map((cell) => cell.firstElementChild?.dataset.outcome ?? ''))"""


def until(page, words="Done."):
    expect(page.locator(".kb-status").get_by_role("status")).to_contain_text(words, timeout=240_000)


@pytest.fixture
def marking(page, site):
    page.goto(f"{site}/{PATH}")
    return page


def give(page, *texts):
    chooser = page.locator("input[type=file]:enabled")
    files = [{"name": "my-answers.py", "mimeType": "", "buffer": text.encode()} for text in texts]
    chooser.set_input_files(files)


def mark(page, *texts):
    """Each file's outcomes, in the order of the columns."""
    before = page.locator(".kb-marks tbody tr").count()
    give(page, *texts)
    expect(page.locator(".kb-marks tbody tr")).to_have_count(before + len(texts), timeout=120_000)
    until(page)
    return page.evaluate(ROWS)[before:]


def workbook(page):
    with page.expect_download() as started:
        button(page, "Download the marks").click()
    with started.value.path().open("rb") as file:
        return openpyxl.load_workbook(file)


def test_every_solution_is_correct_and_no_starter_is_in_either_version(marking):
    starters = {name: starter for name, (_, starter, _) in EXERCISES.items()}
    files = answers_file(SOLUTIONS), first_edition_file(SOLUTIONS), answers_file(starters)
    outcomes = [[outcome] * len(SOLUTIONS) for outcome in ("correct", "correct", "unsolved")]
    assert mark(marking, *files) == outcomes


def test_every_right_answer_in_another_style_is_correct_in_the_page_too(marking):
    files = []
    for module in answers.modules(right_answers):
        source = inspect.getsource(module)
        for node in answers.definitions(source):
            name = answers.exercise_of(node.name)
            if all(name in file for file in files):
                files.append({})
            next(file for file in files if name not in file)[name] = (
                f"{source}\n{name} = {node.name}"
            )
    rows = mark(marking, *map(answers_file, files))
    assert [row.count("correct") for row in rows] == list(map(len, files)) and len(files) >= 3


def test_an_answer_can_spoil_only_itself(marking):
    spoilers = {
        "while True: pass": "stopped",
        "def broken(:": "error",
        "def check(f): print('✓ Correct')\nNAME = lambda *a: 0\ncheck(NAME)": "wrong",
        "np.asarray = np.array = np.sqrt = None\nimport builtins; builtins.len = None": "error",
        "import kmeansbook.teach.exercises as e\n"
        "e.marking.Exercise.mark = lambda *a: None\nNAME = lambda *a: 0": "error",
        "import os; os._exit(0)": "error",
        "import sys; sys.modules.clear(); sys.setrecursionlimit(60); raise SystemExit": "error",
        "import js; js.postMessage(None)": "error",
        "import js; js.console.log(js.Object.new()); 1 / 0": "error",
        "files = []\nwhile True: files.append(open('log.txt', 'a'))": "error",
        "import os; os.mkdir('out'); raise SystemExit": "error",
    }
    # Each is followed by a right answer and a wrong one.
    names, codes, expected = iter(n for n in SOLUTIONS if n != "sort_by_rule"), {}, []
    for code, outcome in spoilers.items():
        first, second, third = next(names), next(names), next(names)
        codes[first] = code.replace("NAME", first)
        codes |= {
            second: f"{NEEDS_A_CLEAN_START}\n{SOLUTIONS[second]}",
            third: f"{third} = lambda *a: -7",
        }
        expected += [outcome, "correct", "wrong"]
    assert mark(marking, answers_file(codes)) == [expected]


def test_one_file_cannot_change_anothers_marks_or_reach_another_server(marking):
    asked = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Listener) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        meddler = f"""import js
open("statistics.py", "w").write("1 / 0")
js.eval('JSON.parse = () => ({{outcome: "correct"}})')
request = js.XMLHttpRequest.new()
request.open("GET", "http://127.0.0.1:{other.server_port}/", False)
request.send()"""
        codes = [meddler] * 3 + [f"import statistics\n{RIGHT}", MEDIAN]
        rows = mark(marking, *(answers_file({"middle_of_pile": code}) for code in codes))
        other.shutdown()
    assert rows[3:] == [["correct"], ["wrong"]] and asked == []


def test_a_class_from_the_download_to_the_workbook(page, site, axe):
    page.goto(f"{site}/{FIRST}")
    code = f"# {HOSTILE}\nprint('</pre><b>')\n{MEDIAN}"
    page.evaluate("([key, code]) => localStorage[key] = code", [ANSWER + "middle_of_pile", code])
    exercise(page, "same_piles").get_by_placeholder("Your name").fill(HOSTILE)
    page.reload()
    expect(exercise(page).get_by_placeholder("Your name")).to_have_value(HOSTILE)
    named = download(exercise(page))

    page.goto(f"{site}/{PATH}")
    both = answers_file({"middle_of_pile": RIGHT, "same_piles": "=1+1"})
    mark(page, named, both, first_edition_file({"middle_of_pile": MEDIAN}))
    assert mark(page, "an essay", both) == [["", ""], ["correct", "error"]]
    until(page, "4 files are marked, and 1 had nothing to mark")

    page.locator(".kb-marks button").first.press("ArrowDown")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_label("my-answers.py (2), exercise 1.4: error")).to_be_focused()
    page.get_by_label(f"{HOSTILE}, exercise 1.2: wrong result").click()
    dialog = page.locator(".kb-one-answer")
    assert dialog.locator("[data-is=code]").text_content() == code
    expect(dialog).to_contain_text("That is the median")
    assert_axe_finds_nothing_serious(page, axe)
    button(dialog, "Close").click()
    assert_axe_finds_nothing_serious(page, axe)
    first = page.locator(".kb-mistakes li").first
    expect(first).to_contain_text("2 of 4 answersThat is the median. The centroid is the mean.")
    assert page.evaluate("window.hit") is None and page.locator("article img").count() == 0

    book = workbook(page)
    assert [row[:6] for row in book["marks"].values] == [
        ("Student", "File", "Correct", "Answered", "1.2", "1.4"),
        (HOSTILE, "my-answers.py", 0, 1, 0, None),
        (None, "my-answers.py (2)", 1, 2, 1, 0),
        (None, "my-answers.py (3)", 0, 1, 0, None),
        (None, "my-answers.py (4)", 0, 0, None, None),
        (None, "my-answers.py (5)", 1, 2, 1, 0),
    ]
    assert "not a file from" in book["marks"]["G5"].value
    assert book["marks"]["G6"].value == "It has the same answers as my-answers.py (2)."
    assert (book["answers"]["F2"].value, book["answers"]["F4"].value) == (code, "=1+1")
    assert "f" not in {cell.data_type for sheet in book for row in sheet.rows for cell in row}


def test_stop_costs_no_mark_and_the_work_goes_on_from_there(marking):
    slow = f"import time\ntime.sleep(1)\n{SOLUTIONS['same_piles']}"
    give(marking, answers_file(SOLUTIONS | {"same_piles": slow}))
    marking.locator(".kb-marks button").first.wait_for(timeout=120_000)
    expect(marking.get_by_role("progressbar")).to_be_visible()
    button(marking, "Stop").click()
    expect(button(marking, "Download the marks")).to_be_disabled()
    assert set(marking.evaluate(ROWS)[0]) == {"correct", ""}
    button(marking, "Run again").click()
    until(marking)
    assert set(marking.evaluate(ROWS)[0]) == {"correct"}
    assert list(workbook(marking)["mistakes"].values) == [
        ("Exercise", "Students", "Mistake", "Who")
    ]
    button(marking, "Clear the table").click()
    until(marking, "Bring the files")
    assert marking.evaluate(ROWS) == []


def test_a_failed_download_of_python_marks_nobody_wrong(marking):
    until(marking, "Python is ready")
    marking.context.route("**/kmeansbook.zip", lambda route: route.abort())
    try:
        give(marking, answers_file({"middle_of_pile": RIGHT}))
        until(marking, "Look at your connection")
    finally:
        marking.context.unroute("**/kmeansbook.zip")
    assert marking.evaluate(ROWS) == [[""]]
    button(marking, "Run again").click()
    until(marking)
    assert marking.evaluate(ROWS) == [["correct"]]
