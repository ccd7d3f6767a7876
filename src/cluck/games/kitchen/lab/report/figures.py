"""From the Kitchen's totals to its figures."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from cluck.games.kitchen.lab.minutes import TurnTime
from cluck.games.kitchen.lab.report.batches import BOTS, PLAYERS, WATCHED_BOT
from cluck.games.kitchen.lab.report.paired_games import OWN_SKIP, SITUATIONS
from cluck.games.kitchen.lab.report.subjects import choices, egg_sources, milestones
from cluck.games.kitchen.lab.runner import TURN_LIMIT
from cluck.games.kitchen.rulebook import Rulebook
from cluck.lab.report.figure import Figure, Key, mean_of, share_of
from cluck.lab.report.findings import Totals
from cluck.lab.statistics import Estimate, mean, paired_difference, share

DRAG_TURNS = 100

Measured = Iterator[tuple[Key, Figure]]


def measured(totals: Totals, book: Rulebook, pace: TurnTime) -> Measured:
    yield from _tables(totals, pace)
    yield from _duels(totals)
    yield from _pairs(totals, book)
    yield from _watched(totals, book)


def _tables(totals: Totals, pace: TurnTime) -> Measured:
    lengths = defaultdict[tuple[object, ...], dict[float, int]](dict)
    for key, games in totals.items():
        if key[0] == "length" and games:
            lengths[key[1:3]][int(key[3])] = games
    for players in PLAYERS:
        for bot in BOTS:
            turns, games = lengths[bot, players], totals["games", bot, players]
            minutes = {pace.minutes(length): n for length, n in turns.items()}
            yield Key("turns", players, bot), mean_of(turns, TURN_LIMIT)
            yield Key("minutes", players, bot), mean_of(minutes, pace.minutes(TURN_LIMIT))
            drags = sum(n for length, n in turns.items() if length > DRAG_TURNS)
            yield Key("drags", players, bot), share_of(drags, games)
            yield Key("unfinished", players, bot), share_of(totals["unfinished", bot, players], games)
        wins = [totals["wins", WATCHED_BOT, players, seat] for seat in range(players)]
        for seat, won in enumerate(wins, 1):
            yield Key("seat", players, str(seat)), share_of(won, sum(wins))


def _duels(totals: Totals) -> Measured:
    for kind in ("luck", "skill"):
        for players in PLAYERS:
            for bot in reversed(BOTS):
                wins, games, unfinished = (
                    totals[n, kind, bot, players] for n in ("wins", "games", "unfinished")
                )
                yield Key(kind, players, bot), share_of(wins, games - unfinished)


def _pairs(totals: Totals, book: Rulebook) -> Measured:
    for measure, names in (("choice", choices(book)), ("showing", (*SITUATIONS, OWN_SKIP))):
        for name in names:
            gained, lost, pairs = (totals[total, name] for total in ("gained", "lost", "pairs"))
            yield (
                Key(measure, 2, name),
                Figure(partial(paired_difference, gained, lost, pairs), pairs, "twins"),
            )
    for name in SITUATIONS:
        yield Key("skips", 2, name), share_of(totals["skips", name], totals["showings", name])
    skips, showings = (sum(totals[total, name] for name in SITUATIONS) for total in ("skips", "showings"))
    yield Key("skips", 2, "all"), share_of(skips, showings)


def _watched(totals: Totals, book: Rulebook) -> Measured:
    for players in PLAYERS:
        for source in egg_sources(book):
            yield Key("eggs", players, source), _part(totals, ("eggs", players), source)
        for eggs in milestones(book):
            overtaken = share_of(totals["overtaken", players, eggs], totals["led", players])
            yield Key("leader", players, str(eggs)), overtaken
    for space in map(str, range(len(book.board))):
        yield Key("space", 0, space), _part(totals, ("spaces", 0), space)


def _part(totals: Totals, name: tuple[str, int], key: str) -> Figure:
    """A share of a total that varies from game to game: the ratio estimator, with games as the samples."""
    games, whole, whole_squares = (totals[*name, total] for total in ("games", "whole", "whole²"))
    part, squares, products = (totals[*name, key, total] for total in ("part", "part²", "product"))

    def interval(z: float) -> Estimate:
        if games > 1 and part in (0, whole):
            return share(part, whole, z)
        value = part / whole
        reach = (
            mean(0, squares - 2 * value * products + value**2 * whole_squares, games, z).high * games / whole
        )
        return Estimate(value, value - reach, value + reach).within(0, 1)

    return Figure(interval, games if whole else 0)
