import numpy as np
import pytest
import shapely
from driving import explorers, play_until
from handling import Figure, drag, middle, show_all
from stepping import set_slider, shown_sse

import kmeansbook as kb
from kmeansbook import sphere
from kmeansbook.teach import data, maps

CHAPTER = "07-on-the-sphere"
NAMES = ["Mean of the degrees", "Normalised mean", "True centre"]


@pytest.fixture
def figure(page, site):
    return Figure.opened(page, site, CHAPTER, "ch07_globe")


def arrange(figure, places=None, above=None):
    change = {"places": places, "above": above}
    change = {key: np.array(value).tolist() for key, value in change.items() if value is not None}
    figure.body.evaluate(
        "(body, change) => { Object.assign(body.state, change); body.figure.redraw() }", change
    )


def said(figure):
    """Each centre's place, and its SSE in million km²."""
    return np.array([figure.numbers(rf"{name}: \(#°,\s#°\), SSE\s#") for name in NAMES])


def assert_the_centres_are_the_librarys(figure):
    places = np.array(figure.state["places"], dtype=float)
    normalised = sphere.to_places(sphere.to_vectors(places).mean(axis=0))
    centres = [places.mean(axis=0), normalised, sphere.centre(places)]
    for (lat, lon, sse), centre in zip(said(figure), centres):
        assert sphere.distance(lat, lon, *centre) < 8, places  # the rounding to 0.1°
        assert sse == pytest.approx(sphere.squared_arc(places, centre).sum() / 1e6, abs=0.051)


def seen_at(figure, place):
    """The x, y and depth on the globe of a place, or of each of many."""
    (lat, lon), arrow = figure.state["above"], sphere.to_vectors(np.array(place, dtype=float))
    front, east = sphere.to_vectors(np.array([[lat, lon], [0, lon + 90]]))
    return arrow @ np.transpose([east, np.cross(front, east), front])


def move_c(figure, place, touch=False):
    figure.in_view(figure.box.locator(".kb-plot").first)
    grip = figure.box.get_by_role("button", name="place C", exact=True)
    drag(figure.page, middle(grip), figure.pixel(seen_at(figure, place)[:2]), touch)
    assert sphere.distance(*figure.state["places"][2], *place) < 120


def test_the_three_centres_are_the_librarys_anywhere_on_earth(figure):
    assert_the_centres_are_the_librarys(figure)
    for arrows in np.random.default_rng(0).normal(size=(15, 3, 3)):
        arrange(figure, sphere.to_places(arrows).round())
        assert_the_centres_are_the_librarys(figure)


@pytest.mark.parametrize("touch", [False, True])
def test_only_the_mean_of_the_degrees_jumps_at_the_date_line_and_the_pole(figure, touch):
    for near, far in [((32, 178), (32, -178)), ((86, -170), (86, 10))]:
        move_c(figure, near, touch)
        before = said(figure)
        move_c(figure, far, touch)
        assert_the_centres_are_the_librarys(figure)
        jumps = sphere.distance(*before.T[:2], *said(figure).T[:2])
        assert jumps[0] > 3000 and jumps[1:].max() < 400


def test_keys_carry_a_place_over_the_pole_and_round_the_world(figure):
    figure.box.get_by_role("button", name="place C", exact=True).focus()
    for _ in range(7):
        figure.page.keyboard.press("Shift+ArrowUp")
    assert abs(figure.state["places"][2][1]) < 90  # it began at 170°
    lat, lon = figure.state["places"][0]
    figure.button("place A on the map").focus()
    for _ in range(36):
        figure.page.keyboard.press("Shift+ArrowRight")
    assert figure.state["places"][0] == [lat, lon - 180]
    assert seen_at(figure, (lat, lon - 180))[2] > 0
    assert_the_centres_are_the_librarys(figure)


