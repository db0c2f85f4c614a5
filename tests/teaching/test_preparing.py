"""Preparing a table for the lab: which columns, which rows, which scale, and the verdict."""

import numpy as np
import pandas as pd
import pytest
from sklearn import datasets

import kmeansbook as kb
from kmeansbook.teach import data, lab
from kmeansbook.teach.lab.roles import objections
from labwork import clustered, table_of


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def chosen(content, **choices):
    return lab.choose(table_of(content), **choices)


def named(X):
    return {f"m{j}": column for j, column in enumerate(np.transpose(X))}


def headless(*columns):
    return pd.DataFrame(dict(enumerate(columns))).to_csv(index=False, header=False)


def beside_measurements(rng, **columns):
    rows = len(next(iter(columns.values())))
    return named(rng.normal(50, 5, (rows, 2)).round(2)) | columns


def agreement(points, truth):
    labels = kb.kmeans(points.X, lab.weigh(points).k).labels
    return kb.adjusted_rand(labels, np.asarray(truth)[points.used])


# Columns


def test_an_id_is_left_out_and_named():
    result = clustered({"id": range(100, 700, 100), "score": [1, 9, 2, 8, 1, 9]}, 2)
    assert result.labels.tolist() == [0, 1, 0, 1, 0, 1]
    assert "id (looks like an ID)" in repr(result.points)


def test_a_saved_index_with_gaps_is_left_out():
    shuffled = data.penguins().dropna().sample(frac=1, random_state=0)
    assert "looks like an ID" in chosen(shuffled.to_csv()).left_columns["column 1"]


@pytest.mark.parametrize(
    "question", ["How would you rate this class?", "I keep up to date", "I like my zip code"]
)
def test_a_question_is_not_judged_by_its_last_word(rng, question):
    columns = {question: rng.integers(1, 6, 40), "The pace was right": rng.integers(1, 6, 40)}
    assert chosen(columns).names == list(columns)


def test_columns_that_are_not_measurements():
    n, rng = 30, np.random.default_rng(0)
    columns = {
        "pupil": (range(1, n + 1), "ID"),
        "studentID": (rng.integers(1000, 9999, n), "ID"),
        "agent": ([f"{3 * i:03}" for i in range(n)], "ID"),
        "学号": (rng.integers(1000, 9999, n), "ID"),
        "phone": (rng.integers(10**9, 10**10, n), "ID"),
        "Customer Key": (rng.integers(1000, 9999, n), "ID"),
        "Kundennr.": (rng.integers(1000, 9999, n), "ID"),
        "N° étudiant": (rng.integers(1000, 9999, n), "ID"),
        "Jersey Number": (rng.integers(1, 40, n), "ID"),
        "batch": ([5] * n, "same in every row"),
        "day": (pd.date_range("2024-01-01", periods=n), "dates"),
        "birth_year": (rng.integers(1990, 2010, n), "year"),
        "town": (["a", "b"] * 15, "text"),
        "smoker": ([0, 1] * 15, "category"),
        "cluster": ([0, 1, 2] * 10, "category"),
        "班级": ([1, 2, 3] * 10, "category"),
        "rare": ([1.5, 2.5] + [None] * 28, "mostly blank"),
    }
    found = objections(table_of({name: values for name, (values, _) in columns.items()}))
    assert {name: why for name, (_, why) in columns.items() if why not in found[name]} == {}


def test_numbers_among_many_different_words_are_names(rng):
    tickets = [f"{'PC ' * (row % 4 == 0)}{rng.integers(10**5)}" for row in range(200)]
    points = chosen(beside_measurements(rng, ticket=tickets))
    assert points.left_columns == {"ticket": "text"} and points.used.all()


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("dose", range(100, 700, 100)),
        ("age", range(18, 60)),
        ("mass_g", [1950, 1987, 2001, 2010, 2024]),
        ("population", [120_000, 340_500, 560_100, 990_000]),
        ("humidity", [40, 55, 61, 70]),
        ("years_of_service", [1, 5, 9, 30]),
        ("seed number", [40, 12, 33, 71]),
        ("lines_of_code", [400, 120, 330, 710]),
        ("hours on phone", [4, 1, 3, 7]),
    ],
)
def test_a_measurement_is_not_taken_for_an_id(name, values):
    assert objections(table_of({name: values, "other": values}))[name] == ""


