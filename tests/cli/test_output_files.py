import pytest

from tests.cli.running import cluck

BOARD = "Front Hall" + ", Bathroom" * 7


@pytest.mark.parametrize("command", ["simulate", "report", "print"])
def test_no_command_writes_over_the_board_that_it_was_given(command, tmp_path):
    board = tmp_path / "board.csv"
    board.write_text(BOARD)
    ran = cluck(command, "kitchen", "--board", board, "-o", board)
    assert (ran.status, board.read_text()) == (2, BOARD)
    assert "already uses that file" in ran.err
