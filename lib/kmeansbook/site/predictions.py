"""Mark each prediction, and what follows it, for book/static/predictions.js to cover."""

from docutils import nodes
from sphinx.application import Sphinx


def setup(app: Sphinx) -> None:
    """Connect the hook. The script is not deferred: it must hide the results before they show."""
    app.connect("doctree-resolved", mark)
    app.add_css_file("predictions.css")
    app.add_js_file("predictions.js")


def mark(app: Sphinx, tree: nodes.document, page: str) -> None:
    """A prediction covers the rest of its section, and any later one that asks to be covered."""
    for quote in list(tree.findall(nodes.block_quote)):
        if quote.astext().startswith("Predict."):
            quote["classes"].append("kb-predict")
            wrap_what_follows(quote, "kb-result")
    for comment in list(tree.findall(nodes.raw)):
        if comment.astext().strip() == "<!-- covered -->":
            wrap_what_follows(comment, "kb-sequel")


def wrap_what_follows(node: nodes.Element, name: str) -> None:
    """Put all from this node to the next heading into a <div> with this class."""
    section = node.parent
    heading = node.next_node(nodes.section, descend=False, siblings=True)
    end = section.index(heading) if heading else len(section)
    section.insert(end, nodes.raw("", "</div>", format="html"))
    section.insert(section.index(node) + 1, nodes.raw("", f'<div class="{name}">', format="html"))
