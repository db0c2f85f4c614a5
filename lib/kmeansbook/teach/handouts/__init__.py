"""What a teacher hands out: printable sheets with answer keys, and notebooks without solutions."""

from . import bean_sheet, iteration_sheet
from .paper import render


def printables(seeds: range) -> dict[str, str]:
    """HTML files by name. Each has one page for each seed."""
    files = {}
    for name, module in [("beans", bean_sheet), ("iteration", iteration_sheet)]:
        for suffix, key in [("", False), ("-key", True)]:
            pages = {seed: module.page(seed, key) for seed in seeds}
            files[f"{name}{suffix}.html"] = render(
                "document.html", title=module.TITLE, key=key, pages=pages
            )
    return files
