"""The printed book, read back from the PDF that the command writes."""

import re
import shutil
import subprocess

import pytest
from bs4 import BeautifulSoup
from driving import EVERY_PAGE
from pypdf import PdfReader

from kmeansbook.site.build import PDF
from kmeansbook.site.pdf import bound
from kmeansbook.site.pdf.pages import ON_SCREEN_ONLY
from kmeansbook.site.pdf.printing import proof
from support import KMEANSBOOK, LESSONS, ROOT, cells

PRINTED = [path for path in EVERY_PAGE if path.removesuffix(".html") not in ON_SCREEN_ONLY]
WIDGETS = ":is(.kb-explorer, .kb-playground):has(.kb-canvas), .kb-transfer"
# Puts a place at the top and at the foot of each thing that must stay whole, and a link to each.
MARK_ENDS = """() => {
  const blocks = (cell) => [...cell.querySelectorAll('pre')].map((pre) => pre.textContent.trim());
  const lines = (cell) => blocks(cell).join('\\n').split('\\n').length;
  const short = [...document.querySelectorAll('.cell:has(pre):not(:has(.kb-picture))')];
  const whole = 'figure, .kb-playground, fieldset, div.math';
  const parts = [...document.querySelectorAll(whole), ...short.filter((cell) => lines(cell) <= 20)];
  const links = document.querySelector('#contents');
  return parts.filter((part) => part.offsetHeight).map((part, n) => {
    part.style.position = 'relative';
    for (const end of ['top', 'bottom']) {
      const place = `<i id="${end}${n}" style="position: absolute; ${end}: 3px; height: 1px"></i>`;
      part.insertAdjacentHTML('beforeend', place);
      links.insertAdjacentHTML('beforeend', `<a href="#${end}${n}" style="font-size: 2px">.</a> `);
    }
    return part.innerText.slice(0, 60);
  });
}"""


def squeezed(text):
    return re.sub(r"\s", "", text)


def soup_of(path):
    return BeautifulSoup(path.read_bytes(), "html.parser")


@pytest.fixture(scope="module")
def printed(site_folder, tmp_path_factory):
    out = shutil.copytree(site_folder, tmp_path_factory.mktemp("pdf") / "a site")
    done = subprocess.run([*KMEANSBOOK, "pdf", "--out", out], capture_output=True, text=True)
    assert done.returncode == 0 and "Building" not in done.stdout, done.stderr
    return out


@pytest.fixture(scope="module")
def reader(printed):
    return PdfReader(printed / PDF)


@pytest.fixture(scope="module")
def texts(reader):
    return [page.extract_text() for page in reader.pages]


def page_of(reader, title):
    (mark,) = [m for m in reader.outline if not isinstance(m, list) and m.title == title]
    return reader.get_destination_page_number(mark)


def test_the_site_links_to_it_only_once_it_is_there(printed, site_folder):
    for name in ("book/index.html", "book/teaching.html"):
        for folder in (printed, site_folder):
            link = soup_of(folder / name).select_one(f'article a[href="../{PDF}"]')
            assert bool(link) == (folder / PDF).exists()


def test_every_bookmark_and_number_in_the_contents_leads_to_its_heading(printed, reader, texts):
    assert "Sorting Beans" in texts[0] and texts[1].startswith("2\nContents")
    contents = squeezed("".join(texts[1 : page_of(reader, "Sorting Beans")]))
    marks = [m for each in reader.outline[1:] for m in (each if isinstance(each, list) else [each])]
    for mark in marks:
        number = reader.get_destination_page_number(mark)
        assert squeezed(mark.title) in squeezed(texts[number]), mark.title
        assert f"{squeezed(mark.title)}{number + 1}" in contents, mark.title
        assert texts[number].startswith(str(number + 1))  # the margin's text comes first
    titles = {soup_of(printed / path).article.h1.text.removesuffix("#") for path in PRINTED}
    assert titles <= {mark.title for mark in marks}


