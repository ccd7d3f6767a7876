"""Reports on the Kitchen, made from a few games or from totals written out here."""

from collections import Counter

from cluck.games.kitchen.settings import Settings
from cluck.lab.report.findings import Findings
from tests.lab.reporting import after

TINY = Settings(
    ("front_hall", "bathroom", "living_room", "kitchen", "roll_again", "bathroom", "living_room", "kitchen"),
    3,
)
ENDLESS = Settings(("front_hall", *["kitchen"] * 59), 10)


def found(settings, *batches, name="ours", players=4, seed=1):
    return after(Findings("kitchen", name, settings, players), *batches, seed=seed)


def from_totals(name="ours.txt", *, seats=(), turns=40, duel=(0, 0), skill=None, pairs=None):
    """Wins by seat and their length, the expert's wins and games, and what twins gained and lost."""
    totals = Counter({("wins", "wary", seat): won for seat, won in enumerate(seats)})
    totals["games", "wary"] = sum(seats)
    for length in (turns - 20, turns + 20):
        totals["length", "wary", length] = sum(seats) // 2
    totals["wins", "skill", 2], totals["games", "skill", 2] = duel
    if skill:
        totals["wins", "skill", len(seats) or 4], totals["games", "skill", len(seats) or 4] = skill
    for choice, (gained, lost) in (pairs or {}).items():
        totals.update({("gained", choice): gained, ("lost", choice): lost, ("pairs", choice): 400})
    return Findings("kitchen", name, Settings(), len(seats) or 4, totals)


def with_lengths(side, **turns_by_bot):
    """A hundred more games for each of these bots."""
    for bot, turns in turns_by_bot.items():
        side.totals.update(
            {("games", bot): 100, ("length", bot, turns - 1): 50, ("length", bot, turns + 1): 50}
        )
    return side
