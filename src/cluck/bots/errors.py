"""Checking a bot's choices, and saying what went wrong: who, at which move, and on which line of their file.

A table would take a bad move for a late one, and play on.
"""

import sys
import sysconfig
import traceback
from collections.abc import Iterable
from math import inf
from pathlib import Path
from types import ModuleType
from typing import SupportsFloat

from msgspec.structs import replace

from cluck.bots.random_streams import private_seed, streams
from cluck.engine.bot import Bot
from cluck.engine.errors import BadInput, either, quote
from cluck.engine.match import Match
from cluck.engine.record import Record
from cluck.engine.rules import Action, Event, Seat, State, View
from cluck.engine.spec import GameSpec

PACKAGE = Path(__file__).parents[1]
LONGEST = 300
"""How much is quoted of an exception's message, or of a path."""

Steps = list[tuple[list[Event], View | None]]
"""The events that a bot observed, each time with the view that it then chose from, or None."""


class BadChoice(Exception):
    """An action or a delay that cannot be used, or never came. The message goes after the bot's name."""


class BotFault(BadChoice):
    """What went wrong in a bot's own process, in that process's words, with its traceback."""

    def __init__(self, fault: str, trace: str) -> None:
        super().__init__(fault)
        self.trace = trace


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
        hint = " (is a return missing?)" if action is None else ""
        allowed = quote(either(legal), LONGEST)
        raise BadChoice(f"played {quote(repr(action))}{hint}, but could only play {allowed}")
    return legal[legal.index(action)]


def timed_action(bot: Bot, view: View, game: GameSpec[State]) -> tuple[Action, float] | None:
    """A bot's action and its delay, or None where it lets a race go by."""
    choice = bot.choose(view)
    if choice is None and game.races:
        # Where the table waits for an answer, perhaps with no clock, silence would hold everyone up.
        bot = game.stand_in()
        choice = bot.choose(view)
        if choice is None:
            return None
    action = checked_action(choice, view.legal)
    return action, checked_delay(bot.delay(view, action))


def checked_delay(ms: object) -> float:
    if not (isinstance(ms, SupportsFloat) and 0 <= float(ms) < inf):
        raise BadChoice(f"gave {quote(repr(ms))} as its delay, which must be 0 milliseconds or more")
    return float(ms)


def bot_error(
    error: BaseException, match: Match[State], seat: Seat, seed: int, number: int, steps: Steps | None = None
) -> BotError:
    """For what the bot in a seat raised, in game `number` of a seed."""
    where = f"in seat {seat}, at move {len(match.inputs) + 1} of game {number + 1}, seed {seed}"
    record = match.record()
    _, *seat_dice = streams(seed, number, len(match.seats))
    record.seats[seat] = replace(record.seats[seat], seed=private_seed(seat_dice[seat]))
    name = quote(match.seats[seat].bot, LONGEST)
    return BotError(f"The bot {name} ({where}) {describe(error)}.", record, seat, steps)


def describe(error: BaseException) -> str:
    """The exception, and the last line of the bot's own file that it passed through."""
    if isinstance(error, BadChoice):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    line = own_line(frames)
    if frames and (namesake := _hidden_by_python(error, frames)):
        return f"got Python's own module {namesake}, so its {namesake}.py needs another name{line}"
    if isinstance(error, EOFError) and error.args == ("EOF when reading a line",):
        return f"called input(), with nobody there to type{line}"
    raised = f"raised {quote(type(error).__name__)}"
    message = quote(" ".join(str(error).splitlines()), LONGEST)
    if message and error.args != (None,):  # Those are the arguments that a bare `exit()` gives.
        raised += f": {message}"
    return raised + line


def _hidden_by_python(error: BaseException, frames: traceback.StackSummary) -> str | None:
    """A file beside the bot that it meant to import, where Python has a module of that name.

    Python's comes first, or one pupil's `random.py` would be run by every bot in the folder.
    """
    match error:
        case ImportError(name=str(name)) | AttributeError(obj=ModuleType(__name__=name)):
            folder = Path(frames[-1].filename).parent
            is_pythons = folder.is_relative_to(sysconfig.get_path("stdlib"))
            if name in sys.stdlib_module_names and not is_pythons and (folder / f"{name}.py").is_file():
                return name
    return None


def own_line(frames: Iterable[traceback.FrameSummary]) -> str:
    """Such as " (my_bot.py, line 7)". The bot's own file is the first that is not Cluck's."""
    outside_cluck = [frame for frame in frames if not Path(frame.filename).is_relative_to(PACKAGE)]
    if not outside_cluck:
        return ""
    own_file = outside_cluck[0].filename
    line = [frame.lineno for frame in outside_cluck if frame.filename == own_file][-1]
    name = quote(Path(own_file).name)
    # A loop that is caught on its way back to the top is on no line.
    return f" ({name}, line {line})" if line else f" ({name})"
