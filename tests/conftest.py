import pytest

from kmeansbook.site.build import build, is_fresh
from kmeansbook.teach.paths import DEFAULT_SITE
from support import ROOT


@pytest.fixture(scope="session")
def shared():
    """Files that we may test against but not redistribute."""
    folder = ROOT.parent / "shared"
    if not (folder / "textbook").is_dir():
        pytest.skip("../shared is absent; its files may not be redistributed")
    return folder


@pytest.fixture(scope="session")
def built():
    """The whole site. `make test` has built it already."""
    folder = ROOT / DEFAULT_SITE
    if not is_fresh(folder):
        build(folder, print, strict=True)
    return folder
