import pytest

from cluck.games.kitchen import rules
from cluck.games.kitchen.lab.report.twin_games import Duel
from cluck.games.kitchen.settings import Settings
from cluck.lab.report.batches import Batch
from cluck.lab.report.figure import Key
from tests.games.kitchen.lab.report.small import found
from tests.games.variants import generated


def test_a_twin_that_chooses_the_same_plays_the_same_game_and_leaves_the_original_alone():
    game = Duel(Settings(), seed=3)
    for _ in range(5):
        game.play(game.next_choice())
    twin, before = game.twin(), game.state
    twin.finish(0)
    assert game.state is before
    game.finish(0)
    assert game.state == twin.state
    assert game.state.phase == "over"


def test_a_twin_that_draws_one_more_card_still_gets_the_same_dice():
    board = ("front_hall", *["kitchen"] * 59)
    game = Duel(Settings(board, 3), seed=3)
    while game.next_choice() and game.state.phase != "roll":
        game.play("pass")
    twin = game.twin()
    twin.play("redraw")
    for duel in (game, twin):
        while duel.next_choice() and duel.state.turns < 12:
            duel.play("roll" if duel.state.phase == "roll" else "pass")
    assert game.state.deck != twin.state.deck
    assert [player.space for player in game.state.players] == [player.space for player in twin.state.players]


def test_with_no_kitchen_to_fear_showing_pays_and_choices_that_never_come_up_are_worth_nothing():
    settings = Settings(("front_hall", *["bathroom", "hallway"] * 6))
    board = found(settings, Batch("twins", "expert", 2, 3000, 1))
    assert board.figures[Key("choice", 2, "show")].estimate.low > 0.1
    for choice in ("accuse", "redraw", "swap"):
        assert board.figures[Key("choice", 2, choice)].value == 0


def test_a_new_room_is_measured_as_a_choice():
    attic = {"land": {"may": True, "effects": [{"do": "eggs"}]}}
    settings = Settings(
        variant={"board": ["front_hall", *["attic", "hallway"] * 6], "rooms": {"attic": attic}}
    )
    board = found(settings, Batch("twins", "expert", 2, 2000, 1))
    assert board.figures[Key("choice", 2, "attic.land")].estimate.low > 0


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.wide), 3, 6, 7])
def test_a_twin_declines_only_what_may_be_declined(seed, monkeypatch):
    act = rules.act

    def legally(state, seat, action):
        assert action in rules.legal(state, seat)
        return act(state, seat, action)

    monkeypatch.setattr(rules, "act", legally)
    settings = Settings(variant=generated("kitchen", seed))
    assert found(settings, Batch("twins", "expert", 2, 300, 1)).totals["games", "twins"]
