import socket
import threading
from http.client import HTTPConnection

import pytest

from kmeansbook.cli.main import main, make_parser
from kmeansbook.cli.read import open_server


@pytest.mark.parametrize("command", ["read", "lab"])
def test_a_busy_port_is_named(command, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main([command, "--port", str(port), "--no-browser"]) == 1
    assert f"Port {port} is already in use" in capsys.readouterr().err


def test_a_build_never_overwrites_someone_elses_files(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", "--out", str(tmp_path)]) == 1
    assert "not this book" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_only_the_site_is_served_and_only_to_this_machine_by_default(tmp_path):
    site = tmp_path / "site"
    (site / "folder").mkdir(parents=True)
    (site / "index.html").write_text("book")
    (tmp_path / "private.txt").write_text("private")
    (site / "link.txt").symlink_to(tmp_path / "private.txt")
    with open_server(site, make_parser().parse_args(["read"]).host, 0) as server:
        assert server.server_address[0] == "127.0.0.1"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        statuses = []
        for path in ["/", "/../private.txt", "/link.txt", "/folder/"]:
            connection = HTTPConnection("127.0.0.1", server.server_port)
            connection.request("GET", path)
            reply = connection.getresponse()
            statuses.append(reply.status)
            assert reply.headers["Cache-Control"] == "no-cache"  # a build may change any page
        server.shutdown()
    assert statuses == [200, 404, 404, 404]


def test_a_cancelled_download_and_an_odd_address_print_nothing(tmp_path, capfd):
    (tmp_path / "large").write_bytes(bytes(30_000_000))
    (tmp_path / "loop").symlink_to("loop")
    with open_server(tmp_path, "127.0.0.1", 0) as server:
        server.daemon_threads = False  # so that closing it waits for each request to end
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with socket.create_connection(server.server_address) as browser:
            browser.sendall(b"GET /large HTTP/1.0\r\n\r\n")
            assert browser.recv(12) == b"HTTP/1.0 200"
        for path in ["/loop", "/%00"]:
            connection = HTTPConnection(*server.server_address)
            connection.request("GET", path)
            assert connection.getresponse().status == 404
        server.shutdown()
    assert capfd.readouterr().err == ""
