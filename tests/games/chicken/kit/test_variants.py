import re
from collections import Counter

from tests.games.variants import example, largest
from tests.platforms import needs_typst
from tests.printing.paper import cards, printed

pytestmark = needs_typst


def test_a_variants_kit_has_its_title_its_deck_and_blank_cards():
    sheets = printed("chicken", variant=example("badger-night"), settings={"bonus": ["worm"]}, blank=3)
    assert all(sheet.says("Badger night") for sheet in sheets)
    names = Counter(re.sub(r"[^\w ]", "", sheet.text(card)).strip() for sheet, card in cards(sheets)[:45])
    assert names == {
        "Egg": 15,
        "Hen": 10,
        "Fox": 10,
        "Dog": 2,
        "Worm": 2,
        "Badger": 2,
        "Golden egg": 1,
        "": 3,
    }
    assert all(sheets[0].says(words) for words in ("What is different", "42 cards", "3 blank", "OpenMoji"))
    assert not sheets[1].says("Rooster")
    assert any(sheet.says("count three more", card) for sheet, card in cards(sheets)[45:])


def test_the_numbers_on_paper_are_the_variants():
    sheets = printed("chicken", variant=example("first-sums"), settings={"house_rules": ["exactly_five"]})
    assert sheets[-2].says("Exactly 3? Slap!")
    assert not sheets[-2].says("Chases")
    assert sheets[-1].says("cut it in 2")
    egg = sheets[-1].outlines((44, 57))[0]
    lines = [
        s.box for s in sheets[-1].shapes if s.stroke and not s.fill and s.box.size[1] < 8 < s.box.size[0]
    ]
    assert len([line for line in lines if egg.grown(4).holds(line)]) == 1


def test_a_variants_own_rules_and_scoring_are_on_its_reference_cards():
    costly = {"when": "challenged_wrong", "who": "slapper", "points": -1}
    sheets = printed("chicken", variant={"rules": [costly, {"when": "bluff", "dare": "Hop 🐸"}]})
    for words in ("the slapper loses a piece", "must do this"):
        assert sheets[1].says(words)
        assert any(sheet.says(words, card) for sheet, card in cards(sheets)[35:])


def test_the_largest_deck_is_whole_and_each_front_starts_a_sheet():
    sheets = printed("chicken", variant=largest(), backs=True, lang="de", paper="letter")
    fronts = [at for at, sheet in enumerate(sheets) if sheet.says("·  Karten  ·")]
    assert len(fronts) > 120 / 8
    assert fronts == list(range(fronts[0], len(sheets) - 1, 2))
    assert fronts[0] % 2 == 0
