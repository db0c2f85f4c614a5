"""An export holds every value, shows it as it was, and runs none of it."""

import csv
import datetime as dt
import io
import random
import zipfile
from decimal import Decimal

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlsxwriter

from kmeansbook.teach.tables import File, open_table, writing
from kmeansbook.teach.tables.refusal import Refusal


def typed(*rows, **options):
    content = io.StringIO()
    csv.writer(content).writerows(rows)
    return open_table(File("f", content.getvalue().encode()), separator=",", header=1, **options)


def column_of(*cells, **options):
    return typed(["n", "x"], *([f"row {i}", cell] for i, cell in enumerate(cells)), **options)


def stored(*rows, **options):
    """A table from a workbook. A cell may be a number and its format."""
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, options) as book:
        sheet = book.add_worksheet()
        for i, row in enumerate(rows):
            for j, cell in enumerate(row):
                if isinstance(cell, tuple):
                    sheet.write(i, j, cell[0], book.add_format({"num_format": cell[1]}))
                elif cell == "#DIV/0!":
                    sheet.write_formula(i, j, "=1/0", None, cell)
                else:
                    sheet.write(i, j, cell)
    return open_table(File("f", content.getvalue()), header=1)


def as_xlsx(table, added=None, sheets=None):
    return openpyxl.load_workbook(io.BytesIO(writing.to_xlsx(table, added or {}, sheets or {})))


def as_csv(table, added=None):
    words = writing.to_csv(table, added or {}).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(words, newline="")))


def test_both_exports_keep_every_value():
    rows = [
        ["id", "long", "land", "x", "Cluster", "Cluster"],
        ["007", "12345678901234567891", "NA", "0.30000000000000004", "<r>a & b</r>", " b "],
        ["008", "2", "", "-4", 'two\r\n"lines"', "http://a.example"],
    ]
    table, added = typed(*rows), {"cluster": [1, ""], "cluster name": ["tall", ""]}
    new = [["cluster_2", "cluster name"], ["1", "tall"], ["", ""]]
    expected = [old + more for old, more in zip(rows, new)]
    assert as_csv(table, added) == expected
    sheet = as_xlsx(table, added).active
    assert [["" if v is None else str(v) for v in row] for row in sheet.values] == expected
    assert (sheet["D2"].value, sheet["G2"].value, sheet["F3"].hyperlink) == (0.1 + 0.2, 1, None)


@pytest.mark.parametrize(
    ("cell", "value", "code"),
    [
        ("3.0", 3, "0.0"),
        ("-8.20", -8.2, "0.00"),
        ("0.000", 0, "0.000"),
        (".5", 0.5, ".0"),
        ("1,234.5", 1234.5, "#,##0.0"),
        ("1,234", 1234, "#,##0"),
        ("61%", 0.61, "0%"),
        ("7.1 %", 0.071, '0.0" "%'),
        ("$40.00", 40, '"$"0.00'),
        ("-$40.00", -40, '"$"0.00'),
        ("(20.00)", -20, '0.00;"("0.00")"'),
        ("20-", -20, '0;0"-"'),
        ("$-", 0, 'General;-General;"$-"'),
        ("+3.5", 3.5, '"+"0.0;-0.0'),
        ("5 kg", 5, '0" kg"'),
        ("1e-5", 1e-5, "0e-0"),
        ("1.50E+07", 1.5e7, "0.00E+00"),
        ("123456789012", 123456789012, "0"),
    ],
)
def test_a_number_is_a_number_and_looks_as_typed(cell, value, code):
    table = column_of(cell, "n/a", cell, "lost", cell, decimal=".")
    sheet = as_xlsx(table).active
    assert [each.value for each in sheet["B"]] == ["x", value, "n/a", value, "lost", value]
    assert sheet["B2"].number_format == code
    assert sheet.column_dimensions["B"].width > len(cell)
    assert as_csv(table)[1][1] == cell


