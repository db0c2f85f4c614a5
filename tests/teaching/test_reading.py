"""Files as people save them give the clean table, or a message that says why not."""

import csv
import io
import random
import subprocess
import sys
from contextlib import suppress

import openpyxl
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import kmeansbook as kb
from kmeansbook.teach import lab
from kmeansbook.teach.tables import File, limits, open_table
from kmeansbook.teach.tables.refusal import Question, Refusal

CLEAN = pd.DataFrame({"x": [1.5, -3.25, 1200.5], "y": [2.5, 4.0, 6.0]})


def file(content):
    return File("f", content.encode() if isinstance(content, str) else content)


def read(content, **options):
    return kb.read_table(file(content), **options)


def workbook(merged=(), **sheets):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(content)
    return content.getvalue()


def short(value):
    """A case's name. A workbook's bytes hold the time, on which parallel runs would disagree."""
    return "zip" if isinstance(value, bytes) and value.startswith(b"PK") else ascii(value)[:30]


def test_the_reader_loads_only_when_it_is_used():
    code = "import sys, kmeansbook as kb; a = 'pandas' in sys.modules; kb.read_table; print(a)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
    assert not hasattr(kb, "read_tables")


def test_a_file_is_opened_without_pandas():
    code = (
        "import sys; from kmeansbook.teach.tables import *; "
        "print(len(open_table(File('f', b'x,y\\n1,2'))), 'pandas' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "1 False"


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
        "sep=~\nx~y\n1.5~2.5\n-3.25~4\n1200.5~6\n",
        '"sep=:"\r\nx:y\r\n1.5:2.5\r\n-3.25:4\r\n1200.5:6\r\n',
        "x,y\r\r\n1.5,2.5\r\r\n-3.25,4\r\r\n1200.5,6\r\r\n",
        "x\ty\n1.5\t2.5\n-3.25\t\t4\n1200.5\t6\n",
        "x\ty\n1.5\t\t2.5\n-3.25\t\t\t4\n1200.5\t\t6\n",
        "x y\n1,5 2,5\n-3,25 4\n1200,5 6\n",
        "Survey, 2024\nClass 3, room 4\nx;y\n1,5;2,5\n-3,25;4\n1200,5;6\n",
        "Rate,1000\nPoints,3\nx,y\n1.5,2.5\n-3.25,4\n1200.5,6\n",
        "# A logger, with much to say\n#\n" * 40 + "x,y\n1.5,2.5\n-3.25,4\n1200.5,6\n",
        "# A logger with much to say\n#\n" * 40 + "# x y\n1.5 2.5\n-3.25 4\n1200.5 6\n",
        "x    y\n     mm\n1.5  2.5\n-3.25  4\n1200.5  6\n",
        "x,y\n1.5,2.5\n-3.25,4\n1200.5,6\n,\nSpecial value,\nSource: our class,\n",
        'x,y\nAcross,Up\n"{""ImportId"":""x""}","{""ImportId"":""y""}"\n1.5,2.5\n-3.25,4\n1200.5,6',
        "% Beans\n@RELATION b\n@ATTRIBUTE x REAL\n@attribute 'y' numeric\n\n@DATA\n1.5,2.5\n%\n"
        "-3.25, 4\n1200.5,6\n",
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
        *[(each, "cp1252") for each in ("Genève", "España", "poids à vide")],
        *[(each, "cp1250") for each in ("długość", "výška", "hőmérséklet")],
        *[(each, "cp1251") for each in ("масса", "Рост", "ціна")],
        *[(each, "big5") for each in ("體重", "花萼長度")],
        *[(each, "cp949") for each in ("이름", "서울특별시")],
        *[(each, "cp932") for each in ("身長", "名前", "価格", "データ")],
    ],
)
@pytest.mark.parametrize("rows", [2, 300])
def test_encodings(name, encoding, rows):
    frame = read((f"{name},kind\n" + "1.5,Adelie\n" * rows).encode(encoding))
    assert list(frame) == [name, "kind"] and frame[name].tolist() == [1.5] * rows


