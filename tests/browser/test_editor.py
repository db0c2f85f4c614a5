"""Typing in an exercise's editor, and never losing what was typed."""

import json

import pytest
from driving import wait_for_redraw
from editing import (
    ANSWER,
    FIRST,
    RIGHT,
    STARTER,
    TOP,
    bring_back,
    button,
    download,
    earlier,
    exercise,
    expect_code,
    store,
    without_figures,
    write,
)
from playwright.sync_api import expect

KEY = ANSWER + "middle_of_pile"
WORK = TOP + "    # 我的答案\n    total = pile.sum(axis=0)\n    return total / len(pile)"
BLOCK = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage.setItem(`filler${n}`, 'x'.repeat(size)); } catch { size >>= 1; }
  }
}"""


@pytest.fixture
def box(page, site):
    without_figures(page).goto(f"{site}/{FIRST}")
    return exercise(page)


def test_keys_do_what_people_know(page, box):
    for key in ("Ctrl+Enter checks", "Tab indents", "Esc then Tab leaves"):
        expect(box.get_by_text(key, exact=True)).to_be_visible()
    write(box, "#")
    page.keyboard.press("Backspace")
    page.keyboard.type("if a / b:\nx = 1\nelse:\nx = 'two'")  # the page takes / for its search
    code = "if a / b:\n    x = 1\nelse:\n    x = 'two'"
    expect_code(box, code)
    colours = box.locator(".cm-line span").evaluate_all(
        "spans => Object.fromEntries(spans.map(s => [s.textContent, getComputedStyle(s).color]))"
    )
    assert len({colours[token] for token in ("if", "x", "1", "'two'")}) == 4

    page.keyboard.press("Control+a")
    page.keyboard.press("Tab")
    expect_code(box, "\n".join(f"    {line}" for line in code.split("\n")))
    page.keyboard.press("Shift+Tab")
    expect_code(box, code)
    page.keyboard.press("Control+End")
    page.keyboard.press("Tab")
    expect_code(box, code + "   ")
    page.keyboard.press("Control+z")
    expect_code(box, code)
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(button(box, "Check")).to_be_focused()


def test_tabbing_passes_through_every_editor_both_ways(page, box):
    box.get_by_role(
        "textbox", name="Your code"
    ).click()  # having worked in one must not make it a trap later
    page.locator(".kb-chips a").first.focus()
    editors = page.locator(".kb-exercise").count()
    for key in ("Tab", "Shift+Tab"):
        stops = []
        for _ in range(60):
            page.keyboard.press(key)
            stops.append(page.evaluate("document.activeElement.ariaLabel ?? ''"))
        stops = [stop for stop in stops if stop.startswith("Your code")]
        assert len(stops) == len(set(stops)) == editors
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if ANSWER in key]


@pytest.mark.parametrize("width", [1280, 390])
def test_no_control_moves_under_the_pointer(page, box, width):
    page.set_viewport_size({"width": width, "height": 800})
    long = "\n".join(f"x{n} = {n}" for n in range(14))
    write(box, long)

    def stays(control):
        control.evaluate("c => c.scrollIntoView({block: 'center', behavior: 'instant'})")
        control.hover()
        before = control.bounding_box()
        for _ in range(2):
            page.mouse.down()
            page.mouse.up()
            wait_for_redraw(page)
            assert control.bounding_box() == pytest.approx(before, abs=1)

    for name in ("Check", "Stop"):
        stays(button(box, name))
    expect_code(box, long)
    stays(button(box, "Reset"))
    expect_code(box, STARTER)
    stays(button(box, "Earlier versions"))
    button(box, "Earlier versions").click()
    stays(button(box, "Bring it back"))
    expect_code(box, long)
    button(box, "Check").click()
    stays(button(exercise(page, "sort_by_rule"), "Check"))  # which changes the message above it


def test_an_answer_of_version_1_opens_and_is_stored_as_before(page, box):
    store(page, {KEY: WORK})
    expect_code(box, WORK)
    write(box, "# mine")
    assert page.evaluate("key => localStorage[key]", KEY) == "# mine"
    button(box, "Reset").click()
    assert page.evaluate("key => localStorage.getItem(key)", KEY) is None


def test_reset_can_be_undone_and_outlasts_a_keystroke_and_a_reload(page, box):
    write(box, WORK)
    button(box, "Reset").click()
    expect_code(box, STARTER)
    page.keyboard.press("Control+z")
    expect_code(box, WORK)
    button(box, "Reset").click()
    box.get_by_role("textbox", name="Your code").press("x")
    page.reload()
    bring_back(box, WORK)
    page.reload()
    expect_code(box, WORK)


@pytest.mark.parametrize(
    "keys",
    [["Control+a", "x"], ["Control+a", "Delete", "x"], ["Backspace"] * len(WORK), ["Control+z"]],
    ids=["typed over", "deleted", "held Backspace", "undone"],
)
def test_what_is_deleted_can_be_brought_back_after_a_reload(page, box, keys):
    write(box, WORK)
    for key in keys:
        page.keyboard.press(key)
    page.reload()
    assert earlier(box) == [WORK]
    bring_back(box, WORK)


def test_random_edits_never_lose_much_and_the_list_stays_small(page, box):
    """After each edit, the words that it took away are in a version, unless they are very few."""
    faults = page.evaluate("""() => {
      let seed = 1, serial = 0;
      const roll = (n) => (seed = seed * 48271 % 2147483647) % n;
      const faults = [];
      for (let trial = 0; trial < 30; trial++) {
        let answer = new kbExercises.Answer(`trial${trial}`, 'starter');
        for (let step = 0; step < 200; step++) {
          const before = answer.text, from = roll(before.length + 1);
          const fresh = () => roll(4) ? String.fromCharCode(0x4e00 + serial++ % 20000) : ' ';
          const typed = Array.from({length: [0, 1, 1, 40][roll(4)]}, fresh).join('');
          const cut = [0, 0, 1, 1, 5, 30, 999][roll(7)];
          if (roll(20) === 0) answer.replace('starter');
          else answer.edit(before.slice(0, from) + typed + before.slice(from + cut));
          if (roll(15) === 0) answer = new kbExercises.Answer(`trial${trial}`, 'starter');
          const kept = [answer.text, 'starter ', ...answer.earlier.map(v => v.code)].join('');
          const lost = [...before].filter(c => !kept.includes(c));
          if (lost.length >= 10 || answer.earlier.length > 15) faults.push([trial, step, lost]);
        }
      }
      return faults;
    }""")
    assert faults == []


def test_a_long_answer_outlasts_many_short_ones(page, box):
    write(box, WORK)
    for number in range(20):
        write(box, f"try_{number}")
        button(box, "Reset").click()
    versions = earlier(box)
    assert versions[0] == "try_19" and WORK in versions and len(versions) == 15


def test_two_tabs_keep_in_step_and_neither_loses_work(page, box, site):
    second = page.context.new_page()
    without_figures(second).goto(f"{site}/{FIRST}")
    other = exercise(second)
    write(box, WORK)
    expect_code(other, WORK)
    button(box, "Reset").click()
    expect_code(other, STARTER)
    write(other, RIGHT)
    expect_code(box, RIGHT)
    box.get_by_role("textbox", name="Your code").press(
        "Control+z"
    )  # must not undo the other tab's newer work
    expect_code(box, RIGHT)
    bring_back(box, WORK)
    expect_code(other, WORK)
    assert RIGHT in earlier(other)

    # A tab that was asleep, and heard nothing of the other's work, types over it.
    page.evaluate("key => localStorage[key] = 'unheard = 1'", KEY)
    box.get_by_role("textbox", name="Your code").press("x")
    assert "unheard = 1" in earlier(box)


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_storage_that_refuses_warns_and_loses_nothing(page, site, trouble):
    if trouble == "blocked":
        page.add_init_script(BLOCK)
    without_figures(page).goto(f"{site}/{FIRST}")
    if trouble == "full":
        store(page, {KEY: WORK})
        page.evaluate(FILL)
    box = exercise(page)
    write(box, "short = 1")
    expect(box.get_by_role("alert")).to_contain_text("Press Download my answers")
    button(box, "Reset").click()
    bring_back(box, "short = 1")

    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    assert "short = 1" in download(box)
    if trouble == "full":
        assert page.evaluate("key => localStorage[key]", KEY) == WORK  # it has no copy yet
        page.evaluate("localStorage.removeItem('filler0')")
        write(box, "short = 2")
        expect(box.get_by_role("alert")).to_have_count(1)
        expect(box.get_by_role("alert")).to_be_empty()
        page.reload()
        expect_code(box, "short = 2")
        assert WORK in earlier(box)


@pytest.mark.parametrize("junk", ["{", "7", '[null, {"code": 3}]'])
def test_a_damaged_list_of_versions_does_no_harm(page, box, junk):
    store(page, {KEY: WORK, "kmeansbook:earlier:v1:middle_of_pile": junk})
    button(box, "Reset").click()
    assert earlier(box) == [WORK]


def test_a_list_of_versions_in_version_1_opens(page, box):
    versions = [{"code": WORK, "time": 1_800_000_000_000}]
    store(page, {"kmeansbook:earlier:v1:middle_of_pile": json.dumps(versions)})
    bring_back(box, WORK)


def test_without_codemirror_there_is_a_plain_box(page, box):
    page.route("**/codemirror.js*", lambda route: route.abort())
    store(page, {KEY: WORK})
    area = box.locator("textarea")
    expect(area).to_have_value(WORK)
    expect(exercise(page, "sort_by_rule").locator("textarea")).not_to_have_value("")
    area.fill("x")
    page.reload()
    expect(area).to_have_value("x")
    assert earlier(box) == [WORK]


def test_marking_a_search_hit_leaves_the_answer_alone(page, box, site):
    store(page, {KEY: WORK})
    page.goto(f"{site}/{FIRST}?highlight=pile")
    page.evaluate("SphinxHighlight.highlightSearchWords()")
    expect(page.locator("article p .highlighted").first).to_be_attached()
    expect_code(box, WORK)
    assert page.evaluate("key => localStorage[key]", KEY) == WORK


def test_a_long_answer_fits_a_phone_and_prints_in_full(page, box):
    long = "\n".join([f"wide = '{'w' * 300}'", *(f"line_{n} = {n}" for n in range(400))])
    store(page, {KEY: long})
    page.set_viewport_size({"width": 390, "height": 800})
    assert box.evaluate("box => box.getBoundingClientRect().right <= innerWidth")
    page.emulate_media(media="print")
    assert box.inner_text().strip() == long
    whole = "e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight"
    assert box.locator(".kb-on-paper").evaluate(whole)


def test_only_pages_with_exercises_load_the_editor(site_folder):
    for path in [*site_folder.glob("notebooks/*.html"), *site_folder.glob("book/*.html")]:
        html = path.read_text("utf-8")
        assert ("codemirror.js" in html) == ("tag_exercise" in html), path.name
