"""The Python side of the lab's page, driven as the page drives it."""

import csv
import io
import json
import re
import subprocess
import sys

import numpy as np
import pytest
import xlsxwriter

from kmeansbook.site.python_files import LAB_DATA
from kmeansbook.site.vendor import FOR_FILES
from kmeansbook.teach import lab
from kmeansbook.teach.lab import in_page
from kmeansbook.teach.lab.in_page import PARTS, Visit
from kmeansbook.teach.tables import limits
from support import ROOT

PAGE = (ROOT / "book" / "lab.md").read_text("utf-8")


def show(visit, part, **choices):
    return json.loads(visit.show(part, json.dumps(choices)))


def values(reply):
    return {each["name"]: each["value"] for each in reply["controls"] if each["kind"] != "button"}


def control(reply, name):
    return next(each for each in reply["controls"] if each["name"] == name)


def exported(visit, column, **choices):
    content = visit.export("csv", json.dumps(choices))["content"]
    return [row.get(column) for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))]


@pytest.fixture(scope="module")
def penguins():
    return Visit.to_sample("penguins.csv")


def test_the_page_has_each_part_and_sample_and_states_its_limits():
    assert re.findall(r'data-part="(.+?)"', PAGE) == list(PARTS)
    assert set(re.findall(r'data-sample="(.+?)"', PAGE)) < set(LAB_DATA)
    size, rows, columns, cells = limits.IN_PAGE
    stated = (
        f"{rows:,} rows, {columns} columns, {cells / 1e6:g} million cells and {size / 1e6:g} MB"
    )
    assert stated in PAGE


def test_the_page_reads_files_with_the_versions_that_a_reader_installs():
    assert set(FOR_FILES) <= set((ROOT / "requirements.txt").read_text("utf-8").split())


def test_a_whole_visit_needs_no_package_that_the_page_lacks():
    program = """
import sys
for name in "pandas matplotlib scipy sklearn PIL ipywidgets IPython platformdirs".split():
    sys.modules[name] = None
from kmeansbook.teach.lab.in_page import PARTS, Visit
for name in ("seeds.csv", "cities.csv"):
    visit = Visit.to_sample(name)
    assert not any('"refusal":' in visit.show(part, "{}") for part in PARTS)
    assert all(visit.export(kind, "{}")["content"] for kind in ("xlsx", "html", "csv"))
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_controls_show_the_values_in_use(penguins):
    read = {"encoding": "utf-8", "separator": ",", "decimal": ".", "header": 1}
    assert values(show(penguins, "table")) == read
    columns = control(show(penguins, "columns"), "columns")
    assert columns["value"] == [
        "bill_length_mm",
        "bill_depth_mm",
        "flipper_length_mm",
        "body_mass_g",
    ]
    assert all(bool(why) != (name in columns["value"]) for name, _, why in columns["options"])
    assert values(show(penguins, "scale")) == {"scale": "standard", "keep_outliers": False}
    assert values(show(penguins, "look")) == {"k": 2}
    assert values(show(penguins, "table", header="0"))["header"] == 0
    assert values(show(Visit.to_sample("cities.csv"), "scale"))["scale"] == "sphere"


def test_every_choice_reaches_the_labels(penguins):
    columns = ["bill_length_mm", "bill_depth_mm", "year"]
    points = lab.choose(lab.open_table(lab.PENGUINS), columns, "raw", keep_outliers=True)
    expected = lab.cluster(lab.weigh(points, seed=3), 7, seed=3).labels
    choices = {"columns": columns, "scale": "raw", "keep_outliers": True, "k": "7", "seed": "3"}
    assert [int(each) for each in exported(penguins, "cluster", **choices) if each] == list(
        expected
    )


def test_a_change_reruns_only_what_follows(monkeypatch):
    calls = []

    def weigh(points, seed):
        calls.append(seed)
        return lab.weigh(points, seed=seed)

    monkeypatch.setattr(in_page, "weigh", weigh)
    visit = Visit.to_sample("seeds.csv")
    for choices in ({}, {"k": "4"}, {"k": "4", "across": "width"}, {"seed": "5"}):
        for part in ("evidence", "look", "pair"):
            assert "html" in show(visit, part, **choices)
    assert calls == [0, 5]


def test_names_stay_with_their_own_clusters(penguins):
    names = {control(show(penguins, "names"), "names")["clusters"]: ["small", "large"]}
    assert set(exported(penguins, "cluster name", names=names)) == {"small", "large", ""}
    for other in ({"k": "3"}, {"k": "2", "columns": ["bill_length_mm"]}):
        assert set(exported(penguins, "cluster name", names=names, **other)) == {None}
        reply = show(penguins, "names", names=names, **other)
        assert not any(values(reply)["names"]) and "come back" in reply["controls"][-1]["value"]
    assert values(show(penguins, "names", names=names)) == {"names": ["small", "large"]}


@pytest.mark.parametrize(
    ("part", "name", "value", "words"),
    [
        *(("look", "k", k, "K must be a whole") for k in ("", "0", "2.5", "-1", "1e3", "9" * 5000)),
        ("evidence", "seed", "-1", "The seed must be a whole"),
        ("table", "header", "", "The line must be a whole"),
        ("scale", "scale", "sphere", "latitude"),
    ],
    ids=lambda each: each[:10],
)
def test_a_refusal_leaves_the_control_that_caused_it(penguins, part, name, value, words):
    reply = show(penguins, part, **{name: value})
    assert words in reply["refusal"] and "=" not in reply["refusal"]
    assert reply["blocks"] and "html" not in reply and values(reply)[name] == value


def test_with_no_measurement_the_columns_can_still_be_ticked():
    rows = (f"{1000 + i},{i % 2}" for i in range(60))
    visit = Visit("codes.csv", "\n".join(["id,class", *rows]).encode())
    assert values(show(visit, "columns")) == {"columns": []}
    assert show(visit, "scale")["blocks"] and show(visit, "scale", columns=[])["blocks"]
    assert "html" in show(visit, "scale", columns=["id"])


def test_several_sheets_make_a_question_and_a_bad_one_can_be_left_again():
    out, X = io.BytesIO(), np.random.default_rng(0).normal(size=(60, 2))
    with xlsxwriter.Workbook(out) as book:
        for name in ("spring", "autumn"):
            sheet = book.add_worksheet(name)
            for line, row in enumerate([["a", "b"], *X.tolist()]):
                sheet.write_row(line, 0, row)
    visit = Visit("two.xlsx", out.getvalue())
    both = [["spring", "spring"], ["autumn", "autumn"]]
    assert show(visit, "table")["question"] == {"option": "sheet", "answers": both}
    refused = show(visit, "table", sheet="autumn", header="999")
    assert refused["blocks"] and control(refused, "sheet")["options"] == both
    assert values(show(visit, "table", sheet="autumn"))["sheet"] == "autumn"
