"""The PDF's fonts. It brings its own, so that Chinese prints on a machine that has none."""

import shutil
from pathlib import Path

from matplotlib import get_data_path

from ..vendor import Package, place_package

LATIN = ("files/*-latin-[46]00-*.woff2",)
PACKAGES = [
    Package(
        "@fontsource/source-serif-4",
        "5.3.1",
        "cWcTCXjYYrgF9A67fThVir1VSc0lPEYmwQ6jA4pPt01s2MSCi/maINUcZoCzaqnU8fyUReDO97eGcBUkHgOeug==",
        LATIN,
    ),
    Package(
        "@fontsource/source-sans-3",
        "5.3.2",
        "outzgu8IAX3zQ/YI5IxjDQ1Ibg7ksY/2lsqF2IoLWcy7awDHm6SuPVJCoqpLak8RIQbWvzqJqcx0b9tY8PSQKg==",
        LATIN,
    ),
    Package(
        "@fontsource/noto-sans-sc",
        "5.3.1",
        "YxZ/VWAWo9FWzH08Q6fGTzIW6vYNP2TMhUFCnfhlimbhdXnWrxJLrzX3KWt2FKnV0s8XiM5vjpGHQiyFRlTj0w==",
        ("files/*-chinese-simplified-400-normal.woff2",),
    ),
]
# Matplotlib carries these. They have the code's letters, and the signs that the others lack.
DEJAVU = {"DejaVuSans": "signs-400-normal", "DejaVuSansMono": "code-400-normal"}


def place_fonts(folder: Path) -> list[dict[str, str]]:
    """Put the fonts in a folder, and list each one's file, family, weight and style."""
    for package in PACKAGES:
        place_package(package, folder)
    for name, ours in DEJAVU.items():
        shutil.copyfile(Path(get_data_path(), "fonts/ttf", f"{name}.ttf"), folder / f"{ours}.ttf")
    return [
        dict(zip(("family", "weight", "style"), path.stem.rsplit("-", 2)), file=path.name)
        for path in sorted(folder.iterdir())
    ]
