"""A tournament's figures. Games on the same dice are not independent, so intervals count in deals."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations, permutations
from math import hypot

from msgspec import Struct

from cluck.lab.run import WHOLE_WIN
from cluck.lab.statistics import Estimate, mean
from cluck.lab.tournament.director import Tournament
from cluck.lab.tournament.meeting import Meeting

FORMAT = 1
RULE_OF_THREE = 3
"""What never happened in n games may still happen in 3 of n. So no interval is of zero width."""


class Versus(Struct):
    games: int
    share: float | None
    """Of the wins that went to either of the two. None if there were none."""
    clear: bool
    """Whether it differs from a half by more than the noise."""


class Standing(Struct):
    """One that has forfeited has no figures."""

    bot: str
    rank: int | None = None
    rank_interval: tuple[int, int] | None = None
    """From just below all that clearly lead it, to just above all that it clearly leads."""
    win_share: float | None = None
    win_interval: tuple[float, float] | None = None
    games: int = 0
    versus: dict[str, Versus] = {}
    forfeit: str | None = None
    repeat: str | None = None


class Standings(Struct, kw_only=True):
    format: int = FORMAT
    game: str
    variant: str | None
    players: int
    seed: int
    calm: bool
    games: int
    deals: int
    unfinished: int
    filler: str | None
    """The built-in bot that took empty seats, if there were any."""
    standings: list[Standing]
    skipped: list[str]

    @property
    def ranked(self) -> list[Standing]:
        return [each for each in self.standings if each.rank]

    @property
    def forfeits(self) -> list[Standing]:
        return [each for each in self.standings if each.forfeit]


def over_deals(wins: Sequence[int], games: int) -> Estimate:
    """A share of the games, from the parts of a win that each deal gave."""
    per_deal = mean(sum(wins), sum(each * each for each in wins), len(wins))
    scale = len(wins) / (games * WHOLE_WIN)
    value = sum(wins) / (games * WHOLE_WIN)
    reach = hypot((per_deal.high - per_deal.value) * scale, RULE_OF_THREE / games)
    return Estimate(value, value - reach, value + reach)


class _Totals:
    """By the bots' names. Wins are kept deal by deal."""

    def __init__(self, tournament: Tournament) -> None:
        self.wins: dict[str, Counter[int]] = defaultdict(Counter)
        self.wins_beside: dict[tuple[str, str], Counter[int]] = defaultdict(Counter)
        self.played: Counter[str | tuple[str, str]] = Counter()
        self.games = self.deals = self.unfinished = 0
        self.filled = False
        for round in tournament.results():
            self.deals += len(round[0][0].deals)
            for (table, deals), scores in round:
                names = {at: each.name for at, each in enumerate(table) if each.ranked}
                self.games += (games := len(deals) * len(table))
                self.unfinished += scores.unfinished
                self.filled |= len(names) < len(table)
                self.played.update(dict.fromkeys([*names.values(), *permutations(names.values(), 2)], games))
                for at, name in names.items():
                    won = {deal: wins[at] for deal, wins in zip(deals, scores.wins, strict=True)}
                    self.wins[name].update(won)
                    for other in names.values():
                        if other != name:
                            self.wins_beside[name, other].update(won)

    def versus(self, name: str, other: str) -> Versus:
        own, theirs = self.wins_beside[name, other], self.wins_beside[other, name]
        games, either = self.played[name, other], own.total() + theirs.total()
        clear = bool(games) and _lead(own, theirs, games).clear_of(0)
        return Versus(games, own.total() / either if either else None, clear)


def _lead(own: Counter[int], theirs: Counter[int], games: int) -> Estimate:
    return over_deals([own[deal] - theirs[deal] for deal in own], games)


def sum_up(tournament: Tournament, variant: str | None, command: Callable[[Meeting], str]) -> Standings:
    """`command` gives the line that plays a meeting again."""
    totals = _Totals(tournament)
    shares = {
        name: over_deals(list(wins.values()), totals.played[name]).within(0, 1)
        for name, wins in totals.wins.items()
    }
    order = sorted(shares, key=lambda name: (-shares[name].value, name))
    above, below = Counter[str](), Counter[str]()
    for name, other in combinations(order, 2):
        if _lead(totals.wins[name], totals.wins[other], totals.played[name]).clear_of(0):
            below[name] += 1
            above[other] += 1
    standings = [
        Standing(
            bot=name,
            rank=1 + sum(share.value > shares[name].value for share in shares.values()),
            rank_interval=(1 + above[name], len(order) - below[name]),
            win_share=shares[name].value,
            win_interval=(shares[name].low, shares[name].high),
            games=totals.played[name],
            versus={other: totals.versus(name, other) for other in order if other != name},
        )
        for name in order
    ]
    standings += [Standing(each.name) for each in tournament.remaining if each.name not in shares]
    standings += [
        Standing(each.name, forfeit=forfeit.fault, repeat=command(forfeit.meeting))
        for each in tournament.entrants
        if (forfeit := tournament.forfeits.get(each))
    ]
    return Standings(
        game=tournament.run.game.name,
        variant=variant,
        players=tournament.players,
        seed=tournament.run.seed,
        calm=tournament.run.game.races,
        games=totals.games,
        deals=totals.deals,
        unfinished=totals.unfinished,
        filler=tournament.filler.name if totals.filled else None,
        standings=standings,
        skipped=[each.name for each in tournament.helpers],
    )
