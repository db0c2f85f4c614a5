"""`kmeansbook fetch-textbook`: download the textbook's three data files."""

from ..teach import textbook
from .errors import CommandError
from .files import prepare


def fetch_textbook(url: str = textbook.URL) -> None:
    """Fetch the files that are missing, and check all three."""
    if not textbook.available():
        prepare(textbook.folder(), f"Set {textbook.SETTING} to another.")
    try:
        textbook.fetch(url)
    except ValueError as error:
        raise CommandError(str(error)) from None
    except OSError as error:
        raise CommandError(
            f"Could not download the textbook's files ({error}). Check the connection, "
            f"or set {textbook.SETTING} to a folder that has them."
        ) from None
    print(f"The textbook's files are in {textbook.folder()}, and their checksums are right.")
