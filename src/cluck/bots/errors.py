"""Checking a bot's choices, and saying what went wrong: who, at which move, and on which line of their file.

A table would take a bad move for a late one, and play on.
"""

import traceback
from math import inf
from pathlib import Path
from typing import SupportsFloat

from msgspec.structs import replace

from cluck.engine.bot import Bot
from cluck.engine.errors import BadInput, either, quote
from cluck.engine.match import Match
from cluck.engine.record import Record
from cluck.engine.rules import Action, Event, Seat, State, View
from cluck.engine.spec import GameSpec
from cluck.lab.dice import streams

PACKAGE = Path(__file__).parents[1]
LONGEST = 300
"""How much is quoted of an exception's message, or of a path."""

Steps = list[tuple[list[Event], View | None]]
"""The events that a bot observed, each time with the view that it then chose from, or None."""


class BadChoice(Exception):
    """An action or a delay that cannot be used, or never came. The message goes after the bot's name."""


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


def checked_action(action: object, legal: tuple[Action, ...]) -> Action:
    """The action as the rules spell it: NumPy's strings and enums are equal to it, but cannot be saved."""
    if not isinstance(action, str) or action not in legal:
        hint = " (is a return missing?)" * (action is None)
        allowed = quote(either(legal), LONGEST)
        raise BadChoice(f"played {quote(repr(action))}{hint}, but could only play {allowed}")
    return legal[legal.index(action)]


def timed_action(bot: Bot, view: View, game: GameSpec[State]) -> tuple[Action, float] | None:
    """A bot's action and its delay, or None where it lets a race go by."""
    choice = bot.choose(view)
    if choice is None and game.races:
        # Where the table waits for an answer, perhaps with no clock, silence would hold everyone up.
        bot = game.stand_in()
        if (choice := bot.choose(view)) is None:
            return None
    action = checked_action(choice, view.legal)
    ms = bot.delay(view, action)
    if not (isinstance(ms, SupportsFloat) and 0 <= float(ms) < inf):
        raise BadChoice(f"gave {quote(repr(ms))} as its delay, which must be 0 milliseconds or more")
    return action, float(ms)


def bot_error(
    error: BaseException, match: Match[State], seat: Seat, seed: int, number: int, steps: Steps | None = None
) -> BotError:
    """For what the bot in a seat raised, in game `number` of a seed."""
    where = f"in seat {seat}, at move {len(match.inputs) + 1} of game {number + 1}, seed {seed}"
    record, dice = match.record(), streams(seed, number, len(match.seats))[seat + 1]
    record.seats[seat] = replace(record.seats[seat], seed=dice.getstate()[0])
    name = quote(match.seats[seat].bot, LONGEST)
    return BotError(f"The bot {name} ({where}) {describe(error)}.", record, seat, steps)


def describe(error: BaseException) -> str:
    """The exception, and the last line of the bot's own file that it passed through."""
    if isinstance(error, BadChoice):
        return str(error)
    if isinstance(error, EOFError) and error.args == ("EOF when reading a line",):
        return f"called input(), with nobody there to type{own_line(error)}"
    said = quote(" ".join(str(error).splitlines()), LONGEST)
    return f"raised {quote(type(error).__name__)}{said and f': {said}'}{own_line(error)}"


def own_line(error: BaseException) -> str:
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not Path(frame.filename).is_relative_to(PACKAGE)
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    if not own:
        return ""
    # A loop that is interrupted on its way back to the top is on no line.
    return f" ({quote(Path(own[-1].filename).name)}{f', line {own[-1].lineno}' if own[-1].lineno else ''})"
