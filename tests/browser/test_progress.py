"""Which exercises are solved: at each one, in its chapter, in the sidebar and on the front page."""

import json
import re

from editing import FIRST, RIGHT, SECOND, download, exercise, store
from playwright.sync_api import expect

from support import LESSONS, cells

FRONT = "book/index.html"
SOLVED = "kmeansbook:solved:v1:"


def numbers(path):
    text = "\n".join(cell.source for cell in cells(path))
    found = re.findall(r"^### Exercise (\S+):", text, re.MULTILINE)
    assert len(found) == len(cells(path, "exercise"))
    return found


def test_the_front_page_lists_every_exercise_of_the_notebooks(page, site, site_folder):
    page.goto(f"{site}/{FRONT}")
    every = [number for path in LESSONS for number in numbers(path)]
    links = page.locator(".kb-overview a")
    expect(links).to_have_text(every)
    expect(page.locator(".kb-count")).to_have_text(f"0 of {len(every)} solved")
    for number, href in zip(every, links.evaluate_all("links => links.map(a => a.href)")):
        path, anchor = href.removeprefix(f"{site}/").split("#")
        html = (site_folder / path).read_text("utf-8")
        assert re.search(rf'id="{anchor}">\s*<h3>Exercise {number}:', html)


def test_marks_of_version_1_show_everywhere_and_keep_in_step(page, site):
    page.goto(f"{site}/{FIRST}")
    expect(page.locator(".kb-tally:visible")).to_have_count(0)
    record = json.dumps({"code": RIGHT, "time": 1_800_000_000_000})
    names = ["middle_of_pile", "sort_by_rule", "same_piles", "no_longer_in_the_book"]
    store(page, {SOLVED + name: record for name in names} | {SOLVED + "2.1": '{"time": 1}'})
    expect(exercise(page).locator(".kb-standing")).to_contain_text("✓ Solved")
    expect(page.locator(".kb-count")).to_have_text("3 of 5 solved")
    expect(page.locator(".kb-chips .kb-solved")).to_have_text(["1.2", "1.3", "1.4"])
    expect(page.locator(".kb-tally:visible")).to_have_text(["3/5", "1/5"])

    front = page.context.new_page()
    front.goto(f"{site}/{FRONT}")
    expect(front.locator(".kb-count")).to_contain_text(re.compile("^4 of"))
    assert RIGHT in download(front.locator("#your-progress"))
    for number in ("1.1", "1.5"):
        page.get_by_label(f"I have solved exercise {number}").check()
    expect(front.locator(".kb-count")).to_contain_text(re.compile("^6 of"))
    expect(front.get_by_role("link", name="Exercise 1.5, solved")).to_be_visible()
    expect(front.locator(".kb-tally.kb-solved")).to_have_text("5/5")

    page.goto(f"{site}/{SECOND}")
    page.get_by_label("I have solved exercise 2.1").uncheck()
    expect(front.locator(".kb-tally:visible")).to_have_text(["5/5"])
    assert page.evaluate("key => localStorage.getItem(key)", SOLVED + "2.1") is None
