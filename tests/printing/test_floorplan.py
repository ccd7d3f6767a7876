from itertools import pairwise, product

import pytest

from cluck.games.kitchen.board import MAX_SPACES, MIN_SPACES
from cluck.printing.floorplan import floorplan
from tests.printing.paper import board_of


@pytest.mark.parametrize("spaces", range(MIN_SPACES, MAX_SPACES + 1))
def test_any_board_is_one_clockwise_loop_from_a_door_on_the_ground_floor(spaces):
    board = board_of(spaces)
    plan = floorplan(board)
    assert list(dict.fromkeys((cell.space, cell.room) for cell in plan.cells)) == list(enumerate(board))
    assert {cell.row for cell in plan.cells if cell.space == 0} == {plan.rows - 1}

    squares = [(cell.column, cell.row) for cell in plan.cells]
    steps = list(pairwise([*squares, squares[0]]))
    assert all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in steps)
    # With rows counted downwards, a clockwise loop has a positive area.
    assert sum(x * v - u * y for (x, y), (u, v) in steps) > 0

    spare = product(range(1, 1 + plan.spare[0]), range(1, 1 + plan.spare[1]))
    assert sorted([*squares, *spare]) == list(product(range(plan.columns), range(plan.rows)))
    # Any more, and a space on one sheet would be narrower than a pawn.
    assert plan.columns <= 8
    assert plan.rows <= 9
