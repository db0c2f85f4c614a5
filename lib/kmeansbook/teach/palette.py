"""One look for clusters everywhere: a colour-blind-safe colour and a marker for each number."""

# The first six are from Okabe and Ito's palette.
COLOURS = [
    "#0072B2", "#E69F00", "#009E73", "#CC79A7", "#D55E00",
    "#56B4E9", "#5B4BA8", "#999933", "#882255", "#666666",
]  # fmt: skip
MARKERS = ["o", "s", "^", "D", "v", "P", "X", "<", ">", "*", "h"]
INK = "#22262b"
GREY = "#8b929a"
# The colours as CSS variables. A dark theme lightens them by --kb-lift.
THEMED = "".join(
    f"--kb-{number}:color-mix(in oklab,{each},#fff var(--kb-lift));"
    for number, each in enumerate(COLOURS)
)


def colour(cluster: int) -> str:
    """The colour of a cluster."""
    return COLOURS[cluster % len(COLOURS)]


def marker(cluster: int) -> str:
    """The marker of a cluster. There are 11 markers and 10 colours, so 110 pairs differ."""
    return MARKERS[cluster % len(MARKERS)]
