"""Open each page of the site, wait until all of it is drawn, and take a still copy."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser, Page, Route

from ...teach.drawing import bundle
from .browser import BrowserError

HOME = "http://book.localhost/"  # answered from folders, so nothing listens there
FRONT_PAGE = "book/index"
ON_SCREEN_ONLY = {"book/lab", "book/playground", "book/marking"}
# Without these, every result is uncovered and each starter is plain code.
LEFT_OUT = re.compile(r"_static/(predictions\.js|pages\.js|exercises/)")
# The figures are drawn for this column, and book.css scales them to the paper's.
COLUMN = "article.bd-article { width: 738px !important; padding: 0 !important; }"
STILL = bundle(Path(__file__).with_name("still.js"))

SIDEBAR = """() => [...document.querySelectorAll('.bd-docs-nav > div > ul')].map((list) => ({
  caption: list.previousElementSibling?.matches('.caption') ? list.previousElementSibling.textContent : '',
  links: [...list.querySelectorAll('a')].map((link) => [link.pathname, link.textContent.trim()]),
}))"""  # noqa: E501


@contextmanager
def open_window(browser: Browser, folders: list[Path]) -> Iterator[Page]:
    """A window in which HOME has the files of these folders."""

    def answer(route: Route) -> None:
        name = unquote(urlsplit(route.request.url).path).lstrip("/")
        found = [folder / name for folder in folders if (folder / name).is_file()]
        if name == "still.js" or LEFT_OUT.match(name):
            route.fulfill(body=STILL if name == "still.js" else "", content_type="text/javascript")
        elif found:
            route.fulfill(path=found[0])
        else:
            route.fulfill(status=404)

    with browser.new_context(device_scale_factor=2, color_scheme="light") as context:
        context.route(f"{HOME}**", answer)
        context.set_default_timeout(300_000)
        yield context.new_page()


def copy_pages(window: Page, say: Callable[[str], None]) -> list[dict[str, Any]]:
    """The book's parts, as the sidebar has them. Each has a `caption` and its `pages`."""
    window.goto(f"{HOME}{FRONT_PAGE}.html")
    parts = window.evaluate(SIDEBAR)
    for part in parts:
        links = [(path[1:].removesuffix(".html"), title) for path, title in part.pop("links")]
        part["pages"] = [{"name": name, "title": title} for name, title in links]
    pages = [page for part in parts for page in part["pages"]]
    printed = [page for page in pages if page["name"] not in ON_SCREEN_ONLY]
    names = [page["name"] for page in printed]
    for number, page in enumerate(printed, 1):
        say(f"{number}/{len(printed)} copying {page['name']}")
        page |= still_copy(window, page["name"], names)
    return parts


def still_copy(window: Page, name: str, printed: list[str]) -> dict[str, Any]:
    """What still.js makes of one page."""
    window.goto(f"{HOME}{name}.html")
    window.add_style_tag(content=COLUMN)
    script = "async (given) => (await import('/still.js')).stillCopy(...given)"
    copy = window.evaluate(script, [name, printed])
    if "lacks" in copy:
        raise BrowserError(
            f"The page {name} did not draw {copy['lacks']}. Run `kmeansbook build` while you are "
            "online, and then try again."
        )
    return copy
