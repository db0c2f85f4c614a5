from driving import explorers, handle


def test_the_explore_steps_in_order(page, site):
    page.goto(f"{site}/notebooks/11-your-own-data.html")
    (explorer,) = explorers(page)

    def ends(rises_of_k):
        for _ in range(rises_of_k):
            handle(explorer, "K").press("ArrowRight")
        seeds = 1 + int(float(handle(explorer, "seed").get_attribute("aria-valuemax")))
        found = []
        for key in ["Home", *["ArrowRight"] * (seeds - 1)]:
            handle(explorer, "seed").press(key)
            assert "Finished" in explorer.locator(".kb-caption").inner_text()
            found.append(float(explorer.locator(".kb-total").inner_text().split()[-1]))
        return found

    two, three, eight = ends(0), ends(1), ends(5)
    assert len(set(two)) == 1 and max(three) > 1.1 * min(three)
    assert len(set(eight)) >= len(eight) - 2
