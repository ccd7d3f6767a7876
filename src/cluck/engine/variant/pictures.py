"""What may stand as the picture of a card, a counter or a room: an emoji, our drawing, or its own."""

import unicodedata

from wcwidth import iter_graphemes

from cluck.assets import drawing_files
from cluck.engine.errors import quote
from cluck.engine.input.plain_data import BadKey, check_known
from cluck.engine.own_pictures import is_own
from cluck.engine.own_pictures.files import is_file_name
from cluck.locales.phrase import Phrase

OFFERED_FOLDERS = ("cards", "rooms", "pawns", "props")
"""The editor offers the drawings in these, the largest first."""
NOT_OFFERED = ("back", "game_", "logo", "roof", "suit_")
"""In the names of the drawings that would make a poor card or room."""
LONGEST_EMOJI = 10
EMOJI_SELECTOR = "\ufe0f"


def read_picture(key: str, typed: str, table: str) -> str:
    """An emoji, a whole name of a drawing or own picture, or "". A file may give a drawing's last word."""
    typed = typed.strip()  # A phone's keyboard puts a space after an emoji.
    if not typed or typed in drawing_files() or is_own(typed) or _is_emoji(typed):
        return typed
    if is_file_name(typed):
        # A variant that is read from its folder has taken in its photos by now. No other may read a file.
        raise BadKey(key, Phrase("fault.picture.not_at_hand", name=quote(typed)))
    # Several drawings are called egg, or cat. One of the same kind wins, and then the largest.
    by_last_word = {}
    for folder in reversed((table, *OFFERED_FOLDERS, "icons")):
        for name in _drawings_in(folder):
            by_last_word[name.partition("/")[2]] = name
    check_known(key, typed, by_last_word, Phrase("fault.noun.picture"))
    return by_last_word[typed]


def offered_drawings() -> list[str]:
    offered = []
    for folder in OFFERED_FOLDERS:
        for name in _drawings_in(folder):
            if not any(word in name for word in NOT_OFFERED):
                offered.append(name)
    return offered


def _drawings_in(folder: str) -> list[str]:
    return [name for name in drawing_files() if name.startswith(f"{folder}/")]


def _is_emoji(text: str) -> bool:
    if len(text) > LONGEST_EMOJI or len(list(iter_graphemes(text))) != 1:
        return False
    # Python may be older than the emoji, and not know that it is a symbol.
    is_in_emoji_blocks = "\U0001f000" <= text[0] <= "\U0001faff"
    return is_in_emoji_blocks or unicodedata.category(text[0]) == "So" or EMOJI_SELECTOR in text