@pytest.mark.parametrize(
    ("columns", "choices", "message"),
    [
        ({"a": list("wxyz")}, {}, r"No column.*a \(text\)"),
        ({"a": [1, 5, 2, 7]}, {"columns": ["b"]}, r"no column 'b'.*\['a'\]"),
        ({"a": [1, 5, 2, 7], "b": list("wxyz")}, {"columns": ["b"]}, "'w' on line 2"),
        (
            {"a": [1, 5, 2, 7]},
            {"scale": "big"},
            "scale must be 'standard', 'log', 'raw' or 'sphere'",
        ),
        ({"a": [1, 5, 2, 7]}, {"scale": "sphere"}, "latitude, and then longitude"),
        ({"a": [1, 5]}, {}, "at least 4"),
        ({"lat": [139, 135, 140, 141], "lon": [35, 34, 36, 37]}, {}, "line 2.*swap"),
    ],
)
def test_bad_choices(columns, choices, message):
    with pytest.raises(ValueError, match=message):
        lab.choose(table_of(columns), **choices)


@pytest.mark.parametrize(
    "name",
    ["Region", "wine_class", "Pclass", "Klasse", "tipo de suelo", "espèce", "группа", "品种"],
)
def test_a_class_is_known_by_name_and_can_be_put_back(rng, name):
    table = table_of(beside_measurements(rng, **{name: rng.integers(1, 4, 60)}))
    assert lab.choose(table).left_columns == {name: "looks like a code for a category"}
    assert lab.choose(table, ["m0", name]).X.shape == (60, 2)


@pytest.mark.parametrize("name", ["bedrooms", "children", "rating", "class size", "# of pets"])
@pytest.mark.parametrize("order", [np.sort, np.asarray])
def test_counts_and_ratings_are_measurements_even_when_sorted(rng, name, order):
    assert name in chosen(beside_measurements(rng, **{name: order(rng.integers(1, 6, 60))})).names


def test_a_code_with_an_unknown_name_shows_by_its_blocks(rng):
    columns = beside_measurements(rng, kiln=np.repeat([2, 1, 3], 20), pets=rng.integers(0, 4, 60))
    assert list(chosen(columns).left_columns) == ["kiln"]


@pytest.mark.parametrize("levels", [[1, 2, 3], [2, 4], [-1, 1], range(10)])
def test_a_class_at_either_end_of_a_file_with_no_names(rng, levels):
    X, classes = rng.normal(size=(3, 90)).round(2), rng.choice(levels, 90)
    assert list(chosen(headless(*X, classes)).left_columns) == ["column 4"]
    assert list(chosen(headless(classes, *X)).left_columns) == ["column 1"]


@pytest.mark.parametrize("levels", [[0, 1], [1, 2, 3, 4, 5], [-1, 0, 1], [4, 5]])
def test_a_table_of_ratings_or_of_yes_and_no_is_all_measurements(rng, levels):
    X = rng.choice(levels, (80, 4))
    for columns in (named(X), headless(*X.T)):
        assert chosen(columns).values.tolist() == X.tolist()


def test_a_row_number_may_repeat(rng):
    numbers = np.sort(rng.integers(1, 50, 60))
    columns = beside_measurements(rng, **{"#": rng.permutation(numbers), "No.": numbers})
    assert chosen(columns).names == ["m0", "m1"]


