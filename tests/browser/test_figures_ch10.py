import io
import re

import numpy as np
import pytest
from driving import explorers
from handling import Figure, drag, middle, show_all
from PIL import Image, ImageOps
from playwright.sync_api import expect
from stepping import set_slider, shown_sse

import kmeansbook as kb
from kmeansbook.teach import data
from kmeansbook.teach.figures.ch10 import saved
from support import ROOT

CHAPTER = "10-better-faster-bigger"
COFFEE = data.photograph()
SMALL = Image.fromarray(COFFEE[::8, ::8])  # few enough pixels for the figure to use them all


class Photo(Figure):
    def settle(self):
        expect(self.box.locator(".kb-panels")).to_have_attribute("aria-busy", "false")
        return self

    def choose(self, content, name="mine.png"):
        if isinstance(content, Image.Image):
            content = saved(content, "png")
        with self.page.expect_file_chooser() as choosing:
            self.button("Choose a photo").press("Enter")
        file = {"name": name, "mimeType": "image/png", "buffer": content}
        choosing.value.set_files(content if hasattr(content, "stat") else file)
        return self.settle()

    def slide(self, k):
        self.box.get_by_role("slider").fill(str(k))
        return self.settle()

    def save(self):
        with self.page.expect_download() as saving:
            self.button("Save").click()
        self.saved_as = saving.value.suggested_filename
        return Image.open(io.BytesIO(saving.value.path().read_bytes()))

    def canvases(self):
        return self.box.locator("canvas").evaluate_all("all => all.map(each => each.toDataURL())")

    @property
    def palette(self):
        label = self.box.locator(".kb-palette").get_attribute("aria-label")
        return np.array(re.findall(r"(\d+) (\d+) (\d+)", label), dtype=float)


@pytest.fixture
def figure(page, site):
    return Photo.opened(page, site, CHAPTER, "ch10_own_photo").settle()


def assert_it_is_painted_as_the_library_would(figure, pixels):
    pixels, palette = np.reshape(pixels, (-1, 3)), figure.palette
    painted = palette[kb.nearest(pixels, palette)]
    assert np.array_equal(np.reshape(figure.save().convert("RGB"), (-1, 3)), painted)
    sse = ((pixels - painted) ** 2).sum()
    assert figure.numbers("SSE is #") == [sse]
    return sse


def test_it_opens_on_the_books_photograph_and_follows_the_slider(figure):
    pixels, slider = COFFEE.reshape(-1, 3), figure.box.get_by_role("slider")
    assert figure.state["k"] == 16
    for touch in (None, "keys", False, True):
        before = figure.state["k"]
        if touch == "keys":
            slider.press("Home")
        elif touch is not None:
            figure.in_view(slider)
            x, y = middle(slider)
            left = slider.bounding_box()["x"] + 8
            thumb = left + (before - 2) / 30 * 2 * (x - left)
            drag(figure.page, (thumb, y), (thumb + 110, y), touch)
        k = figure.settle().state["k"]
        assert len(figure.palette) == k and (touch is None or k != before)
        sse = assert_it_is_painted_as_the_library_would(figure, pixels)
        assert sse < 1.06 * kb.lloyd(pixels, figure.palette, progress=False).sse
        bits = np.ceil(np.log2(k))
        small = bits * len(pixels) + 24 * k
        sizes = [720, k, bits, round(small / 8000), round(24 * len(pixels) / small, 1)]
        assert figure.numbers("take # kB.*With # colours.*takes # bit.*take # kB: # times") == sizes


def test_each_colour_is_the_mean_of_its_pixels(figure):
    figure.choose(SMALL)
    for k in (2, 5):
        assert_it_is_painted_as_the_library_would(figure.slide(k), SMALL)
        end = kb.lloyd(np.reshape(SMALL, (-1, 3)), figure.palette).centroids
        assert np.abs(end[kb.nearest(figure.palette, end)] - figure.palette).max() < 1.5


@pytest.mark.parametrize("columns", [1, 3, 7])
def test_the_browsers_loop_is_the_librarys_for_any_number_of_columns(page, columns):
    loop = (ROOT / "lib/kmeansbook/teach/playground/loop.js").read_text(encoding="utf-8")
    X = np.random.default_rng(columns).normal(size=(200, columns))
    for kind in ("box", "sample", "plus"):
        start, *frames = page.evaluate(
            f"""([X, kind]) => {{ {loop.replace("export ", "")}
              return [...halfSteps(X, makeStart(X, 6, kind, 1))].map(f => [f.centroids, f.sse]);
            }}""",
            [X.tolist(), kind],
        )
        steps = list(kb.steps(X, start[0]))
        assert [sse for _, sse in frames] == pytest.approx([step.sse for step in steps])
        assert np.allclose(frames[-1][0], steps[-1].centroids)


def test_the_file_never_leaves_the_browser_and_its_name_stays_text(figure):
    figure.page.wait_for_load_state("networkidle")
    asked = []
    figure.page.context.on("request", note := lambda request: asked.append(request.url))
    name = "<img src=x> **$a$** 豆.png"
    figure.choose(SMALL, name).slide(3).save()
    figure.page.context.remove_listener("request", note)
    assert [url for url in asked if not url.startswith("blob:")] == []  # a blob is in memory
    assert figure.box.locator(".kb-panel-title").first.text_content() == name
    assert figure.box.locator("img").count() == 0 and "never leaves" in figure.box.inner_text()
    assert figure.saved_as.endswith("豆-3-colours.png")


