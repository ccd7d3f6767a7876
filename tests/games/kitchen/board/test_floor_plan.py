from importlib.resources import files
from itertools import pairwise, product

import pytest

from cluck.games.kitchen.board import MAX_SPACES, MIN_SPACES
from cluck.games.kitchen.board.floor_plan import floor_plan, page_table


@pytest.mark.parametrize("spaces", range(MIN_SPACES, MAX_SPACES + 1))
def test_any_board_is_one_clockwise_loop_that_fills_the_house(spaces):
    plan = floor_plan(spaces)
    assert list(dict.fromkeys(cell.space for cell in plan.cells)) == list(range(spaces))
    assert {cell.row for cell in plan.cells if cell.space < 2} == {plan.rows - 1}

    squares = [(cell.column, cell.row) for cell in plan.cells]
    steps = list(pairwise([*squares, squares[0]]))
    assert all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in steps)
    # With rows counted downwards, a clockwise loop has a positive area.
    assert sum(x * v - u * y for (x, y), (u, v) in steps) > 0

    left, top, across, down = plan.spare or (0, 0, 0, 0)
    spare = list(product(range(left, left + across), range(top, top + down)))
    assert sorted([*squares, *spare]) == list(product(range(plan.columns), range(plan.rows)))
    assert len(spare) <= len(squares) / 5
    # Any more, and a space on one sheet would be narrower than a pawn.
    assert plan.rows <= plan.columns <= 8


def test_the_page_has_the_same_plans():
    kept = (files("cluck") / "games/kitchen/web/screen" / "floor_plans.js").read_text(encoding="utf-8")
    assert kept == page_table() + "\n", "see floor_plan.py for how to write it again"
