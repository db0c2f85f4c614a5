import html
import itertools
import re

import numpy as np
import pytest
from driving import resize
from playwright.sync_api import expect

import kmeansbook as kb
from kmeansbook.teach.playground import content
from support import ROOT

SETS = content()["sets"]
PINNED = {
    "beans": 39.31,
    "four": 539.55,
    "nine": 2275.6,
    "grid": 22082.57,
    "moons": 91.5,
    "rings": 604.64,
    "stretched": 1446.27,
    "unequal": 546.01,
    "outlier": 51.22,
    "noise": 2190.2,
    "large": 43536.78,
}
PLANS = "".join(path.read_text("utf-8") for path in ROOT.glob("book/plan-*.md"))
PLANS_LINKS = re.findall(r'playground.html#([^"]+)">([^<]+)', PLANS)
SHOWN = """async () => {
  await new Promise(requestAnimationFrame);
  const {points, frame} = document.querySelector('.kb-playground').shown;
  return {points, ...frame, labels: frame?.labels && [...frame.labels]};
}"""


def link(data="four", k=4, start="box", seed=0, step=0, more=""):
    return f"data={data}&k={k}&start={start}&seed={seed}&step={step}{more}&v=1"


@pytest.fixture
def visit(page, site):
    def go(text):
        page.goto("about:blank")
        page.goto(f"{site}/book/playground.html#{text}")
        return page.evaluate(SHOWN)

    return go


def press(page, name):
    page.get_by_role("button", name=name).click()
    return page.evaluate(SHOWN)


def undo(page):
    page.go_back()
    return page.evaluate(SHOWN)


def drag_to(page, cluster, x, y):
    page.mouse.move(*middle_of(page, cluster))
    page.mouse.down()
    page.mouse.move(x, y, steps=3)
    page.mouse.up()
    return page.evaluate(SHOWN)


def middle_of(page, cluster):
    box = page.locator(".kb-grip").nth(cluster).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize(
    ("data", "k", "start", "seed"),
    [
        ("four", 4, "box", 5),
        ("beans", 3, "box", 0),
        ("beans", 12, "box", 1),
        ("beans", 6, "sample", 3),
        ("large", 8, "plus", 2),
    ],
)
def test_half_steps_equal_the_librarys(page, visit, data, k, start, seed):
    first = visit(link(data, k, start, seed))
    assert first["points"] == SETS[data]["points"]
    history = list(kb.steps(first["points"], first["centroids"]))
    for step in history:
        page.keyboard.press("PageDown")
        shown = page.evaluate(SHOWN)
        assert shown["labels"] == step.labels.tolist()
        assert np.allclose(shown["centroids"], step.centroids, rtol=0, atol=1e-9)
        assert shown["sse"] == pytest.approx(step.sse)
    assert shown["kind"] == "end"
    assert press(page, "Back")["sse"] == pytest.approx(history[-2].sse)


def test_mouse_keyboard_and_touch_move_a_centroid_and_the_sse_follows(page, visit):
    before = visit(link(step=1))
    touch = page.context.new_cdp_session(page)

    def by_keyboard():
        page.locator(".kb-grip").first.press("Shift+ArrowRight")

    def by_touch():
        x, y = middle_of(page, 0)
        for kind, points in [
            ("touchStart", [(x, y)]),
            ("touchMove", [(x + 80, y + 60)]),
            ("touchEnd", []),
        ]:
            fingers = [{"x": x, "y": y} for x, y in points]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    for move in (lambda: drag_to(page, 0, 400, 300), by_keyboard, by_touch):
        move()
        after = page.evaluate(SHOWN)
        assert after["centroids"][0] != before["centroids"][0]
        assert after["centroids"][1:] == before["centroids"][1:]
        assert after["sse"] == pytest.approx(
            next(kb.steps(after["points"], after["centroids"])).sse
        )
        before = after


