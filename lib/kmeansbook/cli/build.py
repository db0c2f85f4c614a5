"""`kmeansbook build`: build the site, and say how it is going."""

import sys
import time
from pathlib import Path

from ..site import build as site
from .errors import CommandError
from .files import prepare


def build(out: Path, strict: bool = False) -> None:
    """Build the site into `out`, which must be new, empty or an earlier build."""
    prepare(out)
    if any(out.iterdir()) and not (out / site.STAMP).exists():
        raise CommandError(
            f"{out} already holds files that are not this book, and a build could overwrite them. "
            "Name a new or empty folder with --out."
        )
    prepare(site.runs_folder(out), "The build keeps the chapters' results there.")
    began = time.monotonic()
    print("Building the book. The first time, that takes a minute or two.", flush=True)
    try:
        warnings = site.build(out, lambda line: print(f"  {line}", flush=True), strict)
    except site.BuildError as error:
        raise CommandError(f"The build failed. Jupyter Book said:\n\n{error}") from None
    if warnings:
        print(f"\n{warnings}\n", file=sys.stderr, flush=True)
    ending = ", despite the warnings above" if warnings else ""
    print(f"Built {out / 'index.html'} in {time.monotonic() - began:.0f} s{ending}.", flush=True)
