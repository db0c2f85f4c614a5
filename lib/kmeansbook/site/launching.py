"""Buttons that open a chapter on Binder or Colab, if the repository's address is known."""

from html import escape
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from ..teach.repository import addressed, repository


def setup(app: Sphinx) -> None:
    """Connect the hooks."""
    if repository():
        app.connect("html-page-context", add_buttons)
        app.connect("build-finished", address_downloads)


def add_buttons(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """Put them under a chapter's title. Colab installs nothing by itself, so say what to type."""
    known = repository()
    if not known or not page.startswith("notebooks/"):
        return
    links = known.launchers(f"{page}.ipynb")
    html = "".join(
        f'<a href="{escape(url)}" target="_blank" rel="noopener">Open in {name}</a>'
        for name, url in links.items()
    )
    if "Colab" in links:
        command = escape(f'%pip install "git+{known.for_pip}"')
        html += f"<small>In Colab, first run <code>{command}</code></small>"
    title, end, rest = context["body"].partition("</h1>")
    context["body"] = f'{title}{end}<p class="kb-launch">{html}</p>{rest}'


def address_downloads(app: Sphinx, error: Exception | None) -> None:
    """The notebooks that the pages offer for download."""
    for notebook in Path(app.outdir, "_sources").rglob("*.ipynb"):
        notebook.write_bytes(addressed(notebook.read_bytes()))
