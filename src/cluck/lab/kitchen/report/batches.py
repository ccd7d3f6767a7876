"""Which games a report plays.

Work is measured in turns, not games, so that a board on which games hardly end costs no more than
another. It is cut into batches of a fraction of a second, each with a seed of its own: the totals are the
same in any order, and with any number of jobs.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from cluck.games.kitchen.settings import Settings

Totals = Counter[tuple[str | int, ...]]
"""Running totals. Those of two batches add up to those of all their games."""

DEFAULT_SEED = 1
PLAYERS = range(2, 7)
BOTS = ("random", "bold", "wary", "expert")
WATCHED_BOT = "wary"
"""The bot that is watched closely, for seats, eggs, spaces and leaders."""
DUELS = (("expert", 2), ("wary", 2), ("bold", 2), ("expert", 4), ("expert", 6))
"""Who plays against random bots, and how many sit at the table."""

ROUNDS_AT_LEVEL = (0, 1, 2, 3)
"""The editor asks for one level after another. The last is the whole report."""
LAST_LEVEL = len(ROUNDS_AT_LEVEL) - 1
PAIRED_BATCHES = 6
QUICK_STUDY = 1200
"""The expert's study grows with spaces times eggs squared. Above this it is too slow for a first look."""


class Batch(NamedTuple):
    kind: Literal["table", "kernel", "luck", "twins"]
    """One bot in every seat, the same in the kernel, one against random bots, or paired games.

    These words go into the batch's seed: to change one is to change the figures of every report.
    """
    bot: str
    players: int
    turns: int
    """Games are started until this many turns have been played."""
    number: int

    def seed(self, seed: int) -> int:
        return Random(f"{seed} {self.kind} {self.bot} {self.players} {self.number}").getrandbits(63)


def cost(turns: int, steps: int) -> int:
    """What a game takes from a batch. On a board full of Roll Again, one turn is the work of several."""
    return max(turns, steps // 6)


def added_at(level: int, settings: Settings, kernel: bool) -> Iterator[Batch]:
    """The batches that a level adds to those below it."""
    if level:
        for number in range(ROUNDS_AT_LEVEL[level - 1], ROUNDS_AT_LEVEL[level]):
            yield from _round(number + 1, kernel)
        return
    yield Batch("table", WATCHED_BOT, 2, 1000, 0)
    yield Batch("table", WATCHED_BOT, 4, 2500, 0)
    if len(settings.board) * settings.eggs_to_win**2 <= QUICK_STUDY:
        yield Batch("luck", "expert", 2, 800, 0)


def all_batches(settings: Settings, kernel: bool, effort: int) -> Iterator[Batch]:
    """Those of every level, and with more effort, more rounds of them."""
    yield from added_at(0, settings, kernel)
    for number in range(ROUNDS_AT_LEVEL[LAST_LEVEL] * effort):
        yield from _round(number + 1, kernel)


def _round(number: int, kernel: bool) -> Iterator[Batch]:
    # The first round does without the kernel, which may have to be compiled.
    compiled = kernel and number > 1
    for players in PLAYERS:
        yield Batch("table", WATCHED_BOT, players, 2500, number)
        yield Batch("table", "expert", players, 450, number)
        for bot in ("random", "bold", WATCHED_BOT):
            if compiled:
                yield Batch("kernel", bot, players, 600_000 if bot == WATCHED_BOT else 100_000, number)
            elif bot != WATCHED_BOT:
                yield Batch("table", bot, players, 1200, number)
    for bot, players in DUELS:
        yield Batch("luck", bot, players, 3000 if (bot, players) == DUELS[0] else 1200, number)
    for part in range(PAIRED_BATCHES):
        yield Batch("twins", "expert", 2, 3000, PAIRED_BATCHES * number + part)
