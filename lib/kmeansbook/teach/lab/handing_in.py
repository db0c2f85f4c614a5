"""What a student hands in: the workbook's further sheets, and a report on one page of HTML."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape
from typing import TYPE_CHECKING

from ..markup import as_text
from ..tables import writing
from . import judging, members, profiles
from .report import Report, beside, style

if TYPE_CHECKING:
    from .outcome import Outcome

ACROSS = 6  # clusters in one printed table
PROMPTS = {
    "author": "Your name",
    "question": "What is a row? Where did the data come from? What would groups be useful for?",
    "choices": "Why these columns, this scale and this K? Do the rows left out matter?",
    "doubts": "What do you conclude? How stable is it, and how could k-means mislead you here?",
}
HEADINGS = {
    "author": "Author",
    "question": "Question and data",
    "choices": "Reasons for the choices",
    "doubts": "Conclusion and doubts",
}


def new_columns(outcome: Outcome) -> dict[str, list[int | str]]:
    """Each row's cluster, and its name if the reader gave any. A row left out has blanks."""
    labels = iter(outcome.labels.tolist())
    clusters = [next(labels) if used else "" for used in outcome.points.used]
    if not any(outcome.given_names):
        return {"cluster": clusters}
    names = dict[int | str, str](enumerate(outcome.names))
    return {"cluster": clusters, "cluster name": [names.get(each, "") for each in clusters]}


def _why_k(outcome: Outcome) -> list[str]:
    """Whose choice K was, and what the lab found."""
    suggested = outcome.evidence.k
    whose = (
        "as the lab suggests" if outcome.k == suggested else f"though the lab suggests {suggested}"
    )
    return [f"K = {outcome.k}, {whose}.", *outcome.evidence.verdict()]


def _method(outcome: Outcome) -> str:
    along = ", along great circles" * (outcome.points.scale == "sphere")
    return f"K-means{along}, by the lab of Sorting Beans."


def workbook(outcome: Outcome) -> bytes:
    """The table with its clusters; their profile; how they were made; and the rows left out."""
    points, table = outcome.points, outcome.points.table
    left_columns = ", ".join(f"{name} ({why})" for name, why in points.left_columns.items())
    made: list[Sequence[str | float]] = [
        ["what", "how"],
        ["File", table.name],
        *(["Reading", note] for note in table.notes),
        ["Columns in use", ", ".join(points.names)],
        ["Columns left out", left_columns or "none"],
        ["Scale", points.scale],
        *(
            ["Log scale", f"log({name} + {shift:g})" if shift else f"log({name})"]
            for name, shift in points.logs.items()
        ),
        ["Rows in use", len(points.X)],
        ["Rows left out", len(points.left_rows)],
        *(["Preparing", line] for line in points.report.lines),
        ["K", outcome.k],
        ["Why this K", " ".join([*_why_k(outcome), judging.meaning(outcome)])],
        ["Stability", " ".join(outcome.stability().lines)],
        ["Seed", outcome.seed],
        ["Seed of the search for valleys", outcome.evidence.seed],
        ["Method", _method(outcome)],
        *(["Caution", line] for line in judging.cautions(outcome)),
        *([HEADINGS[field], words] for field, words in outcome.words.items() if words),
    ]
    sheets: dict[str, Sequence[Sequence[str | float]]]
    sheets = {"profile": profiles.in_numbers(outcome), "how it was made": made}
    if points.left_rows:
        rows = ((table.lines[row], row + 2, why) for row, why in points.left_rows.items())
        sheets["rows left out"] = [["line in the file", "row in clusters", "why"], *rows]
    return writing.to_xlsx(table, new_columns(outcome), sheets, points.names)


def _in_blocks(step: Report) -> Iterator[Report]:
    """A table with a column for each cluster, in pieces that fit on paper."""
    for first in range(1, len(step.grid[0]) if step.grid else 0, ACROSS):
        piece = [[row[0], *row[first : first + ACROSS]] for row in step.grid]
        yield Report(step.lines if first == 1 else [], piece)


def page(outcome: Outcome) -> bytes:
    """The report, with a section for each row of the book's rubric. It needs no other file."""
    points, evidence, look = outcome.points, outcome.evidence, outcome.look()
    profile, against, stability = (
        outcome.profile(),
        profiles.against(outcome, None, most=2),
        outcome.stability(),
    )

    pictures = [each.without_rows() for each in (*look.pictures, *profile.pictures)]
    roll = Report(["Who is in each cluster."], members.roll(outcome))
    tables = [*_in_blocks(profile), *_in_blocks(against), roll]

    def own(field: str) -> str:
        words = outcome.words.get(field, "")
        return f'<p class="kb-own">{as_text(words)}</p>' if words else ""

    def run_on(headline: str, *lines: str) -> list[str]:
        return [headline, " ".join(lines)]

    sections = {
        "Question and data": own("question")
        + Report(run_on(repr(points.table), *points.table.notes)).html(),
        "Columns and scale": Report(run_on(*points.report.lines)).html(),
        "Choice of K": Report(run_on(*_why_k(outcome)), (), evidence.report().pictures).html(),
        "Reasons for these choices": own("choices"),
        "Stability": Report(run_on(*stability.lines), (), stability.pictures).html(),
        "The clusters": Report(run_on(*look.lines), (), pictures).html()
        + f'<div class="kb-tables">{"".join(each.html() for each in tables)}</div>',
        "How it could mislead": "".join(
            f"<p>{as_text(line)}</p>" for line in judging.cautions(outcome)
        ),
        "Conclusion": own("doubts"),
    }
    title = f"Clusters in {points.table.name}"
    seeds = f"Seed {outcome.seed}"
    if evidence.seed != outcome.seed:
        seeds += f", and {evidence.seed} in the search for valleys"
    byline = " · ".join(filter(None, [outcome.words.get("author"), f"{_method(outcome)} {seeds}."]))
    body = "".join(
        f"<section><h2>{name}</h2>{html}</section>" for name, html in sections.items() if html
    )
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title>{style()}<style>{beside('handing_in.css')}</style></head>"
        f"<body><main><h1>{as_text(title)}</h1><p>{as_text(byline)}</p>{body}</main>"
        "</body></html>"
    ).encode(errors="replace")
