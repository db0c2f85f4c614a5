"""Say in one line if the book cannot be installed with this Python. Any Python 3 can run this."""

import platform
import sys

OLDEST, NEWEST = (3, 11), (3, 14)
NEWEST_ON_OLD_MACS = (3, 12)  # before macOS 14. Later Pythons have no pyproj there
MESSAGE = (
    "Sorting Beans needs Python 3.{0} to 3.{1} on this machine, and this is {2}. "
    "Install one of those and name it, as in: make read PYTHON=python3.{1}"
)


def complaint(python: "tuple[int, int]", macos: str) -> str:
    """What is wrong with this version of Python, if anything. `macos` is "" on other systems."""
    newest = NEWEST_ON_OLD_MACS if macos and int(macos.split(".")[0]) < 14 else NEWEST
    if OLDEST <= python <= newest:
        return ""
    return MESSAGE.format(OLDEST[1], newest[1], ".".join(map(str, python)))


if __name__ == "__main__":
    sys.exit(complaint(sys.version_info[:2], platform.mac_ver()[0]) or 0)
