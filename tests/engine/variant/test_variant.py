"""A variant comes from strangers. A bad one is refused with its file, its key and the cause."""

import json

import pytest

import cluck
from cluck.engine.errors import BadInput
from cluck.engine.variant import MOST_BYTES
from cluck.locales import LANGUAGES
from cluck.variants import load_variant, read_variant
from tests.games.variants import EXAMPLES, example

CHICKEN, KITCHEN = 'game = "chicken"\n', 'game = "kitchen"\n'


def card(cases):
    return f"{CHICKEN}cards.badger.cases = [{cases}]"


def land(rule, room="pantry"):
    return f"{KITCHEN}rooms.{room}.land = {{ {rule} }}"


REFUSED = {
    'title = "Hens"': 'game: it is missing. Give "chicken" or "kitchen"',
    'game = "kichen"': 'game: "kichen" is not a game. Did you mean "kitchen"?',
    CHICKEN + "format = 3": "format: this variant has format 3: it needs a newer Cluck",
    CHICKEN + "targt = 4": 'targt: there is no such key. Did you mean "target"?',
    CHICKEN + "target = 13": "target: 13 will not do. Give a whole number from 2 to 12",
    CHICKEN + 'target = "4"': 'target: "4" will not do. Write it with no quotes',
    CHICKEN + 'target = "40"': 'target: "40" will not do. Give a whole number from 2 to 12',
    KITCHEN + 'bathroom_redraw = "true"': "Write it with no quotes",
    CHICKEN + "target = true": "target: true will not do",
    CHICKEN + "target = 2001-01-01": "target: ",
    CHICKEN + f'title = "{"x" * 61}"': "title: ",
    CHICKEN + 'title = "\\u001b[2J"': 'title: "\\x1b[2J" has a character that cannot be shown',
    CHICKEN + 'bonus = ["dogg"]': 'bonus: "dogg" is not a bonus card. Did you mean "dog"?',
    CHICKEN + "cards = 3": "cards: 3 will not do. Give a table of keys",
    CHICKEN + "cards.fox = 3": "cards.fox: 3 will not do",
    CHICKEN + "cards.Badger = {}": "cards.Badger: an id is 1 to 24 of a-z",
    CHICKEN + 'cards.badger.picture = "🦡🦡"': "cards.badger.picture: ",
    CHICKEN + 'cards.badger.picture = "foxx"': 'Did you mean "fox"?',
    CHICKEN
    + 'cards.badger.ritual = "quak"': 'cards.badger.ritual: "quak" will not do. Did you mean "quack"?',
    CHICKEN + "cards.egg.copies = 101": "cards: a deck has 10 to 120 cards, not 121",
    CHICKEN + "cards.egg.copies = 4": "target: these cards cannot add up to 5: the count never passes 4",
    CHICKEN + 'cards.egg.cases = [{ if = "dog", moves = [{ to = "egg" }] }]': "cannot add up to 5",
    CHICKEN + "\n".join(f"cards.c{n} = {{}}" for n in range(18)): "at most 20 kinds of card, not 21",
    CHICKEN + "\n".join(f"counters.c{n} = {{}}" for n in range(8)): "counters: there are 13",
    card("{}," * 5): "cards.badger.cases: it has 5 entries",
    card('{ if = "eg" }'): 'cards.badger.cases[1].if: "eg" is not a counter. Did you mean "egg"?',
    card(
        '{}, { moves = [{ to = "egg", n = 6 }] }'
    ): "cases[2].moves[1].n: 6 will not do. Give a whole number",
    card('{ moves = [{ to = "egg", n = "all" }] }'): 'moves[1].n: the supply is endless, so "all" needs',
    card("{ moves = [{}] }"): "cards.badger.cases[1].moves[1]: a move needs",
    KITCHEN + 'board = ["front_hall", "kichen"]': 'board: "kichen" is not a room. Did you mean "kitchen"?',
    KITCHEN + 'board = ["front_hall", "kitchen"]': "board: a board has 8 to 60 spaces, not 2",
    KITCHEN + "start_eggs = 5": "start_eggs: it must be fewer than the 5",
    KITCHEN + "dice = [6, 6, 6]": "dice: it has 3 entries",
    KITCHEN + "dice = [13]": "dice[1]: 13 will not do",
    KITCHEN + "red_cards = 3\nblack_cards = 4": "at least 8, not 7",
    KITCHEN + 'accusation.wrong = [{ do = "stop" }]': 'accusation.wrong[1]: "stop" cannot happen at "wrong"',
    KITCHEN
    + "accusation.right = []\nrooms = { front_hall.pass_eggs = 0, bathroom.land = {} }": "nobody can gain",
    land("may = true"): "rooms.pantry.land.effects: a rule needs an effect",
    land("effects = [{}]"): "rooms.pantry.land.effects[1].do: it is missing",
    land('effects = [{ do = "steal" }]'): 'effects[1]: it needs a "them"',
    land('effects = [{ do = "eggs", who = "them" }]'): 'effects[1]: it needs a "them"',
    land('effects = [{ do = "eggs", n = 6 }]'): 'effects[1].n: for "eggs", give a whole number from -5 to 5',
    land(
        'pick = "kitchn", effects = [{ do = "steal" }]'
    ): 'rooms.pantry.land.pick: "kitchn" is not a condition',
    land('effects = [{ do = "roll" }, { do = "eggs" }]'): "must be the last effect",
    'game = "chicken"\n[cards.owl]\ntarget = 4': "cards.owl.target: there is no such key here. Move it above",
    "#" * (MOST_BYTES + 1): "too large",
}


