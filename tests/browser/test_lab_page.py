"""The lab's page, with real Python. Most tests share one page, since Python is slow to start."""

import csv
import io
import re

import numpy as np
import openpyxl
import pytest
import xlsxwriter
from auditing import assert_axe_finds_nothing_serious
from playwright.sync_api import expect

from kmeansbook.teach import lab
from kmeansbook.teach.tables import limits

PATH = "book/lab.html"
HOSTILE = "<img src=x onerror=window.hit=1>$x$"
WORKBOOK = "Download the workbook"
STORES = """async () => [
  {...localStorage}, {...sessionStorage}, document.cookie,
  await indexedDB.databases(), await caches.keys(),
]"""
STOP_IN_STEP_4 = """() => {
  const bar = document.querySelector('.kb-status');
  const due = bar.textContent.startsWith('Step 4 of 7');
  if (due) bar.querySelector('button:not([hidden])').click();
  return due;
}"""
SEND = """([type, name, text]) => {
  const data = new DataTransfer();
  if (name) data.items.add(new File([text], name));
  else data.setData('text/plain', text);
  const options = {dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true};
  const event = new (type === 'drop' ? DragEvent : ClipboardEvent)(type, options);
  document.querySelector('article h1').dispatchEvent(event);
}"""


@pytest.fixture(scope="module")
def kept():
    pages = []
    yield pages
    for page in pages:
        page.close()


@pytest.fixture
def loaded(browser, site, kept):
    """The shared page. It is opened again if another test has closed it."""
    if not kept or kept[-1].is_closed():
        kept.append(browser.new_page())
        kept[-1].goto(f"{site}/{PATH}")
        until(kept[-1], "Python is ready")
    return kept[-1]


def until(page, words="Done."):
    expect(page.locator(".kb-status").get_by_role("status")).to_contain_text(words, timeout=120_000)


def part(page, name):
    return page.locator(f"[data-part={name}]")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, label):
    return page.get_by_label(label, exact=True)


def give(page, content, name="table.csv"):
    content = content.encode() if isinstance(content, str) else content
    page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    )


def sample(page, name="Penguins"):
    button(page, name).click()
    until(page)


def download(page, name=WORKBOOK):
    with page.expect_download(timeout=120_000) as started:
        button(page, name).click()
    return started.value.path().read_bytes()


def column(content, heading):
    head, *rows = openpyxl.load_workbook(io.BytesIO(content)).worksheets[0].values
    return [row[head.index(heading)] for row in rows]


def two_groups(rows=80, columns=2):
    X = np.random.default_rng(0).normal(size=(rows, columns)) + 12 * (np.arange(rows) % 2)[:, None]
    return [[f"x{j}" for j in range(columns)], *X.round(2).tolist()]


