import pytest

from cluck.core.errors import BadInput
from cluck.core.files import write_whole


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
