"""The page finds the printed cards' sounds, pictures and captions by convention, so a gap would be silent."""

import json

from cluck.games.chicken.rulebook import BONUS_CARDS, CARDS, HOUSE_RULES, OPTIONS, PRINTED, rulebook
from cluck.games.chicken.spec import GAME
from cluck.locales import catalogue

ARTWORK = json.loads((GAME.folder / "web/art/artwork.json").read_text(encoding="utf-8"))


def test_every_printed_card_has_a_voice_and_every_option_a_picture():
    assert set(ARTWORK["voices"]) == {card.picture for card in PRINTED.cards.values()}
    assert set(ARTWORK["presets"]) == set(OPTIONS["presets"])
    assert set(ARTWORK["house_rules"]) == set(HOUSE_RULES)
    for rule, entry in ARTWORK["house_rules"].items():
        assert list(OPTIONS["house_rules"][rule].get("cards", [None])) == [entry.get("card")]


def test_every_case_of_a_printed_card_has_a_caption():
    books = [rulebook(None, BONUS_CARDS), rulebook(None, BONUS_CARDS, HOUSE_RULES)]
    cases = {(id, case.needs) for book in books for id in CARDS for case in book.cards[id].cases}
    wanted = {f"{id}.{needs or 'otherwise'}" for id, needs in cases | {(id, None) for id in CARDS}}
    prefix = "chicken.effect."
    assert {key.removeprefix(prefix) for key in catalogue("en") if key.startswith(prefix)} == wanted
