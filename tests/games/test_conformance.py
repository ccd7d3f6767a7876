"""What must hold for every game, checked over whole random games."""

import math
from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluck import catalog
from cluck.engine.errors import Refusal
from cluck.engine.record import Input, dump_record, parse_record
from cluck.games.chicken.rulebook import BONUS_CARDS, HOUSE_RULES
from cluck.games.kitchen.board import ROOMS
from cluck.variants import load_variant
from tests.games.playing import Played
from tests.games.variants import KITCHEN_IDEAS, generated

pytestmark = pytest.mark.usefixtures("third_game")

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
    "third_game": st.fixed_dictionaries({"grains_to_win": st.integers(1, 20)}),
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
    "peck",
]
NUMBERED = [
    f"{word}:{n}" for word in ("say", "swap", "accuse", "void", "new_card") for n in (-1, 0, 1, 7, 99, "x")
]
ANYTHING = [*WORDS, *NUMBERED, "", "egg", "rooster", "AH", 0, 1, 7]
# Left alone, random players would slap at once and never meet most of the deck.
WEIGHTS = {"turn": 60, "wait": 40, "redeal": 0.2} | {f"new_card:{seat}": 0.05 for seat in range(6)}


def check_chicken(state):
    assert Counter(state.deck + state.pile) == Counter(state.settings.rulebook.deck)
    lowest = state.settings.rulebook.lowest_score
    assert all(lowest <= score <= state.settings.rulebook.pieces for score in state.scores)


def check_kitchen(state):
    hands = [player.card for player in state.players if player.card]
    assert sorted([*state.deck, *state.discards, *hands]) == sorted(state.settings.rulebook.deck)
    assert all(player.eggs >= 0 for player in state.players)
    assert (state.won_by is None) == (state.phase != "over")
    assert all(0 <= player.space < len(state.settings.board) for player in state.players)


def check_third_game(state):
    assert sum(grains >= state.settings.grains_to_win for grains in state.grains) <= 1


INVARIANTS = {"chicken": check_chicken, "kitchen": check_kitchen, "third_game": check_third_game}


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
    match = play_out(game, Played(game, players, **data.draw(SETTINGS[game])), rng, 0.1)
    check_inputs(match, [], rng)
    assert {match.outcome.scores[seat] for seat in match.outcome.winners} == {max(match.outcome.scores)}


@pytest.mark.parametrize("game", ["chicken", "kitchen"])
def test_any_variant_plays_to_an_end_or_a_limit_and_replays(game):
    ended = 0
    for seed in range(60):
        rng = Random(seed)
        match = Played(game, rng.choice(catalog.GAMES[game].rules.players), variant=generated(game, seed))
        ended += play_out(game, match, rng, 0.003, limit=600).outcome is not None
    assert ended > 40


@pytest.mark.parametrize("idea", KITCHEN_IDEAS)
def test_a_kitchen_idea_plays_to_its_end_and_replays(idea):
    match = Played("kitchen", 3, variant=load_variant(idea), eggs_to_win=3)
    assert play_out("kitchen", match, Random(1), 0.02).outcome is not None


def test_every_game_for_company_is_checked_here():
    assert set(SETTINGS) == set(INVARIANTS) == set(catalog.MULTIPLAYER_GAMES)


def test_every_part_that_a_game_names_can_be_loaded():
    parts = [part for game in catalog.GAMES.values() for part in game.parts.values()]
    assert parts
    assert all(part.load() is not None for part in parts)


def play_out(game, match, rng, checking, limit=math.inf):
    players = len(match.seats)
    while (options := listed(match)) and len(match.inputs) < limit:
        assert match.outcome is None
        INVARIANTS[game](match.state)
        assert all(match.view(seat).legal == match.legal(seat) for seat in range(players))
        if rng.random() < checking:
            check_inputs(match, options, rng)
        events = match.apply(rng.choices(options, [WEIGHTS.get(entry.what, 1) for entry in options])[0])
        assert all(type(event) in catalog.GAMES[game].event_types for event in events)
    INVARIANTS[game](match.state)
    assert options or match.outcome
    assert catalog.replay(parse_record(dump_record(match.record()))).state == match.state
    watched = match.view(None)
    assert msgspec.json.decode(msgspec.json.encode(watched), type=catalog.GAMES[game].view_type) == watched
    return match
