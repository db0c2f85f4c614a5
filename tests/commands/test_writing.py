"""A file is whole or absent, and what went wrong takes one line."""

import errno
import os
import resource
import subprocess
import sys

import pytest

from kmeansbook.cli.main import main
from support import KMEANSBOOK

WRITERS = ["students", "lab", "handouts"]
EVERY = [["build", "--out"], ["read", "--port", "0", "--out"], *([name] for name in WRITERS)]


def on_a_small_disk(command, size):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run(
        command, preexec_fn=limit, env=environment, capture_output=True, text=True
    )


@pytest.mark.parametrize("command", WRITERS)
def test_a_full_disk_leaves_no_part_of_a_file(command, tmp_path):
    done = on_a_small_disk([*KMEANSBOOK, command, tmp_path], 20_000)
    assert done.returncode == 1 and done.stderr.count("\n") == 1
    assert "Cannot write" in done.stderr and "File too large" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_nor_does_saving_the_labs_result(tmp_path):
    code = (
        "import sys; from kmeansbook.teach import lab\n"
        "lab.cluster(lab.weigh(lab.choose(lab.open_table(lab.PENGUINS)), 2)).save(sys.argv[1])"
    )
    done = on_a_small_disk([sys.executable, "-c", code, tmp_path / "mine.csv"], 5000)
    assert "Refusal: Cannot write" in done.stderr and list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", WRITERS)
def test_ctrl_c_leaves_only_whole_files(command, tmp_path, monkeypatch, capsys):
    def second_time(file):
        if len(list(tmp_path.iterdir())) == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", second_time)
    assert main([command, str(tmp_path)]) == 130
    (whole,) = tmp_path.iterdir()
    assert whole.read_bytes().rstrip().endswith((b"}", b"</html>"))
    assert capsys.readouterr().out.strip() == "Stopped."


@pytest.mark.parametrize("command", EVERY, ids=lambda command: command[0])
@pytest.mark.parametrize(
    "folder", ["file", "file/below", "loop", "loop/below", "x" * 300], ids=lambda f: f[:10]
)
def test_an_impossible_folder_is_named(command, folder, capsys, tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "loop").symlink_to("loop")
    assert main([*command, str(tmp_path / folder)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "Cannot write to the folder" in line


def test_a_denied_folder_is_tried_once(tmp_path, monkeypatch, capsys):
    # Windows calls such a folder writable, and tempfile then tries one name after another.
    tries = []

    def denied(path, *others, **options):
        tries.append(path)
        assert len(tries) < 5
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(os, "open", denied)
    assert main(["students", str(tmp_path)]) == 1
    assert len(tries) == 1 and "Access is denied" in capsys.readouterr().err
