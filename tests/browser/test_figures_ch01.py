from itertools import permutations

import numpy as np
from driving import explorers, handle, play_until
from handling import Figure
from playwright.sync_api import expect

import kmeansbook as kb
from kmeansbook.teach import data

CHAPTER = "01-sorting-beans"
LETTERS = "ABCDEFGHIJKL"
BOWLS = [(25.6, 22), (64, 22), (102.4, 22)]
SCORES = r"colours for #\sof.*colours for #\sof.*your piles for #\sof"


def matches(a, b):
    """The most beans on which two sortings can agree, however their piles are paired."""
    return max((np.array(order)[a] == b).sum() for order in permutations(range(3)))


def test_the_lights_score_any_piles_in_any_order(page, site):
    page.emulate_media(reduced_motion="reduce")
    figure = Figure.opened(page, site, CHAPTER, "ch01_bowls")
    beans, colours = (each[:12] for each in data.beans())
    kinds = np.unique(colours, return_inverse=True)[1]
    clusters = kb.kmeans(beans, 3).labels
    for row, letter in enumerate(LETTERS):
        assert figure.numbers("# bean") == [12 - row]
        figure.drag(f"bean {letter}", BOWLS[kinds[row]], touch=row % 2)
    assert not any(colour in figure.box.aria_snapshot() for colour in ("red,", "green", "yellow"))
    figure.button("light switch").click()
    assert figure.numbers(SCORES) == [12, 12, 12] and "Each bowl holds one colour" in figure.words

    piles = kinds
    for wanted in [(kinds + 1) % 3, 0 * kinds, *np.random.default_rng(0).integers(3, size=(2, 12))]:
        for letter, moves in zip(LETTERS, wanted - piles):
            for _ in range(abs(moves)):
                figure.button(f"bean {letter}").press("ArrowRight" if moves > 0 else "ArrowLeft")
        piles = wanted
        pairs = [(piles, kinds), (clusters, kinds), (piles, clusters)]
        assert figure.numbers(SCORES) == [matches(*pair) for pair in pairs]

    named = [letter for letter in figure.words.split("move")[1].split(".")[0] if letter in LETTERS]
    stay = [letter not in named for letter in LETTERS]
    assert len(named) == 12 - matches(piles, kinds)
    assert matches(piles[stay], kinds[stay]) == sum(stay)


def test_a_bean_can_be_tapped_into_a_bowl_and_dragged_out(page, site):
    figure = Figure.opened(page, site, CHAPTER, "ch01_bowls")
    figure.button("bean C").click()
    expect(figure.button("bean C")).to_have_accessible_name("bean C, 10.5 by 4.8 mm, in bowl 1")
    figure.drag("bean C", (64, 45))
    figure.button("light switch").press("Enter")
    assert figure.numbers("# beans are on the table. Put every bean") == [12]


def test_the_explore_steps_in_order(page, site):
    page.goto(f"{site}/notebooks/{CHAPTER}.html")
    (explorer,) = explorers(page)
    beans, total = data.beans()[0], explorer.locator(".kb-total")
    ends = [kb.lloyd(beans, kb.sample_start(beans, 3, seed)).sse for seed in range(10)]
    play_until(explorer, ".kb-caption", "Round")
    expect(explorer.locator(".kb-caption")).to_contain_text("Finished")
    expect(total).to_have_text(f"SSE: {min(ends):.2f}")

    for seed, sse in enumerate(ends):
        handle(explorer, "seed").press("ArrowRight" if seed else "Home")
        expect(total).to_have_text(f"SSE: {sse:.2f}")
        assert (sse > 3.5 * min(ends)) == (seed in (0, 1, 9))

    for _ in range(3):
        handle(explorer, "seed").press("ArrowLeft")
    handle(explorer, "K").press("ArrowLeft")
    sizes = explorer.locator(".kb-size")
    expect(sizes).to_have_count(2)
    expect(explorer.locator(".kb-caption")).to_contain_text("Finished")
    for _ in range(3):
        handle(explorer, "K").press("ArrowRight")
    expect(total).to_have_text(f"SSE: {kb.lloyd(beans, kb.sample_start(beans, 5, 6)).sse:.2f}")
    expect(sizes).to_have_count(5)
