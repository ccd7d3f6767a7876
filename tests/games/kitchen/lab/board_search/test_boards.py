from itertools import pairwise
from random import Random

import pytest

from cluck.games.kitchen.lab.board_search.boards import Design, Designer
from tests.games.variants import example, generated, largest_kitchen


def designs(variant):
    designer = Designer(variant, Random(1))
    found = [designer.fresh() for _ in range(10)]
    found += [designer.varied(designer.start, longer, 0.6) for longer in (0.1, 0.5, 1, 2, 10) * 3]
    return [design for design in found if design]


@pytest.mark.parametrize("variant", [{}, example("funfair"), example("pantry-raid"), largest_kitchen()])
def test_a_board_keeps_the_variants_rooms_and_spreads_them_out(variant):
    own = set(Designer(variant, Random()).start.board) - {"hallway"}
    found = designs(variant)
    assert len(found) > 10
    for board, _ in found:
        assert own <= set(board)
        assert all(first != second for first, second in pairwise(board))
        assert max(map(board.count, board)) <= 0.4 * len(board)
        assert board.count("living_room") != 1 or "living_room" in variant.get("rooms", {}), (
            "nobody could swap"
        )


def test_a_room_that_is_not_on_the_board_yet_is_given_a_place():
    variant = {"rooms": {"attic": {"land": {"effects": [{"do": "miss_turn"}]}}}}
    assert all("attic" in design.board for design in designs(variant))


def test_every_design_can_be_played_whatever_the_rules():
    for seed in range(15):
        variant = generated("kitchen", seed)
        assert {design.settings(variant).rulebook.board for design in designs(variant)}


def test_the_same_rooms_in_another_order_are_no_other_answer():
    usual = Designer({}, Random()).start
    assert not usual.differs_from(Design((usual.board[0], *usual.board[:0:-1]), 5))
    assert usual.differs_from(Design(usual.board[:12], 7))


def test_a_room_that_only_the_games_rules_name_is_on_every_board():
    sent = {"when": "end", "if": "double", "effects": [{"do": "go", "to": "hallway"}]}
    designer = Designer({"rules": [sent]}, Random(1))
    designs = list(filter(None, (designer.fresh() for _ in range(20))))
    assert designs
    assert all("hallway" in design.board for design in designs)
