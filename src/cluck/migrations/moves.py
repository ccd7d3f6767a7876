"""A row of moves. Before games were timed, it was a bare list of inputs."""

import msgspec

from cluck.engine.record import Input, RecordAddition

_decode = msgspec.json.Decoder(RecordAddition | list[Input]).decode


def parse_moves(row: bytes) -> RecordAddition:
    """Raises what msgspec does."""
    moves: RecordAddition | list[Input] = _decode(row)
    return RecordAddition(moves) if isinstance(moves, list) else moves