def test_a_place_on_the_far_side_can_be_reached(figure):
    first = figure.state
    for _ in range(2):
        drag(figure.page, figure.pixel([0.8, -0.6]), figure.pixel([-0.8, -0.6]))
    assert figure.state["places"] == first["places"]
    assert seen_at(figure, first["places"][1])[2] < 0 and "far side" in figure.words
    figure.button("place B, on the far side").click()
    assert figure.state["above"] == first["places"][1]
    figure.drag("place B on the map", [-60, -30], plot=1)
    assert figure.state["places"][1] == pytest.approx([-30, -60], abs=1)
    assert seen_at(figure, (-30, -60))[2] > 0


@pytest.mark.parametrize(
    ("places", "words"),
    [
        (
            [[0, 0], [0, 120], [0, -120]],
            ["Normalised mean: none", "places tie. One is the", "Pole"],
        ),
        ([[0, 0], [0, 0], [0, 180]], ["Normalised mean: (0.0°", "several places tie"]),
        ([[90, 0], [-90, 0], [90, 50]], ["mean: the North Pole", "several places tie"]),
        ([[80, 0], [80, 120], [80, -120]], ["True centre: the North Pole"]),
        ([[-5, 7]] * 3, ["True centre: (−5.0°, 7.0°), SSE 0.0"]),
    ],
)
def test_it_says_when_a_centre_is_missing_or_not_alone(figure, places, words):
    arrange(figure, places)
    assert all(each in figure.words.replace("\xa0", " ") for each in words), figure.words
    places = np.array(places, dtype=float)
    least = sphere.squared_arc(places, sphere.centre(places)).sum() / 1e6
    assert figure.numbers(r"True centre.*?SSE\s#") == pytest.approx([least], abs=0.051)


def test_land_is_drawn_where_land_is_from_every_side(figure):
    land, rng = shapely.union_all(maps.layer("land")), np.random.default_rng(0)
    places = sphere.to_places(rng.normal(size=(400, 3)))
    dry = shapely.contains_xy(land, places[:, 1], places[:, 0])
    # The first four look straight through the Earth at a continent.
    for above in [(90, 0), (-45, -100), (-10, -160), (10, 120), (0, 20), (-90, 0), (42, 168)]:
        arrange(figure, above=above)
        spots = seen_at(figure, places)
        filled = figure.box.locator(".kb-plot path").first.evaluate(
            "(path, spots) => spots.map(([x, y]) => path.isPointInFill(new DOMPoint(x, y)))",
            (1000 * spots).tolist(),
        )
        assert (filled == dry)[spots[:, 2] > 0.1].mean() > 0.95, above


def test_the_explore_steps_show_what_the_answers_say(page, site):
    show_all(page)
    page.goto(f"{site}/notebooks/{CHAPTER}.html")
    world, portland = explorers(page)
    play_until(world, ".kb-total", "none yet")
    world.get_by_role("button", name="Play or pause").click()
    set_slider(world, "step", "end")

    cities = data.large_cities()[["lat", "lon"]].to_numpy()
    american, edge = cities[:, 1] < -30, np.column_stack([np.arange(-89, 90), np.full(179, 180)])
    for seed in range(6):
        set_slider(world, "seed", seed)
        start = kb.sample_start(cities, 5, seed)
        run = sphere.kmeans(lat=cities[:, 0], lon=cities[:, 1], start=start)
        assert shown_sse(world) == pytest.approx(run.sse)
        history = [step.sse for step in kb.steps(cities, start, geometry=sphere.GEOMETRY)]
        assert np.diff(history).max() < 1
        named = [[48.9, 2.4], [6.5, 3.4], [35.7, 139.7], [-33.9, 151.2]]
        paris, lagos, tokyo, sydney = run.predict(named)
        assert {tokyo, sydney} <= set(run.predict(edge))
        assert np.array_equal(run.labels == run.labels[american][0], american)
        assert (paris == lagos) == (seed in (0, 1, 4)) == (tokyo != sydney)

    ends = []
    for seed in range(10):
        set_slider(portland, "seed", seed)
        ends.append(shown_sse(portland))
    assert round(max(ends) / min(ends), 2) == 1.09
