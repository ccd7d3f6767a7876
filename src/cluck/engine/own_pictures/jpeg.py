"""Writes a small JPEG afresh from its size, its tables and its pixels, which leaves no place for the rest.

A library has shrunk and encoded a photo before it comes here. But a variant from a stranger may hold any
bytes, so each one passes through this again. A library could not do that: Python has none in a browser, and
encoding again would change a picture, and its hash, each time that it was passed on.

It takes only what cameras' and browsers' encoders write by default: a baseline JPEG with one scan.
The names are those of ITU-T T.81, annex B.
"""

import re
import struct
from collections.abc import Iterator

LONGEST_SIDE = 512

START = b"\xff\xd8"
END = b"\xff\xd9"
FRAME = 0xC0
HUFFMAN_TABLES = 0xC4
SCAN = 0xDA
QUANTIZATION_TABLES = 0xDB
RESTART_INTERVAL = 0xDD
METADATA = (*range(0xE0, 0xF0), 0xFE)
"""The application segments, which hold EXIF, XMP, profiles and thumbnails, and the comment."""

_PIXELS = re.compile(rb"(?:[^\xff]++|\xff[\x00\xd0-\xd7])++(?=\xff\xd9)")
"""Up to the end of the image. Within them, 0xFF is followed by a zero or a restart marker."""


def rewrite(data: bytes) -> bytes:
    """Raises `ValueError` for anything but such a JPEG, of at most `LONGEST_SIDE` pixels each way."""
    try:
        return _rewrite(data)
    except (LookupError, struct.error):
        raise ValueError("a part of the JPEG is missing") from None


def _rewrite(data: bytes) -> bytes:
    segments, pixels = _split(data)
    frame = segments[FRAME]
    scan = segments[SCAN]
    quantization = dict(_quantization_tables(segments[QUANTIZATION_TABLES]))
    huffman = dict(_huffman_tables(segments[HUFFMAN_TABLES]))
    _check_headers(frame, scan)

    # Each component names its tables. Any others are dropped.
    quantization_used = sorted(set(frame[8::3]))
    selectors = scan[2:-3:2]
    huffman_used = sorted({both >> 4 for both in selectors} | {0x10 | both & 0x0F for both in selectors})
    parts = [
        START,
        _segment(QUANTIZATION_TABLES, b"".join(quantization[id] for id in quantization_used)),
        _segment(FRAME, frame),
        _segment(HUFFMAN_TABLES, b"".join(huffman[id] for id in huffman_used)),
    ]
    if RESTART_INTERVAL in segments:
        parts.append(_segment(RESTART_INTERVAL, segments[RESTART_INTERVAL][:2]))
    return b"".join([*parts, _segment(SCAN, scan), pixels, END])


def _split(data: bytes) -> tuple[dict[int, bytes], bytes]:
    """By marker, the contents of the segments up to the scan's. And then the coded pixels."""
    if not data.startswith(START):
        raise ValueError("it is no JPEG")
    segments: dict[int, bytes] = {}
    at = len(START)
    while SCAN not in segments:
        escape, marker, length = struct.unpack_from(">BBH", data, at)
        if escape != 0xFF or length < 2:
            raise ValueError("a segment is damaged")
        if marker in (FRAME, HUFFMAN_TABLES, SCAN, QUANTIZATION_TABLES, RESTART_INTERVAL):
            segments[marker] = segments.get(marker, b"") + data[at + 4 : at + 2 + length]
        elif marker not in METADATA:
            raise ValueError("it is not a baseline JPEG")
        at += 2 + length
    pixels = _PIXELS.match(data, at)
    if pixels is None:
        raise ValueError("its pixels are cut short")
    return segments, pixels[0]


def _check_headers(frame: bytes, scan: bytes) -> None:
    precision, height, width, components = struct.unpack_from(">BHHB", frame)
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        raise ValueError("it has too many pixels")
    if precision != 8 or components not in (1, 3) or len(frame) != 6 + 3 * components:
        raise ValueError("its frame is damaged")
    names_every_component = scan[0] == components and scan[1:-3:2] == frame[6::3]
    if not names_every_component or len(scan) != 4 + 2 * components:
        raise ValueError("its scan is damaged")


def _quantization_tables(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each is its id and 64 values."""
    for (table,) in struct.iter_unpack("65s", data):
        if table[0] > 3:
            raise ValueError("a quantization table is damaged")
        yield table[0], table


def _huffman_tables(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each is its id, how many codes it has of each length, and their values."""
    while data:
        id, *counts = struct.unpack_from("17B", data)
        length = 17 + sum(counts)
        share_of_codes_used = sum(count / 2**bits for bits, count in enumerate(counts, 1))
        if id not in (0x00, 0x01, 0x10, 0x11) or share_of_codes_used > 1 or length > min(len(data), 17 + 256):
            raise ValueError("a Huffman table is damaged")
        yield id, data[:length]
        data = data[length:]


def _segment(marker: int, contents: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, marker, 2 + len(contents)) + contents
