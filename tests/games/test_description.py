"""Any variant is told in words, in every language, and what is odd about it is pointed out."""

import re
import tomllib

import msgspec
import pytest

from cluck.catalog import GAMES
from cluck.engine.input.plain_data import convert
from cluck.engine.match import read_settings
from cluck.locales import LANGUAGES, text
from tests.games.variants import example, generated, largest, largest_kitchen


def told(variant, language="en", **settings):
    game = GAMES[variant["game"]]
    return game.describe(convert({"variant": variant, **settings}, game.rules.settings), language)


def chicken(toml="", language="en"):
    return told({"game": "chicken", **tomllib.loads(toml)}, language)


def kitchen(toml="", language="en"):
    return told({"game": "kitchen", **tomllib.loads(toml)}, language)


def card(cases, more=""):
    return f"{more}\ncards.x.cases = {cases}"


def room(keys, more=""):
    board = ["front_hall", "x", "kitchen", "bathroom", "living_room", "living_room", "hallway", "hallway"]
    return f"board = {board}\n{more}\nrooms.x = {{ {keys} }}"


def rules(description):
    return " ".join(item.text for section in description.sections for item in section.items)


def texts(description):
    things = [thing for table in description.things.values() for thing in table.values()]
    items = [item for section in description.sections for item in section.items]
    return [each.text for each in (*things, *items, *description.differences, *description.oddities)]


@pytest.mark.parametrize("game", ["chicken", "kitchen"])
def test_every_variant_is_told_in_whole_sentences(game):
    biggest = largest() if game == "chicken" else largest_kitchen()
    for variant in [biggest, *(generated(game, seed) for seed in range(60))]:
        english = told(variant)
        for language in LANGUAGES:
            description = told(variant, language)
            assert [odd.key for odd in description.oddities] == [odd.key for odd in english.oddities]
            assert len(texts(description)) == len(texts(english))
            for words in texts(description):
                assert not re.search(r"[{}]|  |\.\.|, [,.]|None|variant\.|rules\.\w", words), words
                assert not words[0].islower(), words
                assert words[-1] in ".!?”»“", words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["{count} {0} {", "<b>&amp;</b>", "ßig", "דג זהב"])
def test_a_name_stays_text(language, name):
    inside = f"\u2068{name}\u2069" if name == "דג זהב" else name
    counted = chicken(card('[{ moves = [{ to = "c" }] }]', f'counters.c.name = "{name}"'), language)
    assert inside in counted.things["cards"]["x"].text
    rule = 'land = { pick = "x", effects = [{ do = "steal" }] }'
    house = kitchen(room(f'name = "{name}", {rule}'), language)
    assert house.things["rooms"]["x"].name == name
    assert inside in house.things["rules"]["rooms.x.land"].now


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_printed_games_keep_their_own_texts_and_nothing_is_odd(language):
    for description, table, prefix in (
        (chicken("", language), "cards", "card"),
        (kitchen("", language), "rooms", "room"),
    ):
        assert (description.differences, description.oddities) == ((), ())
        for id, thing in description.things[table].items():
            assert (thing.text, thing.changed) == (text(language, f"rules.{prefix}.{id}"), False)
            assert thing.text in rules(description) or (table == "rooms" and not thing.in_play)


def test_every_preset_keeps_the_printed_texts():
    for settings in GAMES["chicken"].presets.values():
        description = GAMES["chicken"].describe(settings, "en")
        assert not any(each.changed for each in description.things["cards"].values())
        assert description.oddities == ()


def test_a_card_is_told_case_by_case():
    cards = told(example("badger-night")).things["cards"]
    assert cards["badger"].text == (
        "If a dog is waiting, the dog leaves: the count stays the same. "
        "Otherwise, take away two eggs (or as many as there are): count one less for each."
    )
    assert cards["dog"].text == (
        "Let a dog wait in the yard: the count stays the same. "
        "When the card “Fox” comes, a waiting dog chases him off, and both leave. See also the card “Badger”."
    )
    assert told(example("badger-night")).things["counters"]["golden"].picture == "🌟"
    assert cards["golden"].text == "Add one “Golden egg”: count three more."


@pytest.mark.parametrize(
    ("language", "words"),
    [
        (
            "en",
            "Add two eggs: count two more; then chase all the hens off their eggs: count one more for each.",
        ),
        ("fr", "Ajoute deux œufs\xa0: compte deux de plus\xa0; puis chasse toutes les poules de leurs œufs"),
        ("de", "Füg zwei Eier hinzu – zähl zwei mehr; dann jag alle Hennen von ihren Eiern"),
    ],
)
def test_printed_counters_read_naturally(language, words):
    moves = '{ to = "egg", n = 2 }, { from = "hen", to = "egg", n = "all" }'
    assert chicken(card(f"[{{ moves = [{moves}] }}]"), language).things["cards"]["x"].text.startswith(words)


