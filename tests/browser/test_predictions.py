"""A prediction's result stays covered until the reader asks, or comes for it."""

import pytest
from driving import explorers
from handling import show_all
from playwright.sync_api import expect

from support import NOTEBOOKS, cells

STUDY = "notebooks/08-pca-study.html"
RESULT = "widest at 34°"


def predictions(path):
    return sum(cell.source.count("> **Predict.**") for cell in cells(path))


def assert_all_shown(page):
    results = page.locator(":is(.kb-result, .kb-sequel) > p:last-of-type")
    expect(results).to_have_count(4)
    for last in results.all():
        expect(last).to_be_visible()


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_each_prediction_covers_its_result_and_shows_the_notebooks_own(page, site, path):
    page.goto(f"{site}/notebooks/{path.stem}.html")
    questions = page.locator(".kb-predict").all()
    assert len(questions) == predictions(path) > 0
    shown = []
    for question in questions:
        result = question.locator("+ .kb-result")
        first = result.locator("> :not(script, style)").first
        expect(first).to_be_hidden()
        assert "Result" not in question.inner_text()
        question.get_by_role("button", name="Reveal").click()
        expect(first).to_be_visible()
        assert result.locator("h2, h3").count() == 0 and len(result.inner_text()) > 100
        for row in question.locator(".kb-guess").all():
            words = row.locator("legend, .kb-outcome b").all_inner_texts()
            shown.append(f"<Answer: {' '.join(words)}>")
    outputs = (output for cell in cells(path) for output in cell.get("outputs", []))
    texts = "\n".join(output.get("data", {}).get("text/plain", "") for output in outputs)
    assert shown == [line for line in texts.splitlines() if line.startswith("<Answer")]


def test_a_guess_stands_beside_the_result_and_stays_text(page, site):
    page.goto(f"{site}/{STUDY}")
    angle, share, sides = page.locator(".kb-predict").all()
    angle.get_by_role("textbox").fill("45")
    angle.get_by_role("textbox").press("Enter")
    expect(angle.locator(".kb-outcome > *")).to_have_text(["Your guess: 45°", "Result: 34°"])
    expect(page.get_by_text(RESULT)).to_be_visible()
    expect(page.get_by_text("13% of the rows changed")).to_be_hidden()

    share.get_by_role("textbox").fill("<i>half</i>")
    share.get_by_role("button", name="Reveal").click()
    expect(share).to_contain_text("Your guess: <i>half</i>")

    for row in sides.locator(".kb-guess").all():
        row.get_by_label("Yes").check()
        page.keyboard.press("Enter")
    expect(sides.locator(".kb-outcome b")).to_have_text(["Yes ✓", "Yes", "Yes", "No"])


def test_one_switch_is_remembered_across_pages_and_tabs(page, site):
    other = page.context.new_page()
    other.goto(f"{site}/{STUDY}")
    page.goto(f"{site}/notebooks/01-sorting-beans.html")
    page.get_by_role("switch", name="Show all results").check()
    assert_all_shown(other)
    page.goto(f"{site}/{STUDY}")
    assert_all_shown(page)
    assert page.evaluate("localStorage['kmeansbook:show-all:v1']") == "yes"
    page.get_by_role("switch").uncheck()
    expect(page.get_by_text(RESULT)).to_be_hidden()
    page.reload()
    expect(page.get_by_text(RESULT)).to_be_hidden()


def test_a_link_to_a_section_shows_everything_for_that_visit(page, site):
    page.goto(f"{site}/{STUDY}#the-verdict")
    assert_all_shown(page)
    expect(page.get_by_role("heading", name="The verdict")).to_be_in_viewport()
    page.goto(f"{site}/{STUDY}")
    expect(page.get_by_text(RESULT)).to_be_hidden()
    page.locator("a[href='#does-pca-remove-noise']:not(.headerlink):visible").click()
    assert_all_shown(page)
    expect(page.get_by_role("heading", name="Does PCA remove noise?")).to_be_in_viewport()


def test_a_search_hit_shows_everything(page, site):
    page.goto(f"{site}/search.html?q=snowballs")
    hit = page.locator(f"#search-results a[href*='{STUDY}']").evaluate("link => link.href")
    page.get_by_role("link", name="8. The PCA study").first.click()  # in the sidebar: no hit
    expect(page.get_by_role("switch")).not_to_be_checked()
    page.goto(hit)
    assert_all_shown(page)
    expect(page.get_by_text("the change snowballs")).to_be_in_viewport()
    page.get_by_role("link", name="9. Storm tracks").first.click()
    expect(page.get_by_role("switch")).not_to_be_checked()


def test_a_later_section_that_gives_the_result_away_is_covered_too(page, site):
    verdict = page.get_by_text("In our test, only for a weak search")
    for name in ("Reveal", "Uncover"):
        page.goto(f"{site}/{STUDY}")
        page.get_by_role("button", name="Reveal").first.click()
        expect(verdict).to_be_hidden()
        page.get_by_role("button", name=name).last.click()
        expect(verdict).to_be_visible()
        expect(page.get_by_text("The first picture alone would fool us")).to_be_visible()
        expect(page.get_by_role("button", name="Uncover")).to_be_hidden()


def printed_pages(page):
    explorers(page)
    expect(page.locator(".math:not(:has(mjx-container))")).to_have_count(0)
    return page.pdf().count(b"/Type /Page\n")


def test_print_shows_everything(page, site):
    page.goto(f"{site}/{STUDY}")
    covered = printed_pages(page)
    expect(page.get_by_text(RESULT)).to_be_hidden()
    page.emulate_media(media="print")
    assert_all_shown(page)
    expect(page.get_by_text("Result: 34°")).to_be_visible()
    expect(page.locator(".kb-guesses button:visible")).to_have_count(0)
    show_all(page)
    page.reload()
    assert printed_pages(page) == covered > 5


def test_without_scripts_everything_shows_and_a_figure_stands_still(page, site):
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setScriptExecutionDisabled", {"value": True})
    page.goto(f"{site}/{STUDY}")
    assert_all_shown(page)
    expect(page.locator(".kb-answer").first).to_have_text("The angle of the widest spread: 34°")
    expect(page.locator(".kb-live img")).to_be_visible()


def test_it_works_with_storage_switched_off(page, site):
    page.add_init_script(
        "Storage.prototype.getItem = Storage.prototype.setItem = () => { throw 0 }"
    )
    page.goto(f"{site}/{STUDY}")
    expect(page.get_by_text(RESULT)).to_be_hidden()
    page.get_by_role("switch").check()
    assert_all_shown(page)
