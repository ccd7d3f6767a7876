"""Every language has every text, and every text is used.

Source names a key whole, or by a prefix that ends in a dot and is followed by something computed.
"""

import json
import re
from typing import get_args

import pytest

from cluck import catalog
from cluck.assets import PACKAGE
from cluck.engine.errors import Code
from cluck.engine.pawns import PAWNS
from cluck.games.chicken.rulebook import CARDS, HOUSE_RULES
from cluck.games.kitchen.board import ROOMS
from cluck.hosting.errors import Code as ServerCode
from cluck.locales import LANGUAGES, text

SOURCE = "\n".join(
    file.read_text(encoding="utf-8")
    for file in PACKAGE.rglob("*")
    if file.suffix in (".py", ".js", ".html", ".typ", ".json") and file.parent.parent.name != "locales"
)


def own_texts(language):
    """Without the English that would fill a gap."""
    parts = [file.read_text(encoding="utf-8") for file in PACKAGE.glob(f"**/locales/{language}/*.json")]
    pairs = [pair for part in parts for pair in json.loads(part, object_pairs_hook=list)]
    texts = {key: found if isinstance(found, str) else dict(found) for key, found in pairs}
    assert len(texts) == len(pairs), "a key stands twice"
    return texts


ENGLISH = own_texts("en")
PARTS = "|".join({key.partition(".")[0] for key in ENGLISH})
WHOLE_KEYS = set(re.findall(rf"""["']((?:{PARTS})(?:\.\w+)+)["']""", SOURCE))
PREFIXES = tuple(set(re.findall(rf"""["'`]((?:{PARTS})(?:\.\w+)*\.)(?:\$?\{{|" \+)""", SOURCE)))


def placeholders(found):
    return set(re.findall(r"\{(\w+)\}", found if isinstance(found, str) else found["other"]))


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_has_the_same_texts_as_english(language):
    texts = own_texts(language)
    assert set(texts) == set(ENGLISH)
    assert [key for key in texts if placeholders(texts[key]) != placeholders(ENGLISH[key])] == []
    assert [key for key in texts if isinstance(ENGLISH[key], dict) and isinstance(texts[key], str)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_empty_and_each_plural_has_both_forms(language):
    for key, found in own_texts(language).items():
        if isinstance(found, dict):
            assert set(found) == {"one", "other"}, key
            assert placeholders(found["one"]) <= placeholders(found) | {"count"}, key
        assert all(form.strip() for form in ([found] if isinstance(found, str) else found.values())), key


def test_no_text_is_unused():
    assert [key for key in ENGLISH if key not in WHOLE_KEYS and not key.startswith(PREFIXES)] == []


def test_no_text_is_missing():
    files = (".js", ".css", ".json", ".svg", ".typ", ".html", ".py", ".txt", ".csv", ".pdf")
    assert sorted(key for key in WHOLE_KEYS - set(ENGLISH) if not key.endswith(files)) == []
    assert [prefix for prefix in PREFIXES if not any(key.startswith(prefix) for key in ENGLISH)] == []


@pytest.mark.parametrize(
    ("prefix", "names"),
    [
        ("card", CARDS),
        ("rules.card", CARDS),
        ("room", ROOMS),
        ("rules.room", ROOMS),
        ("pawn", PAWNS),
        ("house_rule", HOUSE_RULES),
        ("rules.house_rule", HOUSE_RULES),
        ("game", catalog.MULTIPLAYER_GAMES),
        ("bot", [bot for game in catalog.GAMES.values() for bot in game.bots]),
        ("refusal", get_args(Code) + get_args(ServerCode)),
    ],
)
def test_everything_that_is_named_by_computing_has_a_text(prefix, names):
    assert {f"{prefix}.{name}" for name in names} - set(ENGLISH) == set()


def test_nought_is_singular_in_french_alone():
    key = next(
        key for key, found in ENGLISH.items() if isinstance(found, dict) and placeholders(found) == {"count"}
    )
    for language in LANGUAGES:
        form = own_texts(language)[key]["one" if language == "fr" else "other"]
        assert text(language, key, count=0) == form.format(count=0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_variant_is_never_called_a_draft(language):
    draft = re.compile(r"\b(drafts?|brouillons?|borrador(es)?|entw[uü]rf\w*|bozz[ae])\b", re.IGNORECASE)
    texts = own_texts(language)
    del texts["rules.kitchen.own_board"]  # In German, a design is a draft.
    assert [key for key, found in texts.items() if draft.search(str(found))] == []
