"""Workbooks give the right sheet with its cells as they looked, or a message that says why not."""

import datetime as dt
import io
import random
import re
import zipfile

import openpyxl
import pytest
import xlsxwriter
import xlwt
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from python_calamine import CalamineWorkbook

from kmeansbook.teach.tables import limits
from kmeansbook.teach.tables.formatted import Formatted
from kmeansbook.teach.tables.ods import Ods
from kmeansbook.teach.tables.refusal import Question, Refusal
from kmeansbook.teach.tables.workbook import is_workbook, read_sheet

TABLE = [["x", "y"], [1.5, 2], [-3.25, 400], [0.07, 6e20]]
WORDS = [["q1", "q2", "q3"], *[["agree", "disagree", "agree"]] * 9]
NOTES = [["Made in class"], ["x", "the length"], ["y", "the width"], ["year", 2024], ["n", 3]]


def saved(book):
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, part in parts.items():
            archive.writestr(path, part)
    return content.getvalue()


def edited(content, path, change):
    archive = zipfile.ZipFile(io.BytesIO(content))
    parts = {name: archive.read(name) for name in archive.namelist()}
    return zipped(parts | {path: change(parts.get(path, b""))})


def placed(rows):
    """A sheet is a list of rows, or its cells by place. A cell may be a value and a format."""
    if isinstance(rows, list):
        rows = {(i, j): cell for i, row in enumerate(rows) for j, cell in enumerate(row)}
    for (i, j), cell in sorted(rows.items()):
        yield i, j, *(cell if isinstance(cell, tuple) else (cell, "General"))


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for i, j, value, code in placed(rows):
            sheet.cell(i + 1, j + 1, value).number_format = code
    return saved(book)


def xls(**sheets):
    book = xlwt.Workbook()
    styles = {}
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for i, j, value, code in placed(rows):
            sheet.write(i, j, value, styles.setdefault(code, xlwt.easyxf(num_format_str=code)))
    return saved(book)


def ods_file(tables, manifest=""):
    spaces = {name: name for name in ("office", "table", "text")}
    declared = "".join(
        f' xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for prefix, name in spaces.items()
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest>{manifest}</manifest>",
            "content.xml": f"<office:document-content{declared}>"
            "<office:body>"
            f"<office:spreadsheet>{tables}</office:spreadsheet></office:body>"
            "</office:document-content>",
        }
    )


def ods_cell(value, more=""):
    if isinstance(value, str):
        start = f'<table:table-cell office:value-type="string" {more}>'
        return f"{start}<text:p>{value}</text:p></table:table-cell>"
    return f'<table:table-cell office:value-type="float" office:value="{value}" {more}/>'


def ods_table(name, *rows):
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    return f'<table:table table:name="{name}">{body}</table:table>'


def ods(**sheets):
    tables = ""
    for name, rows in sheets.items():
        tables += f'<table:table table:name="{name}"><table:table-row>'
        row = column = 0
        for i, j, value, _ in placed(rows):
            if i > row + 1:
                tables += "</table:table-row>"
                tables += f'<table:table-row table:number-rows-repeated="{i - row - 1}">'
                tables += "<table:table-cell/>"
            if i > row:
                tables, row, column = tables + "</table:table-row><table:table-row>", i, 0
            if j > column:
                tables += f'<table:table-cell table:number-columns-repeated="{j - column}"/>'
            tables, column = tables + ods_cell(value), j + 1
        tables += "<table:table-cell/></table:table-row></table:table>"
    return ods_file(tables)


def grid(content, sheet=None):
    return [cells for _, cells in read_sheet(content, sheet).rows]


every_kind = pytest.mark.parametrize("kind", [xlsx, xls, ods])
excel = pytest.mark.parametrize("kind", [xlsx, xls])


@every_kind
def test_cells_keep_their_lines(kind):
    content = kind(A={(i + 3, j + 2): cell for i, j, cell, _ in placed(TABLE)})
    assert is_workbook(content) and not is_workbook(b"PK,x\n1,2\n")
    assert read_sheet(content, None).rows == list(enumerate(TABLE, 4))


@excel
def test_numbers_of_every_size_come_back(kind):
    """An xls file has four ways to store a number, and another for several side by side."""
    pick = random.Random(0)
    rows = [
        [round(pick.uniform(-1, 1) * 10 ** pick.randrange(11), pick.randrange(5)) for _ in range(9)]
        for _ in range(300)
    ] + [[0.5**n for n in range(9)]]
    assert grid(kind(A=rows)) == rows


