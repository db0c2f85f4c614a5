"""Files as people save them give the clean table, or a message that says why not."""

import csv
import datetime
import io
import subprocess
import sys
import zipfile

import openpyxl
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import kmeansbook as kb
from kmeansbook.teach import lab
from kmeansbook.teach.tables import File, limits, open_table, writing

CLEAN = pd.DataFrame({"x": [1.5, -3.25, 1200.5], "y": [2.5, 4.0, 6.0]})


def read(content, **options):
    return kb.read_table(
        File("f", content.encode() if isinstance(content, str) else content), **options
    )


def workbook(**sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def short(value):
    """A case's name. A workbook's bytes hold the time, on which parallel runs would disagree."""
    return "zip" if isinstance(value, bytes) and value.startswith(b"PK") else ascii(value)[:30]


def test_the_reader_loads_only_when_it_is_used():
    code = "import sys, kmeansbook as kb; a = 'pandas' in sys.modules; kb.read_table; print(a)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
    assert not hasattr(kb, "read_tables")


@pytest.mark.parametrize(
    "content",
    [
        "x,y\n1.5,2.5\n-3.25,4\n1200.5,6\n",
        "x,y\r\n1.5,2.5\r\n-3.25,4\r\n1200.5,6",
        "x,y\r1.5,2.5\r-3.25,4\r1200.5,6\r",
        "x;y\n1,5;2,5\n-3,25;4\n1.200,5;6\n",
        "sep=;\nx;y\n1,5;2,5\n−3,25;4\n1\u00a0200,5;6\n",
        "x\ty\n1.5\t2.5\n-3.25\t4\n1,200.5\t6\n",
        "     x    y\n   1.5  2.5\n -3.25    4\n1200.5    6  \n",
        "# x y\n1.5 2.5\n-3.25 4\n1.2005e3 6\n",
        '"x", "y"\n"1.5", "2.5"\n"-3.25", "4"\n"1,200.5", "6"\n',
        'x,y\n"1,5","2,5"\n"-3,25",4\n"1200,5",6\n',
        "x,y\n$1.5,2.5%\n-$3.25,4%\n$1200.5,6%\n",
        "x,y\n1.5,2.5\n(3.25),4\n1200.5,6\n",
        "x,y\nmm,(days)\n1.5,2.5\n3.25-,4\n1200.5,6\n",
        "```csv\nx,y\n1.5,2.5\n-3.25,4\n1200.5,6\n```\n",
        "| x | y |\n|---|--:|\n| 1.5 | 2.5 |\n| -3.25 | 4 |\n| 1200.5 | 6 |\n",
        "x      y\n-----  ---\n1.5    2.5\n-3.25  4\n1200.5 6\n",
        "x,y\nmm,-\n1.5,2.5\n-3.25,4\n1200.5,6\n",
        "x,y\n-,-\n1.5,2.5\n-3.25,4\n1200.5,6\n",
        "x，y\n1.5，2.5\n-3.25，4\n1200.5，6\n",
        "x,y\n1.5 mm,2.5kg\n-3.25 mm,4kg\n1200.5 mm,6kg\n",
        "Penguins, Palmer\nx,y\n1.5,2.5\n-3.25,4\n1200.5,6\n",
        "Year,2024\nRoom,12\n\nx,y\n1.5,2.5\n-3.25,4\n1200.5,6\n",
        "My survey\nx,y\n1.5,2.5\n-3.25,4\n1200.5,6\n",
        "Survey, 2024\n\nx,y\n1.5,2.5\n-3.25,4\n1200.5,6\n\nSource: our class\n",
        "Title,,,\n,,,\n,x,y,\n,1.5,2.5,\n,,,\n\n,-3.25,4,\n,1200.5,6,\n,,,\n",
        "x,y\n1.5,2.5,\n-3.25,4,\n1200.5,6,\n",
        "x,y\n1.5,2.5\nx,y\n-3.25,4\n1200.5,6\n",
        "# our survey\nx,y\n1.5,2.5\n# second day\n-3.25,4\n1200.5,6\n",
        "x y\n1.5 2.5\n# the second day\n-3.25 4\n1200.5 6\n",
        "x,y\n1.5\u200b,2.5\n\u200e-3.25,4\n1200.5,6\n",
        workbook(
            Notes=[["Made in class"]], Data=[["Title"], [], ["x", "y"], *CLEAN.values.tolist()]
        ),
    ],
    ids=short,
)
def test_the_same_table(content):
    assert_frame_equal(read(content), CLEAN)


@pytest.mark.filterwarnings("ignore:The file is not UTF-8")
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *[("质量", each) for each in ("utf-8", "utf-8-sig", "utf-16", "gbk")],
        *[(each, "gbk") for each in ("物种", "花萼长度", "身高(cm)", "体重", "纬度")],
        *[(each, "cp1252") for each in ("größe", "temp °C", "año", "espèce", "µg", "price €")],
        *[(each, "cp1252") for each in ("Genève", "España", "m³", "poids à vide")],
        ("单价", "gbk"),
        *[(each, "cp932") for each in ("身長", "名前", "価格", "データ")],
    ],
)
@pytest.mark.parametrize("rows", [2, 300])
def test_encodings(name, encoding, rows):
    frame = read((f"{name},kind\n" + "1.5,Adelie\n" * rows).encode(encoding))
    assert list(frame) == [name, "kind"] and frame[name].tolist() == [1.5] * rows


