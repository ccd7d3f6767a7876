import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cluck.engine import user_files
from cluck.engine.errors import BadInput
from cluck.engine.user_files import write_whole


@pytest.mark.skipif(sys.platform == "win32", reason="few Windows users may make links")
def test_a_link_is_written_through_and_stays_a_link(tmp_path):
    link, file = tmp_path / "latest.json", tmp_path / "game.json"
    file.write_bytes(b"old")
    link.symlink_to(file)
    write_whole(link, b"new")
    assert (link.is_symlink(), file.read_bytes()) == (True, b"new")


def test_a_name_that_is_too_long_is_bad_input_and_leaves_nothing(tmp_path):
    with pytest.raises(BadInput, match="Cannot write"):
        write_whole(tmp_path / ("x" * 300), b"data")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("drive_can", "expected"), [(True, ["F_FULLFSYNC"]), (False, ["fsync"])])
def test_on_macos_a_file_is_on_the_disk_before_it_takes_the_place_of_the_old(
    tmp_path, monkeypatch, drive_can, expected
):
    target, syncs = tmp_path / "kit.pdf", []

    def fcntl(file, command):
        assert (Path(file.name).read_bytes(), target.exists()) == (b"new", False)
        if not drive_can:
            raise OSError("Operation not supported")
        syncs.append(command)

    monkeypatch.setattr(user_files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="F_FULLFSYNC"))
    monkeypatch.setattr(user_files.os, "fsync", lambda file: syncs.append("fsync"))
    write_whole(target, b"new")
    assert (syncs, target.read_bytes()) == (expected, b"new")


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds an open file fast")
def test_a_file_that_a_viewer_has_open_is_named_as_such_and_kept(tmp_path):
    (target := tmp_path / "kit.pdf").write_bytes(b"old")
    with target.open("rb"), pytest.raises(BadInput, match="open in another program"):
        write_whole(target, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
