"""The `kmeansbook` command."""

import argparse
import sys
from pathlib import Path
from pkgutil import resolve_name

from ..teach.paths import DEFAULT_SITE
from ..teach.repository import BadAddress
from .errors import CommandError


def port_number(text: str) -> int:
    """A TCP port, for argparse."""
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def make_parser() -> argparse.ArgumentParser:
    """The commands, each as "module:function", which is imported only if it is the one chosen.

    Each option is passed to that function under the same name.
    """
    parser = argparse.ArgumentParser("kmeansbook", description="Sorting Beans: a book on k-means.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    building = commands.add_parser("build", help="run the chapters and build the site")
    building.set_defaults(command="build:build")
    building.add_argument("--strict", action="store_true", help="fail on any warning")

    reading = commands.add_parser("read", help="build if needed, serve the site, open a browser")
    reading.set_defaults(command="read:read")
    reading.add_argument(
        "--host", nargs="?", default="127.0.0.1", const="0.0.0.0", metavar="ADDRESS",
        help="let other machines in: on every network, or on the one with this address",
    )  # fmt: skip
    reading.add_argument("--port", type=port_number, default=8000, help="default: 8000")

    binding = commands.add_parser("pdf", help="build if needed, and print the book as one PDF")
    binding.set_defaults(command="pdf:pdf")

    working = commands.add_parser("lab", help="copy the notebooks and open them in JupyterLab")
    working.set_defaults(command="lab:lab")
    working.add_argument("--port", type=port_number, help="default: the first free one from 8888")

    fetching = commands.add_parser("fetch-textbook", help="download the textbook's data files")
    fetching.set_defaults(command="fetch:fetch_textbook")

    copying = commands.add_parser("students", help="write the notebooks without their solutions")
    copying.set_defaults(command="handouts:students")

    printing = commands.add_parser("handouts", help="write printable sheets and their answer keys")
    printing.set_defaults(command="handouts:handouts")
    printing.add_argument("--seed", type=int, default=1, help="the first sheet's seed (default: 1)")
    printing.add_argument("--count", type=int, default=30, help="how many sheets (default: 30)")

    for command, folder in [
        (working, "my-notebooks"),
        (copying, "student-notebooks"),
        (printing, "handouts"),
    ]:
        command.add_argument(
            "folder", nargs="?", type=Path, default=Path(folder), metavar="DIR",
            help=f"where to put the files (default: {folder})",
        )  # fmt: skip
    for command in (working, copying):
        command.add_argument(
            "--newer", action="store_true", help="put newer editions of chapters beside your copies"
        )
    for command in (building, reading, binding):
        command.add_argument(
            "--out", type=Path, default=DEFAULT_SITE, metavar="DIR",
            help="the site's folder (default: _build/html)",
        )  # fmt: skip
    for command in (reading, working):
        command.add_argument(
            "--no-browser", dest="browser", action="store_false", help="only print the address"
        )
    return parser


def main(arguments: list[str] | None = None) -> int:
    """Run one command, and return the exit status."""
    options = vars(make_parser().parse_args(arguments or sys.argv[1:] or ["--help"]))
    try:
        resolve_name(f"{__package__}.{options.pop('command')}")(**options)
    except (CommandError, BadAddress, OSError) as error:
        print(f"kmeansbook: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped.")
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
