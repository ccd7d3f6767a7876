"""The worker's job behind a replay. It stands apart so that the worker need not import aiohttp."""

import gzip

import msgspec

from cluck.core.record import parse_record
from cluck.table.replay import steps


def replay_json(data: bytes) -> bytes:
    """Every step of a record, as gzipped JSON."""
    return gzip.compress(msgspec.json.encode(steps(parse_record(data))), compresslevel=5)
