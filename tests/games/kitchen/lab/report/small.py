"""Reports on the Kitchen, made from a few games or from totals written out here."""

from collections import Counter

from cluck.games.kitchen.lab.report.findings import KitchenFindings
from cluck.games.kitchen.settings import Settings

TINY = Settings(
    ("front_hall", "bathroom", "living_room", "kitchen", "roll_again", "bathroom", "living_room", "kitchen"),
    3,
)
ENDLESS = Settings(("front_hall", *["kitchen"] * 59), 10)


def found(settings, *batches, name="ours", players=4, seed=1):
    return KitchenFindings(name, settings, players, KitchenFindings.play(settings, seed, *batches))


def told(name="ours.txt", *, seats=(), turns=40, duel=(), pairs=None, kind="skill"):
    """Findings from totals: wins by seat and their mean length, wins and games in duels, and twins."""
    players, games = len(seats) or 4, sum(seats)
    tally = Counter({("wins", "wary", players, seat): won for seat, won in enumerate(seats)})
    tally["games", "wary", players] = games
    tally.update({("length", "wary", players, turns + off): games // 2 for off in (-20, 20)})
    tally.update({(total, kind, "expert", 2): n for total, n in zip(("wins", "games"), duel, strict=False)})
    for subject, (gained, lost) in (pairs or {}).items():
        tally.update({("gained", subject): gained, ("lost", subject): lost, ("pairs", subject): 400})
        tally.update({("showings", subject): 400, ("skips", subject): 4})
    return KitchenFindings(name, Settings(), players, tally)
