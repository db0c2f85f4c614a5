"""Work an exercise's editor as a reader would."""

from playwright.sync_api import expect

from support import coding_exercises

expect.set_options(timeout=30_000)

EXERCISES = coding_exercises()
FIRST = "notebooks/01-sorting-beans.html"
SECOND = "notebooks/02-four-step-loop.html"
STARTER = EXERCISES["middle_of_pile"][1]
TOP = "def middle_of_pile(pile):\n"
RIGHT = TOP + "    return pile.mean(0)"
ANSWER = "kmeansbook:answer:v1:"


def without_figures(page):
    """A page opens much sooner without its widgets and formulas."""
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.setBlockedURLs", {"urls": ["*/vendor/widgets/*", "*/vendor/mathjax/*"]})
    return page


def exercise(page, name="middle_of_pile"):
    return page.locator(f"[data-exercise={name}]")


def button(box, name):
    return box.get_by_role("button", name=name, exact=True)


def write(box, code):
    """Select all, and put this in its place."""
    box.get_by_role("textbox", name="Your code").press("ControlOrMeta+a")
    box.page.keyboard.insert_text(code)


def expect_code(box, code):
    """The editor shows exactly these lines, with their indents."""
    shown = """([box, code]) =>
      [...box.querySelectorAll('.cm-line')].map((line) => line.textContent).join('\\n') === code"""
    box.scroll_into_view_if_needed()
    box.page.wait_for_function(shown, arg=[box.element_handle(), code])


def check(box, code=None):
    """Press Check, and return the verdict's place once it has one."""
    if code is not None:
        write(box, code)
    button(box, "Check").click()
    expect(button(box, "Stop")).to_be_disabled(timeout=90_000)
    return box.get_by_role("status")


def store(page, items):
    """Put things in storage as an earlier visit would have, and open the page again."""
    page.evaluate("items => Object.assign(localStorage, items)", items)
    page.reload()


def download(place):
    with place.page.expect_download() as started:
        button(place, "Download my answers").click()
    return started.value.path().read_bytes().decode()


def earlier(box):
    """Open the earlier versions, and return each one's code."""
    if button(box, "Earlier versions").get_attribute("aria-expanded") == "false":
        button(box, "Earlier versions").click()
    found = []
    for index in range(box.locator("option").count()):
        box.get_by_role("combobox").select_option(index=index)
        found.append(box.locator(".kb-earlier pre").text_content())
    return found


def bring_back(box, code):
    index = earlier(box).index(code)
    box.get_by_role("combobox").select_option(index=index)
    button(box, "Bring it back").click()
    expect_code(box, code)