@pytest.mark.parametrize(
    ("toml", "untrue"),
    [
        (card('[{ moves = [{ from = "dog" }] }]', 'bonus = ["dog"]'), "dog"),
        ('bonus = ["dog"]\ncards.fox.copies = 0', "dog"),
        (card('[{ moves = [{ to = "c" }] }]', 'bonus = ["farmer"]\ncounters.c.worth = 1'), "farmer"),
        ("cards.duck.copies = 3", "duck"),
        ("cards.duck.copies = 1", "duck"),
        ('bonus = ["duck"]\nrules = [{ when = "any_card", moves = [{ to = "egg" }] }]', "duck"),
        ('bonus = ["farmer"]\nrules = [{ when = "any_card", moves = [{ to = "egg" }] }]', "farmer"),
        ('bonus = ["dog"]\nrules = [{ when = "any_card", moves = [{ from = "dog" }] }]', "dog"),
        ('bonus = ["disguised_fox"]\ncards.fox.cases = []', "disguised_fox"),
        ("counters.egg.worth = 2", "egg"),
    ],
)
def test_a_printed_text_that_is_no_longer_true_is_not_used(toml, untrue):
    description = chicken(toml)
    assert description.things["cards"][untrue].changed
    assert text("en", f"rules.card.{untrue}") not in rules(description)


def test_the_rules_follow_the_numbers_and_leave_out_what_is_not_in_play():
    words = rules(told(example("first-sums"), house_rules=["exactly_five"]))
    assert "Exactly three? Slap" in words
    assert "two pieces win" in words
    assert not re.search("five|fox|dog|rooster|duck|quack|calm", words, re.IGNORECASE)
    words = rules(kitchen("eggs_to_win = 3\nstart_eggs = 2\ndice = [4, 8]\nred_cards = 1"))
    assert "first with three eggs" in words
    assert "starts with two eggs" in words
    assert "Roll a die with 4 sides and a die with 8 sides, add" in words
    assert "one red card and 26 black cards" in words
    assert not re.search("five|fifth|52", words)
    assert not re.search(
        "accus|swap|bathroom|kitchen\\b",
        rules(kitchen(f"board = {['front_hall'] + ['hallway'] * 7}")).split("Chicken in")[0],
    )


def test_a_room_and_an_accusation_are_told_from_their_effects():
    things = told(example("pantry-raid")).things
    deed = "you may pick another player. If you do, show your card and steal an egg from them."
    assert things["rooms"]["pantry"].text.startswith(
        f"When you land here and you are a chicken, {deed} Careful"
    )
    assert things["rules"]["rooms.pantry.land"].now == f"If you are a chicken, {deed}"
    assert (
        things["accusation"]["wrong"].text == "If their card is black, lose an egg and let them take an egg."
    )
    assert not things["accusation"]["right"].changed


def test_paper_and_screen_each_get_their_own_rules():
    ids = {medium: [part.id for part in chicken().sections_for(medium)] for medium in ("paper", "screen")}
    assert set(ids["paper"]) ^ set(ids["screen"]) == {"setup", "clocks"}
    assert msgspec.to_builtins(chicken())["rulebook"]["cards"]["fox"]["cases"][0]["if"] == "dog"


EGG = 'moves = [{ to = "egg" }]'


