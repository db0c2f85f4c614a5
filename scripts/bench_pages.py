"""Measure the built site in Chromium: redraws, the playground's frame rate, and in-page Python.

Usage: python scripts/bench_pages.py    (after `kmeansbook build`)
"""

import shutil
import statistics
import threading
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from kmeansbook.cli.read import open_server

SITE = Path(__file__).resolve().parents[1] / "_build" / "html"
DRAG = """async () => {
  const grip = document.querySelector('.kb-grip'), began = performance.now();
  for (let frame = 0; frame < 240; frame++) {
    const key = frame % 40 < 20 ? 'ArrowLeft' : 'ArrowRight';
    grip.dispatchEvent(new KeyboardEvent('keydown', {key}));
    await new Promise(requestAnimationFrame);
  }
  return 240000 / (performance.now() - began);
}"""


def redraws(page: Page, address: str) -> None:
    """Each explorer's script time for one redraw, at its largest K."""
    for path in sorted(SITE.glob("notebooks/*.html")):
        if 'widget-view+json">' not in path.read_text("utf-8"):
            continue  # no explorer on this page
        page.goto(f"{address}/notebooks/{path.name}")
        page.wait_for_selector(".kb-screen[data-draw-ms]")
        page.wait_for_timeout(500)
        medians = []
        for explorer in page.locator(".kb-explorer").all():
            explorer.get_by_role("slider", name="K", exact=True).press("End")
            times = []
            for key in ["Home", "End"] * 5:
                explorer.get_by_role("slider", name="seed", exact=True).press(key)
                times.append(
                    float(explorer.locator(".kb-screen").get_attribute("data-draw-ms") or "")
                )
            medians.append(f"{statistics.median(times):.1f} ms")
        print(f"{path.stem:26} {path.stat().st_size / 1000:4.0f} kB, redraw {', '.join(medians)}")


def playground(page: Page, address: str) -> None:
    """Frames a second while a centroid moves among 2,000 points."""
    page.goto(f"{address}/book/playground.html#data=large&k=8&start=plus&seed=0&step=1&v=1")
    page.wait_for_selector(".kb-grip")
    for width, height in [(1280, 720), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        rate = statistics.median(page.evaluate(DRAG) for _ in range(3))
        print(f"playground, 2,000 points at {width} × {height}: {rate:.0f} frames a second")


def verdicts(page: Page, address: str) -> None:
    """From pressing Check to the verdict, the first time and the second."""
    page.goto(f"{address}/notebooks/01-sorting-beans.html", wait_until="networkidle")
    for which, box in zip(("first", "second"), page.locator(".kb-exercise").all()):
        began = time.perf_counter()
        box.get_by_role("button", name="Check").click()
        box.locator("[data-outcome=unsolved]").wait_for()
        print(f"{which} verdict: {time.perf_counter() - began:.1f} s")


def counting(page: Page, address: str) -> None:
    """`count_clusters` in the page's Python, on 1,000 × 10 with and without long tails."""
    page.goto(f"{address}/notebooks/01-sorting-beans.html", wait_until="networkidle")
    box = page.locator(".kb-exercise").first
    for table in ("[1, 2]", "rng.normal(size=(1000, 10))", "rng.lognormal(size=(1000, 10))"):
        call = f"rng = np.random.default_rng(0)\nprint({table!r}, kb.count_clusters({table}))"
        box.get_by_role("textbox", name="Your code").fill(call)
        began = time.perf_counter()
        box.get_by_role("button", name="Check").click()
        printed = box.locator(".kb-printed")
        printed.get_by_text(f"{table} No separate groups").wait_for(timeout=90_000)
        if "rng" in table:  # the first call only starts Python
            print(f"count_clusters({table}): {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    with open_server(SITE, "127.0.0.1", 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1920, "height": 1080})
        time.sleep(3)  # let the browser finish its own start-up
        for measure in (verdicts, counting, playground, redraws):
            measure(tab, f"http://127.0.0.1:{server.server_port}")
