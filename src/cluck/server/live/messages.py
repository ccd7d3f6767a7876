"""From bytes to messages and back."""

import re
import struct

import msgspec

from cluck.wire import FromDevice, Number, Refused

TEXT, PONG = 0x81, 0x8A

encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(FromDevice).decode
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


class _Numbered(msgspec.Struct):
    id: Number


def read(data: bytes, nesting: int) -> FromDevice | Refused:
    """A device's message, or the answer to one that cannot be read."""
    if too_deep(data, nesting):
        return Refused(None, "malformed")
    try:
        message: FromDevice = _decode(data.decode())
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return Refused(_id(data), "malformed")
    return message


def too_deep(data: bytes, nesting: int) -> bool:
    if data.count(b"{") + data.count(b"[") <= nesting:
        return False
    depth = 0
    for token in _STRING_OR_BRACKET.findall(data):
        depth += (token in b"[{") - (token in b"]}")
        if depth > nesting:
            return True
    return False


def frame(payload: bytes, opcode: int = TEXT) -> bytes:
    """A WebSocket frame (RFC 6455, 5.2).

    aiohttp's own sending takes one write for each message, and waits for a reader that has stalled.
    """
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", opcode, size) + payload
    if size < 65_536:
        return struct.pack("!BBH", opcode, 126, size) + payload
    return struct.pack("!BBQ", opcode, 127, size) + payload


def _id(data: bytes) -> int | None:
    """The number of a command that is otherwise unreadable, so that its sender need not wait for ever."""
    try:
        return msgspec.json.decode(data, type=_Numbered).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
