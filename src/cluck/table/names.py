"""Players' names: any script, any emoji, and nothing that cannot be seen."""

import unicodedata

from cluck.core.errors import Refusal

JOINER = "\u200d"
CODE_POINTS_A_CHARACTER = 8
# These would turn the text round a name backwards.
DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(typed: str, longest: int) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > longest * CODE_POINTS_A_CHARACTER or any(map(_forbidden, name)):
        raise Refusal("bad_name")
    if name and not 1 <= _visible_length(name) <= longest:
        raise Refusal("bad_name")
    return name


def _forbidden(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs") or character in DIRECTION_CONTROLS


def _visible_length(name: str) -> int:
    return sum(
        unicodedata.category(character) not in ("Mn", "Mc", "Me", "Cf", "Sk") and before != JOINER
        for before, character in zip(" " + name, name, strict=False)
    )
