"""Players' names: any script, any emoji, and no two that differ only in what cannot be seen."""

import re
import unicodedata

from wcwidth import iter_graphemes

from cluck.engine.errors import Refusal
from cluck.engine.record import Player
from cluck.locales import LANGUAGES, text

CODE_POINTS_A_CHARACTER = 10
"""The longest emoji has this many."""
# These would turn the text round a name backwards.
OVERRIDES = frozenset("\u202d\u202e")
# So would these, but address books wrap what is copied from them in some, so they are only dropped.
EMBEDDINGS = re.compile("[\u202a-\u202c\u2066-\u2069]")
# Variation selectors and the like, which draw nothing though they are not in the category of such marks.
UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]")
BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")


def clean_name(typed: str, longest: int) -> str:
    """`longest` is in characters as a reader counts them. Raises `Refusal`."""
    name = unicodedata.normalize("NFC", EMBEDDINGS.sub("", typed))
    name = " ".join(name.split())
    # This comes first, so that a huge name costs little to refuse.
    if len(name) > longest * CODE_POINTS_A_CHARACTER:
        raise Refusal("bad_name")
    characters = list(iter_graphemes(name))
    too_long = len(characters) > longest
    piled_up = any(len(character) > CODE_POINTS_A_CHARACTER for character in characters)
    invisible = name and not skeleton(name)
    if too_long or piled_up or invisible or any(map(_forbidden, name)):
        raise Refusal("bad_name")
    return name


def go_by_the_same_name(one: Player, other: Player) -> bool:
    """A player with no name goes by their pawn, in the language of whoever is looking."""
    if not (one.name or other.name):
        return one.pawn == other.pawn
    return not _shown_as(one).isdisjoint(_shown_as(other))


def _shown_as(player: Player) -> set[str]:
    if player.name:
        return {skeleton(player.name)}
    return {skeleton(text(language, f"pawn.{player.pawn}")) for language in LANGUAGES}


def skeleton(name: str) -> str:
    """What is left of a name to tell it from another by."""
    name = BLANKS.sub(" ", name)
    name = UNSEEN.sub("", name)
    visible = "".join(character for character in name if unicodedata.category(character) != "Cf")
    folded = unicodedata.normalize("NFKC", visible).casefold()
    return " ".join(folded.split())


def _forbidden(character: str) -> bool:
    """Control characters, halves of emoji, and marks that reverse text."""
    return unicodedata.category(character) in ("Cc", "Cs") or character in OVERRIDES
