"""Board files as people save them, beside the spaces that release 0.1.0 read from each."""

import json
from pathlib import Path

import pytest

from cluck.games.kitchen.board.file import read_board_file

BOARDS = Path(__file__).parent / "fixtures/boards"
SPACES = json.loads((BOARDS / "spaces.json").read_bytes())


@pytest.mark.parametrize("name", SPACES)
def test_a_file_that_the_release_opened_is_the_same_board(name):
    assert list(read_board_file(BOARDS / name).board) == SPACES[name]


def test_a_file_that_the_released_editor_saved_is_the_same_board():
    board, notes = read_board_file(Path(__file__).parents[1] / "games/kitchen/fixtures/board-1.txt")
    assert " ".join(board) == "front_hall kitchen bathroom living_room roll_again hallway bathroom kitchen"
    assert notes == ()
