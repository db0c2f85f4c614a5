"""`kmeansbook read`: serve the built site, and nothing else."""

import errno
import os
import socket
import sys
import threading
import webbrowser
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

from ..site.build import is_fresh
from .build import build
from .errors import CommandError


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves files that really lie in the site's folder: no listings, no links out of it."""

    # Windows takes these types from its registry, where they are often wrong.
    extensions_map = {
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def send_head(self) -> BinaryIO | None:
        try:
            target = Path(os.path.realpath(self.translate_path(self.path), strict=True))
        except (OSError, ValueError):  # missing, a loop of links, or no file's name
            target = None
        if target is None or not target.is_relative_to(os.path.realpath(self.directory)):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        return super().send_head()

    def end_headers(self) -> None:
        """Have browsers ask whether a file has changed, or they show a page from before a build."""
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def list_directory(self, path: Any) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the address."""


class SiteServer(ThreadingHTTPServer):
    """A server that a whole class can connect to at once."""

    request_queue_size = 256
    allow_reuse_address = os.name != "nt"  # on Windows this would let it share a busy port

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves a page or cancels a download hangs up. That is no error."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def open_server(site: Path, host: str, port: int) -> SiteServer:
    """Claim the port, or say why that is not possible."""
    try:
        return SiteServer((host, port), partial(SiteHandler, directory=str(site)))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Stop the program that has it, "
                "or choose another with --port."
            ) from None
        raise CommandError(f"Cannot serve on {host}, port {port}: {error.strerror}.") from None


def read(out: Path, host: str, port: int, browser: bool) -> None:
    """Build the site if it is stale, and serve it until interrupted."""
    with open_server(out, host, port) as server:
        if not is_fresh(out):
            build(out)
        everywhere = host == "0.0.0.0"
        address = f"http://{'127.0.0.1' if everywhere else host}:{server.server_port}/"
        print(f"The book is at {address} (Ctrl+C stops it).", flush=True)
        if everywhere:
            print(
                f"Others on your network can open http://{socket.gethostname()}:"
                f"{server.server_port}/, or use this machine's IP address in place of its name.",
                flush=True,
            )
        if browser:  # in a thread, since a text-mode browser would block until it is closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
