"""Find a table's latitude and longitude."""

import re
from collections.abc import Iterable

import numpy as np

from ..tables import Table
from . import headings
from .marks import marked


def place_columns(table: Table, names: Iterable[str]) -> list[str]:
    """Latitude and longitude, if just one pair of columns is named so and fits, even if swapped.

    The short forms "lat" and "long" have other meanings, so the rest of their names must match.
    """
    said = {name: headings.words(name) for name in names if table.columns[name].numeric}
    lats = _named(said, headings.LATITUDE, headings.LAT)
    lons = _named(said, headings.LONGITUDE, headings.LON)
    pairs = [[a, b] for a in lats for b in lons if a != b and lats[a] == lons[b]]
    pair = pairs[0] if len(pairs) == 1 else []
    return pair if pair and (on_the_globe(table, pair) or on_the_globe(table, pair[::-1])) else []


def _named(said: dict[str, str], full: re.Pattern[str], short: re.Pattern[str]) -> dict[str, str]:
    """The columns with either form in their names, each with the words that its partner needs."""
    return {
        name: "" if full.search(words) else "".join(headings.DEGREES.sub("", rest).split())
        for name, words in said.items()
        if (rest := short.sub("", words)) != words or full.search(words)
    }


def on_the_globe(table: Table, pair: list[str]) -> bool:
    """Whether nine in ten values of two columns, marks aside, can be latitudes and longitudes."""
    for name, limit in zip(pair, (90, 360)):
        values = table.columns[name].values[~marked(table.columns[name])]
        if (np.abs(values) > limit).sum() > max(1, np.isfinite(values).sum() / 10):
            return False
    return True
