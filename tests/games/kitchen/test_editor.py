import pytest

from cluck.assets import drawing_files
from cluck.engine.variant import Variant
from cluck.games.kitchen.editor import EDITOR
from cluck.games.kitchen.effects.definitions import DEFINITIONS
from cluck.games.kitchen.parts.conditions import WORDS
from cluck.locales import LANGUAGES

WITH_THINGS = Variant({"cards": {"joker": {"copies": 2}}, "tokens": {"coin": {}}})


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_verb_and_word_is_offered_with_words_of_its_own(language):
    words = EDITOR.describe(WITH_THINGS, language).words
    effects = words.effects.offers
    assert {offer.effect.do for offer in effects} == set(DEFINITIONS)
    assert len({offer.text for offer in effects}) == len(effects)
    tests = words.conditions.words
    assert {offer.id or offer.key for offer in tests} >= {*WORDS, "joker", "kitchen", "chicken"}
    assert len({offer.labels.me for offer in tests}) == len(tests)
    assert {offer.picture for offer in (*effects, *tests)} <= {"", *drawing_files()}


def test_the_page_is_told_where_each_part_may_stand():
    words = EDITOR.describe(WITH_THINGS, "en").words
    verbs = words.effects.verbs
    assert verbs["steps"].moments == ["roll", "drawn"]
    assert "eggs" in verbs["roll"].never_before
    assert "act" not in verbs["roll"].never_before
    assert verbs["add"].tokens_with_place == ["spaces"]

    fits = {offer.id or offer.key: offer.fit for offer in words.conditions.words}
    assert "pick" not in fits["joker"].places
    assert fits["joker"].beside == {"shown": ["pick", "goal"]}
    assert fits["double"].never_at == ["start"]
    assert "rule" not in fits["ahead"].places
    counts = words.conditions.count_fits
    assert [name for name in counts if "space" in counts[name]["bounds"].places] == ["space", "spaces"]