@excel
@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (7, "00000", "00007"),
        (0.61, "0%", "61%"),
        (0.07, "0.0%", "7.0%"),
        (0.6149, "0%", "61.49%"),
        (61, '0"%"', "61%"),
        (8.2, "0.00", "8.20"),
        (-1234.5, '"$"#,##0.00', "-$1,234.50"),
        (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
        (-20, "0.00;(0.00)", "(20.00)"),
        (-20, "0.00;[Red]0.00", "-20.00"),
        (40, '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)', "$40.00"),
        (5, '0.0 "days; 0"', "5.0 days; 0"),
        (12345678, "000-00-0000", "012-34-5678"),
        (12000, "#,##0,", "12000"),
        (1e-5, "0.00E+00", "1e-05"),
    ],
)
def test_a_number_keeps_its_format(kind, value, code, shown):
    ((cell,),) = grid(kind(A=[[(value, code)]]))
    assert isinstance(cell, Formatted) and (cell, str(cell)) == (value, shown)
    assert cell.code.replace('"$"', "$") == code.replace('"$"', "$")


@excel
@pytest.mark.parametrize(
    ("days", "code", "shown"),
    [
        (45000, "dd/mm/yyyy", "2023-03-15"),
        (45000, "mmmm", "2023-03-15"),
        (45000 + 7 / 24, "d mmm yy hh:mm", "2023-03-15 07:00:00"),
        (45000.5, "h:mm", "2023-03-15 12:00:00"),
        (1, "yyyy-mm-dd", "1900-01-01"),
        (-36522, "yyyy-mm-dd", "1800-01-01"),
        (0.75, "h:mm AM/PM", "18:00:00"),
        (0.001, "mm:ss.0", "00:01:26.4"),
        (26 / 24 + 5 / 1440, "[h]:mm", "26:05:00"),
        (26 / 24 + 5 / 1440, "h:mm", "26:05:00"),
        (-0.5, "[h]:mm", "-12:00:00"),
    ],
)
def test_dates_and_durations(kind, days, code, shown):
    assert grid(kind(A=[[(days, code)]])) == [[shown]]


def test_dates_counted_from_1904_or_stored_as_text():
    row = [dt.date(2024, 2, 29), dt.date(1902, 1, 1), dt.time(7, 30)]
    old, mac, strict = xlwt.Workbook(), openpyxl.Workbook(), openpyxl.Workbook(iso_dates=True)
    old.dates_1904, mac.epoch = True, CALENDAR_MAC_1904
    sheet = old.add_sheet("A")
    for j, (days, code) in enumerate([(43889, "d/m/yy"), (-730, "d/m/yy"), (0.3125, "h:mm")]):
        sheet.write(0, j, days, xlwt.easyxf(num_format_str=code))
    mac.active.append(row)
    strict.active.append(row)
    for book in (old, mac, strict):
        assert grid(saved(book)) == [["2024-02-29", "1902-01-01", "07:30:00"]]


@pytest.mark.parametrize(
    ("stored", "shown", "code", "read"),
    [
        ('"float" office:value="7"', "00007", "00000", "00007"),
        ('"percentage" office:value="0.61"', "61,0 %", '0.0" "%', "61.0 %"),
        ('"currency" office:value="1200"', "£1,200.00", '"£"#,##0.00', "£1,200.00"),
        ('"float" office:value="1234.4"', "1,234", "#,##0", "1,234.4"),
        ('"float" office:value="1.2344"', "1,234", "0.000", "1.2344"),
        ('"date" office:date-value="2023-03-15"', "15 Mar", "yyyy-mm-dd", "2023-03-15"),
        ('"time" office:time-value="PT26H05M00S"', "26:05", "[h]:mm:ss", "26:05:00"),
    ],
)
def test_formats_in_ods(stored, shown, code, read):
    xml = (
        f"<table:table-cell office:value-type={stored}><text:p>{shown}</text:p></table:table-cell>"
    )
    ((cell,),) = grid(ods_file(ods_table("A", xml)))
    assert (cell.code, str(cell)) == (code, read)


def test_truth_values_in_every_kind():
    cell = '<table:table-cell office:value-type="boolean" office:boolean-value="true"/>'
    for content in (xlsx(A=[[True]]), xls(A=[[True]]), ods_file(ods_table("A", cell))):
        assert grid(content)[0][0] is True


