"""A variant's own pictures: photos, and drawings made with a finger.

They live in the variant, so that a file, a link, a record or a saved table is whole by itself. Each stands
once, as text, in its table `pictures`, under a hash of that text. A card names it as `own:HASH`:

    [cards.snake]
    picture = "own:5d41402abc4b2a76"

    [pictures]
    5d41402abc4b2a76 = "data:image/jpeg;base64,/9j/4AAQ…"

The rules never see that table. Wherever a variant is sent often, it is left out, and a picture that is not
at hand shows as a lettered badge. Every variant passes through `checked_pictures`, whoever it came from.

    jpeg      writes a stored photo afresh, with nothing but its pixels
    strokes   the stored form of a drawing
    photos    shrinks a photo as a camera made it. A browser does that by itself.
    files     the photos that a typed variant names
"""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from functools import lru_cache
from hashlib import sha256

from cluck.engine.errors import quote
from cluck.engine.input.plain_data import BadKey
from cluck.engine.own_pictures import jpeg, strokes
from cluck.engine.rules import JsonObject
from cluck.locales.phrase import Phrase

TABLE = "pictures"
OWN = "own:"
PHOTO = "data:image/jpeg;base64,"

MOST_PICTURES = 32
MOST_BYTES_EACH = 24 * 1024
MOST_BYTES_TOGETHER = 360 * 1024
"""Both are of the stored text."""
TOO_MANY = Phrase("fault.picture.too_many", most=MOST_PICTURES, kb=MOST_BYTES_TOGETHER // 1024)

MOST_PHOTO_BYTES = 25 * 2**20
MOST_PHOTO_PIXELS = 64_000_000
"""Both are of a photo before it is shrunk."""

_NAME = re.compile(OWN + "[0-9a-f]{16}")
_QUOTED_PICTURE = re.compile(f'"(?:{PHOTO}|{strokes.DRAWING})[\\w+/=#; ]*+"'.encode())


def is_own(picture: str) -> bool:
    return _NAME.fullmatch(picture) is not None


def stored_photo(data: bytes) -> str:
    return PHOTO + b64encode(data).decode()


def stored_picture(variant: JsonObject | None, picture: str) -> str:
    """The text of the picture with this name, or "" if the variant does not hold it."""
    pictures: Mapping[str, str] = (variant or {}).get(TABLE, {})
    return pictures.get(picture.removeprefix(OWN), "")


def without_pictures(variant: Mapping[str, object]) -> JsonObject:
    """Its things still name them."""
    return {key: value for key, value in variant.items() if key != TABLE}


def settings_without_pictures(settings: JsonObject) -> JsonObject:
    variant = settings.get("variant")
    return settings | {"variant": without_pictures(variant)} if variant else settings


def bytes_without_pictures(data: bytes) -> int:
    """The length of this JSON or TOML, less its pictures. It parses nothing, so it can guard a parser."""
    return len(_QUOTED_PICTURE.sub(b"", data))


def pictured_things(variant: JsonObject) -> Iterator[tuple[str, JsonObject]]:
    """Each card, counter or room that gives a `picture`, with the key of that."""
    for table, things in variant.items():
        if not isinstance(things, dict):
            continue
        for id, thing in things.items():
            if isinstance(thing, dict) and isinstance(thing.get("picture"), str):
                yield f"{quote(table)}.{quote(id)}.picture", thing


def checked_pictures(variant: JsonObject, given: object) -> dict[str, str]:
    """Of the `given` table, those that the variant names, each written afresh. Raises `BadKey`.

    Where that changes a picture's hash, the variant's things are given its new name.
    """
    if not isinstance(given, dict) or not all(isinstance(text, str) for text in given.values()):
        raise BadKey(TABLE, Phrase("fault.picture.damaged"))
    check_room(given)
    pictures = {}
    for key, thing in pictured_things(variant):
        text = given.get(thing["picture"].removeprefix(OWN)) if is_own(thing["picture"]) else None
        if text is None:
            continue
        id, clean_text = checked_picture(key, text)
        thing["picture"] = OWN + id
        pictures[id] = clean_text
    return dict(sorted(pictures.items()))


def check_room(pictures: Mapping[str, str]) -> None:
    if len(pictures) > MOST_PICTURES or sum(map(len, pictures.values())) > MOST_BYTES_TOGETHER:
        raise BadKey(TABLE, TOO_MANY)


def checked_picture(key: str, text: str) -> tuple[str, str]:
    """Its hash, and its text written afresh. A text that came from here comes out the same."""
    if len(text) > MOST_BYTES_EACH:
        raise BadKey(key, Phrase("fault.picture.stored_too_large", kb=MOST_BYTES_EACH // 1024))
    try:
        return _written_afresh(text)
    except ValueError:
        raise BadKey(key, Phrase("fault.picture.damaged")) from None


@lru_cache(maxsize=256)
def _written_afresh(text: str) -> tuple[str, str]:
    if text.startswith(PHOTO):
        data = b64decode(text.removeprefix(PHOTO), validate=True)
        text = stored_photo(jpeg.rewrite(data))
    else:
        text = strokes.write(strokes.read(text))
    return sha256(text.encode()).hexdigest()[:16], text