def test_a_dataframe_and_columns_to_exclude():
    points = lab.choose(data.penguins(), exclude="body_mass_g")
    assert points.names == ["bill_length_mm", "bill_depth_mm", "flipper_length_mm"]
    assert points.left_columns["body_mass_g"] == "excluded by choice"
    assert lab.choose(pd.DataFrame(np.eye(5) / 2), exclude=[0]).X.shape == (5, 4)
    with pytest.raises(ValueError, match="no column 'mass'"):
        lab.choose(data.penguins(), exclude=["mass"])


def test_gappy_columns_do_not_cost_most_of_the_rows(rng):
    X = rng.normal(50, 5, (200, 5)).round(1)
    X[:150, 0], X[:90, 1], X[130:, 2] = -999, np.nan, np.nan
    points = chosen(named(X))
    assert list(points.left_columns) == ["m0", "m1"] and len(points.X) == 130


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("class-in-last-column", ["column 1", "column 2"]),
        ("gym", ["lat pulldown", "long jump", "sprint", "squat"]),
        ("survey-three-headers", ["Q1", "Q2", "Q3"]),
        ("survey-words", ["I like maps", "I like proofs", "I like coding"]),
    ],
)
def test_the_columns_of_awkward_files(shared, name, names):
    points = lab.choose(shared / "failing-files" / f"{name}.csv")
    assert (points.names, points.scale, points.left_rows) == (names, "standard", {})


def test_words_read_as_ranks_are_said_to_be(rng):
    scale = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]
    points = chosen({question: rng.choice(scale, 40) for question in ("maps", "proofs")})
    assert "read as ranks" in repr(points) and "agree = 5" in repr(points)


# Places


@pytest.mark.parametrize(
    "pair",
    [
        ("lat", "long"),
        ("pickup_lat", "pickup_lng"),
        ("Latitude (N)", "Longitude"),
        ("纬度", "经度"),
    ],
)
def test_a_table_of_places_goes_on_the_sphere(rng, pair):
    lat, lon, depth, magnitude = rng.uniform(1, 9, (4, 50))
    points = chosen({"depth": depth, pair[1]: lon, pair[0]: lat, "mag": magnitude.round()})
    assert (points.scale, points.names, points.place) == ("sphere", [*pair], [*pair])


def test_a_survey_with_places_is_about_its_answers(rng):
    lat, lon = rng.uniform(1, 9, (2, 50))
    points = chosen({"lat": lat, "lon": lon} | named(rng.integers(1, 6, (50, 3))))
    assert (points.names, points.place) == (["m0", "m1", "m2"], ["lat", "lon"])


def test_metres_named_like_degrees_are_plain_numbers(rng):
    points = chosen(dict(zip(["lat", "lon"], rng.normal(5e5, 1e4, (2, 50)))))
    assert (points.scale, points.place) == ("standard", [])


def test_rows_that_are_no_place_or_a_lone_one(rng):
    places = rng.normal([45, -122], 1, (100, 2))
    places[:15], places[15:30], places[30, 1] = 0, -999, 122
    columns = dict(zip(["lat", "lon"], places.T))
    assert list(chosen(columns).left_rows) == list(range(31))
    assert list(chosen(columns, keep_outliers=True).left_rows) == list(range(30))


def test_places_across_the_date_line():
    rng = np.random.default_rng(0)
    lon = np.r_[rng.normal(180, 1, 40), rng.normal(160, 1, 40)]
    result = clustered({"Lng": (lon + 180) % 360 - 180, "Lat": rng.normal(-17, 1, 80)})
    assert result.labels.tolist() == [0] * 40 + [1] * 40
    assert abs(result.centres[0, 1]) > 179


def test_places_spread_evenly_over_the_globe_have_no_clusters():
    lat, lon = kb.sphere.to_places(np.random.default_rng(0).normal(size=(300, 3))).T
    assert clustered({"lat": lat, "lon": lon}).k == 1


# Rows


