"""From totals to figures, each an estimate with its 95% interval. What was not played has no figure."""

from collections.abc import Iterator
from typing import NamedTuple

from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.report.batches import BOTS, DUELS, PLAYERS, WATCHED_BOT, Totals
from cluck.lab.kitchen.report.paired_games import OWN_SKIP, SITUATIONS
from cluck.lab.kitchen.report.subjects import choices, egg_sources, milestones
from cluck.lab.kitchen.runner import TURN_LIMIT
from cluck.lab.statistics import Estimate, mean, paired_difference, share


class Key(NamedTuple):
    measure: str
    players: int
    """0 where tables of every size count together."""
    subject: str


class Figure(NamedTuple):
    estimate: Estimate
    samples: int


class Findings(NamedTuple):
    """All that was found about one board, under its rules."""

    name: str
    settings: Settings
    figures: dict[Key, Figure]
    games: int
    unfinished: int

    def get(self, key: Key) -> Estimate | None:
        return self.figures[key].estimate if key in self.figures else None


def findings(name: str, settings: Settings, totals: Totals) -> Findings:
    measured = (*_tables(totals), *_luck(totals), *_pairs(totals, settings), *_watched(totals, settings))
    return Findings(
        name,
        settings,
        {key: figure for key, figure in measured if figure.samples},
        games=sum(count for key, count in totals.items() if key[0] == "games"),
        unfinished=sum(count for key, count in totals.items() if key[0] == "unfinished"),
    )


Measured = Iterator[tuple[Key, Figure]]


def _share(hits: int, trials: int) -> Figure:
    return Figure(share(hits, trials), trials)


def _tables(totals: Totals) -> Measured:
    for players in PLAYERS:
        for bot in BOTS:
            games, turns, squares, drags, unfinished = (
                totals[name, bot, players] for name in ("games", "turns", "squares", "drags", "unfinished")
            )
            yield Key("turns", players, bot), Figure(mean(turns, squares, games).within(0, TURN_LIMIT), games)
            yield Key("drags", players, bot), _share(drags, games)
            yield Key("unfinished", players, bot), _share(unfinished, games)
        wins = [totals["wins", WATCHED_BOT, players, seat] for seat in range(players)]
        for seat, won in enumerate(wins, 1):
            yield Key("seat", players, str(seat)), _share(won, sum(wins))


def _luck(totals: Totals) -> Measured:
    for bot, players in DUELS:
        wins, games, unfinished = (totals[n, "luck", bot, players] for n in ("wins", "games", "unfinished"))
        yield Key("luck", players, bot), _share(wins, games - unfinished)


def _pairs(totals: Totals, settings: Settings) -> Measured:
    for measure, names in (("choice", choices(settings.rulebook)), ("showing", (*SITUATIONS, OWN_SKIP))):
        for name in names:
            gained, lost, pairs = (totals[total, name] for total in ("gained", "lost", "pairs"))
            yield Key(measure, 2, name), Figure(paired_difference(gained, lost, pairs), pairs)
    for name in SITUATIONS:
        yield Key("skips", 2, name), _share(totals["skips", name], totals["showings", name])
    skips, showings = (sum(totals[total, name] for name in SITUATIONS) for total in ("skips", "showings"))
    yield Key("skips", 2, "all"), _share(skips, showings)


def _watched(totals: Totals, settings: Settings) -> Measured:
    for players in PLAYERS:
        for source in egg_sources(settings.rulebook):
            yield Key("eggs", players, source), _part(totals, ("eggs", players), source)
        for eggs in milestones(settings.rulebook):
            overtaken = _share(totals["overtaken", players, eggs], totals["led", players])
            yield Key("leader", players, str(eggs)), overtaken
    for space in map(str, range(len(settings.board))):
        yield Key("space", 0, space), _part(totals, ("spaces", 0), space)


def _part(totals: Totals, name: tuple[str, int], key: str) -> Figure:
    """A share of a total that varies from game to game: the ratio estimator, with games as the samples."""
    games, whole, whole_squares = (totals[*name, total] for total in ("games", "whole", "whole²"))
    part, squares, products = (totals[*name, key, total] for total in ("part", "part²", "product"))
    if not whole:
        return Figure(Estimate(0, 0, 1), 0)
    if games > 1 and part in (0, whole):
        return Figure(share(part, whole), games)
    value = part / whole
    reach = mean(0, squares - 2 * value * products + value**2 * whole_squares, games).high * games / whole
    return Figure(Estimate(value, value - reach, value + reach).within(0, 1), games)