@pytest.mark.parametrize(
    ("toml", "key", "words"),
    [
        (card("[]"), "cards.x.cases", "does nothing"),
        ("cards.x.copies = 0", "cards.x.copies", "no copies"),
        (card(f'[{{ {EGG} }}, {{ if = "egg" }}]'), "cards.x.cases[2]", "one above it"),
        (card(f'[{{ if = "egg", {EGG} }}, {{ if = "egg" }}]'), "cards.x.cases[2]", "one above it"),
        (card(f'[{{ if = "dog", {EGG} }}]'), "cards.x.cases[1].if", "no card puts"),
        (
            card('[{ if = "egg" }, { moves = [{ from = "egg" }] }]'),
            "cards.x.cases[2].moves[1]",
            "never any to take",
        ),
        (
            card('[{ moves = [{ from = "egg", n = "all" }, { from = "egg" }] }]'),
            "cards.x.cases[1].moves[2]",
            "never any to take",
        ),
        (card('[{ moves = [{ from = "egg", to = "egg" }] }]'), "cards.x.cases[1].moves[1]", "straight back"),
        (card('[{ moves = [{ to = "c" }] }]', "counters.c = {}"), "counters.c", "counts for nothing"),
        ("counters.c.worth = 1", "counters.c", "No card in the deck puts"),
        ("cards.hen.copies = 0", "cards.fox.copies", "never finds anything"),
        (card(f"[{{ {EGG} }}]", 'cards.x.name = "fox"'), "cards.x.name", "used twice"),
        (card(f"[{{ {EGG} }}]", 'cards.x.picture = "fox"'), "cards.x.picture", "used twice"),
        ('rules = [{ when = "slap" }]', "rules[1]", "does nothing"),
        ('rules = [{ when = "any_card", if = "dog", say = "Woof" }]', "rules[1]", "nothing puts that"),
        ('rules = [{ when = "bluff", who = "challengers", points = 1 }]', "rules[1].who", "never there"),
        (
            'rules = [{ when = "slap", say = "A", otherwise = { say = "B" } }]',
            "rules[1].otherwise",
            "never gets",
        ),
        ('house_rules = ["hungry_duck"]', "house_rules", "Hungry duck"),
        ('bonus = ["farmer"]\nhouse_rules = ["lazy_farmer"]', "house_rules", "Lazy farmer"),
        ("cards.egg.copies = 5", "target", "never pass five"),
        ('house_rules = ["exactly_five"]\ncounters.egg.worth = 2', "target", "exactly five"),
        (
            'target = 2\ncards.egg.cases = [{ moves = [{ from = "egg", n = "all" }, { to = "egg" }] }]\n'
            "cards.hen.copies = 0\ncards.fox.copies = 0",
            "target",
            "never count as high as two",
        ),
    ],
)
def test_an_odd_deck(toml, key, words):
    (oddity,) = chicken(toml).oddities
    assert (oddity.key, words in oddity.text) == (key, True)


@pytest.mark.parametrize(
    ("toml", "key", "words"),
    [
        ("rooms.x = {}", "rooms.x", "not on the board"),
        ("cards.x = {}", "cards.x", "No card in the deck"),
        ("surprises.x = {}", "surprises.x", "never turned over"),
        ("tokens.x = {}", "tokens.x", "ever comes into play"),
        (
            'rules = [{ when = "roll", if = "double", effects = [{ do = "eggs" }] }]',
            "rules[1].if",
            "never apply",
        ),
        ('rules = [{ when = "pass_back", effects = [{ do = "eggs" }] }]', "rules[1].when", "never apply"),
        (
            room('land = { if = "chicken", effects = [{ do = "eggs" }] }'),
            "rooms.x.land",
            "must show their card",
        ),
        (room('land = { effects = [{ do = "eggs", n = 0 }] }'), "rooms.x.land.effects[1].n", "of 0"),
        (room('land = { effects = [{ do = "move", n = -8 }] }'), "rooms.x.land.effects[1].n", "right round"),
        (room('land = { pick = "x", effects = [{ do = "swap" }] }'), "rooms.x.land.pick", "never find"),
        (
            room('start = { pick = "anyone", effects = [{ do = "show" }] }'),
            "rooms.x.start.pick",
            "nothing happens",
        ),
        (room('land = { may = true, effects = [{ do = "miss_turn" }] }'), "rooms.x.land.may", "only hurts"),
        (room('land = { effects = [{ do = "show" }, { do = "show" }] }'), "rooms.x.land.effects[2]", "twice"),
        (room("pass_eggs = 3", "eggs_to_win = 3"), "eggs_to_win", "first roll"),
        (room('land = { effects = [{ do = "shuffle" }] }'), "rooms.x.land.effects[1]", "never do anything"),
        ("black_cards = 0", "black_cards", "always a chicken"),
        ("rooms.kitchen.exposed = false", "accusation", "No room"),
        ("accusation.right = []", "accusation.right", "gains nothing"),
        ("accusation.wrong = []", "accusation.wrong", "costs nothing"),
        ("bathroom_redraw = true\nrooms.bathroom.land = {}", "bathroom_redraw", "does nothing here"),
    ],
)
def test_an_odd_house(toml, key, words):
    (oddity,) = kitchen(toml).oddities
    assert (oddity.key, words in oddity.text) == (key, True)


def test_calm_mode_with_no_clock_is_told_of_no_race_and_no_time_limit():
    game = GAMES["chicken"]

    def told(**settings):
        sections = game.describe(read_settings(game.rules, settings), "en").sections
        return " ".join(item.text for section in sections for item in section.items)

    for words in ("quickest hand", "8 seconds"):
        assert words in told()
        assert words not in told(house_rules=["calm"], pace_ms=None)
    assert "8 seconds" in told(house_rules=["calm"])
