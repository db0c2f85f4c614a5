"""The address of the book's repository. Whoever publishes the book gives it in a setting."""

import os
import re
from dataclasses import dataclass
from urllib.parse import quote

SETTING = "KMEANSBOOK_REPOSITORY"
UNKNOWN = "<the address of the book's repository>"  # as each notebook's first cell has it
# The address is published, so no user name or password fits either pattern.
ON_GITHUB = re.compile(
    r"https?://(?:www\.)?github\.com/([\w-]+/[\w.-]*?[\w-])(?:\.git)?(?:/tree/([\w.-]+))?/?",
    re.IGNORECASE,
)
CLONE_URL = re.compile(r"https://[\w.:-]+/[\w./~-]+\.git|file:///[\w./%~:-]+")


@dataclass(frozen=True)
class Repository:
    """A git URL, and the branch that readers get."""

    url: str
    branch: str

    @property
    def for_pip(self) -> str:
        """What follows ``git+`` in pip's command."""
        return f"{self.url}@{self.branch}"

    def launchers(self, notebook: str) -> dict[str, str]:
        """By service, the link that opens a notebook there. Colab opens only GitHub's."""
        ending = f"{quote(self.branch, safe='')}?urlpath=lab/tree/{quote(notebook)}"
        if not (found := ON_GITHUB.fullmatch(self.url)):
            return {"Binder": f"https://mybinder.org/v2/git/{quote(self.url, safe='')}/{ending}"}
        file = quote(f"{found[1]}/blob/{self.branch}/{notebook}")
        return {
            "Binder": f"https://mybinder.org/v2/gh/{found[1]}/{ending}",
            "Colab": f"https://colab.research.google.com/github/{file}",
        }


class BadAddress(ValueError):
    """The setting holds something that is not a repository's public address."""


def repository() -> Repository | None:
    """The repository that the setting names, if it names one."""
    if not (given := os.environ.get(SETTING, "").strip()):
        return None
    address, _, branch = re.sub(r"[?#].*", "", given).partition("@")
    if re.fullmatch(r"[\w./-]*", branch):
        if found := ON_GITHUB.fullmatch(address):
            return Repository(f"https://github.com/{found[1]}", branch or found[2] or "main")
        if CLONE_URL.fullmatch(address):
            return Repository(address, branch or "main")
    raise BadAddress(
        f"{SETTING} must be https://github.com/OWNER/NAME, or another host's address for cloning, "
        "from https:// to .git. It has no user name or password, and may end in @BRANCH."
    )


def addressed(notebook: bytes) -> bytes:
    """A notebook whose advice on installing has the real address, if that is known."""
    known = repository()
    return notebook.replace(UNKNOWN.encode(), known.for_pip.encode()) if known else notebook