def test_a_decimal_comma():
    sheet = as_xlsx(column_of("1,5", "1,234", "1.200,50", "1.200", decimal=",")).active
    assert [(each.value, each.number_format) for each in sheet["B"][1:]] == [
        (1.5, "0.0"),
        (1.234, "0.000"),
        (1200.5, "#,##0.00"),
        (1200, "#,##0"),
    ]


def test_made_up_numbers_come_back_as_typed():
    """Each goes out as a number and a format, and is put together again by the workbook reader."""
    pick, columns, values = random.Random(0), [], []
    for dress in ("{}", "${}", "{} €", "{}%", "{} kg") * 4:
        owed, mark, cells = pick.choice(["-{}", "({})"]), pick.choice(["", ","]), []
        for _ in range(50):
            digits = f"{10 ** pick.uniform(0, 9):{mark}.{pick.randrange(5)}f}"
            sign = pick.choice([1, -1])
            cells.append((owed if sign < 0 else "{}").format(dress.format(digits)))
            values.append(float(sign * Decimal(digits.replace(",", "")) / 100 ** ("%" in dress)))
        columns.append(cells)
    table = typed([f"x{j}" for j in range(20)], *zip(*columns), decimal=".")
    assert [c.value for cells in as_xlsx(table).active.columns for c in cells[1:]] == values
    again = open_table(File("f", writing.to_xlsx(table, {}, {})))
    assert [list(map(str, column.cells)) for column in again.columns.values()] == columns


@pytest.mark.parametrize(
    "cells",
    [
        ["007", "12", "13"],
        ["1234567890123456", "1234567890123457"],
        ["1,234,567,890,123,456,789", "1,234,567,890,123,456,781"],
        ["+447911123456", "+4915112345678"],
        ["2310009E13", "Actb", "Gapdh"],
        ["Agree", "Strongly agree", "Disagree", "Neutral", "Strongly disagree"],
    ],
)
def test_codes_and_ranks_stay_text(cells):
    assert [each.value for each in as_xlsx(column_of(*cells)).active["B"][1:]] == cells


@pytest.mark.parametrize("cell", ["=1+1", "{=A1}=", "@SUM(A1)", "+A1", "-1+A1", " =1", "-2*3"])
def test_no_export_holds_a_formula(cell):
    table = typed(["=x", "note"], ["1", cell], ["2", "b"])
    content = writing.to_xlsx(table, {"name": [cell, ""]}, {"more": [[cell], [cell]]})
    book = openpyxl.load_workbook(io.BytesIO(content))
    found = [book.active["A1"], *book.active[2][1:], *book["more"]["A"]]
    assert [each.value for each in found] == ["=x", *[cell] * 4]
    assert {each.data_type for each in found} == {"s"}
    with pytest.raises(Refusal, match="'=x'.*formula. Save as xlsx"):
        writing.to_csv(table, {})
    if not cell.startswith("{"):
        for table, added in [(column_of(cell, "a"), {}), (column_of("1"), {"name": [cell]})]:
            with pytest.raises(Refusal, match="formula"):
                writing.to_csv(table, added)


def test_text_that_xml_cannot_hold():
    cells = ["bell\x07", "_x0041_", "豆 🫘"]
    again = open_table(File("f", writing.to_xlsx(column_of("1", "2", "3"), {"odd": cells}, {})))
    assert list(again.columns["odd"].cells) == cells
    with pytest.raises(Refusal, match="'odd' is too long"):
        writing.to_xlsx(column_of("1"), {"odd": ["🫘" * 17_000]}, {})


