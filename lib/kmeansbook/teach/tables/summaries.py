"""Find the rows that sum up other rows, and are no data of their own."""

import re

import numpy as np

from .table import Table, text

TOTAL = (
    r"(grand |sub-?)?totals?|sum|summe|(ins)?gesamt|gesamtergebnis|total général|total general|suma"
    r"|totale|totaal|razem|celkem|итого|всего|[合总總総小][计計]|합계"
)
AVERAGE = r"(class |overall )?(mean|average|avg|median)|mittelwert|moyenne|promedio|平均[分值値]?"
# Max may be a name, so these count only beside a total or an average.
EXTREME = (
    r"(max|min)(imum)?|(high|low)(est)?|range|count|sd|std|st(d|andard)?\.? ?dev\w*|最[高低]分?"
)
SURE, CLOSING, FULL_MARKS = (
    re.compile(rf"({words})\.?( ?\(.*\))? ?[:：]?", re.IGNORECASE)
    for words in (
        f"{TOTAL}|{AVERAGE}",
        f"{TOTAL}|{AVERAGE}|{EXTREME}",
        r"(max(imum)?\.?|full) (points|marks|score)|(points|marks) possible|满分",
    )
)
SUBTOTAL = re.compile(rf"^({TOTAL})\b|\b({TOTAL})$", re.IGNORECASE)


def summaries(table: Table) -> dict[int, str]:
    """Closing totals and averages, a row of full marks, and subtotals, each with its label."""
    labels = [""] * len(table)
    for column in reversed(table.columns.values()):
        for row in np.flatnonzero(column.words).tolist():
            labels[row] = text(column.cells[row])
    start = len(labels)
    while start > max(1, len(labels) - 8) and CLOSING.fullmatch(labels[start - 1]):
        start -= 1
    rows = [*range(start, len(labels))] if any(map(SURE.fullmatch, labels[start:])) else []
    rows += [row for row, label in enumerate(labels[:3]) if FULL_MARKS.fullmatch(label)]
    return {row: labels[row] for row in sorted({*rows, *_subtotals(table, labels)})}


def _subtotals(table: Table, labels: list[str]) -> list[int]:
    """Rows such as "North total", if they are near the sum of the rows since the last such."""
    found, start = [], 0
    numeric = [column.values for column in table.columns.values() if column.numeric]
    for row in (row for row, label in enumerate(labels) if SUBTOTAL.search(label)):
        sums = [(each[row], np.nansum(each[start:row])) for each in numeric if each[row]]
        adds_up = [abs(stated - true) <= 0.1 * abs(true) for stated, true in sums]
        if row > start and np.mean(adds_up or [False]) >= 0.5:
            found.append(row)
            start = row + 1
    return found
