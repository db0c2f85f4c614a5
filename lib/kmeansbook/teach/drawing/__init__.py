"""What is drawn in the browser: explorers on stage.js, and figures to handle on live.js."""

import re
from pathlib import Path

IMPORT = re.compile(r'^import [^;]*? from "(\.[^"]+)";\n', re.MULTILINE)


def bundle(script: Path) -> str:
    """A script and all that it imports, as one module: a widget cannot load its neighbours.

    The scripts then share one scope, so their top-level names must differ.
    """
    texts: dict[Path, str] = {}

    def add(path: Path) -> None:
        if path not in texts:
            text = path.read_text(encoding="utf-8")
            for name in IMPORT.findall(text):
                add((path.parent / name).resolve())
            texts[path] = IMPORT.sub("", text)

    add(script.resolve())
    return "\n".join(texts.values())