def test_the_link_restores_drawn_points_moved_centroids_and_the_step(page, visit):
    visit(link("blank", 2))
    expect(page.get_by_text("Draw at least 2 points")).to_be_visible()
    page.mouse.move(200, 200)
    page.mouse.down()
    page.mouse.move(600, 500, steps=25)
    page.mouse.up()
    drag_to(page, 1, 700, 200)
    made = press(page, "Next")
    press(page, "Copy link")
    text = page.get_by_label("Link to this situation").input_value().partition("#")[2]
    assert len(made["points"]) > 20 and visit(text) == made

    for damaged in [
        text[:-3],
        text[: len(text) // 2],
        text.replace("&p=", "&p=1"),
        "%%%<b>",
        link(k=99),
        link("constructor"),
        link()[:-1] + "2",
    ]:
        assert visit(damaged)["points"] == SETS["beans"]["points"]
        expect(page.get_by_role("alert")).to_contain_text("This link is damaged")


def test_each_goal_is_met_only_when_it_should_be(page, visit):
    verdict = page.locator("[data-is=verdict]")
    for text, met in [
        (link(seed=5, step=99, more="&goal=trap"), True),
        (link(seed=5, step=2, more="&goal=trap"), False),
        (link(seed=6, step=99, more="&goal=trap"), False),
        (link("beans", 3, step=1, more="&goal=empty"), True),
        (link("beans", 3, seed=1, step=99, more="&goal=empty"), False),
        (link("grid", 25, "plus", 1, 99, "&goal=beat"), False),
        (link("grid", 25, "plus", 13, 99, "&goal=beat"), True),
    ]:
        visit(text)
        assert verdict.inner_text().startswith("✓") == met, text


def test_version_1_links_keep_their_meaning(visit):
    ends = {
        name: round(visit(link(name, 3, "plus", 7, 2))["sse"], 2)
        for name in SETS
        if name != "blank"
    }
    assert ends == PINNED


def test_the_lesson_plans_links_show_what_they_promise(page, visit):
    shown = {}
    for text, words in PLANS_LINKS:
        shown[words] = visit(html.unescape(text))
        expect(page.get_by_role("alert")).to_be_hidden()
    assert 0 in shown["an empty cluster"]["sizes"]
    for words, sse in [
        ("its end", 492),
        ("the next seed's", 133),
        ("It does not", 324),
        ("four tidy clusters", 1249),
    ]:
        assert (shown[words]["kind"], round(shown[words]["sse"])) == ("end", sse)


def test_it_fills_a_projector_and_plays_from_a_file(page, site_folder):
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.goto((site_folder / "book" / "playground.html").as_uri())
    assert page.locator("canvas").bounding_box()["height"] > 1000
    assert page.locator(".kb-panel").evaluate("e => parseFloat(getComputedStyle(e).fontSize)") > 28
    press(page, "Play")
    expect(page.get_by_text("Finished")).to_be_visible()


def test_redrawing_only_what_changed_gives_the_same_picture(page, visit):
    visit(link("large", 8, "plus", step=1))
    for _ in range(6):
        page.locator(".kb-grip").first.press("ArrowLeft")
        page.evaluate(SHOWN)
    patched = page.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    visit(page.evaluate("location.hash.slice(1)"))
    assert page.locator("canvas").evaluate("canvas => canvas.toDataURL()") == patched


def draw(page, *spots):
    for spot in spots:
        page.mouse.click(*spot)
    return page.evaluate(SHOWN)


@pytest.mark.parametrize("data", ["blank", "beans"])
def test_every_point_and_centroid_is_in_view_at_any_shape(page, visit, data):
    shapes = [(1366, 650), (390, 800), (1920, 1080), (800, 1200), (844, 390)]
    for width, height in shapes[:2]:
        page.set_viewport_size({"width": width, "height": height})
        visit(link(data, 2))
        if data != "blank":
            press(page, "Draw points")
        page.evaluate("scrollTo(0, 0)")
        box = page.locator("canvas").bounding_box()
        sides = [(box["x"] + 5, box["x"] + box["width"] - 5), (box["y"] + 5, box["height"])]
        draw(page, (sides[0][0], sides[1][0]), (sides[0][1], sides[1][1]), (200, 200))
        made = drag_to(page, 0, sides[0][1], sides[1][0])
        text = page.evaluate("location.hash.slice(1)")
        for shape in shapes:
            resize(page, *shape)
            for shown in (page.evaluate(SHOWN), visit(text)):  # resized, and opened afresh
                assert page.locator("canvas").bounding_box()["height"] <= shape[1]
                low, _, high, _ = np.array(page.evaluate("board.shown.corners"))
                places = np.array(shown["points"] + shown["centroids"])
                room = (high - low)[0] * 5 / page.locator("canvas").bounding_box()["width"]
                assert (
                    shown == made and (low + room < places).all() and (places < high - room).all()
                )


def test_a_clicker_steps_whatever_was_pressed_before(page, visit):
    visit(link(seed=5))
    controls = page.locator("button:not([data-is=play], [data-is=full]), select, input, #to-help")
    for control in controls.all():
        page.get_by_role("button", name="Copy link").click()
        control.click()
        page.keyboard.press("Escape")
        for key in ("PageUp", "PageUp", "PageUp", "PageDown", "PageDown"):
            page.keyboard.press(key)
        assert page.evaluate(SHOWN)["kind"] == "update", control
        assert page.evaluate("scrollY") == 0


def test_the_browsers_back_undoes_one_change(page, visit):
    changes = [
        lambda: page.locator(".kb-grip").first.press("ArrowLeft"),
        lambda: page.locator(".kb-grip").first.press("ArrowUp"),
        lambda: drag_to(page, 1, 400, 300),
        lambda: page.get_by_label("seed").press("ArrowRight"),
        lambda: page.get_by_label("K", exact=True).press("ArrowRight"),
        lambda: page.get_by_label("start", exact=True).select_option("plus"),
        lambda: (press(page, "Draw points"), draw(page, (300, 100))),
        lambda: page.get_by_label("data").select_option("moons"),
        lambda: page.get_by_label("goal").select_option("trap"),
    ]
    visit(link())
    seen = []
    for change in changes:
        page.locator(".kb-grip").last.click()  # neither this nor a step is a change
        seen.append(press(page, "Next"))
        change()
    for before in reversed(seen):
        assert undo(page) == before


def test_the_scene_changes_with_the_address_before_a_click_can_come_between(page, visit):
    # "hashchange" waits its turn behind the reader's clicks. Here it never comes.
    page.add_init_script("addEventListener('hashchange', e => e.stopImmediatePropagation())")
    visit(link())
    page.evaluate("text => location.hash = text", link("moons", 2))
    assert page.evaluate(SHOWN)["points"] == SETS["moons"]["points"]
    assert undo(page)["points"] == SETS["four"]["points"]


@pytest.mark.parametrize("start", ["box", "sample", "plus"])
def test_drawn_points_get_the_chosen_start(page, visit, start):
    visit(link("blank", 3, start))
    made = draw(page, *[(200 + 15 * n, 200 + n % 3) for n in range(6)], (700, 600), (700, 100))
    assert made["centroids"] != made["points"][:3]
    assert press(page, "Restart") == made
    assert undo(page)["points"] == made["points"][:-1]
    assert draw(page, (700, 100)) == made  # the pen is still in hand
    moved = drag_to(page, 0, 500, 400)
    assert moved["centroids"][1:] == made["centroids"][1:]
    assert draw(page, (300, 600))["centroids"] == moved["centroids"]
    expect(page.get_by_label("start", exact=True)).to_have_value("placed")


@pytest.mark.parametrize(
    "shape", [(1280, 720), (1280, 590), (1366, 650), (1024, 768), (1920, 1080)]
)
def test_each_link_of_the_plans_shows_its_whole_panel_and_every_centroid(page, visit, shape):
    page.set_viewport_size(dict(zip(("width", "height"), shape)))
    for text, words in PLANS_LINKS:
        shown = visit(html.unescape(text))
        assert page.locator(".kb-panel").evaluate("e => e.scrollHeight - e.clientHeight") == 0, (
            words
        )
        middles = np.array([middle_of(page, j) for j in range(len(shown.get("centroids", [])))])
        gaps = [np.hypot(*(a - b)) for a, b in itertools.combinations(middles, 2)]
        assert min(gaps, default=99) > 15, words