def test_every_chinese_term_is_whole_and_in_the_pdfs_own_font(reader, texts):
    terms = re.findall(r"[\u4e00-\u9fff]+", (ROOT / "book/glossary.md").read_text("utf-8"))
    pages = range(page_of(reader, "Glossary"), page_of(reader, "Library reference"))
    glossary = squeezed("".join(texts[number] for number in pages))
    assert len(terms) > 100 and [term for term in terms if term not in glossary] == []
    fonts = reader.pages[pages[0]]["/Resources"]["/Font"].values()
    assert any("NotoSansSC" in font.get_object().get("/BaseFont", "") for font in fonts)


def test_solutions_and_quiz_answers_are_at_the_back_and_only_there(reader, texts):
    start = page_of(reader, "Answers")
    front, back = "\n".join(texts[:start]), "\n".join(texts[start:])
    solutions = sum(len(cells(path, "solution")) for path in LESSONS)
    questions = sum(path.read_text("utf-8").count(" right(") for path in LESSONS)
    assert (front.count("# Solution"), back.count("# Solution")) == (0, solutions)
    verdict = r"\d\. \([a-e]\) is right\."
    assert (len(re.findall(verdict, front)), len(re.findall(verdict, back))) == (0, questions)
    pointers = re.findall(
        r"(?s)Exercise (\w+\.\d+):(?:(?!Exercise \w+\.\d+:).)*?on page (\d+)", front
    )
    assert len(pointers) == solutions
    assert all(f"Exercise {name}:" in texts[int(page) - 1] for name, page in pointers)


def test_no_link_leads_to_this_machine_and_no_formula_is_raw(reader, texts):
    notes = [note.get_object() for page in reader.pages for note in page.get("/Annots", [])]
    addresses = {note["/A"]["/URI"] for note in notes if "/A" in note}
    assert addresses and all(address.startswith("https://") for address in addresses)
    assert not re.search(r"\\\(|\\\[|\\sum|Loading…|needs JavaScript", "".join(texts))


def test_all_that_the_site_draws_is_printed_and_nothing_is_split(browser, site_folder):
    pages = [soup_of(site_folder / path).article for path in PRINTED]
    kinds = {
        ".kb-picture figure:not(.kb-live *)": ".kb-picture figure:has(img)",
        ".kb-live": ".kb-live:has(svg, .kb-canvas)",
        ".kb-chart": ".kb-chart",
        ".math": ".math:has(mjx-container svg)",
        'script[type$="widget-view+json"]': WIDGETS,
    }
    with bound(browser.browser, site_folder, print) as (window, _):
        for on_site, on_paper in kinds.items():
            count = sum(len(page.select(on_site)) for page in pages)
            assert window.locator(on_paper).count() == count > 0, on_site
        assert window.evaluate("[...document.images].every((image) => image.naturalWidth)")
        html = window.content()
        wanted = set(re.findall(r'(?:href="|url\()#([^")]+)', html))
        assert wanted - set(re.findall(r' id="([^"]+)"', html)) == set()  # links, dots and glyphs
        window.emulate_media(media="print")
        widest = "Math.max(...[...document.querySelectorAll('article')].map((a) => a.scrollWidth))"
        assert window.evaluate(widest) <= 172 / 25.4 * 96 + 1  # or every page would be shrunk
        parts = window.evaluate(MARK_ENDS)
        _, page = proof(window)
    assert len(parts) > 500
    assert [words for n, words in enumerate(parts) if page[f"top{n}"] != page[f"bottom{n}"]] == []


def test_without_a_browser_it_says_what_to_install_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("KMEANSBOOK_CHROMIUM", "no-such-browser")
    done = subprocess.run([*KMEANSBOOK, "pdf"], cwd=tmp_path, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "Install Chromium" in line and list(tmp_path.iterdir()) == []
