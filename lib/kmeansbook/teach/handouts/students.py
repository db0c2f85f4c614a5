"""The chapters without their solutions."""

import json
from pathlib import Path

from ..repository import addressed


def student_copy(notebook: Path) -> bytes:
    """The notebook less its solutions, and less the hidden asserts that give answers away."""
    content = json.loads(notebook.read_bytes())
    content["cells"] = [
        cell
        for cell in content["cells"]
        if cell["cell_type"] == "markdown"
        or "install" in (tags := cell["metadata"].get("tags", []))
        or not {"solution", "remove-cell"} & set(tags)
    ]
    return addressed((json.dumps(content, indent=1, ensure_ascii=False) + "\n").encode())