def test_one_accent_at_the_end_of_a_long_file():
    content = "name,x\n" + "Anna,1\n" * 40_000 + "René,2\n"
    with pytest.warns(UserWarning, match="guessed as Windows-1252, which gives 'René'"):
        assert read(content.encode("cp1252")).name.iloc[-1] == "René"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "encoding"),
    [("масса", "cp1251"), ("długość", "cp1250"), ("體重", "big5"), ("이름", "cp949")],
)
def test_a_guessed_encoding_is_never_silent(name, encoding):
    content = f"{name},y\n1,2\n3,4\n"
    with pytest.warns(UserWarning, match=f"was guessed.*encoding=.*{encoding}") as caught:
        frame = read(content.encode(encoding))
    assert str(caught[0].message) in frame.attrs["notes"]
    assert list(read(content.encode(encoding), encoding=encoding)) == [name, "y"]
    for certain in ("utf-8", "utf-8-sig", "utf-16"):
        assert list(read(content.encode(certain))) == [name, "y"]


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        ("mass\n1\n2\n", {}, {"mass": [1, 2]}),
        ("body mass\n1.5\n2\n3\n", {}, {"body mass": [1.5, 2, 3]}),
        ("mass\n1,5\n2,5\n", {"decimal": ","}, {"mass": [1.5, 2.5]}),
        ("0,1\n2,3\n", {}, {"column 1": [0, 2], "column 2": [1, 3]}),
        ("a,1\nb,3\n", {}, {"column 1": ["a", "b"], "column 2": [1, 3]}),
        ("n,2019,2020\na,1,2\nb,3,4\n", {}, {"n": ["a", "b"], "2019": [1, 3], "2020": [2, 4]}),
        (",x\n0,5\n1,6\n", {}, {"column 1": [0, 1], "x": [5, 6]}),
        ('"x" "y"\n"a" 1 2\n"b" 3 4\n', {}, {"column 1": ["a", "b"], "x": [1, 3], "y": [2, 4]}),
        ('"x","y"\n"1",1,2\n"2",3,4\n', {}, {"column 1": [1, 2], "x": [1, 3], "y": [2, 4]}),
        ("   x  y\n0  1  2\n1  3  4\n", {}, {"column 1": [0, 1], "x": [1, 3], "y": [2, 4]}),
        ("body mass  wing\n37  18\n38  19\n", {}, {"body mass": [37, 38], "wing": [18, 19]}),
        (
            "n  x\nAnn Lee  3\nBo  4\nCy Yu  5\n",
            {},
            {"n": ["Ann Lee", "Bo", "Cy Yu"], "x": [3, 4, 5]},
        ),
        ("a b  x\np q  3\nr s  4\n", {}, {"a": ["p", "r"], "b": ["q", "s"], "x": [3, 4]}),
        ("n,x\na,1\n# 2,3\nb,4\n", {}, {"n": ["a", "# 2", "b"], "x": [1, 3, 4]}),
        ("x,x\n1,2\n3,4\n", {}, {"x": [1, 3], "x (2)": [2, 4]}),
        ("id,x\n007,1\n8,2\n", {}, {"id": ["007", "8"], "x": [1, 2]}),
        ("id\n12345678901234567891\n", {}, {"id": ["12345678901234567891"]}),
        ("land,x\nNA,1\nDE,2\n", {}, {"land": ["NA", "DE"], "x": [1, 2]}),
        ("x;y\n1,234;0,5\n2,345;1\n", {}, {"x": [1.234, 2.345], "y": [0.5, 1]}),
        ("x;y\n1,234;1\n2,345;1\n", {"decimal": "."}, {"x": [1234, 2345], "y": [1, 1]}),
        ("400,500\n1,2\n", {"header": 1}, {"400": [1], "500": [2]}),
        ("x\ty\n1\t\t2\n3\t4\n", {"separator": " "}, {"x": [1, 3], "y": [2, 4]}),
        (workbook(A=[[1], [2]], B=[["x"], [3], [4]]), {"sheet": "B"}, {"x": [3, 4]}),
    ],
    ids=short,
)
def test_shapes_and_options(content, options, expected):
    assert read(content, **options).to_dict("list") == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("x,y\n", "no rows"),
        ("x;y\n1,234;1\n2,345;2\n", "line 2, could mean 1234 or 1.234.*decimal="),
        ("x;y\n1.234;1\n2.345;2\n", "decimal="),
        ("mass\n1,5\n2,5\n", "one number or two"),
        ("x,y\n1,2\n3,4,5\n6,7\n8,9\n", "Line 3 has 3 cells"),
        ("x y z\n1 2 3\n4 5\n6 7 8\n1 2 3\n", "Line 3 has 2 cells"),
        ("n x  y\na 1  2\nb  4\nc 5  6\nd 7  8\n", "Line 3 has 2 cells"),
        ("x\ty\na\t1\t2\nb\t3\t4\n", "Line 2 has 3 cells.*If a column has no name"),
        ('x,y\n1,"2\n3,4\n', "Line 2 has a quotation mark"),
        ("1,oops,3\n4,5,6\n7,8,9\n", "header=False"),
        ("n,a,b\nAnn,absent,ill\nBo,1,2\nCy,3,4\nDi,5,6\n", "line 1 or on line 2"),
        ('{"x": [1, 2]}', "not a table"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "not text"),
        (b"\xd0\xcf\x11\xe0....", "old xls"),
        (workbook(A=[[1], [2]])[:300], "damaged"),
        (workbook(A=[[1], [2]], B=[[3], [4]]), "several sheets.*sheet='A'"),
    ],
    ids=short,
)
def test_refused_with_the_cause(content, message):
    with pytest.raises(ValueError, match=message):
        read(content)


