"""The Sphinx extension that _config.yml names. `setup` lists all that it does, in order."""

import base64
import hashlib
import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from . import glossary, launching, predictions, reference, scripts, teaching_kit
from .build import claim
from .chapters import Chapters


def setup(app: Sphinx) -> dict[str, Any]:
    """Connect the hooks."""
    chapters = Chapters(Path(app.outdir))
    claim(Path(app.outdir))
    app.connect("config-inited", scripts.place_scripts)
    app.connect("builder-inited", scripts.place_python)
    app.connect("env-get-outdated", every_page)
    app.connect("env-before-read-docs", chapters.start)
    app.connect("env-before-read-docs", teaching_kit.place_handouts)
    app.connect("source-read", chapters.hand_over)
    predictions.setup(app)
    glossary.setup(app)
    reference.setup(app)
    launching.setup(app)
    app.add_js_file("pages.js")
    app.connect("html-page-context", teaching_kit.playground_page)
    app.connect("html-page-context", scripts.drop_thebe)
    app.connect("html-page-context", finish_page)
    app.connect("build-finished", chapters.finish)
    return {"parallel_read_safe": False}


def every_page(app: Sphinx, env: Any, *known: Any) -> list[str]:
    """Every page is made afresh: Sphinx's own idea of what has changed misses too much."""
    return list(env.found_docs)


def finish_page(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """Move pictures out of the HTML into files, and let screen readers hear what is folded."""

    def save(match: re.Match[str]) -> str:
        image = base64.b64decode(match[3])
        name = f"_images/{hashlib.sha256(image).hexdigest()[:16]}.{match[2].partition('+')[0]}"
        Path(app.outdir, name).parent.mkdir(exist_ok=True)
        Path(app.outdir, name).write_bytes(image)
        return f'<{match[1]}="{context["pathto"](name, resource=True)}"'

    if "body" in context:
        inline = r'<(img src|source srcset)="data:image/([a-z+]+);base64,([^"]+)"'
        # myst-nb gives every folded cell this one name, which hides its prompt from screen readers.
        body = context["body"].replace(' aria-label="Toggle hidden content"', "")
        context["body"] = re.sub(inline, save, body)
