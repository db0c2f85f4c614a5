"""Fill in the sheets' templates, which lie beside their Python."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined


def pair(point: Iterable[float]) -> str:
    """A point as text, to two decimals at most."""
    return "(" + ", ".join(f"{round(value, 2):g}" for value in point) + ")"


TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: f"{value:g}" if isinstance(value, float) else value,
)
TEMPLATES.filters["pair"] = pair


def render(template: str, **values: Any) -> str:
    """A template as HTML."""
    return TEMPLATES.get_template(template).render(values)