@pytest.mark.parametrize(
    ("name", "low", "high", "marks"),
    [
        ("temp", -20, 35, [-999]),
        ("temp", -20, 35, [-99.9]),
        ("temp", -20, 35, [-9999, 9999]),
        ("depth", 0, 600, [999]),
        ("age", 18, 80, [-1]),
        ("visits", 0, 60, [-1]),
        ("answer", 1, 5, [99]),
        ("answer", 1, 5, [98, 99]),
        ("answer", 1, 5, [9]),
        ("answer", 1, 5, [-9, -8]),
        ("answer", 1, 5, [-1]),
        ("ozone", 0, 150, [-200]),
        ("price", 5, 50, [9999]),
        ("BloodPressure", 50, 110, [0]),
    ],
)
def test_marks_are_left_out_and_named(rng, name, low, high, marks):
    values = np.r_[np.resize(marks, 24), rng.integers(low, high + 1, 176)]
    table = table_of(beside_measurements(rng, **{name: values}))
    points = lab.choose(table)
    assert list(points.left_rows) == list(range(24))
    assert float(points.left_rows[0].split()[0]) == marks[0]
    assert f"in {name} seems to mean no data: lines 2, " in repr(points)
    assert lab.choose(table, keep_outliers=True).used.all()


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("oxygen", range(90, 100)),
        ("oxygen", [95, 96, 97, 99]),
        ("score", range(40, 100)),
        ("frost", range(-9, 6)),
        ("frost", range(-1, 25)),
        ("mood", [-1, -1, -1, -1, 0, 1]),
        ("phone", [199, 249, 299, 399, 999]),
        ("price", [*range(20, 70), 99, 99]),
        ("spent", [0] * 5 + [*range(40, 60)]),
        ("age", range(12)),
    ],
)
def test_true_values_that_look_like_marks_stay(rng, name, values):
    points = chosen(beside_measurements(rng, **{name: rng.choice(values, 200)}))
    assert name in points.names and points.left_rows == {}


def test_a_spike_of_nines_among_true_values(rng):
    values = np.r_[[9999] * 20, rng.lognormal(9, 1, 280).round()]
    assert list(chosen({"income": values}).left_rows) == list(range(20))
    assert chosen({"price": values}).left_rows == {}


def test_one_mark_does_not_cost_a_long_tail_its_logs(rng):
    points = chosen({"income": np.r_[-1, rng.lognormal(8, 1, 99).round()]})
    assert list(points.left_rows) == [0] and points.logs == {"income": 0}


def test_three_far_rows_are_named_and_can_be_put_back(rng):
    X = np.r_[rng.normal(size=(157, 2)), [[30, 30], [31, 29], [29, 32]]].round(1)
    points = chosen(named(X))
    assert list(points.left_rows) == [157, 158, 159] and lab.weigh(points).k == 1
    assert "line 159 (m0 = 30" in repr(points) and points.logs == {}
    assert chosen(named(X), keep_outliers=True).used.all()


@pytest.mark.parametrize(("rows", "width"), [(15, 2), (90, 30), (3_000, 4)])
def test_a_slipped_decimal_point(rng, rows, width):
    X = rng.normal(50, 8, (rows, width))
    X[7, 1] *= 100
    points = chosen(named(X))
    assert list(points.left_rows) == [7] and points.logs == {}


def test_an_outlier_takes_no_centroid_from_the_groups():
    X, truth = data.blobs([[0, 0], [12, 0], [6, 12]], 100)
    assert agreement(chosen(named(np.r_[X, [[900, 900]]])), [*truth, 0]) == 1


def test_a_row_that_is_far_only_in_combination(rng):
    X = rng.normal(size=(200, 1)) + rng.normal(0, 0.1, (200, 3))
    X[5] = [2, -2, 0]
    assert list(chosen(named(X)).left_rows) == [5]


@pytest.mark.parametrize("rows", [5, 12, 60, 1_000])
def test_clean_tables_lose_next_to_no_rows(rng, rows):
    draws = [rng.normal, rng.uniform, rng.lognormal, rng.exponential, rng.logistic, rng.poisson]
    tables = [named(draw(size=(rows, width))) for draw in draws for width in (2, 5, 10)]
    lost = sum(len(chosen(table, columns=list(table)).left_rows) for table in tables)
    assert lost <= 0.01 * rows * len(tables) and lost <= 2