def test_merged_ranges_index_the_rows():
    new, old = openpyxl.Workbook(), xlwt.Workbook()
    new.active["B2"], new.active["D3"] = "top", 1
    new.active.merge_cells("B2:C3")
    sheet = old.add_sheet("A")
    sheet.write_merge(1, 2, 1, 2, "top")
    sheet.write(2, 3, 1)
    empty, covered = "<table:table-cell/>", "<table:covered-table-cell/>"
    top = ods_cell("top", 'table:number-rows-spanned="2" table:number-columns-spanned="2"')
    free = ods_table("A", empty, empty + top + covered, empty + covered * 2 + ods_cell(1))
    for content in (saved(new), saved(old), ods_file(free)):
        sheet = read_sheet(content, None)
        assert sheet.rows == [(2, ["top", "", ""]), (3, ["", "", 1])]
        assert sheet.merged == [(2, 0, 3, 1)]


@every_kind
@pytest.mark.parametrize("table", [TABLE, WORDS], ids=["numbers", "words"])
def test_notes_and_empty_sheets_are_no_reason_to_ask(kind, table):
    sheet = read_sheet(kind(About=NOTES, Empty=[], Data=table), None)
    assert (sheet.name, sheet.names) == ("Data", ["About", "Empty", "Data"])


@every_kind
@pytest.mark.parametrize("tables", [(TABLE, TABLE), (TABLE, WORDS), (WORDS, WORDS)])
def test_two_tables_are_a_question(kind, tables):
    content = kind(A=tables[0], About=NOTES, B=tables[1])
    with pytest.raises(Question, match="several sheets.*sheet='A'") as asked:
        read_sheet(content, None)
    assert (asked.value.option, list(asked.value.answers)) == ("sheet", ["A", "B"])
    assert grid(content, "B") == tables[1]
    with pytest.raises(Question, match="no sheet 'C'"):
        read_sheet(content, "C")


def test_hidden_sheets_and_charts_are_not_offered():
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        chart = book.add_chart({"type": "line"})
        chart.add_series({"values": "=Data!$A$1:$A$2"})
        book.add_chartsheet("Chart").set_chart(chart)
        book.add_worksheet("Data").write_column(0, 0, [1, 2])
        book.add_worksheet("Old").write_column(0, 0, [3, 4])
        book.get_worksheet_by_name("Old").hide()
    assert read_sheet(content.getvalue(), None).names == ["Data"]
    assert grid(content.getvalue(), "Old") == [[3], [4]]


@pytest.mark.parametrize(
    ("kind", "corner"), [(xlsx, (1_048_575, 79)), (ods, (1_048_575, 79)), (xls, (65_535, 255))]
)
def test_a_stray_cell_spoils_only_its_own_sheet(kind, corner):
    content = kind(huge={(0, 0): 1, (1, 0): 2, corner: 3}, small=TABLE)
    with pytest.raises(Question) as asked:
        read_sheet(content, None)
    assert list(asked.value.answers) == ["huge", "small"]
    with pytest.raises(Refusal, match=f"'huge' is too large.*row {corner[0] + 1:,}.*limits"):
        read_sheet(content, "huge")
    assert grid(content, "small") == TABLE


def test_calamine_gets_one_sheet_where_it_would_load_them_all():
    opened = CalamineWorkbook.from_filelike(io.BytesIO(Ods(ods(A=TABLE, B=TABLE)).only(1)))
    sheets = [opened.get_sheet_by_name(name, load_merged_cells=False) for name in "AB"]
    assert [sheet.to_python() for sheet in sheets] == [[], TABLE]


def test_a_sheet_is_judged_by_its_cells_and_not_by_what_it_declares():
    def declaring(content, size):
        path = "xl/worksheets/sheet1.xml"
        return edited(content, path, lambda xml: re.sub(rb'ref="A1:\w+"', b'ref="%s"' % size, xml))

    assert grid(declaring(xlsx(A=TABLE), b"A1:XFD1048576")) == TABLE
    with pytest.raises(Refusal, match="too large"):
        grid(declaring(xlsx(A={(0, 0): 1, (900_000, 70): 2}), b"A1:B2"))


