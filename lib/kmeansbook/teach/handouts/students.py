"""The chapters without their solutions."""

import json
from pathlib import Path


def student_copy(notebook: Path) -> bytes:
    """The notebook less its solutions, and less the hidden asserts that give answers away."""
    content = json.loads(notebook.read_bytes())
    content["cells"] = [
        cell
        for cell in content["cells"]
        if cell["cell_type"] == "markdown"
        or not {"solution", "remove-cell"} & set(cell["metadata"].get("tags", []))
    ]
    return (json.dumps(content, indent=1, ensure_ascii=False) + "\n").encode()
