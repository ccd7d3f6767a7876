"""A row of moves. Before games were timed, it was a bare list of inputs."""

import msgspec

from cluck.engine.record import Input, Progress

_decode = msgspec.json.Decoder(Progress | list[Input]).decode


def parse_moves(row: bytes) -> Progress:
    """Raises what msgspec does."""
    moves: Progress | list[Input] = _decode(row)
    return Progress(moves) if isinstance(moves, list) else moves
