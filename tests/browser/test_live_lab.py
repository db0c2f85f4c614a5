import os
import re

import pandas as pd
import pytest
from driving import (
    assert_arrow_keys_work_after_a_click_on_the_track,
    assert_every_slider_changes_the_picture,
)
from handling import Figure
from playwright.sync_api import expect

from kmeansbook.teach.playground import Playground
from support import KMEANSBOOK, cells, serving


def choose(page, menu, command):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu").get_by_text(command, exact=True).click()


def run_all(page, restart=False):
    """Run every cell, to the end. Earlier outputs are cleared, or they could pass for new ones."""
    quiz = page.locator(".kb-quiz")
    choose(page, "Edit", "Clear Outputs of All Cells")
    expect(quiz).not_to_be_attached()
    if restart:
        choose(page, "Run", "Restart Kernel and Run All Cells…")
        page.locator(".jp-Dialog .jp-mod-accept").click()
    else:
        choose(page, "Run", "Run All Cells")
    expect(quiz).to_be_attached(timeout=120_000)
    expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)


@pytest.fixture
def run_in_lab(page, tmp_path):
    """Open a notebook in a real JupyterLab, and Run All."""
    private = {
        f"JUPYTERLAB_{name}_DIR": str(tmp_path / name) for name in ("WORKSPACES", "SETTINGS")
    }
    command = [*KMEANSBOOK, "lab", tmp_path / "work", "--no-browser"]
    pattern = r"http://127.0.0.1:\d+/lab\?token=\w+"
    with serving(command, tmp_path / "log", pattern, env={**os.environ, **private}) as url:

        def run(name):
            page.goto(url.replace("/lab?", f"/lab/tree/{name}?"))
            expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)
            # Cells are added one by one. Run All scrolls to the last when it comes, however late,
            # and would take the page away from what a test is looking at.
            count = len(cells(tmp_path / "work" / name))
            expect(page.locator(".jp-Cell")).to_have_count(count, timeout=90_000)
            run_all(page)

        yield run


def test_a_chapter_and_the_playground_in_live_jupyterlab(page, run_in_lab):
    run_in_lab("02-four-step-loop.ipynb")
    explorer = page.locator(".kb-explorer")
    explorer.scroll_into_view_if_needed()
    expect(explorer.locator(".kb-total")).to_have_text("SSE: 133.25")
    assert_every_slider_changes_the_picture(explorer)
    assert_arrow_keys_work_after_a_click_on_the_track(explorer)
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0

    (script,) = page.locator(".kb-live").evaluate_all("all => all.map(f => f.dataset.figure)")
    page.locator(".jp-Cell:has(.kb-live)").scroll_into_view_if_needed()
    Figure(page, script).assert_it_answers_keys()  # which JupyterLab would take for its own
    expect(page.locator(".kb-answer").first).to_be_attached()

    starter = page.get_by_text("Not solved yet: distance_table")
    starter.scroll_into_view_if_needed()
    expect(starter).to_be_visible()
    expect(page.get_by_text("Correct: distance_table")).to_be_hidden()

    playground = page.locator(".kb-playground")
    playground.get_by_role("button", name="Next").click()
    total = playground.locator("[data-is=total]")
    expect(total).not_to_contain_text("none")
    before = total.inner_text()
    playground.locator(".kb-grip").first.press("Shift+ArrowLeft")
    expect(total).not_to_have_text(before)
    playground.get_by_role("button", name="Copy link").click()
    copied = playground.get_by_label("Link to this situation").input_value()
    assert re.fullmatch(r"data=beans&.*&c=.*&v=1", eval(copied, {"Playground": Playground}).link)


def test_from_upload_to_download_and_after_a_restart(page, run_in_lab, tmp_path):
    # The padding takes the file past the 10 MB that Jupyter accepts in one message.
    rows = [f"{i:03};{i % 2 * 50 + i % 7},5;=1+1" for i in range(40)]
    content = "\n".join(["编号;质量;<b>note</b>", *rows, *[" " * 1000] * 11_000]).encode("gbk")
    source = tmp_path / "mine.csv"
    source.write_bytes(content)
    page.set_viewport_size({"width": 1280, "height": 1600})
    run_in_lab("11-your-own-data.ipynb")

    page.get_by_role("heading", name="Step 1").scroll_into_view_if_needed()
    page.get_by_label("Your file").set_input_files(source)
    expect(page.get_by_text("mine.csv has arrived")).to_be_attached(timeout=30_000)
    run_all(page)
    button = page.get_by_text("Download mine-clusters.xlsx")
    expect(button).to_be_attached(timeout=120_000)
    expect(page.locator(".kb-report th", has_text="<b>note</b>").first).to_be_attached()
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0

    with page.expect_download() as started:
        button.click()
    started.value.save_as(tmp_path / "out.xlsx")
    table = pd.read_excel(tmp_path / "out.xlsx", engine="openpyxl", dtype={"编号": str})
    assert list(table) == ["编号", "质量", "<b>note</b>", "cluster"]
    expected = [[f"{i:03}", i % 2 * 50 + i % 7 + 0.5, "=1+1", i % 2] for i in range(40)]
    assert table.values.tolist() == expected
    assert source.read_bytes() == content

    picture = page.locator("kb-pointing").first
    page.locator(".jp-Cell:has(kb-pointing)").first.scroll_into_view_if_needed()
    picture.press("End")  # which JupyterLab would take for its own
    expect(picture.get_by_role("status")).to_contain_text("质量: 56,5")

    source.unlink()
    run_all(page, restart=True)
    page.get_by_role("heading", name="Step 1").scroll_into_view_if_needed()
    expect(page.get_by_text("Using mine.csv, which you uploaded")).to_be_attached(timeout=120_000)
    expect(button).to_be_attached(timeout=120_000)
