"""Widgets that bring a file into the kernel, and hand one back to the browser."""

from functools import cache
from typing import Any

import anywidget
import traitlets

from ..tables import File
from ..tables.limits import MAX_BYTES
from ..tables.writing import free_heading
from .outcome import Outcome
from .report import beside
from .uploads import FOLDER, Shelf


class UploadBox(anywidget.AnyWidget):
    """A file chooser. `file` is the notebook's last upload, even from an earlier day, or None.

    It sends a file in parts, because Jupyter drops the connection at a message over 10 MB.
    """

    _esm = beside("upload.js")
    _css = beside("transfer.css")
    limit = traitlets.Int(MAX_BYTES).tag(sync=True)
    held = traitlets.Unicode().tag(sync=True)
    status = traitlets.Unicode("No file has been uploaded.").tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._parts: list[bytes] = []
        self._shelf = Shelf()
        self.file: File | None = None
        if kept := self._shelf.fetch():
            self._hold(kept, f"Using {kept.name}, which you uploaded before.")
        self.on_msg(self._receive)

    def _receive(self, _: Any, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if message["kind"] == "part":
            self._parts += map(bytes, buffers)
            return
        content, self._parts = b"".join(self._parts), []
        again = "Now choose Run, then Run All Cells."
        if message["kind"] == "forget":
            self._hold(None, f"The upload is forgotten. {again}")
        elif message["kind"] == "begin":
            self.status = f"Sending {message['name']}…"
        elif len(content) == message["size"]:
            self._hold(File(message["name"], content), f"{message['name']} has arrived. {again}")
        else:
            self.status = f"Only part of {message['name']} arrived. Choose it again."

    def _hold(self, file: File | None, news: str) -> None:
        self.file, self.held = file, file.name if file else ""
        try:
            self._shelf.put(file)
            news += f" A copy is kept in the folder {FOLDER}, beside this notebook." * bool(file)
        except OSError as error:
            news += (
                f" The folder {FOLDER} cannot be changed ({error.strerror}), so you must do this "
                "again when you reopen the notebook."
            )
        self.status = news

    def __repr__(self) -> str:
        return "<Upload box>"


@cache
def upload_box() -> UploadBox:
    """The kernel's one upload box, so that Run All does not forget the file."""
    return UploadBox()


class Download(anywidget.AnyWidget):
    """A button that saves bytes through the browser. It needs no kernel."""

    _esm = beside("download.js")
    _css = beside("transfer.css")
    name = traitlets.Unicode().tag(sync=True)
    note = traitlets.Unicode().tag(sync=True)
    content = traitlets.Bytes().tag(sync=True)

    def __repr__(self) -> str:
        return f"<Download {self.name}: {self.note}>"


def download(outcome: Outcome, kind: str = "xlsx") -> Download:
    """A button for the workbook ("xlsx"), its first sheet alone ("csv"), or the report ("html")."""
    table = outcome.points.table
    note = f"All {len(table):,} rows, with the new column “{free_heading(table, 'cluster')}”."
    if unused := len(table) - len(outcome.labels):
        note += f" It is blank in the {unused:,} left out."
    if kind == "html":
        note = "One file with the pictures. Open it in a browser, to read it or to print it."
    return Download(name=outcome.file_name(kind), note=note, content=outcome.export(kind))
