"""Print the bound book. A browser cannot tell a link's page, so that is read from a proof."""

import io
from typing import Any

from playwright.sync_api import Page
from pypdf import PdfReader, PdfWriter

from .browser import BrowserError

PROOFS = 4  # two are enough, unless a page's number moves a line
FILL_IN = """(pages) => {
  for (const link of document.querySelectorAll('a[data-folio]')) {
    link.dataset.folio = pages[link.hash.slice(1)];
  }
}"""


def proof(window: Page) -> tuple[PdfReader, dict[str, int]]:
    """The PDF, and the number of the page that has each place that a link leads to."""
    content = window.pdf(prefer_css_page_size=True, print_background=True, tagged=True)
    reader = PdfReader(io.BytesIO(content))
    return reader, {
        name.lstrip("/"): (reader.get_destination_page_number(place) or 0) + 1
        for name, place in reader.named_destinations.items()
    }


def print_book(window: Page, parts: list[dict[str, Any]]) -> tuple[bytes, int]:
    """The PDF, once the numbers in it are true, and how many pages it has."""
    written: dict[str, int] = {}
    for _ in range(PROOFS):
        reader, pages = proof(window)
        if pages == written:
            return with_bookmarks(reader, parts, pages), len(reader.pages)
        window.evaluate(FILL_IN, written := pages)
    raise BrowserError("The pages' numbers changed with every printing. Try another browser.")


def with_bookmarks(reader: PdfReader, parts: list[dict[str, Any]], pages: dict[str, int]) -> bytes:
    """Each chapter has a bookmark, with its sections below it."""
    writer = PdfWriter(reader, incremental=True)

    def mark(title: str, place: str, parent: Any = None) -> Any:
        return writer.add_outline_item(title, pages[place] - 1, parent, is_open=False)

    chapters = [page for part in parts for page in part["pages"] if "html" in page]
    mark("Contents", "contents")
    for chapter in chapters:
        parent = mark(chapter["title"], chapter["id"])
        for section in chapter["sections"]:
            mark(section["title"], section["id"], parent)
    parent = mark("Answers", "answers")
    for chapter in chapters:
        if chapter["answers"]:
            mark(chapter["title"], f"answers-{chapter['id']}", parent)
    writer.page_mode = "/UseOutlines"
    content = io.BytesIO()
    writer.write(content)
    return content.getvalue()