def test_one_accent_at_the_end_of_a_long_file():
    content = "name,x\n" + "Anna,1\n" * 40_000 + "René,2\n"
    with pytest.warns(UserWarning, match="guessed as Windows-125., which gives 'René'"):
        assert read(content.encode("cp1252")).name.iloc[-1] == "René"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "encoding"),
    # The first three have too few letters to be guessed rightly.
    [
        ("m³", "cp1252"),
        ("单价", "gb18030"),
        ("몸무게", "cp949"),
        ("масса", "cp1251"),
        ("體重", "big5"),
    ],
)
def test_a_guessed_encoding_is_never_silent(name, encoding):
    content = f"{name},y\n1,2\n3,4\n"
    with pytest.warns(UserWarning, match=f"was guessed.*encoding=.*{encoding}") as caught:
        frame = read(content.encode(encoding))
    assert str(caught[0].message).startswith(frame.attrs["notes"][1])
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
        ("m,h\n1,2\n3,4\n", {}, {"m": [1, 3], "h": [2, 4]}),
        ("mass\n5 kg\n6 kg\n", {}, {"mass": [5, 6]}),
        ("mass\n5\n6\n\nSource: our class\n", {}, {"mass": [5, 6]}),
        ("2019,2020,2021\n1,5,2\n3,4,4\n", {}, {"2019": [1, 3], "2020": [5, 4], "2021": [2, 4]}),
        ("n,pay\na,2000\nb,3500\n", {}, {"n": ["a", "b"], "pay": [2000, 3500]}),
        ("n,tags\n1,a;b\n2,c;d\n", {}, {"n": [1, 2], "tags": ["a;b", "c;d"]}),
        ("a,b\t2019 \nA,B\t1.5 \nC,D\t2 \n", {}, {"a,b": ["A,B", "C,D"], "2019": [1.5, 2]}),
        ("Name:,Age:\nAnn,20\nBo,21\n", {}, {"Name:": ["Ann", "Bo"], "Age:": [20, 21]}),
        ('n,x\n"a \\"b\\", c",1\nd\\e,2\n', {}, {"n": ['a "b", c', "d\\e"], "x": [1, 2]}),
        ('n,x\n"C:\\",1\nb,2\n', {}, {"n": ["C:\\", "b"], "x": [1, 2]}),
        ('n\tx\n"Big" Al\t1\n5" nail\t2\n', {}, {"n": ['"Big" Al', '5" nail'], "x": [1, 2]}),
        (
            "@relation r\n@attribute 1 real\n@attribute c {'a, b',c}\n@data\n5,'a, b'\n6,c\n",
            {},
            {"1": [5, 6], "c": ["a, b", "c"]},
        ),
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
        ('{"x": [1, 2]}', "is JSON, not a table"),
        ('[\n  {\n    "x": 1\n  }\n]', "is JSON"),
        ("\n<table>\n<tr><td>1</td></tr>\n</table>", "is a web page"),
        ("<!DOCTYPE html>\n<p>1,2".encode("utf-16"), "is a web page"),
        ("@relation r\n@attribute x real\n@data\n{0 1}\n", "sparse"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "not text"),
    ],
    ids=short,
)
def test_refused_with_the_cause(content, message):
    with pytest.raises(Refusal, match=message) as refused:
        read(content)
    assert "=" not in refused.value.words


