import pytest

import cluck
from cluck.games.kitchen import events
from cluck.games.kitchen.effects.changes import Discarded, Eggs, Placed, Shown
from tests.games.kitchen.positions import roll, table
from tests.games.variants import example

GAMES = 499
BOARD = ["front_hall", "ours", "hallway", "hallway", "kitchen", "hallway", "ours", "hallway"]


def house(cards="AH AS", spaces=(), eggs=(), variant=None, **room):
    """Our room is at spaces 1 and 6."""
    return table(cards, spaces, eggs, variant={"board": BOARD, "rooms": {"ours": room}} | (variant or {}))


def do(*effects, **keys):
    return {"effects": [{"do": each} if isinstance(each, str) else each for each in effects], **keys}


def eggs_of(match):
    return [player.eggs for player in match.state.players]


@pytest.mark.parametrize(
    ("name", "turns", "shares"),
    [
        ("pantry-raid", 10.12, [0.540, 0.460]),
        ("pantry-raid", 12.79, [0.302, 0.263, 0.234, 0.201]),
        ("slippery-stairs", 15.07, [0.541, 0.459]),
        ("slippery-stairs", 23.98, [0.283, 0.258, 0.239, 0.219]),
    ],
)
def test_the_examples_play_as_in_a_second_implementation(name, turns, shares):
    found = cluck.simulate("kitchen", ["random"] * len(shares), games=GAMES, seed=1, variant=example(name))
    assert found.mean_turns == pytest.approx(turns, abs=4 * 0.03 * (100_000 / GAMES) ** 0.5)
    assert found.win_share == pytest.approx(shares, abs=4 * 0.5 / GAMES**0.5)


def test_a_rule_is_used_by_the_name_of_its_first_effect_and_says_what_it_changed():
    match = roll(house(eggs=(0, 1), land=do("show", {"do": "steal", "n": 2}, may=True, pick="anyone")), 1)
    assert (match.legal(0), match.view(1).phase) == (("show:1", "pass"), "room")
    used, _ = match.act(0, "show:1")
    assert (used.type, used.other, used.changes) == (
        "used",
        1,
        (Shown(0, "AH", True), Eggs(1, -1), Eggs(0, 1)),
    )


@pytest.mark.parametrize(("card", "legal"), [("AH", ("pass",)), ("AC", ("eggs", "pass"))])
def test_everyone_gets_the_same_pause(card, legal):
    assert roll(house(f"{card} AS", land=do("eggs", may=True, **{"if": "not_chicken"})), 1).legal(0) == legal


def test_with_nobody_to_pick_a_rule_does_nothing():
    assert roll(house(land=do("steal", may=True, pick="kitchen")), 1).state.turn == 1


def test_a_pick_that_cannot_be_declined_is_made_by_the_clock():
    match = house(spaces=(1, 0), eggs=(0, 2), start=do("steal", pick="anyone"))
    assert match.legal(0) == ("steal:1",)
    match.call("timeout")
    assert (eggs_of(match), match.legal(0)) == ([1, 1], ("roll",))


def test_a_move_passes_nothing_and_lands_on_nothing():
    match = roll(house(land=do({"do": "move", "n": -3})), 1)
    assert (match.events[-2].changes, eggs_of(match), match.state.turn) == ((Placed(0, 6, -3),), [0, 0], 1)


def test_a_missed_turn_does_not_add_up_and_is_not_counted():
    match = roll(roll(house(land=do("miss_turn", "miss_turn")), 1), 2)
    assert match.events[-2:] == [events.TurnMissed(0), events.TurnBegan(1, 3)]
    assert roll(match, 1).state.turn == 0


def test_a_rule_waits_for_the_card_that_it_goes_on_to_show():
    match = roll(house(land=do("redraw", "show", "eggs")), 1)
    assert (match.events[-1].changes, eggs_of(match)) == ((Discarded(0),), [0, 0])
    _, rest, _ = match.draw("2S")
    assert (rest.resumed, rest.changes) == (True, (Shown(0, "2S", False), Eggs(0, 1)))


def test_a_rule_for_starting_a_turn_goes_by_the_card_just_drawn():
    match = roll(house("AS AC", spaces=(0, 1), exposed=True, start=do("eggs", **{"if": "chicken"})), 2)
    match.act(0, "accuse:1")
    match.draw("2H")
    assert (eggs_of(match), match.legal(1)) == ([0, 1], ("roll",))


def test_two_dice_pass_every_room_on_their_way_and_the_winning_egg_ends_the_move():
    match = roll(house(variant={"dice": [12, 12]}, pass_eggs=2), 12, 12)
    moved, won = match.events[-2:]
    assert (moved.dice, moved.steps, moved.end, won) == ((12, 12), 8, 0, events.Won(0))
    assert moved.changes == (Eggs(0, 2, 1), Eggs(0, 2, 6), Eggs(0, 1, 8))


@pytest.mark.parametrize(("eggs", "winner"), [((4, 4), 0), ((0, 4), 1)])
def test_a_rule_can_make_the_other_player_win_but_the_mover_goes_first(eggs, winner):
    match = roll(house(eggs=eggs, land=do({"do": "eggs", "who": "them"}, "eggs", pick="anyone")), 1)
    match.act(0, "eggs:1")
    assert match.outcome.winners == (winner,)


def test_the_game_is_checked_after_the_whole_rule():
    assert roll(house(eggs=(4, 0), land=do("eggs", {"do": "eggs", "n": -2})), 1).outcome is None


@pytest.mark.parametrize("name", ["pantry-raid", "slippery-stairs"])
def test_bold_and_wary_beat_random_on_the_examples(name):
    for bot in ("bold", "wary"):
        found = cluck.simulate(
            "kitchen", [bot, "random"], games=300, seed=1, rotate=True, variant=example(name)
        )
        assert found.win_interval[0][0] > 0.5
