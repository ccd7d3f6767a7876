"""A tournament's figures. Games on the same dice are not independent, so intervals count in deals."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations
from math import hypot

from msgspec import Struct

from cluck.lab.run import WHOLE_WIN
from cluck.lab.statistics import Estimate, mean
from cluck.lab.tournament.director import Tournament
from cluck.lab.tournament.meeting import Meeting, Scores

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
    slips: dict[str, str] = {}
    """What is wrong with each skipped file that looks as if it was meant to be a bot."""

    @property
    def ranked(self) -> list[Standing]:
        return [each for each in self.standings if each.rank]

    @property
    def forfeits(self) -> list[Standing]:
        return [each for each in self.standings if each.forfeit]


def over_deals(wins: Sequence[int], games: int) -> Estimate:
    """A share of the games, from the parts of a win that each deal gave."""
    per_deal = mean(sum(wins), sum(won * won for won in wins), len(wins))
    to_a_share = len(wins) / (games * WHOLE_WIN)
    value = sum(wins) / (games * WHOLE_WIN)
    margin = hypot((per_deal.high - per_deal.value) * to_a_share, RULE_OF_THREE / games)
    return Estimate(value, value - margin, value + margin)


WinsByDeal = Counter[int]


class _Totals:
    """By the bots' names, and for each pair of names over the games in which the two met."""

    def __init__(self, tournament: Tournament) -> None:
        self.wins: dict[str, WinsByDeal] = defaultdict(Counter)
        self.played = Counter[str]()
        self.wins_against: dict[tuple[str, str], WinsByDeal] = defaultdict(Counter)
        self.played_against = Counter[tuple[str, str]]()
        self.games = 0
        self.deals = 0
        self.unfinished = 0
        self.needed_filler = False
        for round in tournament.results():
            first_meeting, _ = round[0]
            self.deals += len(first_meeting.deals)
            for meeting, scores in round:
                self._add(meeting, scores)

    def _add(self, meeting: Meeting, scores: Scores) -> None:
        games = len(meeting.deals) * len(meeting.table)
        self.games += games
        self.unfinished += scores.unfinished
        ranked = {place: entrant.name for place, entrant in enumerate(meeting.table) if entrant.ranked}
        if len(ranked) < len(meeting.table):
            self.needed_filler = True
        for place, name in ranked.items():
            won = {deal: wins[place] for deal, wins in zip(meeting.deals, scores.wins, strict=True)}
            self.wins[name].update(won)
            self.played[name] += games
            for rival in ranked.values():
                if rival != name:
                    self.wins_against[name, rival].update(won)
                    self.played_against[name, rival] += games

    def share(self, name: str) -> Estimate:
        return over_deals(list(self.wins[name].values()), self.played[name]).within(0, 1)

    def versus(self, name: str, rival: str) -> Versus:
        own = self.wins_against[name, rival]
        theirs = self.wins_against[rival, name]
        games = self.played_against[name, rival]
        won_by_either = own.total() + theirs.total()
        share = own.total() / won_by_either if won_by_either else None
        return Versus(games, share, clear=games > 0 and _clearly_differ(own, theirs, games))


def _clearly_differ(own: WinsByDeal, theirs: WinsByDeal, games: int) -> bool:
    lead = over_deals([own[deal] - theirs[deal] for deal in own], games)
    return lead.clear_of(0)


def _ranking(totals: _Totals) -> list[Standing]:
    shares = {name: totals.share(name) for name in totals.wins}
    order = sorted(shares, key=lambda name: (-shares[name].value, name))
    clearly_above = Counter[str]()
    clearly_below = Counter[str]()
    for better, worse in combinations(order, 2):
        if _clearly_differ(totals.wins[better], totals.wins[worse], totals.played[better]):
            clearly_below[better] += 1
            clearly_above[worse] += 1

    standings = []
    for name in order:
        share = shares[name]
        ahead = sum(other.value > share.value for other in shares.values())
        standing = Standing(
            bot=name,
            rank=1 + ahead,
            rank_interval=(1 + clearly_above[name], len(order) - clearly_below[name]),
            win_share=share.value,
            win_interval=share.bounds,
            games=totals.played[name],
            versus={rival: totals.versus(name, rival) for rival in order if rival != name},
        )
        standings.append(standing)
    return standings


def sum_up(tournament: Tournament, variant: str | None, command: Callable[[Meeting], str]) -> Standings:
    """`command` gives the line that plays a meeting again."""
    totals = _Totals(tournament)
    standings = _ranking(totals)
    for entrant in tournament.remaining:
        if entrant.name not in totals.wins:
            standings.append(Standing(entrant.name))
    for entrant in tournament.entrants:
        if forfeit := tournament.forfeits.get(entrant):
            standings.append(Standing(entrant.name, forfeit=forfeit.fault, repeat=command(forfeit.meeting)))
    return Standings(
        game=tournament.run.game.name,
        variant=variant,
        players=tournament.players,
        seed=tournament.run.seed,
        calm=tournament.run.game.races,
        games=totals.games,
        deals=totals.deals,
        unfinished=totals.unfinished,
        filler=tournament.filler.name if totals.needed_filler else None,
        standings=standings,
        skipped=[entrant.name for entrant in tournament.skipped],
        slips={entrant.name: entrant.slip for entrant in tournament.skipped if entrant.slip},
    )
