from collections import defaultdict

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from support import CHAPTERS, coding_exercises

BY_PAGE = defaultdict(dict)
for name, (path, starter, solution) in coding_exercises().items():
    BY_PAGE[f"notebooks/{path.stem}.html"][name] = starter, solution
FIRST = "notebooks/01-sorting-beans.html"
HTML = "text/html; charset=utf-8"


def exercise(page, name="middle_of_pile"):
    return page.locator(f"[data-exercise={name}]")


def check(box, code=None):
    if code is not None:
        box.get_by_role("textbox").fill(code)
    box.get_by_role("button", name="Check").click()
    return box.get_by_role("status")


def test_there_are_enough():
    assert sum(map(len, BY_PAGE.values())) >= 25
    assert all(f"notebooks/{path.stem}.html" in BY_PAGE for path in CHAPTERS)


def test_every_starter_and_solution(page, site, site_folder):
    # Python takes seconds to start, so every page's exercises are moved into the first page.
    first, *others = (
        BeautifulSoup((site_folder / path).read_bytes(), "html.parser") for path in BY_PAGE
    )
    script = first.select_one("script[data-numpy]")
    for other in others:
        assert other.select("script[data-numpy]") == [script]
        first.article.extend(other.select(".cell.tag_exercise"))
    page.route(f"**/{FIRST}", lambda route: route.fulfill(body=str(first), content_type=HTML))
    page.goto(f"{site}/{FIRST}")
    for name, (_, starter, solution) in coding_exercises().items():
        box = exercise(page, name)
        expect(box.get_by_role("textbox")).to_have_value(starter)
        expect(check(box)).to_contain_text("Not solved yet", timeout=90_000)
        expect(check(box, solution)).to_contain_text("✓ Correct")


def test_errors_prints_and_an_endless_loop(page, site):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{site}/{FIRST}", wait_until="networkidle")
    assert not any("vendor/python" in url for url in requests)

    box, top = exercise(page), "def middle_of_pile(pile):\n"
    expect(check(box, top + "    return pile.mean(axis=1)")).to_contain_text(
        "axis=0", timeout=90_000
    )
    assert any("vendor/python" in url for url in requests)
    expect(check(box, top + "    x = 1\n    return np.reshape(pile, 99)")).to_contain_text(
        "at line 3"
    )
    expect(check(box, top + "return 1")).to_contain_text("cannot read line 2")
    expect(check(box, "print('<b>hi</b>')")).to_contain_text("must define")
    expect(box.locator(".kb-printed")).to_have_text("<b>hi</b>")

    expect(check(box, "while True: print(1)")).to_contain_text("Still running")
    box.get_by_role("button", name="Stop").click()
    expect(box.get_by_role("status")).to_contain_text("Stopped")
    expect(check(box, top + "    return pile.mean(0)")).to_contain_text("Correct", timeout=90_000)


def test_answers_survive_and_can_be_downloaded_and_reset(page, site):
    page.goto(f"{site}/notebooks/02-four-step-loop.html")
    exercise(page, "safe_update").get_by_role("textbox").fill("# 第二章")
    page.goto(f"{site}/{FIRST}")
    box = exercise(page)
    editor = box.get_by_role("textbox")
    editor.fill("# mine")
    page.reload()
    expect(editor).to_have_value("# mine")
    assert page.evaluate("localStorage['kmeansbook:answer:v1:middle_of_pile']") == "# mine"

    with page.expect_download() as download:
        box.get_by_role("button", name="Download").click()
    saved = download.value.path().read_text("utf-8")
    assert "# mine" in saved and "# 第二章" in saved

    box.get_by_role("button", name="Reset").click()
    box.get_by_role("button", name="Undo reset").click()
    expect(editor).to_have_value("# mine")
    box.get_by_role("button", name="Reset").click()
    page.reload()
    expect(editor).to_have_value(BY_PAGE[FIRST]["middle_of_pile"][0])


def test_where_python_cannot_run_it_says_what_to_do(page, site, site_folder):
    page.goto((site_folder / FIRST).as_uri())
    expect(check(exercise(page))).to_contain_text("python -m http.server")

    without = (site_folder / FIRST).read_text("utf-8").replace("data-numpy", "data-none")
    page.route(f"**/{FIRST}", lambda route: route.fulfill(body=without, content_type=HTML))
    page.goto(f"{site}/{FIRST}")
    expect(check(exercise(page))).to_contain_text("built without in-page Python")
