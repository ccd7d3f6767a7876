"""Players' names: any script, any emoji, and nothing that cannot be seen."""

import re
import unicodedata

from cluck.core.errors import Refusal

JOINER = "\u200d"
CODE_POINTS_A_CHARACTER = 10
"""The longest emoji has this many."""
# These would turn the text round a name backwards.
OVERRIDES = frozenset("\u202d\u202e")
# So would these, but address books wrap what is copied from them in some, so they are only dropped.
EMBEDDINGS = re.compile("[\u202a-\u202c\u2066-\u2069]")
FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
SKIN_TONES_AND_BLANKS = re.compile("[\U0001f3fb-\U0001f3ff\u115f\u1160\u2800\u3164\uffa0]")


def clean_name(typed: str, longest: int) -> str:
    name = " ".join(unicodedata.normalize("NFC", EMBEDDINGS.sub("", typed)).split())
    if len(name) > longest * CODE_POINTS_A_CHARACTER or any(map(_forbidden, name)):
        raise Refusal("bad_name")
    if name and not 1 <= _visible_length(name) <= longest:
        raise Refusal("bad_name")
    return name


def _forbidden(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs") or character in OVERRIDES


def _visible_length(name: str) -> int:
    name = FLAG.sub("F", SKIN_TONES_AND_BLANKS.sub("", name)).strip()
    return sum(
        unicodedata.category(character) not in ("Mn", "Mc", "Me", "Cf") and before != JOINER
        for before, character in zip(" " + name, name, strict=False)
    )
