"""Rules made of parts, built and changed by taps."""

import tomllib

import pytest
from playwright.sync_api import expect

from cluck.assets import idea_files
from cluck.engine.variant import Variant
from cluck.engine.variant.writer import write_variant
from cluck.games.kitchen.rulebook import rulebook
from cluck.variants import load_variant
from tests.browser.checks import check_access, check_fit, check_large_text
from tests.browser.party import SMALL_PHONE
from tests.browser.workshop.editing import Editor

PRINTED = {"game": "kitchen"}
DETAILS = "Who, where, how often"
EGG = {"do": "eggs"}
BOARD = ["front_hall", "garden", "kitchen", "bathroom", "garden", "living_room", "kitchen", "bathroom"]
FULL_OF_PARTS = PRINTED | {
    "board": BOARD,
    "rooms": {
        "garden": {
            "name": "Garden",
            "picture": "🌻",
            "land": {
                "if": [{"coin": {"at_least": 1, "at_most": 3}, "them": {"card": ["joker", "red"]}}],
                "pick": ["ahead", {"room": ["garden", "kitchen"]}],
                "effects": [{"do": "steal", "per": "coin"}, {"do": "go", "to": "puddle", "way": "back"}],
                "otherwise": [{"do": "add", "token": "coin", "who": {"eggs": "fewest"}}],
                "name": "Dig",
            },
        }
    },
    "cards": {"joker": {"name": "Joker", "picture": "🃏", "copies": 2, "ranks": ["A"]}},
    "surprises": {"nap": {"name": "Nap", "picture": "😴", "rules": [{"effects": [{"do": "miss_turn"}]}]}},
    "tokens": {
        "coin": {"name": "Coin", "picture": "💰"},
        "puddle": {"name": "Puddle", "picture": "💧", "on": "spaces", "start": 1, "rooms": ["garden"]},
    },
    "rules": [
        {"when": "end", "if": "garden", "effects": [EGG]},
        {"when": "land", "if": {"room": ["garden", "kitchen"]}, "effects": [{"do": "surprise"}]},
        {"when": "start", "effects": [{"do": "add", "token": "coin"}, {"do": "eggs", "who": "joker"}]},
    ],
    "win": {"if": ["enough_eggs", "coin"]},
}


class Designer(Editor):
    def tap_last(self, label):
        self.page.locator(".ed").get_by_role("button", name=label).last.click()

    def switch(self, label):
        self.page.get_by_role("switch", name=label).first.click()

    def then(self, *labels):
        self.tap_last("And then")
        self.tap(*labels)

    def offers(self):
        """The labels of the open menu, which is then closed."""
        labels = self.page.locator("dialog .ed-offer b").all_inner_texts()
        self.page.keyboard.press("Escape")
        return labels


def jokers(child):
    child.unfold("Special secret cards")
    child.tap("New special card", "Joker")
    child.done()
    child.open("rooms.bathroom")
    child.tap("If you are a chicken", "Or…", "Joker")


def face_cards(child):
    child.unfold("Special secret cards")
    powers = {"King": "Steal an egg", "Queen": "Swap places", "Jack": "Go forward one space"}
    for name, power in powers.items():
        child.tap("New special card", name)
        child.step("Extra cards in the deck", -2)
        child.unfold("Playing cards that count as it")
        child.page.get_by_role("button", name=name[0], exact=True).click()
        child.tap("New rule", "When you start your turn", "Show your card")
        child.then(power)
        if name == "Jack":
            child.step("How many", 2)
        child.then("Trade your card for a new one")
        child.switch("You may say no")
        child.done()


def surprises(child):
    child.open("rooms.roll_again")
    child.tap("Roll again", "Something else", "Turn over a surprise card")
    child.page.get_by_label("Name", exact=True).fill("Surprise")
    child.tap("Picture", "Surprise")
    child.done()
    child.unfold("Surprise cards")
    taps = {
        "All change": ["Make something happen", "Trade your card", DETAILS, "Everyone, you too"],
        "Birthday": ["Make something happen", "Steal an egg", DETAILS, "Each of the other players"],
        "Nap": ["Make something happen", "Miss your next turn"],
        "All quiet": [],
    }
    for name, labels in taps.items():
        child.tap("New surprise", name, *labels)
        child.done()


def shortcut(child):
    child.tap("New room", "Garden", "Make something happen", "Something else", "Go straight to")
    child.page.locator(".ed-details").get_by_role("button", name="Front Hall").click()
    child.tap("Bathroom")
    child.then("Something else", "Use the room you are in")
    child.switch("You may say no")
    child.step("Spaces on the board", -1)
    child.done()
    for space in (2, 12):
        child.page.locator(f".editor-space[data-at='{space}']").click()
        child.page.locator(".editor-paints").get_by_role("button", name="Garden").click()


def either_way(child):
    child.unfold("More rules")
    child.tap("New rule", "When you have just rolled", "Something else", "Go backwards instead")
    child.switch("You may say no")