def test_a_bad_file_gets_a_message_and_leaves_the_last_picture(figure, tmp_path):
    before = figure.choose(SMALL).canvases()
    png, jpeg = saved(SMALL, "png"), saved(Image.fromarray(COFFEE), "jpeg")
    with (heavy := tmp_path / "heavy.jpg").open("wb") as file:
        file.truncate(50_000_001)
    for content, words in [
        (b"", "is empty"),
        (b"length,width\n1,2\n", "not a picture"),
        (png[: len(png) // 2], "damaged"),
        (jpeg[: len(jpeg) // 2], "damaged"),
        (png[:200] + bytes(500) + png[700:], "damaged"),
        (Image.new("RGBA", (5, 5)), "no colours"),
        (heavy, "over 50 MB"),
        (Image.new("1", (11_000, 11_000)), "over 120 million pixels"),
    ]:
        assert words in figure.choose(content, "bad.png").words
        assert figure.canvases() == before and "bad.png" not in figure.box.inner_text()
    assert "still here" not in figure.slide(3).words
    figure.button("Start again").click()
    assert figure.settle().numbers("# × # pixels.*With # colours") == [600, 400, 16]


def test_a_photograph_is_turned_as_its_camera_says(figure):
    blocks = np.random.default_rng(0).integers(256, size=(2, 3, 3), dtype=np.uint8)
    image = Image.fromarray(blocks.repeat(32, axis=0).repeat(32, axis=1))
    for orientation in (3, 5, 6, 8):
        (exif := Image.Exif())[0x0112] = orientation
        file = saved(image, "jpeg", exif=exif, quality=95, subsampling=0)
        upright = np.array(ImageOps.exif_transpose(Image.open(io.BytesIO(file))), dtype=float)
        assert np.abs(upright - figure.choose(file).save().convert("RGB")).max() < 6


def test_clear_pixels_stay_clear_and_take_no_colour(figure):
    pixels = [[[9, 200, 9, 0], [255, 0, 0, 255], [0, 0, 0, 51], [255, 0, 0, 255]]]
    image = figure.choose(Image.fromarray(np.uint8(pixels))).slide(2).save().convert("RGBA")
    red = [255, 0, 0, 255]
    assert np.array(image).tolist() == [[[255, 255, 255, 0], red, [204, 204, 204, 255], red]]
    assert figure.numbers("With # colours, a pixel takes # bits.*stay clear.*on white") == [2, 2]


def test_a_grey_picture_stays_grey_and_counts_eight_bits(figure):
    grey = Image.fromarray(COFFEE).convert("L")
    assert_it_is_painted_as_the_library_would(figure.choose(grey), grey.convert("RGB"))
    assert not np.ptp(figure.palette, axis=1).any()
    assert figure.numbers("at # bits each take # kB.*: # times") == [8, 240, 2]


def test_a_picture_with_fewer_colours_than_k_keeps_them_all(figure):
    flag = np.zeros((300, 400, 3), dtype=np.uint8)
    flag[:150], flag[211, 77] = (0, 90, 200), (255, 255, 0)  # one pixel, which a sample would miss
    for pixels, count in [(flag, 3), (flag[:1, :1], 1)]:
        figure.choose(Image.fromarray(pixels))
        assert assert_it_is_painted_as_the_library_would(figure, pixels) == 0
        assert figure.numbers("only # colour") == [count]
    assert "no real saving" in figure.words


def test_a_large_photograph_is_shrunk_and_the_page_answers_meanwhile(figure):
    figure.choose(saved(Image.fromarray(COFFEE).resize((3600, 2400)), "jpeg"))
    assert figure.numbers("# × # pixels.*from # × #") == [1600, 1067, 3600, 2400]
    turns = figure.body.evaluate(
        """async body => {
          body.state.k = 32;
          body.figure.redraw();
          let turns = 0;
          do { await new Promise(next => setTimeout(next)); turns++; }
          while (body.figure.panels.ariaBusy === 'true');
          return turns;
        }"""
    )
    assert turns > 2
    for k in (30, 9, 4):  # faster than it can follow
        figure.box.get_by_role("slider").fill(str(k))
    assert len(figure.settle().palette) == 4


def test_the_explore_steps_show_what_the_answers_say(page, site):
    show_all(page)
    page.goto(f"{site}/notebooks/{CHAPTER}.html")
    photo, swaps = explorers(page)
    colours, sse, light = COFFEE[::3, ::3].reshape(-1, 3), {}, {}
    for k in (2, 3, 4, 8, 16, 32):
        set_slider(photo, "K", k)
        run = kb.lloyd(colours, kb.plus_plus_start(colours, k, 0))
        sse[k], light[k] = shown_sse(photo), run.centroids.mean(axis=1)
        assert sse[k] == pytest.approx(run.sse)
    assert np.ptp(light[2]) > 80 and light[3].min() < 30 < light[2].min()
    assert light[3].max() < 200 < light[4].max()
    assert (np.diff([sse[2**power] for power in range(1, 6)], 2) > 0).all()

    edges = photo.locator(".kb-size svg > *").evaluate_all(
        "all => all.map(marker => getComputedStyle(marker).stroke)"
    )
    assert len(edges) == 32 and "none" not in edges  # or a near-white marker would vanish

    set_slider(photo, "K", 8)
    ends = [shown_sse(set_slider(photo, "seed", seed)) for seed in range(5)]
    assert 1.03 < max(ends) / min(ends) < 1.1

    trace = [shown_sse(set_slider(swaps, "step", 0))]
    sizes = [int(size) for size in swaps.locator(".kb-size").all_inner_texts()]
    assert min(sizes) < 15 and max(sizes) > 25  # each group has 15 points
    while "search ends" not in swaps.inner_text():
        trace.append(shown_sse(set_slider(swaps, "step", len(trace))))
    assert len(trace) > 1 and (np.diff(trace) < 0).all()
    assert {shown_sse(set_slider(swaps, "seed", seed)) for seed in range(8)} == {trace[-1]}
