"""From bytes to messages and back."""

import msgspec

from cluck.engine.input.nesting import json_too_deep
from cluck.hosting.errors import RequestError
from cluck.protocol import PROTOCOL, FromDevice, Hello, Number, Refused

encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(FromDevice).decode


class _Numbered(msgspec.Struct):
    id: Number


def read(data: bytes, nesting: int) -> FromDevice | Refused:
    """A device's message, or the answer to one that cannot be read."""
    if json_too_deep(data, nesting):
        return Refused(None, "malformed")
    try:
        message: FromDevice = _decode(data.decode())
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return Refused(_id(data), "malformed")
    return message


def greeting(first: FromDevice | Refused) -> Hello:
    if not isinstance(first, Hello) or first.protocol != PROTOCOL:
        raise RequestError("protocol")
    return first


def _id(data: bytes) -> int | None:
    """The number of a command that is otherwise unreadable, so that its sender need not wait for ever."""
    try:
        return msgspec.json.decode(data, type=_Numbered).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
