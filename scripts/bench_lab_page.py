"""Time the lab's page in Chromium, from a chosen file to the verdict, the end and each download.

Build the site first. Usage: bench_lab_page.py [--site FOLDER] [ROWSxCOLUMNS ...]
"""

import argparse
import io
import threading
import time
from pathlib import Path

import numpy as np
from playwright.sync_api import Page

from kmeansbook.cli.read import open_server
from kmeansbook.site.pdf.browser import chromium
from kmeansbook.teach.paths import DEFAULT_SITE

KINDS = ("groups", "cloud", "log-normal")
SHAPES = ("10000x10", "100000x12", "6000x200")


def table(kind: str, rows: int, columns: int) -> bytes:
    """A CSV file of five groups, or of one cloud with or without long tails."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(rows, columns))
    if kind == "groups":
        X += 4 * rng.normal(size=(5, columns))[rng.integers(5, size=rows)]
    out, names = io.BytesIO(), ",".join(f"x{j}" for j in range(columns))
    np.savetxt(
        out, np.exp(X) if kind == "log-normal" else X, "%.4f", ",", header=names, comments=""
    )
    return out.getvalue()


def run(page: Page, content: bytes) -> list[str]:
    """The seconds to the verdict and to step 7, the seconds for each download, and the verdict."""
    start, seconds = time.perf_counter(), []
    page.set_input_files(
        "input[type=file]", {"name": "table.csv", "mimeType": "text/csv", "buffer": content}
    )
    for sign in ("[data-part=evidence] .kb-report", "[data-download=xlsx]:enabled"):
        page.locator(f"{sign}, .kb-status[data-state=trouble]").wait_for()
        seconds.append(time.perf_counter() - start)
    verdict = page.locator(".kb-status p").inner_text()
    for button in page.locator("[data-download]:enabled").all():
        start = time.perf_counter()
        with page.expect_download():
            button.click()
        seconds.append(time.perf_counter() - start)
    return [*(f"{each:.1f}" for each in seconds), verdict]


def main() -> None:
    """Print a table in Markdown."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", default=SHAPES)
    parser.add_argument("--site", type=Path, default=DEFAULT_SITE)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    given = parser.parse_args()
    with open_server(given.site, "127.0.0.1", 0) as server, chromium() as browser:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.set_default_timeout(600_000)
        start = time.perf_counter()
        page.goto(f"http://127.0.0.1:{server.server_port}/book/lab.html")
        page.get_by_text("Python is ready").wait_for()
        print(f"Python loaded in {time.perf_counter() - start:.1f} s.\n")
        print("| Table | Kind | Verdict | Step 7 | Workbook | Report | CSV | The page says |")
        print("|---" * 8 + "|")
        for shape in given.shapes:
            rows, columns = map(int, shape.split("x"))
            for kind in given.kinds:
                cells = [f"{rows:,} × {columns}", kind, *run(page, table(kind, rows, columns))]
                print(f"| {' | '.join(cells)} |", flush=True)
        server.shutdown()


if __name__ == "__main__":
    main()
