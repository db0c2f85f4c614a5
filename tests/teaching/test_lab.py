"""What the lab says about a clustering, and what chapter 11 says about the penguins."""

import re

import nbformat
import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from nbclient import NotebookClient
from sklearn.datasets import make_circles
from sklearn.metrics import adjusted_rand_score, pairwise_distances

import kmeansbook as kb
from kmeansbook.teach import data, lab
from labwork import clustered, table_of
from support import ROOT


def test_noise_has_no_clusters_even_if_k_is_forced():
    result = clustered(dict(zip("xyz", np.random.default_rng(0).uniform(size=(3, 200)))), 3)
    assert repr(result.evidence).startswith("No separate groups")
    assert "useful slices" in repr(result.evidence) and result.k == 3
    assert "only slices" in repr(result.look())
    assert lab.cluster(result.evidence).k == 1


def test_when_k_means_cuts_noise_the_lab_names_the_columns_that_mend_it():
    X, truth = data.blobs([[0, 0, 0], [20, 0, 0], [40, 0, 0]], 100)
    table = table_of(dict(zip("xyz", X.T)))
    evidence = lab.weigh(lab.choose(table))
    assert evidence.k == 3 and "differ in x, and little in the rest" in repr(evidence)
    result = lab.cluster(evidence)
    assert kb.difference_rate(result.labels, truth) > 0.2
    assert "try only the columns in which the groups differ" in repr(result.look())
    result = lab.cluster(lab.weigh(lab.choose(table, ["x"])))
    assert kb.difference_rate(result.labels, truth) == 0
    assert "follow the valleys" in repr(result.look())
    assert "some of these clusters are slices" in repr(lab.cluster(result.evidence, 5).look())


def test_clusters_that_cut_or_mix_groups_are_not_said_to_follow_the_valleys():
    rings, _ = make_circles(600, factor=0.3, noise=0.04, random_state=0)
    with_a_typo = np.vstack([data.blobs([[0, 0], [12, 0], [6, 12]], 100)[0], [900, 900]])
    for X, k in [(rings, 2), (with_a_typo, 3)]:
        evidence = lab.weigh(lab.choose(table_of(dict(zip("xy", X.T))), keep_outliers=True))
        assert evidence.k == k and "are not the groups" in repr(lab.cluster(evidence).look())
        assert "mix groups" in repr(lab.cluster(evidence, k - 1).look())


def test_a_large_table_is_sampled_and_says_so():
    X, truth = data.blobs([[0, 0], [20, 0]], sizes=1500)
    result = clustered({"x": X[:, 0], "y": X[:, 1]}, scale="raw")
    assert kb.difference_rate(result.labels, truth) == 0
    for step in (result.evidence, result.look(), result.stability()):
        assert "sample of 1,000 of the 3,000 rows" in repr(step)


@pytest.mark.parametrize("seed", range(5))
def test_typical_and_borderline_rows_by_brute_force(seed):
    X = np.random.default_rng(seed).normal(size=(60, 3)) * [1, 10, 100]
    frame = pd.DataFrame(X, columns=list("xyz")).assign(shop=[f"shop {i}" for i in range(60)])
    frame.loc[7, "y"] = np.nan
    result = clustered(frame, 3)
    kept = frame.dropna()
    scaled = kb.standardize(kept[list("xyz")])
    far = pairwise_distances(scaled, pd.DataFrame(scaled).groupby(result.labels).mean())
    own, rival = np.sort(far, axis=1).T[:2]
    rows = kept.assign(j=result.labels, own=own, torn=own / rival, to=far.argsort(axis=1)[:, 1])
    expected = []
    for j, group in rows.groupby("j"):
        for i in group.nsmallest(3, "own").index:
            expected.append([f"shop {i} (line {i + 2})", f"cluster {j}", "typical"])
        for i, to in group.nlargest(2, "torn")["to"].items():
            place = f"borderline, towards cluster {to}"
            expected.append([f"shop {i} (line {i + 2})", f"cluster {j}", place])
    assert [row[:3] for row in result.members().grid[1:]] == expected


@pytest.mark.parametrize(
    ("others", "name"),
    [
        ({"kind": ["a", "b"] * 10}, r"line \d+"),
        ({"id": range(500, 520)}, r"5\d\d \(line \d+\)"),
        ({"id": range(500, 520), "who": [f"p{i}" for i in range(20)]}, r"p\d+ \(line \d+\)"),
        (
            {"day": pd.date_range("2024-01-01", periods=20), "who": [*"abcdefghijklmnopqrst"]},
            r". .*",
        ),
        ({"salary": np.arange(20) ** 2 + 900}, r"line \d+"),
    ],
)
def test_a_row_goes_by_its_name_or_its_id_and_never_by_a_measurement(others, name):
    result = clustered({**others, "x": np.linspace(0, 1, 20)}, 2, columns=["x"])
    assert all(re.fullmatch(name, row[0]) for row in result.members().grid[1:])


