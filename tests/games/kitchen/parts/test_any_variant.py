"""In any variant, secrets hold and every turn ends."""

from random import Random

import pytest
from msgspec.structs import replace

from cluck.engine.record import Input
from cluck.engine.rules import seen_by
from cluck.games.kitchen import rules
from cluck.games.kitchen.progress import MOST_EXTRAS
from tests.games.kitchen.positions import roll, spaces, table
from tests.games.playing import Played
from tests.games.variants import generated, house_with

SEEDS = [*range(40), *(pytest.param(seed, marks=pytest.mark.wide) for seed in range(40, 400))]


def random_inputs(match, rng, most):
    for _ in range(most):
        state = match.state
        if match.outcome:
            return
        if chance := rules.chance(state):
            yield Input("chance", rng.choice(chance.options))
        else:
            yield Input(state.asked, rng.choice(match.legal(state.asked)))


def what_seat_sees(match, state, entry, seat):
    branch = match.branch()
    branch.state = state
    told = seen_by(branch.apply(entry), [seat])
    return told, rules.offered(branch.state), match.rules.view(branch.state, seat)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_card_that_is_not_shown_outright_changes_nothing_for_the_others(seed):
    rng = Random(seed)
    match = Played("kitchen", 2 + seed % 4, variant=generated("kitchen", seed))
    compared = 0
    for entry in random_inputs(match, rng, 150):
        state = match.state
        watcher, holder = rng.sample(range(len(state.players)), 2)
        card = state.players[holder].card
        spare = [other for other in state.deck if other != entry.what]
        if card and spare and not match.view(watcher).players[holder].card:
            other = rng.choice(spare)
            deck = tuple(card if each == other else each for each in state.deck)
            twin = replace(state.change(holder, card=other), deck=deck)
            seen = what_seat_sees(match, state, entry, watcher)
            if repr(card) not in repr(seen):
                compared += 1
                # If the other card could not have done this, to do it would have told the card.
                assert what_seat_sees(match, twin, entry, watcher) == seen
        match.apply(entry)
    assert compared or match.outcome or len(match.state.deck) < 8


@pytest.mark.parametrize("seed", SEEDS)
def test_no_player_can_make_a_turn_last_for_ever(seed):
    rng = Random(seed)
    match = Played("kitchen", 2 + seed % 4, variant=generated("kitchen", seed))
    for _ in range(12):
        turns = match.state.turns
        began = len(match.inputs)
        while match.state.turns == turns and not match.outcome:
            assert len(match.inputs) - began < 3000
            match.settle(lambda chance: rng.choice(chance.options))
            if legal := match.legal(match.state.asked):
                assert len(set(legal)) == len(legal)
                keen = [action for action in legal if action != "pass"]
                match.act(match.state.asked, rng.choice(keen or legal))
    assert match.state.turns >= 12 or match.outcome


def test_a_circle_that_hangs_on_a_condition_is_cut_short():
    again = {"when": "roll", "if": "hidden", "effects": [{"do": "roll"}]}
    match = roll(table(variant={"rules": [again]}), *[2] * MOST_EXTRAS)
    assert spaces(match) == [0, 0]
    match.draw(2)
    assert spaces(match) == [2, 0]


@pytest.mark.parametrize("card", ["AH", "2S"])
def test_a_rule_that_cannot_be_declined_shows_the_card_whether_or_not_it_applies(card):
    rule = {"if": "chicken", "pick": "anyone", "effects": [{"do": "steal"}]}
    match = roll(table(f"{card} AS", variant=house_with(land=rule)), 1)
    assert match.view(1).players[0].card == card
