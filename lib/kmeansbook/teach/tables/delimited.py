"""Cut a text file into rows of cells."""

import csv
import io
import re
from collections import Counter

from .limits import check_shape
from .numbers import is_missing, is_number
from .refusal import Question, Refusal
from .table import Row, usual_width

# If two cut a file equally well, the earlier one wins.
SEPARATORS = {
    "\t": "tabs",
    ";": "semicolons",
    "|": "bars",
    "，": "wide commas",
    " ": "spaces",
    ",": "commas",
}
QUOTED = re.compile(r'(?<![^\s;|，,])"(?:""|\\"|[^"])*"')
STATED = re.compile(r'"?sep=([^"\r\n])"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
ARFF_DATA = re.compile(r"^\s*@relation\b.*?^\s*@data\b", re.IGNORECASE | re.MULTILINE | re.DOTALL)
ARFF_NAME = re.compile(r"""^\s*@attribute\s+('.+?'|".+?"|[^\s{]+)""", re.IGNORECASE | re.MULTILINE)


def read_rows(
    words: str, separator: str | None, decimal: str | None
) -> tuple[list[Row], str, int | None]:
    """The rows, their separator ("" for a lone column), and the line of names if it is stated."""
    words = words.replace("\r\r\n", "\r\n")
    check_shape(max(map(re.sub('"[^"]*"', "", words).count, "\r\n")), 1)  # a cell may span lines
    if stated := STATED.match(words):
        words, separator = words[stated.end() :], separator or stated[1]
    if words.lstrip().startswith(("%", "@")) and (head := ARFF_DATA.search(words[:100_000])):
        names = [name.strip("'\"") for name in ARFF_NAME.findall(head[0])]
        data = re.sub(r"(?m)^\s*?%.*", "", words[head.end() :])
        if data.lstrip().startswith("{"):
            raise Refusal("This ARFF file is sparse: it leaves out its zeros. Save it as CSV.")
        above, separator = words.count("\n", 0, head.end()), separator or _find_separator(data, ".")
        rows = _split("\n" * above + data, separator, '"' if QUOTED.search(data) else "'")
        return [(above + 1, names), *rows[above + 1 :]], separator, above + 1
    if separator is None:
        separator = _find_separator(words, decimal)
    return _split(words, separator), separator, None


def _find_separator(words: str, decimal: str | None) -> str:
    """The mark that frees the most digits as numbers. It asks if another cuts more lines alike."""
    sample = QUOTED.sub("0e0", words[:100_000]).splitlines()  # a quoted cell counts as a number
    lines = [line for line in sample if line.strip()]
    lines = ([line for line in lines if not line.startswith("#")] or lines)[:200]
    alike, freed = dict[str, int](), dict[str, int]()
    for mark in SEPARATORS:
        cut = [_cut(line, mark) for line in lines]
        widths = Counter(len(cells) for cells in cut[::-1] if len(cells) > 1)
        if widths.total() > len(lines) / 3 and (mark != decimal or '"' in words):
            width, count = widths.most_common(1)[0]
            lower = (
                cell for cells in cut[len(cut) // 2 :] if len(cells) == width for cell in cells
            )
            digits = sum(map(str.isdigit, "".join(filter(is_number, lower))))
            if digits or mark != " ":
                alike[mark], freed[mark] = count, digits
    if not alike:
        return ""
    best, other = max(alike, key=lambda m: (alike[m], freed[m])), max(freed, key=freed.__getitem__)
    top = next(cells for line in lines if len(cells := _cut(line, other)) > 1)
    if freed[other] > freed[best] and any(map(is_number, top)):  # it has no names to show for it
        ways = {mark: f"{SEPARATORS[mark]} part them" for mark in (best, other)}
        raise Question("It is not clear what parts the columns.", "separator", ways)
    best = other if freed[other] else best

    # Under a lone name, the mark may be a part of each number, as in 1,5 or 5 kg.
    first = next((i for i, line in enumerate(lines) if is_number(line)), 0)
    below = [line for line in lines[first:] if re.search(r"\d", line)]
    if not (first and below) or best in lines[first - 1] or not all(map(is_number, below)):
        return best
    if all(re.fullmatch(r"-?\d+[, ]\d+ *", line) for line in below):
        ways = {"": "it is one number", best: "it is two"}
        raise Question(f"A line such as {below[0]} could be one number or two.", "separator", ways)
    return ""


def _cut(line: str, mark: str) -> list[str]:
    """A line's cells, roughly. Spaces do not cut a line that has another mark beside its words."""
    if mark != " ":
        return line.split(mark)
    words = "".join(cell for cell in line.split() if not is_number(cell) and not is_missing(cell))
    return [] if words and ("\t" in line or set(words) & set(SEPARATORS)) else line.split()


def _split(words: str, separator: str, quote: str = '"') -> list[Row]:
    """The rows. A separator of " " stands for any run of spaces and tabs."""
    typed = list(io.StringIO(words, newline=""))
    lines = (
        [line.replace("\t", " ").strip() + "\n" for line in typed] if separator == " " else typed
    )
    padded = separator == " " or f"{separator} {quote}" in words
    try:
        rows = _parse(lines, separator, quote, padded)
    except Refusal:
        if "\\" + quote in words:  # a quotation mark inside a cell, as programs write it
            lines = [line.replace("\\" + quote, quote * 2) for line in lines]
        elif separator == "\t":  # a spreadsheet copies such a mark as it is
            quote = "\1"
        rows = _parse(lines, separator, quote, padded)
    if separator in (" ", "\t"):
        rows = _lined_up(rows, lines) if separator == " " else _without_doubled_tabs(rows)
    if _has_row_names(rows, typed):
        rows[0][1].insert(0, "")
    return rows


def _parse(lines: list[str], separator: str, quote: str, padded: bool) -> list[Row]:
    reader = csv.reader(
        lines, delimiter=separator or "\0", quotechar=quote, skipinitialspace=padded, strict=True
    )
    rows, line = list[Row](), 1
    try:
        for cells in reader:
            if len(rows) % 1000 == 10 or len(cells) > 1000:  # past any title, long before the end
                check_shape(len(lines) * (len(rows) + 1) // line, len(cells))
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(
            f"Line {line} has a quotation mark ({quote}) that does not close at the end of its "
            f"cell, or a huge cell ({error}). Mend that line, or save the table as xlsx."
        ) from None
    return rows


def _without_doubled_tabs(rows: list[Row]) -> list[Row]:
    """Drop empty cells where they only pad rows that are otherwise as long as a full row."""
    width = max((len(cells) - cells.count("") for _, cells in rows), default=0)
    padded = {n: list(filter(None, cells)) for n, cells in rows if any(cells[width:])}
    full = any(len(cells) == width and all(cells) for _, cells in rows)
    if full and all(len(cells) == width for cells in padded.values()):
        return [(n, padded.get(n, cells)) for n, cells in rows]
    return rows


def _lined_up(rows: list[Row], lines: list[str]) -> list[Row]:
    """Keep words such as "body mass" in one cell, where wider gaps line the columns up."""
    wide = {n: re.split(" {2,}", lines[n - 1].strip()) for n, cells in rows if cells}
    width = usual_width(list(wide.items()))
    wide = {n: cells for n, cells in wide.items() if len(cells) == width}
    if width < 2 or len({len(cells) for n, cells in rows if n in wide}) < 2:
        return rows
    phrases = (cell.split() for cells in wide.values() for cell in cells if " " in cell)
    if any(is_number(word) for phrase in phrases for word in phrase):
        return rows  # one space parts columns too
    return [(n, wide[n] if n in wide and '"' not in lines[n - 1] else cells) for n, cells in rows]


def _has_row_names(rows: list[Row], lines: list[str]) -> bool:
    """Whether the top line is one cell short because the first column has no name.

    R then puts the names of rows and columns in quotation marks, and pandas leaves a blank.
    """
    if len(rows) < 2 or {len(cells) for _, cells in rows[1:200] if cells} != {len(rows[0][1]) + 1}:
        return False
    (_, names), (line, below) = rows[:2]
    if not names or not below or not below[-1].strip() or not any(map(is_number, below)):
        return False
    quoted = lines[0].count('"') == 2 * len(names) and lines[line - 1].startswith('"')
    return quoted or lines[0].startswith(" " * (len(below[0]) + 1)) and lines[line - 1][0] != " "
