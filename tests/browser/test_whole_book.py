"""Accessibility, links, search and print, over every page."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from auditing import assert_axe_finds_nothing_serious
from bs4 import BeautifulSoup
from driving import EVERY_PAGE, explorers, open_whole
from playwright.sync_api import expect

import kmeansbook as kb

HANDOUTS = [f"handouts/{name}{key}.html" for name in ("beans", "iteration") for key in ("", "-key")]


@pytest.mark.parametrize("path", EVERY_PAGE + HANDOUTS)
def test_axe_finds_nothing_serious_in_either_theme(page, site, axe, path):
    open_whole(page, f"{site}/{path}")
    page.evaluate(
        "document.querySelectorAll('.kb-option:last-child input').forEach(i => i.click())"
    )
    assert_axe_finds_nothing_serious(page, axe)


@pytest.mark.parametrize(
    "path", ["book/glossary.html#term-sse", "book/reference.html", "search.html?q=distance"]
)
def test_axe_finds_nothing_serious_on_a_phone(page, site, axe, path):
    page.set_viewport_size({"width": 390, "height": 800})
    open_whole(page, f"{site}/{path}")
    if "search" in path:
        expect(page.locator(".search-summary")).to_contain_text("Search finished")
    assert_axe_finds_nothing_serious(page, axe)


def test_every_link_inside_the_book_leads_somewhere(site_folder):
    soups = {
        (site_folder / p).resolve(): BeautifulSoup((site_folder / p).read_bytes(), "html.parser")
        for p in EVERY_PAGE
    }
    for path, soup in soups.items():
        for anchor in soup.select("article a[href]"):
            url = urlsplit(anchor["href"])
            if not url.scheme:
                target = (path.parent / unquote(url.path)).resolve() if url.path else path
                assert target.is_file(), (path.name, anchor["href"])
                if url.fragment and not url.fragment.endswith("v=1"):
                    assert soups[target].find(id=unquote(url.fragment)), (path.name, anchor["href"])
            if named := re.fullmatch(r"exercise (\w+)\.(\d+)", anchor.text.lower()):
                assert url.fragment.startswith("exercise-{}-{}".format(*named.groups())), anchor


def test_the_reference_has_every_name_and_no_type_notation(site_folder):
    soup = BeautifulSoup((site_folder / "book/reference.html").read_bytes(), "html.parser")
    text = soup.article.text
    for name in kb.__all__:
        assert soup.find(id=f"kmeansbook.{name}") or f"kb.{name}" in text or name == "sphere", name
    assert (
        re.findall(r"ndarray|dtype|Callable|\b(?:tuple|dict|Literal)\[|<\w|kwargs|Type:", text)
        == []
    )


def test_a_printed_chapter_keeps_its_explorer_and_each_sheet_is_one_page(page, site):
    page.goto(f"{site}/notebooks/02-four-step-loop.html")
    (explorer,) = explorers(page)
    page.emulate_media(media="print")
    expect(explorer.locator("canvas")).to_be_visible()
    expect(page.get_by_role("button", name="Check").first).to_be_hidden()
    for path in HANDOUTS:
        page.goto(f"{site}/{path}")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 40


@pytest.mark.parametrize("path", ["handouts/iteration.html", "handouts/beans-key.html"])
def test_no_letter_on_a_sheet_touches_another_or_a_mark(page, site, path):
    touching = """() => [...document.querySelectorAll('svg:has(circle)')].flatMap((svg, sheet) => {
      const boxes = [...svg.querySelectorAll('circle, .cross, .cross ~ text')].map((part) => {
        const {x, y, width, height} = part.getBBox();
        const air = part.matches('text') ? 0.18 * height : 0;  // above and below the ink
        return {part, sides: [x, x + width, y + air, y + height - air]};
      });
      const meet = (a, b) => a[0] < b[1] && b[0] < a[1] && a[2] < b[3] && b[2] < a[3];
      return boxes.filter((a) => a.part.matches('text'))
        .filter((a) => boxes.some((b) => a !== b && meet(a.sides, b.sides)))
        .map(({part}) => `${part.textContent} on sheet ${sheet + 1}`);
    })"""
    page.goto(f"{site}/{path}")
    assert page.locator(".cross ~ text").count() >= 8 * 40
    assert page.evaluate(touching) == []


def test_the_plans_link_lands_on_exercise_1_3(page, site):
    page.goto(f"{site}/book/plan-one-class.html")
    page.get_by_role("link", name="exercise 1.3").click()
    explorers(page)
    expect(page.get_by_role("heading", name="Exercise 1.3")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Exercise 1.1")).not_to_be_in_viewport()
