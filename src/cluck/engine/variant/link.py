"""A variant as a URL's fragment: `#variant=1&z=PDNKWV…`.

`variant` is the format's version, and `z` the variant as JSON, compressed by zlib, in Base32 without padding.
Letters and digits alone come whole through a chat, and zlib's checksum tells of a link that did not.
"""

import base64
import re
import zlib
from typing import Literal

import msgspec

from cluck.engine.errors import BadInput
from cluck.engine.input.nesting import json_too_deep
from cluck.engine.rules import JsonObject
from cluck.engine.variant import MOST_BYTES_WITH_PICTURES, is_too_large

VERSION = 1
LONGEST = 8000
"""Characters of a fragment. A variant that needs more goes as a file."""

Fault = Literal["damaged", "newer", "too_long"]


class BadLink(BadInput):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def write_link(variant: JsonObject, kind: str = "variant") -> str | None:
    """None for a variant that is too large for a link. Another `kind` of link holds more than a variant.

    >>> read_link(write_link({"game": "kitchen", "dice": [4, 4]}))
    {'game': 'kitchen', 'dice': [4, 4]}
    """
    compressed = zlib.compress(msgspec.json.encode(variant), level=9)
    packed = base64.b32encode(compressed).decode().rstrip("=")
    fragment = f"#{kind}={VERSION}&z={packed}"
    return fragment if len(fragment) <= LONGEST else None


def link_fields(fragment: str) -> dict[str, str]:
    if len(fragment) > LONGEST:
        raise BadLink("too_long")
    return dict(re.findall(r"[#&](\w+)=([^&]*)", fragment))


def check_version(given: str, known: int) -> None:
    if given == str(known):
        return
    is_newer = re.fullmatch("[0-9]{1,9}", given) and int(given) > known
    raise BadLink("newer" if is_newer else "damaged")


def read_link(fragment: str, kind: str = "variant") -> JsonObject:
    """Whether it can be played is for its game's rulebook to say."""
    fields = link_fields(fragment)
    check_version(fields.get(kind, ""), VERSION)
    data = _unpacked(fields.get("z", ""))
    if json_too_deep(data):
        raise BadLink("damaged")
    try:
        return msgspec.json.decode(data, type=JsonObject)
    except (ValueError, msgspec.MsgspecError):
        raise BadLink("damaged") from None


def _unpacked(packed: str) -> bytes:
    """It stops just past the limit, however much a link would unpack to."""
    padding = "=" * (-len(packed) % 8)
    decompressor = zlib.decompressobj()
    try:
        compressed = base64.b32decode(packed + padding, casefold=True)
        data = decompressor.decompress(compressed, MOST_BYTES_WITH_PICTURES + 1)
    except (ValueError, zlib.error):
        raise BadLink("damaged") from None
    if is_too_large(data):
        raise BadLink("too_long")
    if not decompressor.eof:
        raise BadLink("damaged")
    return data
