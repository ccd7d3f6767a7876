"""What designers give to their testers: a variant, with its version's name, a note and their own questions.

It goes as a link, `playtest#playtest=1&z=…`. One that is too large for that goes as a file of the same JSON.
"""

from typing import Literal

import msgspec

from cluck.engine.input.text import decode
from cluck.engine.playtest import Playtest
from cluck.engine.record import NewerRecordError, RecordError, Versioned, decode_versioned
from cluck.engine.rules import JsonObject
from cluck.engine.variant.link import BadLink, read_link, write_link

FORMAT = 1
KIND = "cluck playtest handout"
LINK_FIELD = "playtest"


class Handout(Versioned, kw_only=True):
    kind: Literal["cluck playtest handout"]
    playtest: Playtest
    variant: JsonObject


def new_handout(playtest: Playtest, variant: JsonObject) -> Handout:
    return Handout(format=FORMAT, kind="cluck playtest handout", playtest=playtest, variant=variant)


def handout_link(handout: Handout) -> str | None:
    """Its fragment, unless it is too large for one."""
    return write_link(msgspec.to_builtins(handout), LINK_FIELD)


def read_handout_link(fragment: str) -> Handout:
    """Raises `BadLink`."""
    return read_handout(msgspec.json.encode(read_link(fragment, LINK_FIELD)))


def read_handout(data: bytes) -> Handout:
    """Raises `BadLink`. Whether the variant can be played is for its game's rulebook to say."""
    try:
        return decode_versioned(decode(data), Handout, FORMAT, "playtest")
    except NewerRecordError:
        raise BadLink("newer") from None
    except (RecordError, UnicodeError):
        raise BadLink("damaged") from None