@pytest.mark.parametrize("rows", [100, 2_000])
@pytest.mark.parametrize("apart", [10, 1_000])
def test_a_dozen_rows_together_are_a_group_on_a_plain_scale(rng, rows, apart):
    X = rng.normal(10, 1, (rows, 2))
    X[:12] += apart
    points = chosen(named(X))
    assert points.used.all() and points.logs == {}


def test_a_heap_far_outside_a_column_with_true_negatives_is_a_mark(rng):
    points = chosen({"temperature": np.r_[[-200] * 30, rng.normal(10, 9, 270).round(1)]})
    assert list(points.left_rows) == list(range(30)) and lab.weigh(points).k == 1


def test_zeros_under_a_long_tail_of_a_body_measurement_are_marks(rng):
    points = chosen({"Insulin": np.r_[[0] * 60, rng.lognormal(4.8, 0.7, 240).round()]})
    assert list(points.left_rows) == list(range(60))


@pytest.mark.parametrize(
    ("labels", "left"),
    [
        ({17: "Average", 18: "Max", 19: "Std. dev."}, [17, 18, 19]),
        ({0: "Points Possible", 19: "Class average"}, [0, 19]),
        ({19: "Max"}, []),
        ({5: "Mean", 9: "Total Recall"}, []),
    ],
)
def test_rows_that_sum_up_others(rng, labels, left):
    names = [labels.get(row, f"pupil {row}") for row in range(20)]
    assert list(chosen(beside_measurements(rng, name=names)).left_rows) == left


def test_subtotals(rng):
    rows = []
    for region in "ABCDEF":
        shops = rng.integers(400, 700, (4, 2))
        rows += [*([region, *shop] for shop in shops), [f"{region} Total", *shops.sum(axis=0)]]
    points = chosen(pd.DataFrame(rows, columns=["region", "sales", "costs"]))
    assert list(points.left_rows) == list(range(4, 30, 5))


# Scale and verdict


@pytest.mark.parametrize("rows", [50, 100])
def test_a_long_tail_is_seen_in_a_small_table_and_a_far_group_is_none(rng, rows):
    tails = [chosen({"x": rng.lognormal(0, 1.2, rows)}).scale for _ in range(20)]
    far = [rng.normal(10, 2, rows) + 30 * (np.arange(rows) < rows / 4) for _ in range(20)]
    assert tails.count("log") >= 19 and {chosen({"x": x}).scale for x in far} == {"standard"}


def test_like_columns_share_a_scale(rng):
    for _ in range(20):
        people = rng.lognormal(15, 0.8, (30, 1)) * rng.lognormal(0, 0.1, (30, 8))
        assert len(chosen(named(people), keep_outliers=True).logs) in (0, 8)


def test_a_few_refunds_do_not_cost_a_tail_its_logs(rng):
    spent = np.r_[-40, -3, 0, rng.lognormal(5, 1.3, 400)]
    points = chosen({"spent": spent}, keep_outliers=True)
    assert points.scale == "log" and (points.X[:, 0].argsort() == spent.argsort()).all()


def test_the_test_and_the_fit_share_the_logs(shared):
    points = lab.choose(shared / "failing-files" / "spending.csv")
    assert (points.scale, points.logs) == ("log", {"food": 0, "tools": 0})
    assert np.allclose(points.X, kb.standardize(np.log(points.values)))
    assert "On a log scale: food, tools" in repr(points)
    assert np.bincount(lab.cluster(lab.weigh(points)).labels) == pytest.approx([100, 100], abs=5)


@pytest.mark.parametrize("scale", ["standard", "raw"])
def test_with_no_logs_the_verdict_takes_none_either(rng, scale):
    truth = np.arange(300) % 2
    columns = {"sales": np.exp(rng.normal(6 * truth, 1) * 2)}
    assert agreement(chosen(columns), truth) > 0.9
    points = chosen(columns, scale=scale)
    assert points.logs == {} and lab.weigh(points).found.logged == ()