def test_against_the_columns_left_out_as_pandas_counts_them():
    birds = pd.read_csv(lab.PENGUINS).dropna(subset="body_mass_g")
    points = lab.choose(lab.PENGUINS, exclude=["body_mass_g"])
    result = lab.cluster(lab.weigh(points), 3)
    assert result.comparable[:2] == ["species", "island"]
    for name in ("species", "sex", "year"):
        counts = pd.crosstab(birds[name].fillna("(blank)"), result.labels)
        report = result.against(name)
        assert {row[0]: list(map(int, row[1:])) for row in report.grid[1:]} == {
            f"{name}: {kind}": row.tolist() for kind, row in counts.iterrows()
        }
        known = birds[name].notna().to_numpy()
        index = adjusted_rand_score(birds[name][known], result.labels[known])
        assert f"{index:z.2f} for {name}" in repr(report)
    masses = birds["body_mass_g"].groupby(result.labels)
    cells = [f"{mean:,.0f} ± {sd:,.0f}" for mean, sd in zip(masses.mean(), masses.std(ddof=0))]
    assert result.against("body_mass_g").grid[1] == ["body_mass_g", *cells]
    with pytest.raises(ValueError, match="not a column that was left out.*'species'"):
        result.against("bill_depth_mm")


def test_rare_kinds_share_a_row_so_that_every_row_is_counted():
    towns = [f"town {i % 30}" for i in range(90)]
    result = clustered({"town": towns, "x": np.linspace(0, 1, 90)}, 2)
    grid = result.against().grid
    assert len(grid) == 14 and grid[-1][0] == "town: (all others)"
    assert np.array([row[1:] for row in grid[1:]], dtype=int).sum(axis=0).tolist() == [45, 45]


def test_names_are_used_everywhere_and_need_one_for_each_cluster():
    result = clustered({"kind": list("abab"), "x": [1, 9, 2, 8]}, 2).named(["low", ""])
    for step in (result.look(), result.profile(), result.members(), result.against()):
        words = BeautifulSoup(step.html(), "html.parser").text
        assert "low" in words and "cluster 1" in words and "cluster 0" not in words
    for names in (["one"], "ab", ["a", "b", "c"]):
        with pytest.raises(ValueError, match="need a list of 2 names"):
            result.named(names)


@pytest.mark.parametrize("k", [0, 2.5, 5])
def test_an_impossible_k(k):
    with pytest.raises(ValueError, match="K "):
        clustered({"x": [1, 9, 2, 8, 8]}, k)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("power", ["e+200", "e-200"])
@pytest.mark.parametrize("scale", ["standard", "raw"])
def test_every_step_in_extreme_units(power, scale):
    rows = "".join(
        f"{value}{power},{value % 3}{power},{value % 5}{power}\n" for value in (1, 3, 21, 23)
    )
    result = clustered("x,y,z\n" + rows, 2, scale=scale, columns=["x"])
    assert f"2{power} ± 1{power}" in repr(result.profile())
    for each in (result, clustered("x,y,z\n" + rows, 2, scale=scale)):
        assert not re.search(r"\b(nan|inf)\b", each.export("html").decode())


def test_what_the_chapter_says_about_the_penguins():
    evidence = lab.weigh(lab.choose(lab.open_table(lab.PENGUINS)))
    assert evidence.k == 2
    assert kb.count_clusters(evidence.points.values[:, [2, 0]]).k > 1  # the opening picture
    result = lab.cluster(evidence)
    assert (result.centres[1] > result.centres[0]).tolist() == [True, False, True, True]
    counts = {row[0]: np.array(row[1:], dtype=int) for row in result.against().grid[1:]}
    assert counts["species: Gentoo"].tolist() == [0, result.sizes[1]]
    assert (abs(counts["sex: female"] - counts["sex: male"]) < 0.05 * result.sizes).all()
    runs = result.explore().runs
    ends = {k: {round(runs[k, seed].frames[-1].sse, 3) for seed in range(10)} for k in (2, 3, 8)}
    assert len(ends[2]) == 1 and len(ends[8]) >= 8
    gentoos_whole = {123 in runs[3, seed].frames[-1].sizes for seed in range(10)}
    assert gentoos_whole == {True, False}


@pytest.mark.parametrize(
    "content",
    ["质量\n1\n9\n2\n8\n1\n9\n", data.portland_places().to_csv(index=False)],
    ids=["one column", "places"],
)
def test_the_chapter_runs_on_other_files(tmp_path, content):
    (tmp_path / "mine.csv").write_text(content, encoding="utf-8")
    notebook = nbformat.read(ROOT / "notebooks" / "11-your-own-data.ipynb", as_version=4)
    for cell in notebook.cells:
        cell.source = cell.source.replace("path = None", "path = 'mine.csv'")
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert "mine-clusters.xlsx" in str(outputs) and "mine-report.html" in str(outputs)
    assert [output for output in outputs if output.get("name") == "stderr"] == []
    assert [path.name for path in tmp_path.iterdir()] == ["mine.csv"]