def as_text(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize(
    ("name", "file"),
    [("Penguins", "penguins.csv"), ("Wheat seeds", "seeds.csv"), ("Cities", "cities.csv")],
)
def test_the_labels_are_those_of_native_python(loaded, name, file):
    evidence = lab.weigh(lab.choose(lab.open_table(lab.PENGUINS.with_name(file))))
    sample(loaded, name)
    expect(field(loaded, "K")).to_have_value(str(evidence.k))
    for k in (None, 4):
        if k:
            field(loaded, "K").fill(str(k))
        labels = [label for label in column(download(loaded), "cluster") if label is not None]
        assert labels == lab.cluster(evidence, k).labels.tolist()


def test_a_change_keeps_the_focus_and_the_scroll_and_leaves_nothing_old(loaded):
    sample(loaded)
    year = field(loaded, "year")
    expect(year).to_have_accessible_description("a year")
    year.evaluate("tick => tick.scrollIntoView({block: 'center', behavior: 'instant'})")
    top = year.bounding_box()["y"]
    at_once = (
        "tick => { tick.focus(); tick.click(); return document.querySelector('.kb-main').disabled }"
    )
    assert year.evaluate(at_once)
    until(loaded)
    expect(year).to_be_focused()
    assert year.bounding_box()["y"] == pytest.approx(top, abs=2)
    expect(part(loaded, "profile")).to_contain_text("year")

    field(loaded, "K").fill("0")
    until(loaded, "Step 5 needs you")
    expect(part(loaded, "look")).to_contain_text("K must be a whole number")
    expect(part(loaded, "evidence").locator(".kb-report")).to_be_visible()
    expect(part(loaded, "stability")).to_be_hidden()
    expect(button(loaded, WORKBOOK)).to_be_hidden()
    button(loaded, "Use the suggested K").click()
    until(loaded)

    sample(loaded)
    expect(year).not_to_be_checked()


def test_names_and_words_reach_the_downloads_and_names_leave_changed_clusters(loaded):
    sample(loaded)
    name = field(loaded, "Name of cluster 1")
    name.fill("divers")
    assert set(column(download(loaded), "cluster name")) == {"cluster 0", "divers", None}
    field(loaded, "Your name").fill("Li Wei")
    report = download(loaded, "Download the report").decode()
    assert "Li Wei" in report and "divers" in report

    field(loaded, "K").fill("3")
    until(loaded)
    expect(name).to_have_value("")
    assert b"divers" not in download(loaded, "Download the table as CSV")
    field(loaded, "K").fill("2")
    expect(name).to_have_value("divers")
    expect(field(loaded, "Your name")).to_have_value("Li Wei")

    asks = "() => !dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert not loaded.evaluate(asks)
    field(loaded, "Your name").fill("Li Wei and Sam")
    assert loaded.evaluate(asks)


def test_a_drop_and_both_ways_to_paste(loaded):
    loaded.evaluate(SEND, ["drop", "dropped.csv", as_text(two_groups(60))])
    expect(part(loaded, "table")).to_contain_text("dropped.csv: 60 rows, 2 columns")
    loaded.evaluate(SEND, ["paste", "", as_text(two_groups(62), "\t")])
    expect(part(loaded, "table")).to_contain_text("62 rows, 2 columns")
    field(loaded, "Or paste cells from a spreadsheet").fill(as_text(two_groups(64), "\t"))
    until(loaded)
    assert len(column(download(loaded), "cluster")) == 64

    field(loaded, "Header line (0: none)").fill("0")
    expect(part(loaded, "table")).to_contain_text("65 rows")
    field(loaded, "Separator").select_option(label="semicolons")
    until(loaded, "needs you")
    button(loaded, "Let the lab read it").click()
    until(loaded)
    expect(part(loaded, "table")).to_contain_text("64 rows, 2 columns")


def test_a_sheet_is_asked_for_and_all_text_stays_text(loaded):
    out, sheets = io.BytesIO(), ["first", "<img src=x onerror=hit=1>$x$"]
    _, *rows = two_groups()
    with xlsxwriter.Workbook(out) as book:
        for name in sheets:
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, [f"{HOSTILE}{j}" for j in "abcd"])
            for i, row in enumerate(rows):
                sheet.write_row(i + 1, 0, [*row, f"{i}{HOSTILE}", f"{i % 2}{HOSTILE}"])
    give(loaded, out.getvalue(), f"{HOSTILE}.xlsx")
    button(loaded, sheets[1]).click()
    until(loaded)
    expect(field(loaded, "Sheet")).to_have_value(sheets[1])
    expect(field(loaded, f"{HOSTILE}a")).to_be_checked()
    field(loaded, "Name of cluster 0").fill(HOSTILE)
    until(loaded)
    picture = part(loaded, "look").locator("kb-pointing").first
    picture.press("End")
    expect(picture.get_by_role("status")).to_contain_text("<img src=x")
    assert HOSTILE in column(download(loaded), "cluster name")
    field(loaded, f"{HOSTILE}c").check()
    until(loaded, "<img src=x")
    expect(loaded.locator("article :is(img, mjx-container)")).to_have_count(0)
    assert loaded.evaluate("window.hit") is None


