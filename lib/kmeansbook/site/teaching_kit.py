"""What the site holds for a class: the playground's page, and the handouts."""

import json
import zipfile
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from ..teach import playground
from ..teach.handouts import printables
from ..teach.handouts.students import student_copy
from ..teach.paths import chapters

SHEETS = range(1, 41)


def place_handouts(app: Sphinx, *known: Any) -> None:
    """Ready-made sheets and student notebooks, for a teacher who has only the site."""
    folder = Path(app.outdir, "handouts")
    folder.mkdir(exist_ok=True)
    for name, text in printables(SHEETS).items():
        (folder / name).write_text(text, encoding="utf-8")
    with zipfile.ZipFile(folder / "student-notebooks.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for chapter in chapters():
            archive.writestr(chapter.name, student_copy(chapter))


def playground_page(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> str | None:
    """The playground has the whole window. Its script is inline, so that it works from file://."""
    if page != "book/playground":
        return None
    context["script"] = playground.SCRIPT
    context["style"] = playground.STYLE
    context["content"] = json.dumps(playground.content(), separators=(",", ":"))
    return "playground.html"