def test_cells_with_no_address():
    content = xlsx(A=[[(7, "000"), "a"], ["b", (0.5, "0%")]])
    content = edited(content, "xl/worksheets/sheet1.xml", lambda x: re.sub(rb' r="\w+"', b"", x))
    assert [list(map(str, row)) for row in grid(content)] == [["007", "a"], ["b", "50%"]]


def test_other_ways_to_write_a_cell():
    rows = """<x:row r='2'><x:c s='1' r='B2' t='n'>
        <x:f t="shared" si="0"/> <x:v>7</x:v></x:c><x:c r="C2" s="1"/>
        <x:c r="D2" s="1"><x:f>B2/2</x:f><x:v>3</x:v></x:c>
        <x:c r="E2" s="1" t="str"><x:f>"4"</x:f><x:v>4</x:v></x:c>
        <x:c r="F2" s="1" t="b"><x:v>1</x:v></x:c></x:row>"""
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    xml = f'<x:worksheet xmlns:x="{space}"><x:sheetData>{rows}</x:sheetData></x:worksheet>'
    (cells,) = grid(edited(xlsx(A=[[(7, "000")]]), "xl/worksheets/sheet1.xml", lambda _: xml))
    assert list(map(str, cells)) == ["007", "", "003", "4", "True"]


def test_long_and_repeated_sheets_are_refused():
    rows = b"<sheetData>" + b"<row><c><v>1</v></c></row>" * 300_000
    long = edited(
        xlsx(A=[[1]]), "xl/worksheets/sheet1.xml", lambda x: x.replace(b"<sheetData>", rows)
    )
    with pytest.raises(Refusal, match="row 300,001"):
        grid(long)
    table = ods_table("A", ods_cell(1, 'table:number-columns-repeated="16000"'))
    with pytest.raises(Refusal, match="too large"):
        grid(ods_file(table.replace("-row>", '-row table:number-rows-repeated="1000000">', 1)))
    with pytest.raises(Refusal, match="Unpacked"):
        grid(edited(xlsx(A=TABLE), "xl/sharedStrings.xml", lambda _: bytes(limits.MAX_UNPACKED)))


def renamed_stream(name):
    """A compound file like Word's, or like the one that Excel wraps a locked xlsx file in."""
    content = bytearray(xls(A=TABLE))
    at = content.index("Workbook".encode("utf-16-le"))
    content[at : at + 66] = name.encode("utf-16-le").ljust(64, b"\0") + bytes(
        [2 * len(name) + 2, 0]
    )
    return bytes(content)


def newer_zip(content):
    at = content.index(b"PK\x01\x02") + 6
    return content[:at] + b"\xff" + content[at + 1 :]


REFUSED = {
    "locked xlsx": (lambda: renamed_stream("EncryptedPackage"), "password"),
    "locked xls": (lambda: xls(A=TABLE).replace(b"\xe1\0\2\0", b"\x2f\0\2\0", 1), "password"),
    "locked ods": (lambda: ods_file("", manifest="<encryption-data/>"), "password"),
    "doc": (lambda: renamed_stream("WordDocument"), "Word document"),
    "docx": (lambda: zipped({"word/document.xml": ""}), "Word document"),
    "odt": (lambda: zipped({"mimetype": "text", "content.xml": ""}), "OpenDocument text"),
    "numbers": (lambda: zipped({"Index/Document.iwa": ""}), "Numbers"),
    "xlsb": (lambda: zipped({"xl/workbook.bin": ""}), "xlsb"),
    "zip": (lambda: zipped({"beans.csv": "x\n1\n"}), "zip archive, which holds beans.csv"),
    "cut xlsx": (lambda: xlsx(A=TABLE)[:300], "damaged"),
    "cut xls": (lambda: xls(A=TABLE)[:2000], "damaged"),
    "zip header": (lambda: newer_zip(xlsx(A=TABLE)), "damaged"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_another_file_is_named(case):
    make, words = REFUSED[case]
    assert is_workbook(make())
    with pytest.raises(Refusal, match=words):
        read_sheet(make(), None)


@every_kind
def test_damage_anywhere_raises_nothing_but_a_refusal(kind):
    content, pick, refused = kind(A=TABLE), random.Random(0), 0
    for _ in range(200):
        broken = bytearray(content)
        for _ in range(3):
            broken[pick.randrange(4, len(content))] = pick.randrange(256)
        try:
            read_sheet(bytes(broken), None)
        except Refusal:
            refused += 1
    assert refused > 5
