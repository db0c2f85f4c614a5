"""The search, and the glossary's rows that it leads to."""

import re

import pytest
from bs4 import BeautifulSoup
from driving import open_whole
from playwright.sync_api import expect

from support import ROOT

ROWS = [
    [cell.strip() for cell in line.split("|")[1:-1]]
    for line in (ROOT / "book/glossary.md").read_text("utf-8").splitlines()
    if line.startswith("| ")
][1:]
# The titles that the search gives for each query, best first.
TITLES = """queries => queries.map(query =>
  Search._performSearch(...Search._parseQuery(query)).map(result => result[1]).reverse())"""
# The section teaches these in other words than the glossary's.
TAUGHT_AS = {
    "empty cluster": "goes empty",
    "hierarchical clustering": "hierarchical",
    "latitude, longitude": "latitude",
    "map and reduce": "reduce",
    "non-linear reduction": "non-linear",
    "share of the variance": "share is its variance",
    "stranded point": "stranded",
    "unsupervised learning": "unsupervised",
}


def search(page, site, query):
    open_whole(page, f"{site}/search.html?q={query}")
    expect(page.locator(".search-summary")).to_contain_text("Search finished")
    return page.locator("#search-results")


@pytest.mark.parametrize(
    ("query", "term"),
    [("轮廓", "轮廓系数"), ("误差平方和", "SSE"), ("Voronoi cell", "沃罗诺伊单元")],
)
def test_the_first_result_lands_on_the_terms_row(page, site, query, term):
    search(page, site, query).get_by_role("link").first.click()
    expect(page.locator("tr:target")).to_contain_text(term)
    expect(page.locator("tr:target")).to_be_in_viewport(ratio=1)


def test_every_whole_term_comes_first_and_every_part_of_a_chinese_term_finds_its_row(page, site):
    search(page, site, "mean")
    assert len(ROWS) > 100
    for english, chinese, *_ in ROWS:
        parts = [
            run[start:end]
            for run in re.findall("[一-鿿]+", chinese)
            for end in range(len(run) + 1)
            for start in range(end)
        ]
        by_english, by_chinese, *by_parts = page.evaluate(TITLES, [english, chinese, *parts])
        title = f"{english} · {chinese}".replace("'", "’")
        assert by_english[0] == title
        assert by_chinese[0].endswith(f" · {chinese}")  # two terms may share a Chinese name
        assert all(title in titles for titles in [by_chinese, *by_parts])


def test_search_finds_a_chapter(page, site):
    expect(
        search(page, site, "silhouette").get_by_role("link", name="4. Choosing K").first
    ).to_be_visible()


def test_no_snippet_can_hold_tex_or_a_script(page, site, site_folder):
    results = search(page, site, "silhouette")
    expect(results.locator(".context").first).to_contain_text("silhouette", ignore_case=True)
    for path in sorted(site_folder.glob("notebooks/*.html")):
        text = page.evaluate("html => Search.htmlToText(html)", path.read_text("utf-8"))
        assert len(text) > 5000
        assert re.findall(r"\\[(\[]|\\frac|\\sum|\.kb-|\bconst \w+ =|model_id", text) == [], path


def test_each_row_links_to_the_section_that_teaches_it(site_folder):
    def soup(path):
        return BeautifulSoup((site_folder / "book" / path).read_bytes(), "html.parser").article

    rows, chapters, untaught = soup("glossary.html").select("tbody tr"), {}, []
    assert len({row["id"] for row in rows}) == len(ROWS)
    for row in rows:
        term, (number, heading) = row.td.text, row.a.text.split(" · ")
        path, _, anchor = row.a["href"].partition("#")
        assert path.startswith(f"../notebooks/{int(number):02}-")
        chapter = chapters[path] = chapters.get(path) or soup(path)
        section = chapter.find(id=anchor) if anchor else chapter.section
        assert heading in section.find(re.compile("h[123]")).text
        own = " ".join(
            p.text for p in section.select("h1, h2, h3, p") if p.find_parent("section") is section
        )
        word = TAUGHT_AS.get(term, re.sub(r"e?( \(.*)?$", "", term))  # a verb may lose its last e
        if word.lower() not in " ".join(own.lower().split()):
            untaught.append(term)
    assert untaught == []
