"""Students' my-answers.py files, as they are really handed in."""

import io
import json
import zipfile

import pytest

from kmeansbook.teach.my_answers import MOST_BYTES, NOT_ANSWERS, read_handed_in
from support import answers_file, first_edition_file

ANSWERS = {
    "middle_of_pile": 'def middle_of_pile(pile):\n    """Zoë\'s 平均值, été"""\n    return "\\n"',
    "sort_by_rule": "def sort_by_rule(:\n\n\n# ---- helper\nanswer('x', 'same_piles', 1)",
    "same_piles": "x = '''\n# Student: \"Eve\"\n'''",
}
SAVED = {
    "as downloaded": str.encode,
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Notepad, Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "converted twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "a line of their own on top": lambda text: f"# Week 2, group B\n{text}".encode(),
}


def read(content, name="my-answers.py"):
    (found,) = read_handed_in(name, content.encode() if isinstance(content, str) else content)
    return found


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize("form", [answers_file, first_edition_file])
def test_either_version_gives_the_same_answers_however_it_was_saved(form, way):
    found = read(SAVED[way](form(ANSWERS)))
    assert (found.answers, found.notes, found.student) == (ANSWERS, [], "")


def test_a_file_that_a_formatter_has_rewritten():
    text = 'answer(\n    "1.2",\n    "middle_of_pile",\n    """\\\nx = \'a\'\n""",\n)\n'
    assert read(text).answers == {"middle_of_pile": "x = 'a'"}


@pytest.mark.parametrize("name", ["Zoë O'Neil", "李华", '=1+1 "<b>" \\'])
def test_a_name_from_the_page_or_typed_in(name):
    text = answers_file(ANSWERS, name)
    assert read(text).student == read(text.replace(json.dumps(name), name)).student == name


def test_a_file_cut_anywhere_keeps_its_whole_answers_and_invents_none():
    text = answers_file(ANSWERS)
    for length in range(len(text)):
        found = read(text[:length])
        whole = {name: code for name, code in found.answers.items() if code is not None}
        assert whole.items() <= ANSWERS.items() and len(whole) == text[:length].count("\n''')")
        assert found.answers or found.notes


def test_a_damaged_entry_spoils_no_other():
    found = read(answers_file(ANSWERS).replace("\n''')", "", 1))
    assert found.answers == ANSWERS | {"middle_of_pile": None}


@pytest.mark.parametrize(
    ("first_line", "readable"),
    [
        (' answer("1.1", "middle_of_pile",', True),
        ("answer (1.1, 'middle_of_pile',", True),
        ('# ---- Homework1\nanswer("1.1", "middle_of_pile",', True),
        ('answer("1.1" "middle_of_pile",', False),
        ("answer(“1.1”, “middle_of_pile”,", False),
    ],
)
def test_an_entry_whose_first_line_was_edited_does_not_vanish(first_line, readable):
    found = read(answers_file(ANSWERS).replace('answer("1.1", "middle_of_pile",', first_line))
    assert found.answers == ANSWERS | ({} if readable else {"middle_of_pile": None})


def test_a_remark_on_a_heading_of_version_1():
    text = first_edition_file(ANSWERS).replace("- same_piles", "- same_piles (mended)")
    assert read(text).answers == ANSWERS


def test_a_macs_zip_has_utf_8_names_and_does_not_say_so():
    name = "José 李明.py"
    stand_in = "x" * len(name.encode())
    content = zipped({stand_in: ""}).replace(stand_in.encode(), name.encode())
    assert read(content, "a.zip").file == name


def test_nothing_in_a_file_is_run(tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    read(f"{code}\nanswer('1.2', 'middle_of_pile', {code})\n{answers_file({'same_piles': code})}")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", NOT_ANSWERS),
        (b"PK\3\4\0\0\xff", NOT_ANSWERS),
        ('{"cells": []}', NOT_ANSWERS),
        ("def middle_of_pile(pile): pass", NOT_ANSWERS),
        (b"#" * (MOST_BYTES + 1), "over 1 MB"),
        (answers_file({}), "holds no answers"),
        (answers_file(ANSWERS) + answers_file(ANSWERS).partition("\n\n")[2], "twice"),
        (first_edition_file(ANSWERS) + answers_file(ANSWERS), "joined"),
        (answers_file(ANSWERS) + first_edition_file(ANSWERS), "joined"),
        (answers_file({"same_piles": "# 王芳的答案"}).encode("gbk"), "another encoding"),
        (answers_file({"long_gone": ""}), "no such exercise: long_gone."),
        (first_edition_file({"long_gone": "check(long_gone)"}), "no such exercise: long_gone."),
    ],
    ids=range(12),
)
def test_what_cannot_be_marked_says_why(content, words):
    (note,) = read(content).notes
    assert words in note


def test_a_later_version_is_still_marked():
    found = read(answers_file(ANSWERS, "Ada").replace("Format: 2", "Format: 3\n# Class: 7b"))
    assert (found.answers, found.student) == (ANSWERS, "Ada") and "later edition" in found.notes[0]


def test_a_zip_gives_a_row_for_each_file_under_its_path():
    text = answers_file(ANSWERS)
    files = {"Ada/": "", "Ada/my-answers.py": text, "Bo/my-answers.py": "#" * 10**8}
    content = zipped(files | {"__MACOSX/Ada/._my-answers.py": "\0"})
    ada, bo = read_handed_in("class.ZIP", content)
    assert (ada.file, ada.answers, bo.file) == ("Ada/my-answers.py", ANSWERS, "Bo/my-answers.py")
    assert "over 1 MB" in bo.notes[0]
    assert "damaged" in read(content[:-30], "class.zip").notes[0]
    assert "500 files" in read(zipped({f"{n}.py": "" for n in range(501)}), "a.zip").notes[0]
