import numpy as np
import pytest
from handling import Figure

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
