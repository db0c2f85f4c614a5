"""Keep Python's own notation for types and objects off the reference page."""

import inspect
import re
from typing import Any

from sphinx.application import Sphinx
from sphinx.util.inspect import stringify_signature


def setup(app: Sphinx) -> None:
    """Connect the hooks. The second must follow napoleon's."""
    app.connect("autodoc-process-signature", plain_signature)
    app.connect("autodoc-process-docstring", plain_property, priority=600)


def plain_signature(
    app: Sphinx, kind: str, name: str, thing: Any, options: Any, signature: str | None, returns: Any
) -> tuple[str | None, Any]:
    """A widget's real parameters, and a default function by its name alone."""
    if kind == "class" and signature == "(*args, **kwargs)":
        real = inspect.signature(thing.__init__)
        real = real.replace(parameters=list(real.parameters.values())[1:])
        signature = stringify_signature(real, show_annotation=False, show_return_annotation=False)
    return signature and re.sub(r"<(?:built-in )?function (\w+)>", r"\1", signature), returns


def plain_property(
    app: Sphinx, kind: str, name: str, thing: Any, options: Any, lines: list[str]
) -> None:
    """A property's words as they were written. Napoleon takes those before a colon for a type."""
    if kind == "property":
        lines[:] = [*(inspect.getdoc(thing) or "").splitlines(), ""]