@pytest.mark.parametrize(("text", "cause"), REFUSED.items(), ids=range(len(REFUSED)))
def test_a_variant_that_cannot_be_played_is_refused(tmp_path, text, cause):
    (path := tmp_path / "ours.toml").write_text(text, encoding="utf-8")
    with pytest.raises(BadInput, match=r"ours\.toml") as refused:
        load_variant(path)
    assert cause in str(refused.value)
    assert str(refused.value).isprintable()


@pytest.mark.parametrize("text", REFUSED, ids=range(len(REFUSED)))
def test_a_refusal_is_told_in_every_language(text):
    causes = set()
    for language in LANGUAGES:
        with pytest.raises(BadInput) as refused:
            read_variant(text.encode(), "ours.toml", language)
        causes.add(str(refused.value).replace(" :", ":"))
    assert len(causes) == len(LANGUAGES)


@pytest.mark.parametrize("typed", ["🦡 ", " 🦡", "🦡\N{NO-BREAK SPACE}"])
def test_a_space_beside_an_emoji_is_harmless(typed):
    game = cluck.Game("chicken", variant={"cards": {"badger": {"picture": typed}}})
    assert game.view().rulebook.cards["badger"].picture == "🦡"


def test_a_variant_is_for_its_own_game():
    with pytest.raises(BadInput, match='a variant of "chicken", not of "kitchen"'):
        cluck.Game("kitchen", variant=example("badger-night"))


def test_a_record_holds_its_variant_whole_and_replays_without_the_file(tmp_path):
    game = cluck.Game("kitchen", 3, seed=1, variant=EXAMPLES["pantry-raid"])
    while not game.outcome:
        game.play(game.waiting[0], game.legal(game.waiting[0])[0])
    game.save(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_bytes())["settings"]["variant"] == example("pantry-raid")
    assert cluck.Game.load(tmp_path / "game.json").events(0) == game.events(0)


def test_the_old_settings_apply_on_top_of_a_variant():
    kitchen = cluck.Game("kitchen", variant=example("pantry-raid") | {"eggs_to_win": 4}, eggs_to_win=5).view()
    assert (kitchen.eggs_to_win, kitchen.board[2]) == (5, "pantry")
    assert set(cluck.Game("chicken", variant=example("badger-night"), bonus=["duck"]).view().bonus) == {
        "dog",
        "duck",
    }


def test_a_variants_board_takes_names_in_any_language_and_starts_anywhere():
    board = ["Cuisine", "The Pantry", "Front Hall", "bathroom", "the pantry", "Salon", "pantry", "KÜCHE"]
    seen = cluck.Game("kitchen", variant={"board": board, "rooms": {"pantry": {"name": "The Pantry"}}}).view()
    assert " ".join(seen.board) == "front_hall bathroom pantry living_room pantry kitchen kitchen pantry"
