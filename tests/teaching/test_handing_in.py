"""The workbook, the report, and the upload that a notebook keeps."""

import io

import numpy as np
import openpyxl
import pandas as pd
import pytest
from bs4 import BeautifulSoup

import kmeansbook as kb
from kmeansbook.teach import lab
from kmeansbook.teach.lab.transfer import UploadBox
from labwork import clustered


def sheets(result):
    book = openpyxl.load_workbook(io.BytesIO(result.export()))
    return {sheet.title: list(map(list, sheet.values)) for sheet in book}


@pytest.fixture(scope="module")
def penguins():
    result = lab.cluster(lab.weigh(lab.choose(lab.PENGUINS)), 3, seed=7)
    return result.named(["small", "", "large"]).explained("Li", "Birds?", "Size.", "They touch.")


def test_the_first_sheet_is_the_table_and_the_profile_follows_from_it(penguins):
    book = pd.read_excel(io.BytesIO(penguins.export()), sheet_name=None, engine="openpyxl")
    table, profile = list(book.values())[:2]
    birds = pd.read_csv(lab.PENGUINS)
    pd.testing.assert_frame_equal(table[birds.columns], birds)
    assert list(table)[-2:] == ["cluster", "cluster name"]
    assert table["cluster"].dropna().tolist() == penguins.labels.tolist()
    groups = table.groupby("cluster name")["body_mass_g"]
    stated = profile[profile["column"] == "body_mass_g"].set_index("measure")
    for measure, expected in [
        ("mean", groups.mean()),
        ("median", groups.median()),
        ("standard deviation", groups.std(ddof=0)),
    ]:
        assert stated.loc[measure, expected.index].tolist() == pytest.approx(expected.tolist())


def test_how_it_was_made_is_enough_to_make_it_again(penguins):
    made = dict(sheets(penguins)["how it was made"])
    points = lab.choose(lab.PENGUINS, made["Columns in use"].split(", "), made["Scale"])
    again = lab.cluster(lab.weigh(points), made["K"], made["Seed"])
    assert made["Seed"] == 7 and again.labels.tolist() == penguins.labels.tolist()
    assert "though the lab suggests 2" in made["Why this K"]
    assert made["Stability"] == " ".join(again.stability().lines)
    assert made["Rows left out"] == 2 and made["Question and data"] == "Birds?"


def test_rows_left_out_are_exported_and_listed():
    rows = "id,x,y\n001,1,1\n002,,2\n003,9,9.50\n004,1,2\n005,lost,3\n006,9,8\nTotal,20,25.5\n"
    book = sheets(clustered(rows, 2))
    assert book["clusters"] == [
        ["id", "x", "y", "cluster"],
        ["001", 1, 1, 0],
        ["002", None, 2, None],
        ["003", 9, 9.5, 1],
        ["004", 1, 2, 0],
        ["005", "lost", 3, None],
        ["006", 9, 8, 1],
        ["Total", 20, 25.5, None],
    ]
    assert [row[0] for row in book["rows left out"][1:]] == [3, 6, 8]
    _, (line, row, _) = sheets(clustered("Title\n\nx,y\n1,1\n,2\n9,9\n1,2\n9,8\n", 2))[
        "rows left out"
    ]
    assert (line, row) == (5, 3)


def test_an_outlier_that_is_kept_by_choice_is_still_named():
    values = np.r_[np.linspace(10, 20, 60), 25_000]
    result = clustered({"food": values}, 2, keep_outliers=True)
    for export in (str(sheets(result)["how it was made"]), result.export("html").decode()):
        assert "Kept by choice" in export and "line 62" in export and "food = 25000" in export


def test_measurements_that_a_workbook_stored_as_text_become_numbers():
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in [["id", "x"], ["11", "1.50"], ["25", "9"], ["37", "2"], ["42", "8.25"]]:
        book.active.append(row)
    book.save(content)
    result = lab.cluster(lab.weigh(lab.choose(lab.File("f", content.getvalue()))), 2)
    assert sheets(result)["clusters"][1:3] == [["11", 1.5, 0], ["25", 9, 1]]