def test_a_wrong_path(tmp_path):
    for path in (tmp_path / "absent.csv", tmp_path):
        with pytest.raises(ValueError, match="Cannot read"):
            kb.read_table(path)


def test_a_stray_word_is_named_and_kept():
    with pytest.warns(UserWarning, match="'x'.*'lost' on line 3"):
        assert read("x,y\n1,2\nlost,4\n5,6\n7,8\n").x.tolist() == ["1", "lost", "5", "7"]


@pytest.mark.parametrize("cell", ["absent", "4 cm", "50%", "10²"])
def test_an_odd_first_row_is_neither_names_nor_a_number(cell):
    with pytest.warns(UserWarning, match="on line 2"):
        assert read(f"n,x\na,{cell}\nb,1\nc,2\nd,3\n").x.tolist() == [cell, "1", "2", "3"]


@pytest.mark.parametrize("word", ["Total", "Total (all)", "Total :", "Summe", "Итого", "合計"])
def test_a_total_is_named_and_kept(word):
    with pytest.warns(UserWarning, match="Line 4 .* seems to sum up"):
        assert read(f"name,x\na,1\nb,2\n{word},3\n").x.tolist() == [1, 2, 3]


def test_the_penguins_are_as_pandas_reads_them():
    ours, theirs = kb.read_table(lab.PENGUINS), pd.read_csv(lab.PENGUINS)
    assert_frame_equal(ours.drop(columns="sex"), theirs.drop(columns="sex"))


