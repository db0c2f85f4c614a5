import numpy as np
import pytest
from driving import drag, explorers, handle
from handling import Figure
from playwright.sync_api import expect

import kmeansbook as kb
from kmeansbook.teach import data

CHAPTER = "02-four-step-loop"
WAYS = [("to the left", "to the right"), ("lower", "higher")]


def assign(figure, points, step, how):
    """Answer for each point, first wrongly. Returns the letters of those that changed cluster."""
    changed = ""
    for letter, point, label in zip("ABCDEF", points, step.labels):
        for cluster in (1 - label, label):
            assert f"nearer to {letter}" in figure.words
            if how == "keys":
                figure.button(f"centroid {cluster}").press("Enter")
            elif how == "touch" and np.linalg.norm(point - step.centroids[cluster]) > 0.5:
                figure.drag("the point to assign", step.centroids[cluster], touch=True)
            else:
                figure.click(step.centroids[cluster])
            assert figure.words.startswith("Yes" if cluster == label else "No")
            squared = ((point - step.centroids) ** 2).sum(axis=1)
            assert figure.numbers(r"[=≈]\s#\..*[=≈]\s#") == pytest.approx(squared, abs=0.005)
        changed += letter * ("changes to" in figure.words)
    return changed


def update(figure, points, step, how, rng):
    """Put each centroid in a wrong place, then go where the words say that its mean is."""
    for cluster, mean in enumerate(step.centroids):
        name = f"centroid {cluster}"
        place = mean + rng.choice([-0.75, -0.5, 0.5, 0.75], 2)
        figure.drag(name, place, touch=how == "touch")
        pull = (points[step.labels == cluster] - place).sum(axis=0)
        assert figure.numbers(r"From \(#, #\).*to # across and # up") == [*place, *pull]
        assert " and ".join(WAYS[axis][int(pull[axis] > 0)] for axis in (0, 1)) in figure.words
        if how == "keys":
            for way, key in zip(np.ravel(WAYS), ["Left", "Right", "Down", "Up"]):
                while way in figure.words and not figure.words.startswith("Yes"):
                    figure.button(name).press(f"Arrow{key}")
        else:
            figure.drag(name, mean + 0.15, touch=how == "touch")
        assert figure.numbers(r"^Yes, the mean.*?= \(#, #\)") == mean.tolist()


@pytest.mark.parametrize("seed, how", [(0, "mouse"), (1, "touch"), (2, "keys")])
def test_a_run_by_hand_is_the_librarys_run(page, site, seed, how):
    figure = Figure.opened(page, site, CHAPTER, "ch02_by_hand")
    points, changes = np.array(figure.given["points"]), []
    for step in kb.steps(points, figure.given["start"]):
        if step.kind == "assign":
            changes.append(assign(figure, points, step, how))
            labels = figure.box.get_by_role("row").last.get_by_role("cell").all_inner_texts()
            assert labels == step.labels.astype(str).tolist()
        else:
            update(figure, points, step, how, np.random.default_rng([seed, step.n_iter]))
    assert changes == ["", "C", ""] and "the run is over" in figure.words


def test_the_helping_button_reaches_the_end_too(page, site):
    figure = Figure.opened(page, site, CHAPTER, "ch02_by_hand")
    for _ in range(3 * 6 + 2 * 2):
        figure.button("Do one for me").press("Enter")
    end = kb.lloyd(figure.given["points"], figure.given["start"])
    assert "the run is over" in figure.words and figure.state["centroids"] == end.centroids.tolist()


def test_the_explore_steps_in_order(page, site):
    page.goto(f"{site}/notebooks/{CHAPTER}.html")
    (explorer,) = explorers(page)
    X, step = data.four_groups(), handle(explorer, "step")
    caption, total = explorer.locator(".kb-caption"), explorer.locator(".kb-total")
    step.press("Home")
    for each in kb.steps(X, kb.box_start(X, 4, 2)):
        step.press("ArrowRight")
        expect(caption).to_contain_text("Finished" if each.converged else each.kind)
        expect(total).to_have_text(f"SSE: {each.sse:.2f}")
    good = each.sse

    handle(explorer, "seed").press("End")
    step.press("Home")
    step.press("ArrowRight")
    expect(explorer.locator(".kb-size").get_by_text("0", exact=True)).to_be_visible()
    step.press("ArrowRight")
    expect(caption).to_contain_text("jumps to the worst-served point")
    before, after, *_ = kb.steps(X, kb.box_start(X, 4, 9))
    (idle,) = set(range(4)) - set(before.labels)
    top_left = X[(X[:, 0] < 0) & (X[:, 1] > 0)]
    assert after.centroids[idle].tolist() == top_left[top_left[:, 1].argmax()].tolist()

    handle(explorer, "seed").press("Home")
    poor = kb.lloyd(X, kb.box_start(X, 4, 0))
    expect(step).to_have_attribute("aria-valuemax", f"{2 * poor.n_iter + 1}.0")
    drag(explorer, "step", 1)
    expect(total).to_have_text(f"SSE: {poor.sse:.2f}")
    expect(caption).to_contain_text("Finished")
    assert poor.sse > 3 * good and poor.sizes.max() > 35
