"""What must hold for every game, checked over whole random games."""

from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluck import catalog
from cluck.core.errors import Refusal
from cluck.core.record import Input, dump_record, parse_record
from cluck.games.chicken.cards import BONUS_CARDS, deck
from cluck.games.chicken.settings import HOUSE_RULES
from cluck.games.kitchen.board import ROOMS
from cluck.games.kitchen.cards import DECK
from tests.games.playing import Played

SETTINGS = {
    "chicken": st.fixed_dictionaries(
        {
            "bonus": st.lists(st.sampled_from(BONUS_CARDS), unique=True),
            "house_rules": st.lists(st.sampled_from(HOUSE_RULES), unique=True),
        }
    ),
    "kitchen": st.fixed_dictionaries(
        {
            "board": st.lists(st.sampled_from(ROOMS[1:]), min_size=7, max_size=30).map(
                lambda r: [ROOMS[0], *r]
            ),
            "eggs_to_win": st.integers(3, 6),
            "bathroom_redraw": st.booleans(),
            "first": st.sampled_from([None, 0, 1]),
        }
    ),
}
WORDS = [
    "start",
    "turn",
    "slap",
    "wait",
    "quack",
    "challenge",
    "pass",
    "roll",
    "redraw",
    "show",
    "timeout",
    "redeal",
]
NUMBERED = [f"{word}:{n}" for word in ("say", "swap", "accuse", "void") for n in (-1, 0, 1, 7, 99, "x")]
ANYTHING = [*WORDS, *NUMBERED, "", "egg", "rooster", "AH", 0, 1, 7]
# Left alone, random players would slap at once and never meet most of the deck.
WEIGHTS = {"turn": 60, "wait": 40, "redeal": 0.2}


def check_chicken(state):
    assert Counter(state.deck + state.pile) == Counter(deck(state.settings.bonus))
    lowest = -3 if "below_zero" in state.settings.house_rules else 0
    assert all(lowest <= score <= 3 for score in state.scores)


def check_kitchen(state):
    hands = [player.card for player in state.players if player.card]
    assert sorted([*state.deck, *state.discards, *hands]) == sorted(DECK)
    assert all(0 <= player.eggs <= state.settings.eggs_to_win for player in state.players)
    assert all(0 <= player.space < len(state.settings.board) for player in state.players)


INVARIANTS = {"chicken": check_chicken, "kitchen": check_kitchen}


def listed(match):
    rules, state = match.rules, match.state
    chance = rules.chance(state)
    others = [Input("table", what) for what in rules.calls(state)]
    others += [Input(seat, what) for seat in range(len(match.seats)) for what in match.legal(seat)]
    assert not (chance and others), "a state waits for chance or for players, never both"
    return [Input("chance", drawn) for drawn in chance.options] if chance else others


def check_inputs(match, options, rng):
    state, played = match.state, len(match.inputs)
    for entry in set(options):
        match.apply(entry)
        match.state = state
        match.inputs.pop()
    for by in rng.sample([*range(-1, len(match.seats) + 1), "chance", "table"], 2):
        for entry in {Input(by, what) for what in ANYTHING} - set(options):
            with pytest.raises(Refusal):
                match.apply(entry)
    assert (match.state, len(match.inputs)) == (state, played)


@pytest.mark.parametrize("game", SETTINGS)
@settings(max_examples=25)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_whole_game(game, data, seed):
    rng = Random(seed)
    players = data.draw(st.sampled_from(catalog.GAMES[game].rules.players))
    match = Played(game, players, **data.draw(SETTINGS[game]))
    while options := listed(match):
        assert match.outcome is None
        INVARIANTS[game](match.state)
        assert all(match.view(seat).legal == match.legal(seat) for seat in range(players))
        if rng.random() < 0.1:
            check_inputs(match, options, rng)
        events = match.apply(rng.choices(options, [WEIGHTS.get(entry.what, 1) for entry in options])[0])
        assert all(type(event) in catalog.GAMES[game].event_types for event in events)
    INVARIANTS[game](match.state)
    check_inputs(match, [], rng)
    assert {match.outcome.scores[seat] for seat in match.outcome.winners} == {max(match.outcome.scores)}
    assert catalog.replay(parse_record(dump_record(match.record()))).state == match.state
    watched = match.view(None)
    assert msgspec.json.decode(msgspec.json.encode(watched), type=catalog.GAMES[game].view_type) == watched
