from functools import reduce
from operator import getitem

import msgspec
import pytest

from cluck.catalog import GAMES
from cluck.engine.input.plain_data import convert
from cluck.engine.variant import Variant
from cluck.locales import LANGUAGES
from tests.games.variants import generated, largest, largest_kitchen

EDITORS = {name: game.editor.load() for name, game in GAMES.items() if game.editor}
EMPTY_DECK = {"cards": {id: {"copies": 0} for id in ("egg", "hen", "fox")}}
MANY_KINDS = {"cards": {f"c{n}": {} for n in range(18)}}
NO_EGGS = {"board": ["front_hall", *["hallway"] * 7], "rooms": {"front_hall": {"pass_eggs": 0}}}


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@pytest.mark.parametrize(
    ("game", "variant", "key", "figures"),
    [
        ("chicken", EMPTY_DECK, "cards", ["10", "120", "0"]),
        ("chicken", MANY_KINDS, "cards", ["20", "21"]),
        ("chicken", {"cards": {"egg": {"copies": 4}}}, "target", ["5", "4"]),
        ("kitchen", NO_EGGS, "rooms", []),
    ],
)
def test_a_draft_that_cannot_be_played_is_still_described_with_the_reason(game, variant, key, figures):
    reasons = set()
    for language in LANGUAGES:
        draft = EDITORS[game].describe(Variant.of(variant), language)
        assert draft.refusal.key == key
        assert all(figure in draft.refusal.text for figure in figures)
        assert all(thing.text for table in draft.things.values() for thing in table.values())
        reasons.add(draft.refusal.text)
    assert len(reasons) == len(LANGUAGES)


def test_a_draft_is_described_as_its_players_will_hear_it():
    for variant in (largest(), largest_kitchen(), generated("chicken", 1), generated("kitchen", 1)):
        game = GAMES[variant["game"]]
        draft = as_json(EDITORS[game.name].describe(Variant.of(variant), "en"))
        rules = as_json(game.describe(convert({"variant": variant}, game.rules.settings), "en"))
        assert draft["refusal"] is None
        assert all(draft[part] == rules[part] for part in ("rulebook", "things", "oddities"))


@pytest.mark.parametrize("game", EDITORS)
def test_any_key_of_a_rulebook_can_stand_whole_in_its_variant(game):
    """The page keeps an edit in that form until it is shortened."""
    editor = EDITORS[game]
    for seed in range(5):
        draft = editor.describe(Variant.of(generated(game, seed)), "en")
        for key, whole in as_json(draft.rulebook).items():
            assert editor.rulebook(Variant.of(draft.variant | {key: whole})) == draft.rulebook


@pytest.mark.parametrize("game", EDITORS)
def test_the_options_changes_add_up_to_the_rulebook_that_has_them_all(game):
    """So the page may switch them one by one, in any order."""
    editor = EDITORS[game]
    book = as_json(editor.rulebook(None))
    switches = {}
    for option in editor.vocabulary.options:
        switches[option.key] = [*switches.get(option.key, []), option.name] if option.name else True
        for change in option.changes:
            *outer, key = change.path
            owner = reduce(getitem, outer, book)
            assert owner[key] == as_json(change.off)
            owner[key] = as_json(change.on)
    assert book | switches == as_json(editor.rulebook(Variant.of(switches)))
