"""The rules in words leave out what cannot happen, and nothing that can."""

from random import Random

import pytest

from cluck.games.kitchen import events
from cluck.games.kitchen.effects.changes import Shown, SurprisesShuffled
from cluck.games.kitchen.text.in_play import InPlay
from tests.games.kitchen.parts.test_any_variant import SEEDS, random_inputs
from tests.games.playing import Played
from tests.games.test_description import kitchen, rules
from tests.games.variants import generated

EXTRA_TURN = 'effects = [{ do = "extra_turn" }]'
TURNS_OVER = 'rooms.roll_again.land = { effects = [{ do = "surprise" }] }'


@pytest.mark.parametrize(
    "toml",
    [
        f'rules = [{{ when = "land", if = "hallway", {EXTRA_TURN} }}]',
        f'rooms.bathroom.land = {{ if = "kitchen", {EXTRA_TURN} }}',
        f'rooms.bathroom.rules = [{{ when = "right", {EXTRA_TURN} }}]',
        f'dice = [4, 4]\nrules = [{{ when = "roll", if = {{ roll = {{ exactly = 1 }} }}, {EXTRA_TURN} }}]',
        f'tokens.key = {{}}\nrules = [{{ when = "end", if = {{ key = "most" }}, {EXTRA_TURN} }}]',
        'rules = [{ when = "end", effects = [{ do = "extra_turn", who = "hallway" }] }]',
        'rules = [{ when = "end", effects = [{ do = "eggs" }], otherwise = [{ do = "extra_turn" }] }]',
        f'{TURNS_OVER}\nsurprises.x.rules = [{{ effects = [{{ do = "turn_back" }}] }}]\n'
        f'rules = [{{ when = "pass_back", {EXTRA_TURN} }}]',
    ],
)
def test_what_cannot_happen_in_this_house_is_not_told(toml):
    assert "extra turn" not in rules(kitchen(toml))


@pytest.mark.parametrize("seed", SEEDS)
def test_every_rule_that_does_anything_in_a_game_is_told(seed):
    match = Played("kitchen", 2 + seed % 4, variant=generated("kitchen", seed))
    for entry in random_inputs(match, Random(seed), 200):
        match.apply(entry)
    told = InPlay(match.state.settings.rulebook).rules
    for event in match.events:
        if isinstance(event, events.Accused):
            assert told[event.rule].effects if event.right else told[event.rule].otherwise
        elif isinstance(event, events.Used) and event.rule != "accusation.replace_card":
            # A rule that no card can meet still has the card shown, and an unused deck can be shuffled.
            is_idle = all(isinstance(change, Shown | SurprisesShuffled) for change in event.changes)
            assert event.rule in told or is_idle
    assert told


@pytest.mark.parametrize(
    ("star", "verb", "can_be_won"),
    [("most = 2", "add", False), ("start = 2", "remove", False), ("most = 3", "add", True)],
)
def test_a_goal_that_nobody_can_reach_is_pointed_out(star, verb, can_be_won):
    bathroom = f'rooms.bathroom.land.effects = [{{ do = "{verb}", token = "star" }}]'
    description = kitchen(f"tokens.star = {{ {star} }}\nwin.if = {{ star = {{ at_least = 3 }} }}\n{bathroom}")
    assert [odd.key for odd in description.oddities] == ([] if can_be_won else ["win.if"])