@pytest.mark.parametrize(
    ("content", "shapes"),
    [
        ("mass\n1,5\n2,5\n", {"": (2, 1), ",": (2, 2)}),
        ("n,codes\n5,1;2;3\n6,4;5;6\n", {",": (2, 2), ";": (2, 3)}),
        ("x;y\n1,234;1\n2,345;2\n", {".": (2, 2), ",": (2, 2)}),
        ("0,1,2\n0.5,0.2,0.1\n0.3,0.9,0.4\n", {1: (2, 3), False: (3, 3)}),
        ("Title\nn,400,410,420\na,1,5,2\nb,3,4,4\n", {2: (2, 4), False: (3, 4)}),
        ("n,a,b\nAnn,absent,ill\nBo,1,2\nCy,3,4\nDi,5,6\n", {1: (4, 3), 2: (3, 3)}),
        ("x,y\n1,2\n\nu,v\n3,4\n5,6\n7,8\n", {1: (5, 2), 4: (3, 2)}),
    ],
    ids=short,
)
def test_every_answer_to_a_question_reads_the_file(content, shapes):
    with pytest.raises(Question) as asked:
        read(content)
    option, answers = asked.value.option, asked.value.answers
    tables = {answer: open_table(file(content), **{option: answer}) for answer in answers}
    assert {answer: (len(t), len(t.columns)) for answer, t in tables.items()} == shapes


def test_the_options_that_were_used_are_kept():
    table = open_table(file("Title\n\ngröße;y\n1,5;2\n2,5;3\n".encode("cp1252")))
    assert table.options == dict(
        encoding="cp1252", separator=";", decimal=",", header=3, sheet=None
    )
    assert open_table(table) is table


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("seed", range(5))
def test_what_the_csv_module_writes_comes_back(separator, seed):
    draw = random.Random(seed)
    texts = ["Ann", "Lee, Cy", '5" nail', "a;b", "1 Mill Lane\nOld Town\nAB1 2CD", ""]
    rows = [
        [f"{draw.uniform(-9, 99):.2f}", draw.choice(texts), str(draw.randrange(999)), texts[4]]
        for _ in range(draw.choice([5, 70, 300]))
    ]
    content = io.StringIO()
    csv.writer(content, delimiter=separator).writerows([["x", "a, b", "n", "address"], *rows])
    table = open_table(file(content.getvalue()))
    assert list(table.columns) == ["x", "a, b", "n", "address"]
    assert [list(row) for row in zip(*(c.cells for c in table.columns.values()))] == rows


def test_the_lines_of_a_cell_are_not_rows():
    assert len(read("x,note\n" + ('1,"' + "a\n" * 300 + '"\n') * 1000)) == 1000
    assert open_table(file("x,y\r\r\n1,2\r\r\n3,4\r\r\n")).lines == [2, 3]


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        *[(cell, -20) for cell in ("$(20.00)", "($20.00)", " $ (20.00)", "$-20", "-$20", "$20-")],
        *[(cell, 0) for cell in ("$-", " $ -   ")],
        ("$1,23,456.50", 123456.5),
        *[(cell, None) for cell in ("..", ":", "...", "-")],
    ],
)
def test_accounts_and_statistics(cell, value):
    column = open_table(file(f'n,x\na,$40.00\nb,"{cell}"\nc,$5.50\n')).columns["x"]
    assert (None if column.missing[1] else column.values[1]) == value


LEVELS = ["plot", "Spring height", "Spring width", "Autumn height", "Autumn width"]
PLOTS = [["p0", 1.5, 2, 3, 4], ["p1", 2.5, 3, 4, 6], ["p2", 3.5, 5, 6, 7]]
UPPER, LOWER = ["plot", "Spring", "", "Autumn", ""], ["", "height", "width", "height", "width"]


