"""Write requirements.txt and requirements-dev.txt from the ranges in pyproject.toml.

Usage: python scripts/pin.py [OPTION ...]    (options go to uv: --upgrade renews every pin)
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from uv import find_uv_bin

ROOT = Path(__file__).resolve().parents[1]
READER, DEVELOPER = ROOT / "requirements.txt", ROOT / "requirements-dev.txt"
READER_TOP = """\
# What a reader needs, at versions known to work together. scripts/pin.py writes this file.
--only-binary :all:
-e .
# No one version has wheels for both older Macs and newer Pythons. pip takes the newest that fits.
pyproj>=3.6.1,<=3.7.2
"""
DEVELOPER_TOP = """\
# What the tests need besides. scripts/pin.py writes this file.
-r requirements.txt
"""


def resolve(pins: list[str], *options: str) -> list[str]:
    """A pin for every package, on any platform. Those given are kept if they still fit."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "pins.txt")
        file.write_text("\n".join(pins), encoding="utf-8")
        command = [find_uv_bin(), "pip", "compile", "pyproject.toml", "--quiet", "-o", str(file)]
        command += ["--universal", "--python-version=3.11", "--no-header", "--no-annotate"]
        command += [f"--python={sys.executable}", "--no-python-downloads"]
        subprocess.run([*command, "--no-emit-package=pyproj", *options], cwd=ROOT, check=True)
        return file.read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    lines = (READER.read_text("utf-8") + DEVELOPER.read_text("utf-8")).splitlines()
    everything = resolve([line for line in lines if "==" in line], "--extra=test", *sys.argv[1:])
    reading = resolve(everything)
    names = {pin.partition("==")[0] for pin in reading}
    testing = [pin for pin in everything if pin.partition("==")[0] not in names]
    READER.write_text(READER_TOP + "\n".join(reading) + "\n", encoding="utf-8")
    DEVELOPER.write_text(DEVELOPER_TOP + "\n".join(testing) + "\n", encoding="utf-8")