def bathroom_bluff(child):
    child.open("rooms.bathroom")
    child.tap("If you are a chicken", "Leave this out", "Remove")
    child.unfold("Going past, and accusing")
    child.switch("Accusing works differently here")
    child.tap("If that player is a chicken", "If that player is not a chicken")
    right = child.page.get_by_role("group", name="A right accusation")
    right.get_by_role("button", name="Remove").first.click()
    right.get_by_role("group", name="How many").get_by_role("button").last.click()


def catch_up(child):
    child.open("rooms.front_hall")
    child.step("Eggs for landing here or going past", -1)
    child.unfold("More rules")
    child.tap("New rule", "When you land here or go past", "Take an egg")
    child.step("How many", 1)
    child.tap("Only if", "Eggs", "at least", "fewer than everyone else", "Otherwise", "Take an egg")


def home_to_win(child):
    child.unfold("How to win")
    child.tap("At any moment", "When you land on any space or go past")
    child.tap("If you have at least five eggs", "If you are in the Front Hall")
    child.tap("If you are in the Front Hall", "And if", "Something else", "at least five eggs")


def meaning(variant):
    """A surprise's id comes from its name, and no rule can name it."""
    by_name = {each["name"].lower().replace(" ", "_"): each for each in variant.get("surprises", {}).values()}
    return rulebook(Variant(variant | {"title": "", "surprises": by_name}))


QUICK = [jokers, catch_up]
OTHERS = [face_cards, surprises, shortcut, either_way, bathroom_bluff, home_to_win]


@pytest.mark.parametrize("build", [*QUICK, *(pytest.param(each, marks=pytest.mark.wide) for each in OTHERS)])
def test_an_idea_is_built_by_taps(party, build):
    child = Designer(party, PRINTED, size=SMALL_PHONE)
    build(child)
    idea = load_variant(idea_files()[build.__name__.replace("_", "-")])
    assert meaning(child.variant) == meaning(idea)
    assert meaning(tomllib.loads(write_variant(child.variant))) == meaning(idea)


def test_an_edit_leaves_every_other_part_as_it_was_written_and_a_removal_mends_what_names_it(party):
    child = Designer(party, FULL_OF_PARTS)
    child.open("rooms.garden")
    child.switch("You may say no")
    garden = FULL_OF_PARTS["rooms"]["garden"]
    assert child.variant == FULL_OF_PARTS | {
        "rooms": {"garden": garden | {"land": garden["land"] | {"may": True}}}
    }
    child.done()

    child.open("tokens.puddle")
    expect(child.page.get_by_text("A rule needs them there.")).to_be_visible()
    child.done()
    child.open("cards.joker")
    child.tap("Remove it")
    expect(child.page.locator("#toast")).to_have_text("Rules that needed it have changed too.")
    assert child.variant["rooms"]["garden"]["land"]["if"][1] == {"them": "red"}
    assert child.variant["rules"][2]["effects"] == [{"do": "add", "token": "coin"}]

    child.open("tokens.coin")
    child.tap("Remove it")
    assert child.variant["rooms"] == {"garden": {"name": "Garden", "picture": "🌻"}}
    assert "win" not in child.variant

    child.open("rooms.garden")
    child.tap("Remove this room")
    assert child.variant["rules"] == [{"when": "land", "if": "kitchen", "effects": [{"do": "surprise"}]}]
    assert child.variant["tokens"] == {"puddle": {"name": "Puddle", "picture": "💧", "on": "spaces"}}


def test_what_is_not_allowed_is_not_offered(party):
    rule = {"when": "roll", "pick": ["shown", "chicken"], "effects": [{"do": "steps"}, {"do": "steal"}]}
    child = Designer(party, PRINTED | {"rules": [rule]})
    child.tap("When you have just rolled")
    assert [label for label in child.offers() if "just rolled" not in label] == [
        "When you turn over a surprise card"
    ]
    child.tap("a card that everyone knows")
    assert "Leave this out" not in child.offers()
    child.tap("Only a player who is a chicken")
    assert "Leave this out" in child.offers()

    child.open("rooms.kitchen")
    child.tap("Only if")
    offers = child.offers()
    assert "Eggs" in offers
    assert "Dots rolled" not in offers


@pytest.mark.parametrize("locale", ["de", pytest.param("fr", marks=pytest.mark.wide)])
def test_every_part_fits_a_small_phone(party, locale):
    child = Designer(party, FULL_OF_PARTS, size=SMALL_PHONE, locale=locale)
    for thing in ("", "rooms.garden", "cards.joker", "tokens.puddle"):
        if thing:
            child.open(thing)
        child.unfold_all()
        check_fit(child.page, [SMALL_PHONE])
        if thing == "rooms.garden":
            check_access(child.page)
            check_large_text(child.page)
        if thing:
            child.done()
