import re
import tomllib

import pytest

from cluck.games.chicken.settings import Settings
from cluck.games.chicken.text.outline import describe
from tests.games.chicken.test_ideas import idea


def described(toml):
    return describe(Settings(variant=tomllib.loads(toml)), "en")


def card_text(toml, id="x"):
    return described(toml).things["cards"][id].text


def test_a_renamed_hen_still_counts_one_less_and_speaks_of_worms_only_where_there_are_some():
    renamed = 'cards.hen.name = "Henrietta"'
    assert card_text(renamed, "hen") == "Sit a hen on an egg, if you can: count one less."
    assert "worm" in card_text(f'bonus = ["worm"]\n{renamed}', "hen")


@pytest.mark.parametrize(
    ("toml", "missing"),
    [
        ('bonus = ["disguised_fox", "farmer"]', "dog|worm"),
        ('bonus = ["farmer", "ostrich_egg", "worm", "rooster"]\ncards.hen.copies = 0', "hen"),
        ('bonus = ["farmer", "duck"]\nhouse_rules = ["lazy_farmer", "hungry_duck"]', "ostrich|worm"),
        ('house_rules = ["exactly_five"]\ncards.x.ritual = "say_count"', "rooster"),
        ('target = 4\nrules = [{ when = "slap", who = "forgetful", points = -1 }]', "forgot"),
        ('target = 4\nrules = [{ when = "bluff", who = "challengers", dare = "Hop" }]', "hop"),
        ('cards.x.say = "Moo!"', "twice"),
    ],
)
def test_nothing_is_told_that_cannot_happen_with_this_deck(toml, missing):
    description = described(toml)
    items = [item for section in description.sections for item in section.items]
    assert re.findall(rf"\b(?:{missing})s?\b", " ".join(item.text for item in items), re.IGNORECASE) == []


def test_the_lazy_farmers_card_tells_its_exception():
    farmer = card_text('bonus = ["farmer", "ostrich_egg"]\nhouse_rules = ["lazy_farmer"]', "farmer")
    assert farmer.count("Ostrich eggs are too heavy") == 1


@pytest.mark.parametrize(
    ("name", "id", "text"),
    [
        ("three-in-a-row", "elf", "Let one “Elf” wait in the yard: that alone does not change the count."),
        (
            "moving-target",
            "basket",
            "Add one “Basket”: the count stays the same, but a slap now needs one more egg.",
        ),
        ("rotten-egg", "rotten_egg", "Add one “Rotten egg”: count one less."),
        (
            "moo",
            "cow",
            "Everyone says “Moo!” (once the first time in a round, twice after that). "
            "The count stays the same.",
        ),
    ],
)
def test_the_cards_of_the_ideas(name, id, text):
    assert describe(Settings(variant=idea(name)), "en").things["cards"][id].text == text


def test_a_card_does_not_promise_the_same_count_before_its_own_rule_changes_it():
    toml = """
    cards.x.cases = [{ moves = [{ from = "hen" }] }]
    cards.x.rules = [{ when = "turned", moves = [{ to = "egg" }] }]
    """
    assert card_text(toml) == (
        "Take away a hen with her egg, if you can: that alone does not change the count. "
        "Add an egg: count one more."
    )


def test_whatever_brings_a_worm_says_what_it_does_to_a_hen():
    lure = "When the card “Hen” comes, a waiting worm lures her away, and both leave."
    assert card_text('cards.x.cases = [{ moves = [{ from = "egg", to = "worm" }] }]').endswith(lure)
    at_start = described('rules = [{ when = "round_starts", moves = [{ to = "worm" }] }]')
    assert at_start.things["rules"]["rules[1]"].text.endswith(lure)


@pytest.mark.parametrize(
    ("case", "text"),
    [
        (
            'moves = [{ to = "egg", n = 2 }, { to = "ostrich_egg" }]',
            "Add two eggs and an ostrich egg: count four more.",
        ),
        (
            'moves = [{ from = "egg", n = "all" }, { to = "egg" }]',
            "Take away all the free eggs: count one less for each; then add an egg: count one more.",
        ),
        (
            'if = { egg = { at_least = 3 }, hen = { exactly = 0 } }, moves = [{ from = "egg", n = 2 }]',
            "If the yard has at least three free eggs and no hen is sitting, "
            "take away two eggs: count two less.",
        ),
        ('if = { dog = { exactly = 0 } }, moves = [{ to = "egg" }]', "Add an egg: count one more."),
        (
            'if = "hen", say = "Shh" }, { moves = [{ to = "egg" }]',
            "If a hen is sitting, everyone says “Shh”; the count stays the same. "
            "Otherwise, add an egg: count one more.",
        ),
        (
            'who = "slapper", points = 1',
            "The slapper gets a piece when the round ends. The count stays the same.",
        ),
    ],
)
def test_a_card_says_what_it_does_to_the_count(case, text):
    assert card_text(f"cards.x.cases = [{{ {case} }}]") == text