def test_the_report_stands_alone_and_has_each_part_of_the_rubric(penguins):
    page = BeautifulSoup(penguins.export("html"), "html.parser")
    assert page.select("script, [src], link, [href]:not(use), [data-row]") == []
    parts = {section.h2.text: section for section in page.select("section")}
    for part, words in {
        "Question and data": ["Birds?", "344 rows"],
        "Columns and scale": ["body_mass_g", "standardised", "lines 5, 273"],
        "Reasons for these choices": ["Size."],
        "Choice of K": ["K = 3, though the lab suggests 2", "valley", "silhouette"],
        "The clusters": ["small", "large", "±", "typical rows", "species: Gentoo"],
        "Stability": ["difference rate"],
        "How it could mislead": ["flipper_length_mm and body_mass_g"],
        "Conclusion": ["They touch."],
    }.items():
        assert [each for each in words if each not in parts[part].text] == []
    assert "Seed 7" in page.text and len(page.select("svg[role=img]")) == 6


@pytest.mark.filterwarnings("error")
def test_a_readers_words_stay_text_in_every_step_and_export():
    def run(mark):
        rng = np.random.default_rng(0)
        frame = pd.DataFrame(rng.normal(size=(40, 3)), columns=[mark + name for name in "xy花"])
        frame[mark + "who"] = [f"{mark}{i}" for i in range(40)]
        frame[mark + "kind"] = [mark + "a", mark + "b"] * 20
        table = lab.open_table(lab.File(f"{mark}.csv", frame.to_csv(index=False).encode()))
        result = lab.cluster(lab.weigh(lab.choose(table)), 2)
        result = result.named([mark, "=1+1"]).explained(mark, mark, mark, mark)
        steps = [lab.preview(table), lab.survey(table), result.points, result.evidence]
        steps += [result.look(), result.look(mark + "x", mark + "花"), result.members()]
        steps += [result.profile(), result.against()]
        html = "".join(step._repr_html_() for step in steps) + result.export("html").decode()
        return result, BeautifulSoup(html, "html.parser")

    mark = "'\"><b a=1>&lt;"
    (result, marked), (_, plain) = run(mark), run("plain")
    tags = [[(tag.name, *tag.attrs) for tag in page.find_all()] for page in (marked, plain)]
    assert tags[0] == tags[1] and f"{mark}花" in marked.text
    book = openpyxl.load_workbook(io.BytesIO(result.export()))
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if cell.value in (mark, "=1+1")} == {"s"}


def test_save_never_replaces_a_file(tmp_path):
    result, path = clustered({"x": [1, 9, 2, 8]}, 2), tmp_path / "out.csv"
    result.save(path)
    with pytest.raises(ValueError, match="there already"):
        clustered({"y": [1, 9, 2, 8]}, 2).save(path)
    assert kb.read_table(path).to_dict("list") == {"x": [1, 9, 2, 8], "cluster": [0, 1, 0, 1]}


@pytest.fixture
def reopen(tmp_path, monkeypatch):
    """The upload box that a notebook has in a new kernel."""
    monkeypatch.chdir(tmp_path)

    def box(notebook):
        monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / f"{notebook}.ipynb"))
        return UploadBox()

    return box


def send(box, name, content, size=None):
    box._receive(box, {"kind": "begin", "name": name}, [])
    box._receive(box, {"kind": "part"}, [memoryview(content)])
    box._receive(box, {"kind": "end", "name": name, "size": size or len(content)}, [])


def test_each_notebook_keeps_its_own_upload_until_it_is_forgotten(reopen, tmp_path):
    assert reopen("a").file is None and list(tmp_path.iterdir()) == []
    send(reopen("a"), "old.csv", b"0")
    send(reopen("a"), "shops.csv", b"1")
    assert reopen("saved as").file == lab.File("shops.csv", b"1")
    send(reopen("b"), "birds.csv", b"2")
    send(reopen("b"), "cut short.csv", b"3", size=99)
    assert [reopen(name).file.content for name in ("a", "saved as", "b")] == [b"1", b"1", b"2"]
    reopen("a")._receive(None, {"kind": "forget"}, [])
    assert reopen("a").file is None and reopen("b").file.name == "birds.csv"
    assert sorted(path.name for path in tmp_path.rglob("*.csv")) == ["birds.csv", "shops.csv"]


def test_an_upload_that_cannot_be_kept_is_still_used_and_says_so(reopen, tmp_path):
    (tmp_path / "lab-uploads").write_text("in the way")
    send(box := reopen("a"), "shops.csv", b"1")
    assert box.file.content == b"1" and "again when you reopen" in box.status
