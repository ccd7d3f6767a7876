"""Which games a report on the Kitchen plays. A batch's budget is in turns.

Its kind is `table` (one bot in every seat), `kernel` (the same, compiled), `skill` or `luck` (one bot against
baseline or random ones), or `twins` or `showing` (paired games). These words go into the batch's seed.
"""

from collections.abc import Iterator

from cluck.games.kitchen.settings import Settings
from cluck.lab.report.findings import Batch

PLAYERS = range(2, 7)
BOTS = ("random", "bold", "wary", "expert")
WATCHED_BOT = "wary"
"""The bot that is watched closely, for seats, eggs, spaces and leaders."""
DUELS = (("expert", 2), ("wary", 2), ("bold", 2), ("expert", 4), ("expert", 6))
"""Who plays against random bots, and how many sit at the table."""
QUICK_STUDY = 1200
"""The expert's study grows with spaces times eggs squared. Above this it is too slow for a first look."""


def cost(turns: int, steps: int) -> int:
    """What a game takes from a batch. Where players roll again and again, one turn is the work of several."""
    return max(turns, steps // 6)


def first_look(settings: Settings, players: int) -> Iterator[Batch]:
    for bot, turns in (("random", 900), ("bold", 800), (WATCHED_BOT, 1500)):
        yield Batch("table", bot, players, turns, 0)
    if len(settings.board) * settings.eggs_to_win**2 <= QUICK_STUDY:
        yield Batch("skill", "expert", 2, 1000, 0)


def for_page(number: int, players: int, kernel: bool) -> Iterator[Batch]:
    # The first round does without the kernel, which may have to be compiled.
    yield from _tables(number, players, kernel and number > 1)
    for part in range(2):
        yield Batch("skill", "expert", 2, 2500, 2 * number + part)
    if players > 2:
        yield Batch("skill", "expert", players, 2000, number)
    for part in range(3):
        yield Batch("twins", "expert", 2, 2500, 3 * number + part)


def for_export(number: int, players: int, kernel: bool, hardly_ends: bool) -> Iterator[Batch]:
    others = [size for size in PLAYERS if size != players]
    if hardly_ends:
        yield from (
            Batch("table", bot, size, 1, number) for size in others for bot in BOTS if bot != "expert"
        )
        return
    for size in others:
        yield from _tables(number, size, kernel)
    for bot, size in DUELS:
        yield Batch("luck", bot, size, 6000 if (bot, size) == DUELS[0] else 2500, number)
    for part in range(3):
        yield Batch("showing", "expert", 2, 2500, 3 * number + part)


def _tables(number: int, players: int, kernel: bool) -> Iterator[Batch]:
    yield Batch("table", WATCHED_BOT, players, 4000, 2 * number)
    yield Batch("table", "expert", players, 800, number)
    if kernel:
        for bot, turns in (("random", 100_000), ("bold", 100_000), (WATCHED_BOT, 1_000_000)):
            yield Batch("kernel", bot, players, turns, number)
    else:
        yield Batch("table", WATCHED_BOT, players, 4000, 2 * number + 1)
        yield from (Batch("table", bot, players, 2000, number) for bot in ("random", "bold"))
