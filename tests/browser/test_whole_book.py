"""Accessibility, links, search and print, over every page."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from driving import explorers
from playwright.sync_api import expect

from kmeansbook.site.vendor import Package, place_package
from support import ROOT

PAGES = [
    f"{name}.html" for name in re.findall(r"(?:root|file): (\S+)", (ROOT / "_toc.yml").read_text())
]
HANDOUTS = [f"handouts/{name}{key}.html" for name in ("beans", "iteration") for key in ("", "-key")]
AXE = Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    ("axe.min.js",),
)
AUDIT = """async () => {
  const ours = document.querySelector('.bd-article, section:has(h1 small)') ?? document;
  const {violations} = await axe.run(ours, {resultTypes: ['violations']});
  return violations.filter(v => ['serious', 'critical'].includes(v.impact))
    .flatMap(v => v.nodes.map(n => `${v.id}: ${n.html.slice(0, 150)} ${n.any[0]?.message}`));
}"""


@pytest.fixture(scope="module")
def axe(tmp_path_factory, site):
    folder = tmp_path_factory.mktemp("axe")
    place_package(AXE, folder)
    return (folder / "axe.min.js").read_text("utf-8")


@pytest.mark.parametrize("path", PAGES + HANDOUTS)
def test_axe_finds_nothing_serious_in_either_theme(page, site, axe, path):
    page.goto(f"{site}/{path}")
    explorers(page)
    # A solution fades in when it is opened, and axe must not measure it half way.
    page.add_style_tag(content="* { transition: none !important; animation: none !important; }")
    page.evaluate("document.querySelectorAll('article details').forEach(d => d.open = true)")
    page.evaluate(
        "document.querySelectorAll('.kb-option:last-child input').forEach(i => i.click())"
    )
    page.evaluate(f"() => {{ const define = undefined; {axe} }}")
    for theme in ("light", "dark"):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        assert page.evaluate(AUDIT) == [], theme


def test_every_link_inside_the_book_leads_somewhere(site_folder):
    soups = {
        (site_folder / p).resolve(): BeautifulSoup((site_folder / p).read_bytes(), "html.parser")
        for p in PAGES
    }
    for path, soup in soups.items():
        for anchor in soup.select("article a[href]"):
            url = urlsplit(anchor["href"])
            if not url.scheme:
                target = (path.parent / unquote(url.path)).resolve() if url.path else path
                assert target.is_file(), (path.name, anchor["href"])
                if url.fragment and not url.fragment.endswith("v=1"):
                    assert soups[target].find(id=unquote(url.fragment)), (path.name, anchor["href"])


def test_search_finds_a_chapter(page, site):
    page.goto(f"{site}/search.html?q=silhouette")
    expect(
        page.locator("#search-results").get_by_role("link", name="4. Choosing K").first
    ).to_be_visible()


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
