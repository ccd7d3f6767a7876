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
        ("jokers", "A few cards are different: see “Special cards”."),
        ("face-cards", "Any card marked J counts as “Jack”. A red one still makes you a chicken."),
        (
            "face-cards",
            "with this card, you may show your card. If you do, go forward three spaces and trade",
        ),
        ("face-cards", "you may pick another player. If you do, show your card, steal an egg from them and"),
        ("face-cards", "Before you roll, see if a rule under “Special cards” applies."),
        ("face-cards", "After using a special card, you cannot use a second one straight away."),
        ("surprises", "Steal an egg from each of the other players."),
        (
            "shortcut",
            "to the next “Bathroom” space. If you do, use the room you are in as if you had just landed.",
        ),
        (
            "pantry-raid",
            "The spaces, clockwise: “Front Hall”, “Kitchen”, “Pantry”, “Bathroom”, “Living Room”,",
        ),
        ("either-way", "When you have just rolled, you may go backwards instead."),
        ("either-way", "Take an egg each time you land here or go past. Going backwards does not count."),
        (
            "bathroom-bluff",
            "a player who is in a kitchen, you are saying that player is a chicken. Their card",
        ),
        (
            "bathroom-bluff",
            "a player who is in a bathroom, you are saying that player is not a chicken. If you",
        ),
        ("catch-up", "if you have fewer eggs than everyone else, take two eggs. Otherwise, take an egg."),
        ("home-to-win", "in the Front Hall or go past: if you have at least five eggs, you win the game."),
        ("home-to-win", "An egg that you get just then comes too late."),
    ],
)
def test_an_idea_is_told_once(name, words):
    assert rules(idea(name)).count(words) == 1
    assert idea(name).oddities == () or name == "pantry-raid"


@pytest.mark.parametrize(
    ("name", "untrue"),
    [
        ("jokers", "Their card is black"),
        ("jokers", "with no jokers"),
        ("jokers", "Red or black"),
        ("pantry-raid", "another living room"),
        ("pantry-raid", "A swap earns"),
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
            "If you do, go forward one space.",
        ),
        (
            'when = "start", if = "red", effects = [{ do = "eggs", per = "key" }]',
            "When you start your turn and you have a red card, "
            "take an egg for each “key” token that you have. "
            "To check, you must show your card, whatever it is.",
        ),
        (
            'when = "end", if = ["enough_eggs", "black"], effects = [{ do = "eggs" }]',
            "When you end your turn: if you have a black card and you have at least five eggs, take an egg. "
            "Show your card to check, but only if you have at least five eggs.",
        ),
        (
            'when = "end", effects = [{ do = "trade", who = "everyone" }]',
            "When you end your turn, make everyone (you too) hand their card to the next player.",
        ),
        (
            'when = "end", effects = [{ do = "trade", who = "next" }]',
            "When you end your turn, swap cards with the next player.",
        ),
        (
            'when = "end", effects = [{ do = "go", to = "front_hall", way = "back" }]',
            "When you end your turn, go straight to the “Front Hall” space.",
        ),
        (
            'when = "roll", if = "double", effects = [{ do = "eggs" }], otherwise = [{ do = "steps" }]',
            "When you have just rolled, make the move one space longer.",
        ),
        (
            'when = "accuse", who = "them", may = true, effects = [{ do = "stop" }]',
            "When a player accuses you, you may call off the accusation.",
        ),
        (
            'when = "end", if = "black", may = true, effects = [{ do = "eggs" }, { do = "miss_turn" }]',
            "When you end your turn and you have a black card, you may show your card. "
            "If you do, take an egg and miss your next turn.",
        ),
        (
            'when = "end", may = true, effects = [{ do = "show" }], otherwise = [{ do = "miss_turn" }]',
            "When you end your turn, you may show your card. If you do not, miss your next turn.",
        ),
        (
            'when = "end", if = ["key", { roll = { at_most = 6 } }], effects = [{ do = "eggs" }]',
            "When you end your turn and you have any “key” tokens, take an egg.",
        ),
    ],
)
def test_a_rule_speaks_to_whoever_meets_it(keys, words):
    assert game_rule(keys).text == words


def test_accusing_is_last_only_where_nothing_follows_it():
    description = kitchen('rules = [{ when = "end", if = "bathroom", effects = [{ do = "move" }] }]')
    [turn] = [section for section in description.sections if section.id == "turn"]
    assert [step.text for step in turn.items[-2:]] == [
        "Then you may accuse one player who is in a kitchen: “You’re a chicken!”",
        "As your turn ends, see if a rule under “Special rules” applies.",
    ]


def test_a_difference_with_a_name_points_to_its_section():
    briefs = {item.name: item.brief for item in idea("jokers").differences}
    assert briefs == {"Joker": "See “Special cards”, below.", "Bathroom": "See “The rooms”, below."}


def test_a_special_card_points_to_headings_that_the_rules_have():
    rule = 'rules = [{ when = "end", may = true, if = "joker", effects = [{ do = "eggs" }] }]'
    card = kitchen(f"cards.joker.copies = 2\n{rule}").things["cards"]["joker"]
    assert card.text.endswith("See also “Special rules”.")


def test_a_short_deck_names_its_cards_where_ranks_matter():
    which = "take A to K of hearts, the ace of diamonds and A to 5 of clubs."
    assert which in rules(kitchen('red_cards = 14\nblack_cards = 5\ncards.king.ranks = ["K"]'))
    assert which not in rules(kitchen("red_cards = 14\nblack_cards = 5"))
