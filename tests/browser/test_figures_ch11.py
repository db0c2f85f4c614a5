from driving import explorers, handle
from stepping import set_slider, shown_sse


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
