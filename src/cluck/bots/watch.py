"""Knowing which bot is running, so that one that hangs or ends its process can be named.

`watched` wraps a bot so that each of its methods runs through `Watch.call`, which marks who is running.
A thread beside it, or a supervisor in another process, reads those marks and stops a call that hangs.
"""

import sys
import threading
from collections.abc import Callable, Iterator, MutableSequence
from contextlib import contextmanager
from math import inf
from random import Random
from time import monotonic
from typing import NamedTuple, TypeVar

from msgspec import Struct

from cluck.bots.errors import BadChoice, describe, own_line
from cluck.bots.setup import BotMaker, make_bot
from cluck.engine.bot import Bot
from cluck.engine.errors import BadInput
from cluck.engine.rules import Action, Event, View

T = TypeVar("T")

POLL_SECONDS = 0.05
LONGEST_POLL_SECONDS = 0.5
"""A longer gap is a computer that slept or a program that was suspended, which is no bot's fault."""

STEPS = ("while loading", "in __init__", "in observe", "in choose", "in delay")
LOAD, INIT, OBSERVE, CHOOSE, DELAY = range(len(STEPS))
MARKS = CALLS, BOT, STEP, GAME, PROCESS = range(5)
"""The places in `Watch.marks`. The count of calls goes up on the way in and on the way out."""


class Stopped(NamedTuple):
    """A bot whose process had to be ended, or ended by itself."""

    bot: int
    game: int
    fault: str
    """It goes after the bot's name."""


class _Interrupt(SystemExit):
    """Thrown into a bot that is out of time. `except Exception` does not catch it."""


def checked_limit(seconds: float) -> float:
    if not seconds >= 0:
        raise BadInput(f"The time limit must be a number of seconds, or 0 for none, not {seconds:g}.")
    return seconds or inf


def is_built_in(bot: object) -> bool:
    return isinstance(bot, type) and bot.__module__.startswith("cluck.games.")


class Watch:
    """Every call to somebody's code goes through `call`. The marks may be memory shared with a supervisor."""

    def __init__(self, limit: float, marks: MutableSequence[int] | None = None) -> None:
        self.limit = limit
        self.supervised = marks is not None
        self.marks = [0] * len(MARKS) if marks is None else marks
        self._interrupted = -1
        self._seen, self._seen_at, self._stalled = 0, 0.0, 0.0

    def call(self, bot: int, step: int, method: Callable[..., T], *args: object) -> T:
        marks = self.marks
        marks[BOT], marks[STEP] = bot, step
        marks[CALLS] = call = marks[CALLS] + 1
        try:
            result = method(*args)
        except BaseException as error:
            if self._interrupted == call:
                raise BadChoice(self.too_slow() + own_line(error.__cause__ or error)) from None
            # A job ignores Ctrl-C, so there even a KeyboardInterrupt is the bot's own doing.
            if self.supervised and not isinstance(error, Exception | SystemExit):
                raise BadChoice(describe(error)) from None
            raise
        finally:
            marks[CALLS] = call + 1
        if self._interrupted == call:
            raise BadChoice(self.too_slow())
        return result

    def stalled(self) -> float:
        """For how many seconds the present call has run. Ask often."""
        call, now = self.marks[CALLS], monotonic()
        same = call % 2 and call == self._seen
        self._stalled = self._stalled + min(now - self._seen_at, LONGEST_POLL_SECONDS) if same else 0
        self._seen, self._seen_at = call, now
        return self._stalled

    def too_slow(self) -> str:
        return f"hung: it took more than the time limit of {self.limit:g} s {STEPS[self.marks[STEP]]}"

    def stopped(self, hung: bool) -> Stopped:
        ended = f"ended its process {STEPS[self.marks[STEP]]}, by os._exit or a crash"
        return Stopped(self.marks[BOT], self.marks[GAME], self.too_slow() if hung else ended)

    @contextmanager
    def interrupting(self, warn: Callable[[Stopped], None] = lambda stopped: None) -> Iterator[None]:
        """Break off a call of this thread's that passes the limit, which tells the line that it was on.

        A bot that is asleep, in compiled code or catching everything goes on: only a supervisor can stop it.
        """
        from ctypes import c_ulong, py_object, pythonapi

        thread, over = threading.get_ident(), threading.Event()

        def patrol() -> None:
            while not over.wait(POLL_SECONDS):
                if self.stalled() > self.limit and self._interrupted != self._seen and not _debugged(thread):
                    warn(self.stopped(hung=True))
                    self._interrupted = self._seen
                    if self.marks[CALLS] == self._seen:
                        pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread), py_object(_Interrupt))

        threading.Thread(target=patrol, daemon=True).start()
        try:
            yield
        finally:
            over.set()


def _debugged(thread: int) -> bool:
    frame = sys._current_frames().get(thread)
    while frame and not frame.f_globals.get("__name__", "").startswith(("bdb", "pdb", "pydevd")):
        frame = frame.f_back
    return frame is not None


def watched(
    make: BotMaker,
    call: Callable[..., object],
    settings: Struct,
    players: int,
    delay_ms: float | None = None,
) -> BotMaker:
    """Makes bots whose every method runs as `call(step, method, *args)`. `delay_ms` replaces their own."""

    def make_watched(rng: Random | None) -> Bot:
        bot = call(INIT, make_bot, make, rng, settings, players)
        assert isinstance(bot, Bot)
        # A bot that does not listen is spared the events.
        return (_Watched if type(bot).observe is Bot.observe else _Listening)(bot, call, delay_ms)

    return make_watched


class _Watched(Bot):
    def __init__(self, bot: Bot, call: Callable[..., object], delay_ms: float | None) -> None:
        self.bot, self.call, self.delay_ms = bot, call, delay_ms

    def choose(self, view: View) -> Action | None:
        return self.call(CHOOSE, self.bot.choose, view)  # type: ignore[return-value]

    def delay(self, view: View, action: Action) -> float:
        return self.delay_ms or self.call(DELAY, self.bot.delay, view, action)  # type: ignore[return-value]


class _Listening(_Watched):
    def observe(self, event: Event) -> None:
        self.call(OBSERVE, self.bot.observe, event)
