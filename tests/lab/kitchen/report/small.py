"""Reports made from a few games, or from totals written out here."""

from collections import Counter

from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.report import batches
from cluck.lab.kitchen.report.counting import play
from cluck.lab.kitchen.report.figures import findings

TINY = Settings(
    ("front_hall", "bathroom", "living_room", "kitchen", "roll_again", "bathroom", "living_room", "kitchen"),
    3,
)
ENDLESS = Settings(("front_hall", *["kitchen"] * 59), 10)
FULL_ROUND = batches._round


def small_round(number, kernel):
    return [batch._replace(turns=batch.turns // 20) for batch in FULL_ROUND(number, False)]


def played(name, settings):
    tally = Counter()
    for batch in small_round(1, False):
        tally.update(play(settings, 1, batch))
    return findings(name, settings, tally)


def told(name="ours.txt", *, seats=(), turns=40, duel=(), pairs=None):
    """Findings from totals: wins by seat and their length, wins and games against random, and twins."""
    players, games = len(seats), sum(seats)
    tally = Counter({("wins", "wary", players, seat): won for seat, won in enumerate(seats)})
    totals = {"games": games, "turns": games * turns, "squares": games * (turns**2 + 400)}
    tally.update({(total, "wary", players): value for total, value in totals.items()})
    tally.update({(total, "luck", "expert", 2): n for total, n in zip(("wins", "games"), duel, strict=False)})
    for subject, (gained, lost) in (pairs or {}).items():
        tally.update({("gained", subject): gained, ("lost", subject): lost, ("pairs", subject): 400})
        tally.update({("showings", subject): 400, ("skips", subject): 4})
    return findings(name, Settings(), tally)
