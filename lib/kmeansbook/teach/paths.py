"""Where the book's own files are, in a checkout or in an installed wheel."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
IN_CHECKOUT = (PACKAGE.parent.name == "lib") and (PACKAGE.parents[1] / "_toc.yml").exists()
SOURCE = PACKAGE.parents[1] if IN_CHECKOUT else PACKAGE.parent / "kmeansbook_source"
DATA = SOURCE / "data"
DEFAULT_SITE = Path("_build/html")


def chapters() -> list[Path]:
    """The notebooks, in reading order."""
    return sorted((SOURCE / "notebooks").glob("*.ipynb"))


def cache_folder() -> Path:
    """Where downloads are kept."""
    from platformdirs import user_cache_path  # Python in the page has none, and needs only DATA

    return Path(os.environ.get("KMEANSBOOK_CACHE") or user_cache_path("kmeansbook")).absolute()
