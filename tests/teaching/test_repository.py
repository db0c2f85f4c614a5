"""The repository's address, as people copy it."""

import pytest

from kmeansbook.cli.main import main
from kmeansbook.teach.repository import SETTING, repository

BINDER, COLAB = "https://mybinder.org/v2/", "https://colab.research.google.com/github/"


@pytest.mark.parametrize(
    ("address", "binder", "colab"),
    [
        ("https://github.com/a/b.c", "gh/a/b.c/main", "a/b.c/blob/main"),
        (" https://github.com/a/b.git/\n", "gh/a/b/main", "a/b/blob/main"),
        ("https://github.com/a/b@term/2", "gh/a/b/term%2F2", "a/b/blob/term/2"),
        ("https://GitHub.com/a/b/tree/dev?tab=readme#top", "gh/a/b/dev", "a/b/blob/dev"),
        ("https://example.org/a/b.git@v1", "git/https%3A%2F%2Fexample.org%2Fa%2Fb.git/v1", None),
    ],
)
def test_the_links(monkeypatch, address, binder, colab):
    monkeypatch.setenv(SETTING, address)
    links = repository().launchers("notebooks/x.ipynb")
    assert links["Binder"] == f"{BINDER}{binder}?urlpath=lab/tree/notebooks/x.ipynb"
    assert links.get("Colab") == (colab and f"{COLAB}{colab}/notebooks/x.ipynb")


@pytest.mark.parametrize(
    "address",
    [
        "a/b",
        "git@github.com:a/b.git",
        "https://me:secret@github.com/a/b",
        "https://secret@example.org/a/b.git",
        "https://github.com/a/b/tree/main/notebooks",
        "https://github.com/a/b.",
        "https://example.org/a/b/src/main",
        'https://github.com/a/b"<b>',
        "https://github.com/a",
        "https://github.com/a/b/blob/main/README.md",
    ],
)
def test_any_other_address_is_refused_and_not_repeated(monkeypatch, capsys, tmp_path, address):
    monkeypatch.setenv(SETTING, address)
    assert main(["build", "--out", str(tmp_path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert SETTING in line and "secret" not in line
