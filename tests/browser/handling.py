"""Work a figure to handle as a reader would."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def show_all(page):
    """Have the site's switch on, so that no result is covered."""
    page.add_init_script("try { localStorage['kmeansbook:show-all:v1'] = 'yes' } catch {}")


class Figure:
    def __init__(self, page, script):
        self.page, self.box = page, page.locator(f".kb-live[data-figure={script}]")
        self.body = self.box.locator(".kb-body[data-draw-ms]")
        expect(self.body).to_be_visible()
        self.in_view(self.body)

    @classmethod
    def opened(cls, page, site, chapter, script):
        show_all(page)
        page.goto(f"{site}/notebooks/{chapter}.html")
        return cls(page, script)

    @staticmethod
    def in_view(part):
        part.evaluate("part => part.scrollIntoView({block: 'center', behavior: 'instant'})")

    @property
    def given(self):
        return self.body.evaluate("body => JSON.parse(body.dataset.given)")

    @property
    def state(self):
        return self.body.evaluate("body => body.state")

    @property
    def words(self):
        return self.box.get_by_role("status").inner_text()

    def numbers(self, pattern):
        """The numbers that stand in the words where `pattern` has a #."""
        number = r"(−?\d[\d,]*(?:\.\d+)?)"
        found = re.search(pattern.replace("#", number), self.words, re.DOTALL)
        assert found, self.words
        return [float(each.replace("−", "-").replace(",", "")) for each in found.groups()]

    def button(self, name):
        """A button or a handle, by the start of its name."""
        return self.box.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first

    def pixel(self, place, plot=0):
        """Where a place in the data is on the screen."""
        return self.body.evaluate(
            """(body, [place, number]) => {
              const {handles: {plot}} = body.querySelectorAll('.kb-plot')[number];
              const {x, y} = plot.frame.getBoundingClientRect(), at = plot.toScreen(place);
              return [x + at[0], y + at[1]];
            }""",
            [[float(at) for at in place], plot],
        )

    def click(self, place, plot=0):
        self.in_view(self.box.locator(".kb-plot").nth(plot))
        self.page.mouse.click(*self.pixel(place, plot))

    def drag(self, name, place, plot=0, touch=False):
        """Drag a handle to a place in the data."""
        self.in_view(self.box.locator(".kb-plot").nth(plot))
        drag(self.page, middle(self.button(name)), self.pixel(place, plot), touch)

    def assert_it_answers_keys(self):
        """Tab reaches its first handle or slider, where a key changes what the words say."""
        before, keys = self.words, self.page.keyboard
        self.box.evaluate("box => { box.tabIndex = -1; box.focus() }")
        for _ in range(4):
            keys.press("Tab")
            if self.box.locator(":is(.kb-handle, [type=range]):focus").count():
                break
        for key in ["Shift+ArrowRight", "Shift+ArrowDown", "Enter"]:
            if self.words == before:
                keys.press(key)
        expect(self.box.get_by_role("status")).not_to_have_text(before, use_inner_text=True)
        assert self.box.locator(":focus").count() == 1


def middle(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end, touch=False):
    if not touch:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=4)
        page.mouse.up()
        return
    tools = page.context.new_cdp_session(page)
    for step in range(5):
        x, y = (a + (b - a) * step / 4 for a, b in zip(start, end))
        kind = "touchMove" if step else "touchStart"
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tools.detach()
