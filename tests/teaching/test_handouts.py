import json
from fractions import Fraction

import pytest

from kmeansbook.cli.main import main
from kmeansbook.teach.handouts import bean_sheet, iteration_sheet
from support import NOTEBOOKS, cells


def by_hand(points, centres):
    """The loop in exact fractions. Returns each assignment's labels, SSE and centres."""
    points, centres = ([[Fraction(v) for v in row] for row in rows] for rows in (points, centres))
    rounds = []
    while len(rounds) < 2 or rounds[-1][0] != rounds[-2][0]:
        table = [[(x - a) ** 2 + (y - b) ** 2 for a, b in centres] for x, y in points]
        labels = [row.index(min(row)) for row in table]
        rounds.append((labels, sum(map(min, table)), centres))
        piles = [[p for p, label in zip(points, labels) if label == j] for j in range(len(centres))]
        centres = [[sum(column) / len(pile) for column in zip(*pile)] for pile in piles]
    return rounds


@pytest.mark.parametrize("seed", range(1, 13))
def test_the_worksheets_key_is_right_and_the_sheet_hides_it(seed):
    points, history = iteration_sheet.puzzle(seed)
    assert (points % 1 == 0).all() and points.min() >= 1 and points.max() <= 10
    key, sheet = iteration_sheet.page(seed, key=True), iteration_sheet.page(seed, key=False)
    rounds = by_hand(points, history[0].centroids)
    assert len(rounds) == 3
    for labels, sse, centres in rounds:
        for (x, y), label in zip(points, labels):
            squares = [float((x - a) ** 2 + (y - b) ** 2) for a, b in centres]
            row = "".join(f"<td>{cell:g}</td>" for cell in [*squares, label])
            assert row in key and row not in sheet
        assert f"SSE = <b>{float(sse):g}</b>" in key
        assert all(f"({float(x):g}, {float(y):g})" in key for x, y in centres)


def test_every_bean_key_follows_the_sheets_rule_for_a_tie():
    assert "the flag with the earlier letter wins" in bean_sheet.page(6, key=False)
    for seed in range(1, 301):
        sizes, _, run = bean_sheet.puzzle(seed)
        assert by_hand(sizes, sizes[:3])[-1][0] == run.labels.tolist(), seed


@pytest.mark.parametrize("seed", range(1, 13))
def test_the_bean_key_is_right_and_the_sheet_hides_it(seed):
    sizes, colours, _ = bean_sheet.puzzle(seed)
    labels = by_hand(sizes, sizes[:3])[-1][0]
    assert len(set(zip(labels, colours))) == 3
    for j in range(3):
        pile = " ".join(chr(65 + row) for row, label in enumerate(labels) if label == j)
        assert pile in bean_sheet.page(seed, key=True) and pile not in bean_sheet.page(
            seed, key=False
        )


def test_each_seed_gives_its_own_sheet(tmp_path):
    assert main(["handouts", str(tmp_path), "--seed", "7", "--count", "2"]) == 0
    assert iteration_sheet.page(8, key=False) in (tmp_path / "7-8-iteration.html").read_text(
        "utf-8"
    )
    assert len({iteration_sheet.page(seed, key=False) for seed in range(1, 13)}) == 12
    assert main(["handouts", str(tmp_path), "--count", "0"]) == 1


def test_student_copies_keep_every_exercise_and_no_solution(tmp_path):
    assert main(["students", str(tmp_path)]) == 0
    for notebook in NOTEBOOKS:
        copy = tmp_path / notebook.name
        assert cells(copy, "exercise") == cells(notebook, "exercise")
        assert "# Solution" not in json.dumps(cells(copy)) and not cells(copy, "solution")
