"""Find and start the browser that prints the book."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from playwright.sync_api import Browser, BrowserType, Error, sync_playwright

SETTING = "KMEANSBOOK_CHROMIUM"
OLDEST = 131  # the first that can put a page's number in its margin
ADVICE = (
    "Install Chromium, Chrome or Edge, or run `python -m playwright install chromium`. "
    f"If you have one somewhere unusual, put its path in {SETTING}."
)


class BrowserError(Exception):
    """There is no browser, or it could not do its part. The message says what to do."""


def on_path() -> str | None:
    """The program that the setting names, or else a Chromium on PATH."""
    named = os.environ.get(SETTING)
    names = [named] if named else ["chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def launch(kind: BrowserType) -> Browser:
    """Chromium from PATH; or else Chrome, Edge or Playwright's own, wherever those are put."""
    if program := on_path():
        return kind.launch(executable_path=program)
    if named := os.environ.get(SETTING):
        raise BrowserError(f"{SETTING} is {named}, and there is no such program. {ADVICE}")
    for channel in ("chrome", "msedge", None):
        with suppress(Error):
            return kind.launch(channel=channel)
    raise BrowserError(f"The PDF is printed by a browser, and none was found. {ADVICE}")


@contextmanager
def chromium() -> Iterator[Browser]:
    """A running browser. Whatever goes wrong in it comes out as a BrowserError."""
    try:
        with sync_playwright() as playwright:
            browser = launch(playwright.chromium)
            if int(browser.version.partition(".")[0]) < OLDEST:
                raise BrowserError(
                    f"The PDF needs version {OLDEST} of the browser, or a later one."
                )
            yield browser
    except Error as error:
        cause = error.message.partition("\n")[0]
        raise BrowserError(f"The browser could not print the book ({cause}). {ADVICE}") from None
