"""Check and Stop, with real Python in the page."""

import pytest
from bs4 import BeautifulSoup
from editing import (
    EXERCISES,
    FIRST,
    RIGHT,
    TOP,
    bring_back,
    button,
    check,
    download,
    exercise,
    expect_code,
    write,
)
from playwright.sync_api import expect

from support import CHAPTERS

PAGES = sorted({f"notebooks/{path.stem}.html" for path, _, _ in EXERCISES.values()})
ARCHIVES = ("python_stdlib.zip", "kmeansbook.zip")
HTML = "text/html; charset=utf-8"


def test_there_are_enough():
    assert len(EXERCISES) >= 25
    assert all(f"notebooks/{path.stem}.html" in PAGES for path in CHAPTERS)


def test_every_starter_and_solution(page, site, site_folder):
    # Python takes seconds to start, so every page's exercises are moved into the first page.
    first, *others = (
        BeautifulSoup((site_folder / path).read_bytes(), "html.parser") for path in PAGES
    )
    script = first.select_one("script[data-numpy]")
    for other in others:
        assert other.select("script[data-numpy]") == [script]
        first.article.extend(other.select(".cell.tag_exercise"))
    page.route(f"**/{FIRST}", lambda route: route.fulfill(body=str(first), content_type=HTML))
    page.goto(f"{site}/{FIRST}")
    for name, (_, starter, solution) in EXERCISES.items():
        box = exercise(page, name)
        expect_code(box, starter)
        expect(check(box)).to_contain_text("Not solved yet")
        expect(check(box, solution)).to_contain_text("✓ Correct")


def test_errors_say_where_they_are_and_what_to_do(page, site):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{site}/{FIRST}", wait_until="networkidle")
    assert not any("vendor/python" in url for url in requests)

    box = exercise(page)
    for code, words in {
        TOP + "    return pile.mean(axis=1)": "axis=0",
        TOP + "    x = 1\n    return np.reshape(pile, 99)": "at line 3",
        TOP + "return 1": "cannot read line 2",
        "import pandas as pd": "do without it, or use JupyterLab",
        TOP + "    from sklearn.cluster import KMeans": "do without it, or use JupyterLab",
        "x = input('How many? ')": "Take it out, and use your function's parameters",
        "print('<b>hi</b>')": "must define",
    }.items():
        expect(check(box, code)).to_contain_text(words)
    expect(box.locator(".kb-printed")).to_have_text("<b>hi</b>")
    fetched = {url.rpartition("/")[2] for url in requests if url.endswith((".whl", ".zip"))}
    assert {name.partition("-")[0] for name in fetched} == {"numpy", *ARCHIVES}  # not the lab's
    expect(check(box, "import os\nos._exit(1)")).to_contain_text("Press Check to start it afresh")
    expect(check(box, RIGHT)).to_contain_text("✓ Correct")


def test_stop_keeps_the_output_and_check_ends_an_old_loop(page, site):
    page.goto(f"{site}/{FIRST}")
    box, other = exercise(page), exercise(page, "sort_by_rule")
    printed, status = box.locator(".kb-printed"), box.get_by_role("status")
    write(box, "print('so far', end='')\nwhile True: pass")
    button(box, "Check").dblclick()
    expect(status).to_contain_text("Still running", timeout=90_000)
    button(box, "Stop").dblclick()
    expect(status).to_contain_text("Stopped. Look for a loop")
    expect(printed).to_have_text("so far")
    expect_code(box, "print('so far', end='')\nwhile True: pass")

    write(box, "while True: print('again')")
    button(box, "Check").click()
    expect(printed).to_contain_text("… and more", timeout=90_000)
    expect(check(box, RIGHT)).to_contain_text("✓ Correct")
    expect(printed).to_be_hidden()

    write(box, "print('mine')\nwhile True: pass")
    button(box, "Check").click()
    expect(printed).to_have_text("mine")
    expect(check(other)).to_contain_text("Not solved yet")
    expect(status).to_contain_text("you checked another exercise")
    expect(printed).to_have_text("mine")


def test_a_verdict_grows_old_but_a_solved_exercise_stays_solved(page, site):
    page.goto(f"{site}/{FIRST}")
    box, total = exercise(page), page.locator(".kb-count")
    status, badge = box.get_by_role("status"), box.locator(".kb-standing")
    expect(check(box, TOP + "    return 0")).to_contain_text("Not yet")
    expect(total).to_have_text("0 of 5 solved")

    write(box, "import time; time.sleep(1)\n" + RIGHT)
    page.keyboard.press("Control+Enter")
    page.keyboard.type("+1")  # while it runs
    expect(status).to_contain_text("✓ Correct")
    expect(status).to_contain_text("This result is old")

    expect(check(box, RIGHT)).to_have_text("✓ Correct: middle_of_pile passes every case.")
    expect(badge).to_have_text("✓ Solved")
    box.get_by_role("textbox", name="Your code").press("1")
    expect(status).to_contain_text("This result is old")
    expect(badge).to_have_text("✓ Solved by an earlier version")
    page.keyboard.press("Backspace")
    expect(status).not_to_contain_text("old")

    # Code that once passed, and that a stricter check refuses, is no longer counted.
    wrong = TOP + "    return pile[0]"
    page.evaluate(
        "code => localStorage['kmeansbook:solved:v1:middle_of_pile'] = JSON.stringify({code})",
        wrong,
    )
    expect(check(box, wrong)).to_contain_text("Not yet")
    expect(total).to_have_text("0 of 5 solved")

    check(box, RIGHT)
    button(box, "Reset").click()
    expect(status).not_to_contain_text("Correct")
    page.reload()
    expect(total).to_have_text("1 of 5 solved")
    assert RIGHT in download(box)
    bring_back(box, RIGHT)
    expect(badge).to_have_text("✓ Solved")


@pytest.mark.parametrize(
    ("file", "part"),
    [("*.whl", "NumPy"), ("*.wasm", "Python"), ("*.zip", "Python"), ("pyodide.mjs", "Python")],
)
def test_a_failed_download_says_what_to_do(page, site, file, part):
    page.route(f"**/vendor/python/{file}", lambda route: route.fulfill(status=503))
    page.goto(f"{site}/{FIRST}")
    status = check(exercise(page), RIGHT)
    expect(status).to_contain_text(f"{part} could not be downloaded. Look at your connection")
    if part == "NumPy":
        page.unroute_all()
        expect(check(exercise(page))).to_contain_text("✓ Correct")


def test_where_python_cannot_run_it_says_what_to_do(page, site, site_folder):
    page.goto((site_folder / FIRST).as_uri())
    expect(exercise(page).locator(".tok-keyword").first).to_have_text("def")
    expect(check(exercise(page))).to_contain_text("python -m http.server")

    without = (site_folder / FIRST).read_text("utf-8").replace("data-numpy", "data-none")
    page.route(f"**/{FIRST}", lambda route: route.fulfill(body=without, content_type=HTML))
    page.goto(f"{site}/{FIRST}")
    expect(check(exercise(page))).to_contain_text("built without in-page Python")
