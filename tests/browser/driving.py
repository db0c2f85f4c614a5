"""Work a page and its explorers as a reader would."""

import re

from playwright.sync_api import expect

from support import ROOT

expect.set_options(timeout=30_000)
EVERY_PAGE = [
    f"{name}.html" for name in re.findall(r"(?:root|file): (\S+)", (ROOT / "_toc.yml").read_text())
]


def open_whole(page, url):
    """Open a page with every result uncovered and every fold open. Returns its explorers."""
    page.goto(url)
    # A solution fades in when it is opened, and must not be measured half way.
    page.add_style_tag(content="* { transition: none !important; animation: none !important; }")
    page.evaluate("document.querySelector('.kb-show-all input:not(:checked)')?.click()")
    page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
    return explorers(page)


def explorers(page):
    """Every explorer on the page, once all have been drawn."""
    views = page.locator('script[type="application/vnd.jupyter.widget-view+json"]').count()
    expect(page.locator(".widget-subarea > *")).to_have_count(views)
    found = page.locator(".kb-explorer")
    expect(page.locator(".kb-screen[data-draw-ms]")).to_have_count(found.count())
    return found.all()


def wait_for_redraw(page):
    """Wait for the frame that notices a change of size, and the one that redraws."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def resize(page, width, height=900):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function(f"innerWidth === {width} && innerHeight === {height}")
    wait_for_redraw(page)


def play_until(explorer, part, words):
    """Press Play, and wait until a part of the readout has said these words, however briefly."""
    said = explorer.locator(part).evaluate_handle(
        """part => {
          const said = [], watcher = new MutationObserver(() => said.push(part.textContent));
          watcher.observe(part, {childList: true, subtree: true});
          return said;
        }"""
    )
    explorer.get_by_role("button", name="Play or pause").click()
    heard = "([said, words]) => said.some(text => text.includes(words))"
    explorer.page.wait_for_function(heard, arg=[said, words])


def pixels(explorer):
    return explorer.locator("canvas").evaluate("canvas => canvas.toDataURL()")


def handle(explorer, name):
    return explorer.get_by_role("slider", name=name, exact=True)


def drag(explorer, name, fraction):
    """Drag a slider's handle to a fraction of the way along its track."""
    grip = handle(explorer, name)
    grip.evaluate("grip => grip.scrollIntoView({block: 'center', behavior: 'instant'})")
    grip.hover()
    track = grip.locator("xpath=ancestor::*[contains(@class, 'noUi-base')]").bounding_box()
    mouse = explorer.page.mouse
    mouse.down()
    mouse.move(track["x"] + fraction * track["width"], track["y"], steps=4)
    mouse.up()
    explorer.page.wait_for_timeout(120)


def assert_arrow_keys_work_after_a_click_on_the_track(explorer):
    for name in ("K", "seed"):
        grip = handle(explorer, name)
        grip.press("Home")
        first = float(grip.get_attribute("aria-valuenow"))
        grip.blur()
        track = grip.locator("xpath=ancestor::*[contains(@class, 'noUi-target')]")
        track.click(position={"x": 0.6 * track.bounding_box()["width"], "y": 1})
        expect(grip).not_to_have_attribute("aria-valuenow", f"{first}")
        clicked = float(grip.get_attribute("aria-valuenow"))
        explorer.page.keyboard.press("ArrowLeft")
        expect(grip).to_have_attribute("aria-valuenow", f"{clicked - 1}")


def assert_every_slider_changes_the_picture(explorer):
    names = explorer.locator(".widget-slider label").all_inner_texts()
    assert {"K", "seed"} <= set(names)
    for name in names:
        seen = {pixels(explorer)}
        for fraction in (0, 0.3, 0.6, 1, 0.8):
            drag(explorer, name, fraction)
            seen.add(pixels(explorer))
        assert len(seen) > 1, f"the {name} slider does nothing"
