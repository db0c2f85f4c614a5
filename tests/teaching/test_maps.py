import cartopy
import numpy as np
import pandas as pd
import pytest

from kmeansbook import sphere
from kmeansbook.teach import data, map_explorers, maps
from kmeansbook.teach.figures import ch10

WORDS = {"title": "A map", "alt": "A map"}


def test_cartopy_never_looks_for_a_download(monkeypatch):
    # Every Natural Earth request passes through here, whether or not the file is cached.
    asked = []
    monkeypatch.setattr(cartopy.io.Downloader, "path", lambda self, what: asked.append(what))
    for table in (data.portland_places(), data.large_cities()):
        places = table[["lat", "lon"]].to_numpy()
        result = sphere.bisect(lat=table["lat"], lon=table["lon"], k=2, trials=1)
        clusters = places, result.labels, result.centroids
        pictures = (
            maps.street_map(*clusters, **WORDS)
            + maps.world(*clusters, regions=True, **WORDS)
            + maps.globe(*clusters, above=(40, -100), regions=True, **WORDS)
        )
        assert len({panel.url for panel in pictures.panels}) == 3
    map_explorers.explore_world(places, 2, ks=[2], seeds=[0])
    assert asked == []


def test_the_street_maps_kilometres_are_true():
    places = data.portland_places()[["lat", "lon"]].to_numpy()
    xy = maps.project(maps.about(places), places) / 1000
    on_the_map = np.hypot(*(xy - xy[0]).T)
    assert len(places) == 69
    assert on_the_map == pytest.approx(sphere.distance(*places.T, *places[0]), rel=0.005)


def test_a_storm_map_puts_each_count_in_its_square_and_its_stretch(monkeypatch):
    monkeypatch.setattr(ch10, "picture", lambda ax, title, alt: ax)
    squares = pd.Series({(0, 0): 1, (-3, 179): 4, (10, 90): 5, (10, 91): 30})
    (image,) = ch10.storm_map(squares, [4, 9.5], **WORDS).images
    shades = image.get_array()
    assert shades.count() == 4
    assert [shades[45 + row, column] for row, column in squares.index] == [0, 0, 1, 2]
    names = [label.get_text() for label in image.colorbar.ax.get_xticklabels()]
    assert names == ["1–4", "5–9", "10–30"]
