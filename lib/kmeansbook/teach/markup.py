"""Put words into HTML so that they stay words."""

from html import escape


def as_text(words: str, tag: str = "span") -> str:
    """HTML that shows the words as they are. Inside an SVG, `tag` must be "tspan"."""
    # MathJax looks for a pair of dollars within one element, so each gets an element of its own.
    return escape(words).replace("$", f"<{tag}>$</{tag}>")