def test_a_table_past_a_limit_is_refused(loaded, tmp_path):
    size, rows, columns, _ = limits.IN_PAGE
    for content, words in [
        ("1\n" * (size // 2 + 50_000), f"{size / 1e6:g} MB"),
        ("a,b\n" + "1,2\n" * (rows + 1), f"{rows:,}"),
        (as_text(two_groups(20, columns + 1)), f"{columns}"),
    ]:
        (tmp_path / "large.csv").write_bytes(content.encode())
        loaded.locator("input[type=file]").set_input_files(tmp_path / "large.csv")
        until(loaded, "Step 1 needs you")
        expect(part(loaded, "table")).to_contain_text(re.compile(f"limit is {words}.*JupyterLab"))
        expect(button(loaded, WORKBOOK)).to_be_hidden()


@pytest.mark.parametrize("width", [390, 1280])
def test_a_finished_page_fits_and_axe_finds_nothing_serious(loaded, axe, width):
    loaded.set_viewport_size({"width": width, "height": 900})
    loaded.add_style_tag(content="* { transition: none !important; }")
    sample(loaded)
    assert loaded.evaluate("document.documentElement.scrollWidth") <= width
    expect(loaded.locator(".kb-status")).to_be_in_viewport()
    assert_axe_finds_nothing_serious(loaded, axe)


def test_the_file_never_leaves_the_browser(page, site, browser):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.on("websocket", lambda socket: requests.append(socket.url))
    page.goto(f"{site}/{PATH}", wait_until="networkidle")
    expect(page.get_by_text("Your file never leaves this browser")).to_be_visible()
    until(page, "Python is ready")
    assert any(url.endswith("lab.zip") for url in requests)  # so the worker's are seen too
    stored = page.evaluate(STORES)
    requests.clear()
    browser.set_offline(True)
    try:
        give(page, as_text([["größe", "maß"], *two_groups()[1:]]).encode("cp1252"))
        until(page)
        give(page, download(page), "again.xlsx")
        expect(field(page, "Sheet")).to_be_visible()
        sample(page, "Cities")
        field(page, "Your name").fill("Li Wei")
        assert b"Li Wei" in download(page, "Download the report")
        assert b"Shanghai" in download(page, "Download the table as CSV")
    finally:
        browser.set_offline(False)
    assert requests == [] and page.evaluate(STORES) == stored


def test_a_file_waits_for_python_through_a_failed_download_and_a_stop(page, site):
    page.route("**/python_calamine*.whl", lambda route: route.fulfill(status=503))
    page.goto(f"{site}/{PATH}")
    expect(page.locator("input[type=file]")).to_be_enabled()
    give(page, as_text(two_groups(1_000, 6)))
    until(page, "Python could not be downloaded")
    page.unroute_all()
    button(page, "Run again").click()
    page.wait_for_function(STOP_IN_STEP_4, timeout=120_000)
    until(page, "Stopped")
    expect(button(page, WORKBOOK)).to_be_hidden()
    for name in ("x2", "x3", "x4", "x5"):
        field(page, name).uncheck()
    until(page, "Done. There are separate groups")
    expect(part(page, "scale")).to_contain_text("Columns in use: x0, x1.")


def test_an_error_in_python_gets_a_plain_sentence(page, site, site_folder):
    worker = (site_folder / "_static/lab/worker.js").read_text("utf-8")
    broken = worker.replace("visit.show(part,", "visit.show('no such part',")
    page.route("**/lab/worker.js", lambda r: r.fulfill(body=broken, content_type="text/javascript"))
    page.goto(f"{site}/{PATH}")
    button(page, "Penguins").click()
    until(page, "The lab broke down (KeyError")
    expect(button(page, "Run again")).to_be_visible()


def test_where_python_cannot_run_the_page_says_what_to_do(page, site, site_folder):
    obstacle = page.locator(".kb-obstacle")
    page.goto((site_folder / PATH).as_uri())
    expect(obstacle).to_contain_text("python -m http.server")
    expect(button(page, "Penguins")).to_be_disabled()

    without = (site_folder / PATH).read_text("utf-8").replace("data-wheels", "data-none")
    page.route(f"**/{PATH}", lambda route: route.fulfill(body=without, content_type="text/html"))
    page.goto(f"{site}/{PATH}")
    expect(obstacle).to_contain_text("built without in-page Python")
