"""Number a chapter's editions, so that a reader's copy shows which one it came from.

docs/formats.md says what is stored.
"""

import hashlib
import json
from typing import Any

Notebook = dict[str, Any]


def contents(notebook: Notebook) -> str:
    """A digest of the notebook's words and code. Running it does not change that."""
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:16]


def edition(notebook: Notebook) -> int:
    """The edition that a notebook began as, whatever a reader has done to it since."""
    return int(notebook["metadata"].get("kmeansbook", {}).get("edition", 1))


def stamp(notebook: Notebook) -> dict[str, Any]:
    """The stamp that one of the book's own chapters should have: the next, if it has changed."""
    now = contents(notebook)
    stamped = notebook["metadata"].get("kmeansbook", {}).get("contents", now)
    return {"contents": now, "edition": edition(notebook) + (stamped != now), "version": 1}