def as_csv(*rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize(
    "content",
    [
        workbook(["A1:A2", "B1:C1", "D1:E1"], A=[UPPER, LOWER, *PLOTS]),
        workbook(["A1:E1", "A2:A3", "B2:C2", "D2:E2"], A=[["Trial"], UPPER, LOWER, *PLOTS]),
        workbook(A=[UPPER, LOWER, *PLOTS]),
        as_csv(UPPER, LOWER, *PLOTS),
        as_csv(["Trial", "", "", "", ""], ["", *UPPER[1:]], ["plot", *LOWER[1:]], *PLOTS),
        as_csv(["plot", "Spring", "Spring", "Autumn", "Autumn"], LOWER, *PLOTS),
    ],
    ids=short,
)
def test_two_levels_of_names_are_joined(content):
    table = open_table(file(content))
    assert list(table.columns) == [column.heading for column in table.columns.values()] == LEVELS
    assert table.frame().values.tolist() == PLOTS
    assert list(open_table(file(content), header=table.options["header"]).columns) == LEVELS


def test_years_are_a_level_too():
    content = as_csv(["", "GDP", "", "Jobs", ""], ["land", 2019, 2020, 2019, 2020], *PLOTS)
    assert list(read(content)) == ["land", "GDP 2019", "GDP 2020", "Jobs 2019", "Jobs 2020"]


def test_a_cell_merged_down_counts_for_each_row_but_no_number_is_copied_across():
    rows = [["site", "x", "y"], ["North", 1, 2], [None, 3, None], ["South", 5, 6], [None, 7, 8]]
    frame = read(workbook(["A2:A3", "A4:A5", "B3:C3"], A=rows))
    assert frame.site.tolist() == ["North", "North", "South", "South"]
    assert frame.y.isna().tolist() == [False, True, False, False]


def test_a_surveys_questions_are_passed_over_and_named():
    marks = ",".join(['"{""ImportId"":""QID1""}"'] * 3)
    content = f"Id,Q1,Q2\nResponse ID,I like maps,I like proofs\n{marks}\nR_1,1,5\nR_2,2,4\n"
    frame = read(content)
    assert frame.to_dict("list") == {"Id": ["R_1", "R_2"], "Q1": [1, 2], "Q2": [5, 4]}
    assert (
        "line 2 ('Response ID" in frame.attrs["notes"][-1] and "line 3" in frame.attrs["notes"][-1]
    )
    assert list(read(content, header=2)) == ["Response ID", "I like maps", "I like proofs"]


def test_a_last_row_cut_short_is_named():
    with pytest.warns(UserWarning, match="line 4.*cut short") as caught:
        frame = read("x,y,z\n1,2,3\n4,5,6\n7,8")
    assert str(caught[0].message) in frame.attrs["notes"] and frame.y.tolist() == [2, 5, 8]


@pytest.mark.parametrize(
    ("name", "rows", "names"),
    [
        ("addresses.csv", 70, "x,y,address"),
        ("beans.arff", 6, "length,width,class"),
        ("merged.xlsx", 6, ",".join(LEVELS)),
        ("sep-tilde.csv", 3, "w,h"),
        ("survey-three-headers.csv", 40, "ResponseId,LocationLatitude,LocationLongitude,Q1,Q2,Q3"),
    ],
)
def test_files_that_were_once_misread(shared, name, rows, names):
    frame = kb.read_table(shared / "failing-files" / name)
    assert (len(frame), list(frame)) == (rows, names.split(","))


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
    with (tmp_path / "big.csv").open("wb") as big:
        big.truncate(2 * limits.MAX_BYTES)
    with pytest.raises(ValueError, match="100.0 MB.*limit is 50"):
        kb.read_table(tmp_path / "big.csv")
    for content, what in [
        ("x\n" + "1\n" * (limits.MAX_ROWS + 1), "250,001 rows"),
        (("1," * 500 + "1\n") * 2, "501 columns"),
        ("1," * 499_999 + "1", "500,000 columns"),
        (("1," * 19 + "1\n") * 200_000, "cells"),
    ]:
        with pytest.raises(ValueError, match=what):
            read(content)


def test_any_text_gives_a_table_or_a_refusal():
    parts = ["1", "2020", "x", "Agree", "$-", "# ", "sep=", '{"ImportId"', *',,;\t "\n\n\r#']
    draw, tables = random.Random(0), []
    for _ in range(2000):
        with suppress(Refusal):
            tables.append(open_table(file("".join(draw.choices(parts, k=draw.randrange(20))))))
    assert len(tables) > 500 and all(len(table) and table.columns for table in tables)
