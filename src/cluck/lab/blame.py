"""What to say when somebody's bot goes wrong: who, at which move, and on which line of their file."""

import traceback
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cluck.core.errors import BadInput
from cluck.core.match import Match
from cluck.core.record import Record
from cluck.core.rules import Seat
from cluck.lab.dice import streams
from cluck.lab.minding import Blunder, Steps

PACKAGE = Path(__file__).parents[1]


class BotError(BadInput):
    """A bot raised, or picked an illegal action. `record` is the game up to that move.

    A race also has `steps`, since its record holds neither the tempo nor the cards that the bot let go by.
    """

    def __init__(self, message: str, record: Record, seat: Seat, steps: Steps | None) -> None:
        super().__init__(message, record, seat, steps)
        self.record = record
        self.seat = seat
        self.steps = steps

    def __str__(self) -> str:
        return str(self.args[0])


def blame(
    match: Match[Any], seat: Seat, seed: int, number: int, fault: str, steps: Steps | None = None
) -> BotError:
    where = f"in seat {seat}, at move {len(match.inputs) + 1} of game {number + 1}, seed {seed}"
    record, dice = match.record(), streams(seed, number, len(match.seats))[seat + 1]
    record.seats[seat] = replace(record.seats[seat], seed=dice.getstate()[0])
    return BotError(f"The bot {match.seats[seat].bot} ({where}) {fault}.", record, seat, steps)


def raised(error: BaseException) -> str:
    """The exception, and the last line of the bot's own file that it passed through."""
    if isinstance(error, Blunder):
        return str(error)
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not Path(frame.filename).is_relative_to(PACKAGE)
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"raised {type(error).__name__}{f': {error}' if str(error) else ''}{where}"
