"""Rules made of parts are told as what a player must do, and only where they can happen."""

import pytest

from cluck.variants import load_variant
from tests.games.test_description import kitchen, rules, told


def idea(name):
    return told(load_variant(name))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("jokers", "Two “Joker” cards join the secret cards. With one, you are not a chicken."),
        ("jokers", "When you land here: if you are a chicken or you have the card “Joker”, you may show"),
        ("jokers", "If that player is a chicken, take an egg and make them lose an egg."),
        ("face-cards", "When you start your turn with this card, you may show your card, go forward three"),
        ("surprises", "Steal an egg from every other player."),
        ("shortcut", "you may go straight to the next “Bathroom” space and do what that room says."),
        ("either-way", "When you have just rolled, you may go backwards instead."),
        ("either-way", "Take an egg each time you land here or go past. Going backwards does not count."),
        (
            "bathroom-bluff",
            "If that player is not a chicken, make them lose two eggs. If you are wrong, lose",
        ),
        ("catch-up", "if you have fewer eggs than everyone else, take two eggs. Otherwise, take an egg."),
        ("home-to-win", "in the Front Hall or go past: if you have at least five eggs, you win the game."),
    ],
)
def test_an_idea_is_told_once(name, words):
    assert rules(idea(name)).count(words) == 1
    assert idea(name).oddities == ()


@pytest.mark.parametrize(
    ("name", "untrue"),
    [
        ("jokers", "Their card is black"),
        ("jokers", "with no jokers"),
        ("home-to-win", "As soon as you have"),
        ("home-to-win", "be the first with"),
        ("bathroom-bluff", "“You’re a chicken!”"),
    ],
)
def test_a_printed_sentence_that_an_idea_makes_untrue_is_left_out(name, untrue):
    assert untrue in rules(kitchen())
    assert untrue not in rules(idea(name))


def game_rule(keys):
    return kitchen(f"tokens.key = {{ start = 1 }}\nrules = [{{ {keys} }}]").things["rules"]["rules.1"]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (
            'when = "end", who = "others", if = { eggs = "fewer" }, effects = [{ do = "steal" }]',
            "When another player ends their turn and you have fewer eggs than that player, "
            "steal an egg from them.",
        ),
        (
            'when = "start", may = true, effects = [{ do = "eggs", who = "next" }, { do = "move" }]',
            "When you start your turn, you may let the next player take an egg. "
            "If you do, also go forward one space.",
        ),
        (
            'when = "start", if = "red", effects = [{ do = "eggs", per = "key" }]',
            "When you start your turn and you have a red card, "
            "take an egg for each “key” token that you have. "
            "Either way, show your card.",
        ),
        (
            'when = "roll", if = "double", effects = [{ do = "eggs" }], otherwise = [{ do = "steps" }]',
            "When you have just rolled, make the move one space longer.",
        ),
        (
            'when = "accuse", who = "them", may = true, effects = [{ do = "stop" }]',
            "When a player accuses you, you may call off the accusation.",
        ),
    ],
)
def test_a_rule_speaks_to_whoever_meets_it(keys, words):
    assert game_rule(keys).text == words


def test_a_rule_that_cannot_happen_in_this_house_is_not_told():
    description = kitchen('rules = [{ when = "land", if = "hallway", effects = [{ do = "extra_turn" }] }]')
    assert "extra turn" not in rules(description)
    assert description.differences == ()
