"""A chain that is sure never to end is refused. Where one may reach the limit, the rules tell that."""

from random import Random

import pytest
import tomli

from cluck.engine.variant import Unplayable, Variant
from cluck.games.kitchen.parts.chains import can_reach_the_limit
from cluck.games.kitchen.progress import MOST_EXTRAS
from cluck.games.kitchen.rulebook import rulebook
from tests.games.kitchen.parts.test_any_variant import SEEDS, random_inputs
from tests.games.playing import Played
from tests.games.test_description import kitchen, rules
from tests.games.variants import generated, short_kitchen

ROLL = '[{ do = "roll" }]'
TURNS_OVER = 'rooms.living_room.land.effects = [{ do = "surprise" }]'
ACTS = 'surprises.a.rules = [{ effects = [{ do = "act" }] }]'
LIMIT = "rules can add up to 20 rolls, rooms and surprise cards"


def rolls_if(*conditions, when="land"):
    listed = [f'{{ when = "{when}", if = {condition}, effects = {ROLL} }}' for condition in conditions]
    return f"rules = [{', '.join(listed)}]"


ENDLESS = {
    rolls_if('{ roll = "odd" }', '{ roll = "even" }'): "rules[1]: a player could roll again",
    rolls_if('"red"', '"black"', when="end"): "rules[1]: a player could roll again",
    rolls_if('"shown"', '"hidden"'): "rules[1]: a player could roll again",
    rolls_if("{ eggs = { at_most = 2 } }", "{ eggs = { at_least = 3 } }"): "rules[1]: a player could roll",
    rolls_if("{ roll = { at_most = 6 } }"): "rules[1]: a player could roll again",
    rolls_if('"kitchen"', when="roll"): "rules[1]: a player could roll again",
    f'rules = [{{ when = "land", if = "chicken", effects = {ROLL}, otherwise = {ROLL} }}]': "rules[1]: ",
    f'rules = [{{ when = "end", who = "others", effects = {ROLL} }}]': "rules[1]: a player could roll again",
    f"{TURNS_OVER}\n{ACTS}": "rooms.living_room.land: every surprise leads to another",
}


@pytest.mark.parametrize(("toml", "message"), ENDLESS.items())
def test_a_sure_circle_is_refused(toml, message):
    with pytest.raises(Unplayable) as refused:
        rulebook(Variant.of(tomli.loads(toml)))
    assert str(refused.value).startswith(message)


@pytest.mark.parametrize(
    "toml",
    [
        rolls_if('{ roll = "odd" }'),
        rolls_if('{ roll = "odd" }', '{ eggs = "even" }'),
        rolls_if("{ eggs = { at_most = 4 } }", when="after_move"),
        f"{TURNS_OVER}\n{ACTS}\nsurprises.b = {{}}",
    ],
)
def test_a_circle_with_a_way_out_is_played_and_its_limit_is_told(toml):
    assert LIMIT in rules(kitchen(toml))


@pytest.mark.parametrize(
    "toml",
    [
        "",
        f"{TURNS_OVER}\nsurprises.b = {{}}",
        'rooms.living_room.land.effects = [{ do = "go", to = "bathroom" }, { do = "act" }]',
        'rooms.bathroom.land.effects = [{ do = "roll" }]',
        'rules = [{ when = "land", pick = "here", effects = [{ do = "go", who = "them", to = "kitchen" }] }]',
    ],
)
def test_the_limit_is_not_told_where_no_turn_can_reach_it(toml):
    assert LIMIT not in rules(kitchen(toml))


def test_no_variant_of_short_spellings_has_a_limit():
    for seed in range(40):
        variant = short_kitchen(Random(seed)) | {"red_cards": 26, "start_eggs": 0}
        variant["rooms"]["front_hall"] = {}
        assert not can_reach_the_limit(rulebook(Variant.of(variant)))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_turn_that_reaches_the_limit_was_foreseen(seed):
    match = Played("kitchen", 2 + seed % 5, variant=generated("kitchen", seed))
    most = 0
    for entry in random_inputs(match, Random(seed), 200):
        match.apply(entry)
        most = max(most, match.state.progress.extras)
    assert most < MOST_EXTRAS or can_reach_the_limit(match.state.settings.rulebook)
