"""Measure how well each figure to handle follows a drag, in Chromium.

Usage: python scripts/bench_figures.py    (after `kmeansbook build`)
"""

import shutil
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

SITE = Path(__file__).resolve().parents[1] / "_build" / "html"
# While the real button is down, the pointer goes round a circle, one move for each frame.
DRAG = """async (grip, [x, y]) => {
  const body = grip.closest('.kb-body'), times = [], began = performance.now();
  for (let frame = 0; frame < 180; frame++) {
    const [across, up] = [Math.sin(frame / 12), 1 - Math.cos(frame / 12)];
    const at = {clientX: x + 90 * across, clientY: y - 50 * up};
    if (grip.type === 'range') {
      grip.value = +grip.min + ((grip.max - grip.min) * up) / 2;
      grip.dispatchEvent(new Event('input'));
    } else {
      grip.dispatchEvent(new PointerEvent('pointermove', {...at, isPrimary: true, bubbles: true}));
    }
    await new Promise(requestAnimationFrame);
    times.push(+body.dataset.drawMs);
  }
  return [180000 / (performance.now() - began), times.sort((a, b) => a - b)[90]];
}"""


def drag(page: Page, grip: Locator) -> list[float]:
    """Frames a second, and the median script time of one drawing in milliseconds."""
    grip.evaluate("grip => grip.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = grip.bounding_box()
    assert box is not None
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    page.mouse.move(middle[0], middle[1])
    page.mouse.down()
    measured = grip.evaluate(DRAG, middle)
    page.mouse.up()
    return measured


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1400, "height": 1000})
        for path in sorted(SITE.glob("notebooks/*.html")):
            if "kb-live" not in path.read_text("utf-8"):
                continue
            page.goto(path.as_uri(), wait_until="networkidle")
            page.get_by_role("switch", name="Show all results").check()
            page.wait_for_timeout(2000)  # for the formulas and the explorers
            for figure in page.locator(".kb-live").all():
                name = figure.get_attribute("data-figure")
                grips = figure.locator(".kb-movable, [type=range]").all()[:3]
                if grips:
                    rate, script = min(drag(page, grip) for grip in grips)
                    print(f"{name:20} {rate:3.0f} frames a second, {script:4.1f} ms a drawing")
                else:
                    print(f"{name:20} has nothing to drag")
