"""From a tally to figures, each an estimate with its 95% interval. What was not played has no figure."""

from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from cluck.games.kitchen.state import Settings
from cluck.lab.report.plan import DUELS, PLAYERS, STYLES, USUAL, Tally
from cluck.lab.report.tables import EGG_SOURCES, milestones
from cluck.lab.report.twins import CHOICES, OWN_SKIP, SITUATIONS
from cluck.lab.runner import TURN_LIMIT
from cluck.lab.statistics import Estimate, Z, mean, share


class Key(NamedTuple):
    measure: str
    players: int
    """0 where tables of every size count together."""
    subject: str


class Figure(NamedTuple):
    estimate: Estimate
    samples: int


class Findings(NamedTuple):
    """All that was found about one board."""

    name: str
    settings: Settings
    figures: dict[Key, Figure]
    games: int
    unfinished: int

    def get(self, key: Key) -> Estimate | None:
        return self.figures[key].estimate if key in self.figures else None


def findings(name: str, settings: Settings, tally: Tally) -> Findings:
    measured = (*_tables(tally), *_luck(tally), *_twins(tally), *_watched(tally, settings))
    return Findings(
        name,
        settings,
        {key: figure for key, figure in measured if figure.samples},
        games=sum(count for key, count in tally.items() if key[0] == "games"),
        unfinished=sum(count for key, count in tally.items() if key[0] == "unfinished"),
    )


def stands_out(estimate: Estimate, value: float, among: int = 1) -> bool:
    """Whether it differs from a value by more than the noise.

    Of twenty fair seats, one would look unfair by chance. So where the most striking of `among` figures
    is sought, the interval is widened until the whole search is right 95 times in 100 (Bonferroni).
    """
    stretch = NormalDist().inv_cdf(1 - 0.025 / among) / Z
    middle, low, high = estimate
    return Estimate(middle, middle + (low - middle) * stretch, middle + (high - middle) * stretch).clear_of(
        value
    )


Measured = Iterator[tuple[Key, Figure]]


def _share(hits: int, trials: int) -> Figure:
    return Figure(share(hits, trials), trials)


def _within(estimate: Estimate, least: float, most: float) -> Estimate:
    return Estimate(estimate.value, max(least, estimate.low), min(most, estimate.high))


def _tables(tally: Tally) -> Measured:
    for players in PLAYERS:
        for style in STYLES:
            games, turns, squares, drags, unfinished = (
                tally[name, style, players] for name in ("games", "turns", "squares", "drags", "unfinished")
            )
            yield (
                Key("turns", players, style),
                Figure(_within(mean(turns, squares, games), 0, TURN_LIMIT), games),
            )
            yield Key("drags", players, style), _share(drags, games)
            yield Key("unfinished", players, style), _share(unfinished, games)
        wins = [tally["wins", USUAL, players, seat] for seat in range(players)]
        for seat, won in enumerate(wins, 1):
            yield Key("seat", players, str(seat)), _share(won, sum(wins))


def _luck(tally: Tally) -> Measured:
    for bot, players in DUELS:
        wins, games, unfinished = (tally[n, "luck", bot, players] for n in ("wins", "games", "unfinished"))
        yield Key("luck", players, bot), _share(wins, games - unfinished)


def _twins(tally: Tally) -> Measured:
    for measure, names in (("choice", CHOICES), ("bathroom", (*SITUATIONS, OWN_SKIP))):
        for name in names:
            yield (
                Key(measure, 2, name),
                paired(*(tally[total, name] for total in ("gained", "lost", "pairs"))),
            )
    for name in SITUATIONS:
        yield Key("skips", 2, name), _share(tally["skips", name], tally["bathrooms", name])
    skips, bathrooms = (sum(tally[total, name] for name in SITUATIONS) for total in ("skips", "bathrooms"))
    yield Key("skips", 2, "all"), _share(skips, bathrooms)


def paired(gained: int, lost: int, pairs: int) -> Figure:
    """The change in the share of wins, with Agresti and Min's interval, which is never of zero width."""
    value, padded = (gained - lost) / max(pairs, 1), pairs + 2
    centre = (gained - lost) / padded
    reach = Z * sqrt(gained + lost + 1 - padded * centre**2) / padded
    return Figure(
        _within(Estimate(value, min(value, centre - reach), max(value, centre + reach)), -1, 1), pairs
    )


def _watched(tally: Tally, settings: Settings) -> Measured:
    for players in PLAYERS:
        for source in EGG_SOURCES:
            yield Key("eggs", players, source), _part(tally, ("eggs", players), source)
        for eggs in milestones(settings):
            yield (
                Key("leader", players, str(eggs)),
                _share(tally["overtaken", players, eggs], tally["led", players]),
            )
    for space in map(str, range(len(settings.board))):
        yield Key("space", 0, space), _part(tally, ("spaces", 0), space)


def _part(tally: Tally, name: tuple[str, int], key: str) -> Figure:
    """A share of a total that varies from game to game: the ratio estimator, with games as the samples."""
    games, whole, whole_squares = (tally[*name, total] for total in ("games", "whole", "whole²"))
    part, squares, products = (tally[*name, key, total] for total in ("part", "part²", "product"))
    if not whole:
        return Figure(Estimate(0, 0, 1), 0)
    if games > 1 and part in (0, whole):
        return Figure(share(part, whole), games)
    value = part / whole
    reach = mean(0, squares - 2 * value * products + value**2 * whole_squares, games).high * games / whole
    return Figure(_within(Estimate(value, value - reach, value + reach), 0, 1), games)
