import pytest
from driving import (
    assert_arrow_keys_work_after_a_click_on_the_track,
    assert_every_slider_changes_the_picture,
    drag,
    explorers,
    handle,
    open_whole,
    pixels,
    play_until,
)
from playwright.sync_api import expect

import kmeansbook as kb
from kmeansbook.teach import data
from support import LESSONS, NOTEBOOKS

PAGES = [f"notebooks/{path.stem}.html" for path in NOTEBOOKS]
LESSON_PAGES = [f"notebooks/{path.stem}.html" for path in LESSONS]
LOOP = "notebooks/02-four-step-loop.html"


@pytest.mark.parametrize("path", ["book/index.html", *LESSON_PAGES])
def test_every_slider_works_with_no_kernel(page, site, path):
    problems = []
    page.on("pageerror", lambda error: problems.append(error.message))
    page.on("response", lambda reply: reply.status >= 400 and problems.append(reply.url))
    found = open_whole(page, f"{site}/{path}")
    assert found
    for explorer in found:
        assert_every_slider_changes_the_picture(explorer)
    assert problems == []


@pytest.mark.parametrize("path", PAGES)
def test_figures_formulas_and_quiz_on_a_phone(page, site, site_folder, path):
    assert (site_folder / path).stat().st_size < 1_500_000
    page.set_viewport_size({"width": 390, "height": 800})
    open_whole(page, f"{site}/{path}")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    images = page.locator("article img").evaluate_all(
        "all => all.map(i => [i.alt, i.naturalWidth])"
    )
    assert images and all(len(alt) > 20 and width > 0 for alt, width in images)
    expect(page.locator(".math:not(:has(mjx-container)), [data-mjx-error]")).to_have_count(0)
    assert page.locator(".output.stderr, .output.traceback").count() == 0

    questions = page.locator(".kb-quiz fieldset").all()
    assert len(questions) >= 3 or path not in LESSON_PAGES
    for question in questions:
        assert question.locator(".kb-feedback:visible").count() == 0
        for option in question.locator(".kb-option").all():
            option.locator("input").check()
            assert len(option.locator(".kb-feedback:visible").inner_text()) > 20


def test_the_readout_and_step_slider_follow_the_run(page, site):
    page.goto(f"{site}/{LOOP}")
    (explorer,) = explorers(page)
    X = data.four_groups()
    drag(explorer, "seed", 0)
    for seed in range(10):
        history = list(kb.steps(X, kb.box_start(X, 4, seed)))
        expect(explorer.locator(".kb-total")).to_have_text(f"SSE: {history[-1].sse:.2f}")
        expect(handle(explorer, "step")).to_have_attribute("aria-valuemax", f"{len(history)}.0")
        expect(handle(explorer, "step")).to_have_attribute("aria-valuenow", f"{len(history)}.0")
        for key, step in [("Home", 0), ("End", len(history))]:
            handle(explorer, "step").press(key)
            expect(handle(explorer, "step")).to_have_attribute("aria-valuenow", f"{step}.0")
        handle(explorer, "seed").press("ArrowRight")


def test_play_runs_from_the_start_to_the_end(page, site):
    page.goto(f"{site}/{LOOP}")
    (explorer,) = explorers(page)
    play_until(explorer, ".kb-caption", "Round")
    expect(explorer.locator(".kb-caption")).to_contain_text("Finished")


def test_sliders_work_from_a_file_and_by_keyboard(page, site_folder):
    page.goto((site_folder / LOOP).as_uri())
    (explorer,) = explorers(page)
    for name in ("K", "seed", "step"):
        before = pixels(explorer)
        handle(explorer, name).press("Home")
        handle(explorer, name).press("ArrowRight")
        assert pixels(explorer) != before


def test_arrow_keys_work_after_a_click_on_a_sliders_track(page, site):
    (explorer,) = open_whole(page, f"{site}/{LOOP}")
    assert_arrow_keys_work_after_a_click_on_the_track(explorer)


def test_a_page_follows_the_devices_theme_from_the_first_paint_until_the_reader_chooses(page, site):
    page.add_init_script(
        """new MutationObserver(() => {
          if (document.body) window.firstTheme ??= document.documentElement.dataset.theme;
        }).observe(document, {childList: true, subtree: true})"""
    )

    def themes(device):
        page.emulate_media(color_scheme=device)
        page.goto(f"{site}/book/rubric.html")
        return set(page.evaluate("[firstTheme, document.documentElement.dataset.theme]"))

    assert themes("dark") == {"dark"}
    assert themes("light") == {"light"}
    page.evaluate("localStorage.mode = localStorage.theme = 'light'")
    assert themes("dark") == {"light"}


def test_the_phones_contents_drawer_closes_after_a_choice(page, site):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{site}/{LOOP}")
    for name in ("Each centroid owns a cell", "How near is near?"):
        page.locator(".bd-header-article .secondary-toggle").click()
        page.locator("dialog[open]").get_by_role("link", name=name).click()
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page.locator("article").get_by_role("heading", name=name)).to_be_in_viewport()
