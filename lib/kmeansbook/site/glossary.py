"""Give each row of the glossary an address, and hand the rows to book/static/search.js.

Sphinx's search looks for whole words in whole pages, and Chinese has no spaces between its words.
"""

import json
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

PAGE = "book/glossary"


def setup(app: Sphinx) -> None:
    """Connect the hooks."""
    terms: list[dict[str, str]] = []

    def read(app: Sphinx, tree: nodes.document) -> None:
        if app.env.docname == PAGE:
            terms.extend(address_rows(tree))

    def hand_over(app: Sphinx, page: str, *rest: Any) -> None:
        if page == "search":
            data = json.dumps({"page": PAGE, "terms": terms}).replace("<", "\\u003c")
            app.add_js_file(None, body=data, type="application/json", id="kb-glossary")
            app.add_js_file("search.js", loading_method="defer")

    app.connect("doctree-read", read)
    app.connect("html-page-context", hand_over)


def address_rows(tree: nodes.document) -> list[dict[str, str]]:
    """Give every row an id, and list the rows."""
    terms = []
    for body in tree.findall(nodes.tbody):
        for row in body.findall(nodes.row):
            english, chinese, meaning, _ = (cell.astext() for cell in row.children)
            name = nodes.make_id("term " + english.replace("+", " plus"))
            row["ids"].append(name)
            terms.append({"id": name, "english": english, "chinese": chinese, "meaning": meaning})
    for table in tree.findall(nodes.table):
        table["classes"].append("kb-glossary")
    return terms
