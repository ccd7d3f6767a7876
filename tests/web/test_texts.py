"""The page is sent its texts in parts, so a text that is filed in the wrong part would be missing there."""

import re

import pytest

from cluck import catalog
from cluck.hosting.page_files import FIRST_TEXTS, LATE_TEXTS, WEB
from cluck.locales import catalogue, part_of_catalogue

WHOLE_KEY = re.compile(r'"(\w+(?:\.\w+)+)"')
KEY_PREFIX = re.compile(r"`(\w+(?:\.\w+)*\.)\$\{")


def sent(*parts):
    return {key for part in parts for key in part_of_catalogue("en", part)}


def named_in(scripts, keys):
    """Those of the keys that these scripts name, whole or by how they start."""
    source = "\n".join(script.read_text(encoding="utf-8") for script in scripts)
    whole = set(WHOLE_KEY.findall(source))
    prefixes = tuple(KEY_PREFIX.findall(source))
    named = {key for key in keys if key in whole or key.startswith(prefixes)}
    assert named, "the search finds nothing"
    return named


def test_the_shared_page_is_sent_every_text_that_it_names():
    named = named_in(WEB.rglob("*.js"), catalogue("en"))
    assert named - sent(*FIRST_TEXTS, *LATE_TEXTS, "site", *catalog.GAMES) == set()


def test_the_home_page_needs_only_the_first_texts():
    scripts = [*WEB.glob("home/*.js"), *WEB.glob("dialogs/*.js"), *WEB.glob("lib/*.js")]
    scripts += [game.folder / "web" / "game.js" for game in catalog.GAMES.values()]
    assert named_in(scripts, catalogue("en")) - sent(*FIRST_TEXTS, "site") == set()


@pytest.mark.parametrize("name", catalog.MULTIPLAYER_GAMES)
def test_a_game_is_sent_every_text_that_it_names(name):
    others = sent(*(set(catalog.GAMES) - {name}))
    source = list(catalog.GAMES[name].folder.rglob("*.js"))
    named = named_in(source, set(catalogue("en")) - others)
    assert named - sent(*FIRST_TEXTS, *LATE_TEXTS, name) == set()
