"""The lab's steps, from a reader's file to its clusters, a workbook and a report.

Chapter 11 calls them, and so does the lab's page, where Python has no pandas and no widgets.
"""

from typing import Any

from ..paths import DATA
from ..tables import File, open_table
from .evidence import Evidence, weigh
from .outcome import Outcome, cluster
from .points import Points, choose
from .report import preview
from .roles import survey

PENGUINS = DATA / "penguins.csv"

__all__ = [
    "PENGUINS",
    "Evidence",
    "File",
    "Outcome",
    "Points",
    "choose",
    "cluster",
    "open_table",
    "preview",
    "survey",
    "weigh",
]


def __getattr__(name: str) -> Any:
    """Load the widgets `upload_box` and `download` when a notebook first asks for one."""
    if name in ("upload_box", "download"):
        from . import transfer

        return getattr(transfer, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