@pytest.mark.parametrize("zero", [0, 1e-17])
@pytest.mark.parametrize("unit", [1e-200, 1, 1e200])
def test_logs_do_not_tear_zeros_from_a_tail(rng, zero, unit):
    values = np.r_[[zero] * 30, rng.lognormal(0, 1.5, 270)] * unit
    points = chosen({"spent": values})
    assert points.logs["spent"] > 0 and points.used.all() and lab.weigh(points).k == 1


def test_a_wide_table_is_weighed_on_fewer_rows(rng, monkeypatch):
    monkeypatch.setattr("kmeansbook.teach.lab.evidence.NUMBERS", 2_400)
    truth = rng.integers(2, size=3_000)
    evidence = lab.weigh(chosen(named(rng.normal(12 * truth[:, None], 1, (3_000, 2)))))
    found = evidence.found
    assert kb.adjusted_rand(found.labels, truth[found.rows]) == 1
    assert abs(np.corrcoef(found.border.positions, truth[found.border.rows])[0, 1]) > 0.9
    assert "1,200 of the 3,000 rows" in repr(evidence)


def test_tables_that_need_no_logs_get_none_unless_asked():
    wine = datasets.load_wine(as_frame=True).data
    for frame in (
        data.penguins(),
        data.wheat_seeds(),
        datasets.load_iris(as_frame=True).data,
        wine,
    ):
        points = lab.choose(frame)
        assert points.scale == "standard" and "far" not in str(points.left_rows)
    assert "proline" in lab.choose(wine, scale="log").logs
    assert "No logs are taken" in repr(chosen({"x": [-5, 1, 2, 90]}, scale="log"))


@pytest.mark.parametrize(
    ("name", "k"), [("two-groups-three-noise", 2), ("minus-999", 1), ("spending", 2)]
)
def test_the_verdict_on_files_that_fool_the_gap(shared, name, k):
    assert lab.weigh(lab.choose(lab.open_table(shared / "failing-files" / f"{name}.csv"))).k == k


def test_many_groups_are_counted_unless_max_k_forbids():
    X, _ = data.blobs([[9 * (j % 4) + j // 4, 9 * (j // 4)] for j in range(12)], 40)
    points = lab.choose(table_of(dict(zip("xy", X.T))))
    assert lab.weigh(points).k == 12
    limited = lab.weigh(points, max_k=5)
    assert limited.k <= 5 and "12 groups, but max_k is lower" in repr(limited)


@pytest.mark.parametrize("width", [1, 3])
def test_rounding_and_long_tails_are_not_clusters(width):
    rng = np.random.default_rng(0)

    def suggested(X):
        return lab.weigh(lab.choose(table_of(dict(zip("xyz", X))))).k

    shape, rich = (width, 300), np.arange(300) < 30
    assert suggested(rng.integers(1, 6, shape)) == suggested(rng.lognormal(size=shape)) == 1
    assert suggested(rng.integers(1, 3, shape) + 3 * (np.arange(300) % 2)) > 1
    assert suggested(rng.normal(10, 2, shape) + 30 * rich) == 2


@pytest.mark.parametrize("mean", [8, 90])
def test_a_heap_of_full_marks_or_zeros_is_not_a_cluster(mean):
    rng = np.random.default_rng(0)

    def weighed(X):
        return lab.weigh(lab.choose(table_of(dict(zip("xyz", X.clip(0, 100).round())))), max_k=5)

    one_class = weighed(mean + rng.normal(0, 12, 300) + rng.normal(0, 6, (3, 300)))
    assert one_class.k == 1
    assert weighed(np.resize([50, mean], 300) + rng.normal(0, 7, (3, 300))).k == 2
    non_spenders = weighed(rng.normal(50, 8, (1, 300)) * (np.arange(300) >= 100))
    assert non_spenders.k == 2
