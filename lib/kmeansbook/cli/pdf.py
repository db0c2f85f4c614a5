"""`kmeansbook pdf`: print the site as one PDF, and link the site to it."""

import time
from importlib.util import find_spec
from pathlib import Path

from ..site.build import is_fresh
from ..site.vendor import Unavailable
from ..teach.paths import IN_CHECKOUT
from .build import build
from .errors import CommandError


def pdf(out: Path) -> None:
    """Find a browser, build the site if it is stale, and write the PDF into its folder."""
    if not (find_spec("playwright") and find_spec("pypdf")):
        wanted = '-e ".[pdf]"' if IN_CHECKOUT else "playwright pypdf"
        raise CommandError(
            f"The PDF needs two more packages: run `python -m pip install {wanted}`. "
            "It also needs Chromium, Chrome or Edge."
        )
    from ..site.pdf import write_pdf
    from ..site.pdf.browser import BrowserError, chromium

    try:
        with chromium() as browser:
            if not is_fresh(out):
                build(out)
            began = time.monotonic()
            print("Printing the book. That takes a minute or two.", flush=True)
            path, pages = write_pdf(browser, out, lambda line: print(f"  {line}", flush=True))
    except BrowserError as error:
        raise CommandError(str(error)) from None
    except Unavailable as reason:
        raise CommandError(f"The PDF's font {reason}. Try again when you are online.") from None
    print(f"Wrote {path}, {pages} pages, in {time.monotonic() - began:.0f} s.")
