"""Time the marking page in Chromium, on files that each answer every coding exercise.

Build the site first. Usage: bench_marking.py [--files 30] [--loops 0]
"""

import argparse
import json
import re
import threading
import time

from playwright.sync_api import FilePayload

from kmeansbook.cli.read import open_server
from kmeansbook.site.pdf.browser import chromium
from kmeansbook.teach.paths import DEFAULT_SITE, chapters


def solutions() -> dict[str, str]:
    """The book's own answers, by the exercise's name."""
    cells = [cell for path in chapters() for cell in json.loads(path.read_bytes())["cells"]]
    sources = ["".join(c["source"]) for c in cells if "solution" in c["metadata"].get("tags", [])]
    checks = (re.search(r"^check\((\w+)\)", source, re.MULTILINE) for source in sources)
    return {found[1]: found.string for found in checks if found}


def main() -> None:
    """Print the seconds from choosing the files to the last verdict."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=30)
    parser.add_argument("--loops", type=int, default=0, help="files with one endless loop")
    given, right = parser.parse_args(), solutions()
    texts = [
        "".join(f"\n\n# ---- {name}\n{code}\n" for name, code in (right | changed).items())
        for number in range(given.files)
        for changed in [{"run_to_the_end": "while True: pass"} if number < given.loops else {}]
    ]
    with open_server(DEFAULT_SITE, "127.0.0.1", 0) as server, chromium() as browser:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.set_default_timeout(900_000)
        page.goto(f"http://127.0.0.1:{server.server_port}/book/marking.html")
        page.get_by_text("Python is ready").wait_for()
        start = time.perf_counter()
        page.set_input_files(
            "input[type=file]",
            [FilePayload(name="a.py", mimeType="", buffer=text.encode()) for text in texts],
        )
        page.locator(".kb-status").get_by_text("Done.").wait_for()
        correct = page.locator(".kb-marks [data-outcome=correct]").count()
        print(f"{given.files} files of {len(right)} answers: {correct} correct", end=", ")
        print(f"in {time.perf_counter() - start:.0f} s.")
        server.shutdown()


if __name__ == "__main__":
    main()
