"""A seat that changes hands gets a new card, at any moment and in any variant."""

from random import Random

import pytest
from msgspec.structs import replace

from cluck import Game, catalog, protocol
from cluck.cli.narration import narrate
from cluck.engine.errors import Refusal
from cluck.engine.record import Input
from cluck.engine.rules import seen_by
from cluck.games.kitchen import rules
from cluck.games.kitchen.effects.changes import Discarded
from cluck.games.kitchen.events import Dealt, NewCard, Saw
from cluck.games.kitchen.sampling.holdings import Holdings
from cluck.lab.playtests.real_game import real_game
from cluck.table import replay
from tests.games.kitchen.positions import roll, table
from tests.games.playing import Played
from tests.games.variants import generated, house_with
from tests.table.family import seated

SMALL_DECK = {"red_cards": 4, "black_cards": 4}
CHICKENS_MUST_PICK = {"if": "chicken", "pick": "anyone", "effects": [{"do": "steal"}]}


def replace_secrets(family, seat):
    return family.table.game.pacing.replace_secrets(seat)


def test_everyone_hears_of_it_and_only_the_seat_hears_of_the_card():
    match = table("AH AS")
    told = [*match.call("new_card:1"), *match.draw("2H")]
    assert told == [NewCard(1, (Discarded(1),)), Dealt(1, "2H")]
    assert (match.state.discards, match.state.turn, match.legal(0)) == (("AS",), 0, ("roll",))


def test_an_empty_deck_never_deals_the_old_card_back():
    match = table("AH 2H 3H 4H AC 2C", variant=SMALL_DECK)
    for card in "3C", "4C":
        match.call("new_card:1")
        match.draw(card)
    match.call("new_card:0")
    assert rules.chance(match.state).options == ("2H", "3C")
    with pytest.raises(Refusal):
        match.draw("AH")
    match.draw("2H")
    assert (match.state.deck, match.state.withheld) == (("3C", "AH"), None)


@pytest.mark.parametrize(("card", "legal"), [("2H", ("steal:1",)), ("2S", ("pass",))])
def test_a_question_that_cannot_be_declined_has_an_answer_with_either_card(card, legal):
    match = roll(table("AH AS", variant=house_with(land=CHICKENS_MUST_PICK)), 1)
    match.call("new_card:0")
    match.draw(card)
    assert (match.view(1).phase, match.legal(0)) == ("room", legal)
    match.call("timeout")
    assert match.state.turn == 1


def test_a_table_records_it_even_in_a_pause():
    family, ann, _ = seated("kitchen")
    family.start("AH", "AS", "2H")
    assert ann.send(protocol.Pause, on=True) == "done"
    assert replace_secrets(family, 1)
    assert family.table.game.match.inputs[-2:] == [Input("table", "new_card:1"), Input("chance", "2H")]


def test_a_card_that_all_have_seen_is_no_secret_and_nor_is_any_in_a_finished_game():
    family, ann, _ = seated("kitchen", turn_seconds=5)
    family.start("AH", "AS", 1)
    ann.act("roll")
    ann.act("show")
    assert not replace_secrets(family, 0)
    family.until(lambda: family.state.phase == "over")
    assert not replace_secrets(family, 1)
    assert not any(isinstance(event, NewCard) for event in family.table.game.match.events)


def positions(match, rng, most):
    """Play at random, with many seats changing hands."""
    for _ in range(most):
        match.settle(lambda chance: rng.choice(chance.options))
        if match.outcome:
            return
        yield match.state
        turn = match.state.asked
        call = f"new_card:{rng.choice([turn, rng.randrange(len(match.seats))])}"
        if rng.random() < 0.3 and call in rules.calls(match.state):
            match.call(call)
        else:
            match.act(turn, rng.choice(match.legal(turn)))


VARIANTS = [
    *(generated("kitchen", seed) | (SMALL_DECK if seed % 2 else {}) for seed in range(20)),
    *(
        {"board": ["front_hall", *"aaaaaaa"], "rooms": {"a": {when: CHICKENS_MUST_PICK}}} | SMALL_DECK
        for when in ("start", "land")
    ),
]


@pytest.mark.parametrize("seed", range(len(VARIANTS)))
def test_nothing_that_follows_depends_on_the_old_card(seed):
    match, rng = Played("kitchen", 2 + seed % 5, variant=VARIANTS[seed]), Random(seed)
    for state in positions(match, rng, 60):
        seat = state.asked
        if state.players[seat].shown or len(state.deck + state.discards) < 2:
            continue
        new, other, *_ = spare = state.deck + state.discards
        swapped = [state.hand(seat) if card == other else card for card in spare]
        twin = replace(
            state.change(seat, card=other),
            deck=tuple(swapped[: len(state.deck)]),
            discards=tuple(swapped[len(state.deck) :]),
        )
        seen = []
        for world in state, twin:
            branch = match.branch()
            branch.state = world
            told = [*branch.apply(Input("table", f"new_card:{seat}")), *branch.apply(Input("chance", new))]
            seen.append((told, match.rules.view(branch.state, seat), rules.offered(branch.state)))
        assert seen[0] == seen[1]


@pytest.mark.parametrize("seed", range(len(VARIANTS)))
def test_a_game_made_from_a_view_fits_it_and_nothing_false_is_inferred(seed):
    match, rng = Played("kitchen", 2 + seed % 5, variant=VARIANTS[seed]), Random(seed)
    for state in positions(match, rng, 60):
        seat = rng.choice([None, *range(len(match.seats))])
        view, events = match.view(seat), seen_by(match.events, [seat])
        assert Game.from_view(view, events, seed).view(seat) == view
        hands = Holdings(view, state.settings, events).hands
        for holding, player in zip(hands, state.players, strict=True):
            assert holding.card in (None, player.card) if holding else player.card is None


def test_a_game_made_from_a_view_never_has_the_old_card_dealt_straight_back():
    match = table("AH 2H", variant=SMALL_DECK)
    for card in ["3H", "4H", "AC", "2C", "3C", "4C"]:
        match.apply(Input("table", "new_card:1"))
        match.apply(Input("chance", card))
    before = len(match.events)
    match.apply(Input("table", "new_card:1"))
    match.apply(Input("chance", "2H"))
    heard = [
        *seen_by(match.events[:before], [0]),
        Saw(0, 1, "4C", False),
        *seen_by(match.events[before:], [0]),
    ]
    guesses = {Game.from_view(match.view(0), heard, seed).view(1).players[1].card for seed in range(100)}
    assert guesses == {"2H", "3H", "4H", "AC", "2C", "3C"}


def test_a_finished_game_with_new_cards_is_replayed_told_and_summed_up():
    match = Played("kitchen", 3)
    list(positions(match, Random(1), 2000))
    record = match.record()
    assert catalog.replay(record).state == match.state
    assert "seat changes hands, so its card is discarded unseen." in "".join(narrate(replay.steps(record)))
    assert real_game(catalog.GAMES["kitchen"], record).turns == match.state.turns