def test_limits(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(2 * limits.MAX_BYTES)
    with pytest.raises(ValueError, match="100.0 MB.*limit is 50"):
        kb.read_table(tmp_path / "big.csv")
    for content, what in [
        ("x\n" + "1\n" * (limits.MAX_ROWS + 1), "250,001 rows"),
        (("1," * 500 + "1\n") * 2, "501 columns"),
        (("1," * 19 + "1\n") * 200_000, "cells"),
    ]:
        with pytest.raises(ValueError, match=what):
            read(content)


def test_a_workbook_is_refused_before_its_cells_are_loaded():
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(content)
    with pytest.raises(ValueError, match="1,048,575 rows"):
        read(content.getvalue())
    content = io.BytesIO(workbook(A=[[1]]))
    with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings2.xml", bytes(limits.MAX_UNPACKED))
    with pytest.raises(ValueError, match="Unpacked"):
        read(content.getvalue())


def test_both_exports_keep_every_value():
    rows = [
        ["id", "price", "long", "land", "x", "Cluster", "Cluster"],
        ["007", "1.50", "12345678901234567891", "NA", "0.30000000000000004", "<r>a</r>", " b "],
        ["008", "2.25", "2", "", "-4", 'two\n"lines"', "http://a.example"],
    ]
    content = io.StringIO()
    csv.writer(content).writerows(rows)
    table = open_table(File("f", content.getvalue().encode()))
    expected = [[*row, label] for row, label in zip(rows, ["cluster_2", "1", ""])]
    written = writing.to_csv(table, [1, ""]).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(written))) == expected
    sheet = openpyxl.load_workbook(io.BytesIO(writing.to_xlsx(table, [1, ""]))).active
    assert [["" if v is None else str(v) for v in row] for row in sheet.values] == expected
    assert sheet["E2"].value == 0.1 + 0.2


@pytest.mark.parametrize("cell", ["=1+1", "{=A1}=", "@SUM(A1)", "+A1", "-1+A1"])
def test_no_export_holds_a_formula(cell):
    table = open_table(File("f", f"=x,note\n1,{cell}\n2,b\n".encode()))
    sheet = openpyxl.load_workbook(io.BytesIO(writing.to_xlsx(table, [0, 1]))).active
    assert [(sheet[at].value, sheet[at].data_type) for at in ("A1", "B2")] == [
        ("=x", "s"),
        (cell, "s"),
    ]
    with pytest.raises(ValueError, match="formula. Save as xlsx"):
        writing.to_csv(table, [0, 1])


def test_a_workbook_keeps_its_types():
    when = datetime.datetime(2024, 5, 6, 7, 8)
    rows = [("id", "when", "ok", "x"), ("12", when, True, 1.5), ("13", when, False, 2)]
    table = open_table(File("f", workbook(A=rows)))
    sheet = openpyxl.load_workbook(io.BytesIO(writing.to_xlsx(table, [0, 1]))).active
    assert [row[:-1] for row in sheet.values] == rows
