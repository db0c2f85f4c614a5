import re

import numpy as np
import pytest
from driving import explorers
from handling import Figure
from playwright.sync_api import expect
from stepping import set_slider, shown_sse

import kmeansbook as kb


def test_the_ruler_finds_the_variances_of_pca(page, site):
    figure = Figure.opened(page, site, "08-pca-study", "ch08_ruler")
    centred = np.array(figure.given["centred"])
    for number, angle in enumerate(np.random.default_rng(0).integers(360, size=6)):
        ruler = np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
        figure.drag("the end of the ruler", 3 * ruler, touch=number % 2)
        variance = np.var(centred @ ruler, ddof=1)
        assert figure.numbers("At #°.*variance #") == [angle % 180, round(variance, 2)]

    components = kb.pca(centred)
    for axis, share, word in zip(components.axes, components.shares, ["wider", "narrower"]):
        figure.drag("the end of the ruler", 3 * axis)
        assert figure.numbers(f"#%.*No angle is {word}") == pytest.approx([100 * share], abs=0.5)


def test_the_explore_steps_in_order(page, site):
    page.goto(f"{site}/notebooks/08-pca-study.html")
    (explorer,) = explorers(page)
    notes, seen = explorer.locator(".kb-notes"), []
    for p in (2, 5, 10, 20, 30):
        kept = shown_sse(set_slider(explorer, "p", p))
        ringed, whole = re.search(
            r"(?s)Ringed: (\d+).*reduced run (\S+)", notes.inner_text()
        ).groups()
        seen.append([int(ringed), kept, float(whole.replace(",", ""))])
    ringed, kept, whole = np.transpose(seen)
    assert list(ringed > 0) == [True, True, False, False, False]
    assert kept.argmin() == whole.argmax() == 0

    for name, value in [("p", 10), ("R", 0.5), ("step", 1)]:
        set_slider(explorer, name, value)
    expect(notes).to_contain_text("Ringed: 9 points")
    explorer.get_by_role("button", name="Play or pause").click()
    expect(explorer.locator(".kb-caption")).to_contain_text("Finished")
    expect(notes).to_contain_text("Ringed: 32 points")
