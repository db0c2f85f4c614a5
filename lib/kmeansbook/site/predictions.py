"""Mark each prediction, and what follows it, for book/static/predictions.js to cover."""

from docutils import nodes
from sphinx.application import Sphinx


def setup(app: Sphinx) -> None:
    """Connect the hook. The script is not deferred: it must hide the results before they show."""
    app.connect("doctree-resolved", mark)
    app.add_css_file("predictions.css")
    app.add_js_file("predictions.js")


def mark(app: Sphinx, tree: nodes.document, page: str) -> None:
    """A prediction's result is the rest of its section, as far as the next heading."""
    for quote in list(tree.findall(nodes.block_quote)):
        if quote.astext().startswith("Predict."):
            quote["classes"].append("kb-predict")
            section = quote.parent
            heading = quote.next_node(nodes.section, descend=False, siblings=True)
            end = section.index(heading) if heading else len(section)
            section.insert(end, nodes.raw("", "</div>", format="html"))
            opening = nodes.raw("", '<div class="kb-result">', format="html")
            section.insert(section.index(quote) + 1, opening)
