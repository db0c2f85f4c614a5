"""The whole book as one PDF, printed by a browser from the built site's own pages.

`pages.py` takes a still copy of each page, `book.html` binds the copies into one document, and
`printing.py` prints that with its page numbers and bookmarks.
"""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from playwright.sync_api import Browser, Page

from ...teach.files import write_whole
from ..build import PDF
from .fonts import place_fonts
from .pages import HOME, copy_pages, open_window
from .printing import print_book

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
)
PLACE_FOR_LINK = "<!-- the PDF -->"  # in the pages of book/


@contextmanager
def bound(
    browser: Browser, site: Path, say: Callable[[str], None]
) -> Iterator[tuple[Page, list[dict[str, Any]]]]:
    """A window that shows the whole book as one document, and the book's parts."""
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        fonts = place_fonts(work)
        with open_window(browser, [work, site]) as window:
            parts = copy_pages(window, say)
            document = TEMPLATES.get_template("book.html").render(parts=parts, fonts=fonts)
            (work / "whole-book.html").write_text(document, encoding="utf-8")
            window.goto(f"{HOME}whole-book.html")
            window.evaluate("getReady()")
            yield window, parts


def write_pdf(browser: Browser, site: Path, say: Callable[[str], None]) -> tuple[Path, int]:
    """Write the PDF into the site, and link to it. Return its path and its number of pages."""
    with bound(browser, site, say) as (window, parts):
        say("numbering the pages")
        content, count = print_book(window, parts)
    write_whole(site / PDF, content)
    link = (
        f'<p class="kb-pdf"><strong>Print it.</strong> The whole book is also <a href="../{PDF}">'
        f"one PDF</a>, of {count} pages, with the answers at the back.</p>"
    )
    for page in site.glob("book/*.html"):
        if PLACE_FOR_LINK in (html := page.read_text("utf-8")):
            write_whole(page, html.replace(PLACE_FOR_LINK, link).encode())
    return site / PDF, count
