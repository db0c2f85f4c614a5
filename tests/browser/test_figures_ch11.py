import re

import pandas as pd
from driving import explorers, handle
from playwright.sync_api import expect
from stepping import set_slider, shown_sse

from kmeansbook.teach import lab


def test_the_explore_steps_in_order(page, site):
    page.goto(f"{site}/notebooks/11-your-own-data.html")
    (explorer,) = explorers(page)

    def ends(k):
        set_slider(explorer, "K", k)
        seeds = 1 + int(float(handle(explorer, "seed").get_attribute("aria-valuemax")))
        found = []
        for seed in range(seeds):
            found.append(shown_sse(set_slider(explorer, "seed", seed)))
            assert "Finished" in explorer.locator(".kb-caption").inner_text()
        return found

    two, three, eight = ends(2), ends(3), ends(8)
    assert len(set(two)) == 1 and max(three) > 1.1 * min(three)
    assert len(set(eight)) >= len(eight) - 2


def test_a_point_tells_its_row_on_hover_and_on_focus(page, site):
    page.goto(f"{site}/notebooks/11-your-own-data.html#step-5-look-and-describe")
    picture = page.locator("figure", has_text="by bill_length_mm and body_mass_g")
    told, birds = picture.get_by_role("status"), pd.read_csv(lab.PENGUINS)

    picture.locator("kb-pointing").press("End")
    expect(told).to_contain_text(f"line {birds['bill_length_mm'].idxmax() + 2},")
    page.keyboard.press("ArrowLeft")
    expect(told).to_contain_text(f"line {birds['bill_length_mm'].nlargest(2).index[1] + 2},")

    dots = picture.locator("[data-row]")
    heights = dots.evaluate_all("all => all.map(dot => dot.getBoundingClientRect().y)")
    dots.nth(heights.index(min(heights))).hover(force=True)
    expect(told).to_contain_text(f"line {birds['body_mass_g'].idxmax() + 2},")
    expect(told).to_contain_text("body_mass_g: 6300")


def test_the_report_prints_on_two_pages_with_its_pictures(page, tmp_path):
    result = lab.cluster(lab.weigh(lab.choose(lab.PENGUINS)), 3)
    result.explained("Li", *["Some words of my own. " * 10] * 3).save(tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    sizes = [each.bounding_box() for each in page.locator("svg[role=img]").all()]
    assert len(sizes) == 6 and all(size["width"] > 150 and size["height"] > 60 for size in sizes)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 2
