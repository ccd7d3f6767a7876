"""Checking the answers of somebody's bot. A table would take a bad move for a late one, and play on."""

from math import inf
from typing import SupportsFloat

from cluck.core.bot import Bot
from cluck.core.game import GameSpec
from cluck.core.rules import Action, Event, State, View

Steps = list[tuple[list[Event], View | None]]
"""The events that a bot observed, each time with the view that it then chose from, or None."""


class Blunder(Exception):
    """An answer that cannot be used. The message goes after the bot's name."""


def checked(action: object, legal: tuple[Action, ...]) -> Action:
    """The action as the rules spell it: NumPy's strings and enums are equal to it, but cannot be saved."""
    if not isinstance(action, str) or action not in legal:
        raise Blunder(f"played {action!r}, but could only play {', '.join(legal)}")
    return legal[legal.index(action)]


def decide(bot: Bot, view: View, game: GameSpec[State]) -> tuple[Action, float] | None:
    """A bot's action and its delay, or None where it lets a race go by."""
    choice = bot.choose(view)
    if choice is None and game.races:
        # Where the table waits for an answer, perhaps with no clock, silence would hold everyone up.
        bot = game.stand_in()
        if (choice := bot.choose(view)) is None:
            return None
    action = checked(choice, view.legal)
    ms = bot.delay(view, action)
    if not (isinstance(ms, SupportsFloat) and 0 <= float(ms) < inf):
        raise Blunder(f"gave {ms!r} as its delay, which must be 0 milliseconds or more")
    return action, float(ms)
