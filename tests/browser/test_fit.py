"""On a desk and on a phone, nothing on any page is cut, wrapped or left without its name."""

import pytest
from driving import EVERY_PAGE, open_whole, resize
from playwright.sync_api import expect

NOTE_CUT_LABELS = """
window.cutLabels = new Set();
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most) {
  const ink = this.measureText(text);
  const squeeze = Math.min(1, (most ?? Infinity) / ink.width);
  for (const corner of [
    {x: x - squeeze * ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent},
    {x: x + squeeze * ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent},
  ]) {
    const at = this.getTransform().transformPoint(corner);
    if (at.x < 0 || at.y < 0 || at.x > this.canvas.width || at.y > this.canvas.height) {
      cutLabels.add(text);
    }
  }
  return fillText.apply(this, arguments);
};"""

# Each of these lists what is wrong.
CODE = """() => [...document.querySelectorAll('.bd-article .highlight pre')]
  .filter(pre => pre.checkVisibility() && !pre.closest('.cell_output'))
  .flatMap(pre => {
    const probe = pre.cloneNode();
    pre.after(probe);
    probe.style.whiteSpace = 'pre';
    const tooLong = ['0'.repeat(88), ...pre.textContent.split('\\n').filter(l => l.length > 88)]
      .filter(line => { probe.textContent = line; return probe.scrollWidth > probe.clientWidth; });
    probe.remove();
    return tooLong;
  })"""
TABLES = """() => [...document.querySelectorAll('article table')]
  .filter(table => table.checkVisibility())
  .filter(table => {
    let frame = table;
    while (frame.parentElement && getComputedStyle(frame).overflowX === 'visible') {
      frame = frame.parentElement;
    }
    if (frame.scrollWidth <= frame.clientWidth) return false;
    frame.scrollLeft = frame.scrollWidth;
    const name = table.tBodies[0].rows[0].cells[0].getBoundingClientRect();
    const view = frame.getBoundingClientRect();
    return name.left < view.left - 1 || name.width > 0.6 * view.width;
  }).map(table => table.innerText.slice(0, 80))"""
PRINTED_SENTENCES = """() => [...document.querySelectorAll('.cell_output .stream pre')]
  .filter(pre => pre.scrollWidth > pre.clientWidth && pre.innerText.split('\\n').every(
    line => line === line.trim().split(/ +/).join(' ')))
  .map(pre => pre.innerText.slice(0, 80))"""
OUT_OF_REACH = """() => [...document.querySelectorAll('article *')]
  .filter(part => part.scrollWidth > part.clientWidth + 1 && part.checkVisibility())
  .filter(part => /auto|scroll/.test(getComputedStyle(part).overflowX))
  .filter(part => part.tabIndex < 0 && !part.querySelector('[contenteditable], [tabindex="0"]'))
  .map(part => part.outerHTML.slice(0, 120))"""
PICTURES = """() => [...document.querySelectorAll('.kb-picture')].flatMap(picture => {
  const column = picture.getBoundingClientRect();
  const images = [...picture.querySelectorAll('img')];
  return images.filter(image => {
    const own = image.getBoundingClientRect();
    const row = images.map(each => each.getBoundingClientRect()).filter(b => b.top === own.top);
    const lopsided = Math.abs(row[0].left + row.at(-1).right - column.left - column.right) > 2;
    const whole = image.closest('picture') || innerWidth < 600;
    return lopsided || own.width < (whole ? 0.99 : 0.45) * column.width;
  }).map(image => image.alt);
})"""


@pytest.mark.parametrize("path", EVERY_PAGE)
def test_code_tables_pictures_and_labels_fit(page, site, path):
    page.add_init_script(NOTE_CUT_LABELS)
    open_whole(page, f"{site}/{path}")
    faults = []
    on_a_phone = [PICTURES, TABLES, PRINTED_SENTENCES]
    for width, checks in {1280: [CODE, PICTURES], 1400: [CODE], 390: on_a_phone}.items():
        resize(page, width)
        faults += [(width, fault) for check in checks for fault in page.evaluate(check)]
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    # The theme sets its tab stops on a timer after a resize. A longer one in the page fires later.
    page.evaluate("new Promise(done => setTimeout(done, 400))")
    assert faults + page.evaluate(OUT_OF_REACH) + page.evaluate("[...cutLabels]") == []


@pytest.mark.parametrize("path", ["book/glossary.html", "book/rubric.html"])
def test_a_table_of_sentences_needs_no_scrolling_on_a_phone(page, site, path):
    resize(page, 390)
    page.goto(f"{site}/{path}")
    edges = page.locator("article td").evaluate_all(
        "cells => cells.map(cell => cell.getBoundingClientRect().right)"
    )
    assert len(edges) > 20 and max(edges) <= 390


def test_a_world_map_fills_the_column_on_a_desk_on_paper_and_on_a_phone(page, site):
    open_whole(page, f"{site}/notebooks/07-on-the-sphere.html")
    world = page.locator(".kb-picture picture img").first
    column = page.locator("article > section")
    for media, width, shown in [
        ("screen", 1400, "picture source"),
        ("print", 690, "picture source"),
        ("screen", 390, "picture img"),
    ]:
        page.emulate_media(media=media)
        resize(page, width)
        url = page.locator(shown).first.evaluate("e => new URL(e.srcset || e.src, location).href")
        expect(world).to_have_js_property("currentSrc", url)
        assert url.startswith(site)
        assert world.bounding_box()["width"] == pytest.approx(column.bounding_box()["width"], abs=2)


def test_on_paper_code_fits_and_pictures_stand_two_abreast(page, site):
    open_whole(page, f"{site}/notebooks/07-on-the-sphere.html")
    page.emulate_media(media="print")
    resize(page, 688)  # A4, less its margins
    assert page.evaluate(CODE) == []
    left, right = (
        page.locator(".kb-picture:has(figure:nth-child(4)) img").nth(i).bounding_box()
        for i in (0, 1)
    )
    assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"]