@pytest.mark.parametrize("from_1904", [False, True])
def test_a_workbook_keeps_its_types_and_looks(from_1904):
    cases = [
        ("12", "12"),
        (1.5, "1.5"),
        (True, "TRUE"),
        ("#DIV/0!", "#DIV/0!"),
        ((7, "00000"), "00007"),
        ((0.61, "0%"), "61%"),
        ((-1234.5, '"£"#,##0.00'), "-£1,234.50"),
        ((dt.datetime(2024, 5, 6), "d mmmm yyyy"), "2024-05-06"),
        ((dt.datetime(2024, 5, 6, 7, 8), "dd/mm/yy hh:mm"), "2024-05-06 07:08:00"),
        ((dt.time(7, 8), "h:mm AM/PM"), "07:08:00"),
        ((dt.timedelta(hours=26, minutes=5), "[h]:mm"), "26:05:00"),
    ]
    row = [cell for cell, _ in cases]
    table = stored([f"c{j}" for j in range(len(row))], row, row, date_1904=from_1904)
    cells = as_xlsx(table).active[2]
    expected = [cell if isinstance(cell, tuple) else (cell, "General") for cell in row]
    assert [(cell.value, cell.number_format) for cell in cells] == expected
    assert [cell.data_type for cell in cells[:4]] == ["s", "n", "b", "e"]
    assert as_csv(table)[1] == [words for _, words in cases]


def test_what_excel_cannot_show_is_text():
    table = stored(["born", "late", "x"], *[[(-36522, "d/m/yyyy"), (-0.5, "[h]:mm"), 1]] * 2)
    assert [cell.value for cell in as_xlsx(table).active[2]] == ["1800-01-01", "-12:00:00", 1]
    with pytest.raises(Refusal, match="'-12:00:00', in column 'late'"):
        writing.to_csv(table, {})


def test_a_data_frame():
    frame = pd.DataFrame(
        {
            "n": np.array([123456789012, 2]),
            "id": [2**60 + 1, 2**60 + 2],
            "x": [0.5, np.nan],
            "ok": [True, False],
            "when": pd.to_datetime(["2024-05-06 07:08", None]),
        }
    )
    sheet = as_xlsx(open_table(frame), {"cluster": np.array([0, 1])}).active
    assert list(sheet.values)[1:] == [
        (123456789012, str(2**60 + 1), 0.5, True, dt.datetime(2024, 5, 6, 7, 8), 0),
        (2, str(2**60 + 2), None, False, None, 1),
    ]
    assert [cell.number_format for cell in sheet[2][:3]] == ["0", "General", "General"]


def test_no_more_formats_than_excel_takes():
    rows = [[(i, f'0" {i}"'), (45000 + i, f'yyyy" {i}"')] for i in range(150)]
    content = writing.to_xlsx(stored(["x", "day"], *rows), {}, {})
    assert zipfile.ZipFile(io.BytesIO(content)).read("xl/styles.xml").count(b"<numFmt ") == 200
    sheet = openpyxl.load_workbook(io.BytesIO(content)).active
    assert [cell.value for cell in sheet["A"][1:]] == list(range(150))
    days = [str(dt.date(2023, 3, 15) + dt.timedelta(i)) for i in range(150)]
    assert [str(cell.value)[:10] for cell in sheet["B"][1:]] == days


def test_the_layout_and_opening_an_export_again():
    sheets = {
        "profile": [["cluster", "rows", "mean"], [0, 1, 1234.5678], [1, 1, 0.012345678]],
        "how it was made": [["what", "how"], ["K", 2], ["Seed", 0], ["Why", "A reason. " * 40]],
        "rows left out": [["line", "why"], [4, "blank"], [5]],
    }
    table = column_of("1,234,567,890.12", "2.5")
    book = as_xlsx(table, {"cluster": [0, 1]}, sheets)
    first, made = book.worksheets[0], book["how it was made"]
    assert book.sheetnames == ["clusters", *sheets]
    assert (first.freeze_panes, first.auto_filter.ref, first.dimensions) == ("A2", "A1:C3", "A1:C3")
    assert all(cell.font.bold for sheet in book for cell in sheet[1]) and not first["A2"].font.bold
    assert [list(row) for row in book["profile"].values] == sheets["profile"]
    assert [cell.number_format for cell in book["profile"]["C"][1:]] == ["0", "0.00000"]
    assert made["B4"].alignment.wrap_text and 50 < made.column_dimensions["B"].width < 100
    assert made.row_dimensions[4].height >= 4 * made.row_dimensions[3].height
    again = open_table(File("f", writing.to_xlsx(table, {"cluster": [0, 1]}, sheets)))
    assert list(again.columns) == ["n", "x", "cluster"]
