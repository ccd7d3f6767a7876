"""Playing one batch of games, in whichever job. They depend on its bots, the seed and the deals alone."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from math import inf
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING, Any, NamedTuple

from cluck.bots.errors import BadChoice, BotError, BotFault, bot_error, describe
from cluck.bots.loading import BotFile
from cluck.bots.process.messages import Address
from cluck.bots.random_streams import Dice, private_seed
from cluck.bots.setup import BotMaker, bot_players, cached_study, new_bot
from cluck.engine.bot import Bot, StudyingBot
from cluck.lab.run import Played, Run, RunTotals, Seating, seatings, seatings_of

if TYPE_CHECKING:
    from cluck.bots.process.channel import Channel

REACTION_MS = 250
"""Every bot's, in a contest. It leaves time to quack and answer within one card."""


class Batch(NamedTuple):
    table: tuple[int, ...]
    """Which of the run's entrants play. A bot's index here is its *place*, whatever its seat in a game."""
    deals: range
    """The games' numbers."""


class Fault(NamedTuple):
    place: int
    deal: int
    fault: str
    """It goes after the bot's name."""
    trace: str = ""
    error: BotError | None = None
    """It has the game's record. A bot that fails to load has none."""


Result = list[RunTotals] | Fault
"""The totals are for each deal."""


@dataclass
class Referee:
    run: Run[Any]
    time_limit: float = inf
    """The CPU seconds that a bot from a file may take over one answer."""
    contest: bool = False
    """Whether each deal is played once for every turn of the seats, and all bots react equally fast."""

    def __call__(self, work: tuple[Batch, Mapping[int, Address]]) -> Result:
        """The addresses are those of the processes of the bots from files, by their place."""
        batch, addresses = work
        # A contest tells no fault's move. In a race no move is forced, since a bot may let it go by.
        defer = self.contest and not self.run.game.races
        with ExitStack() as connections:
            channels = {}
            for place, address in addresses.items():
                # Imported here, since a browser has no processes.
                from cluck.bots.process.channel import Channel

                channels[place] = Channel(address, self.time_limit, defers_forced_moves=defer)
                connections.callback(channels[place].close)
            try:
                return _Table(self, batch, channels).play()
            except _Stopped as stopped:
                return stopped.fault


class _Stopped(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class _Table:
    def __init__(self, referee: Referee, batch: Batch, channels: "dict[int, Channel]") -> None:
        self.run = referee.run
        self.contest = referee.contest
        self.batch = batch
        self.channels = channels
        self.players = len(batch.table)
        self.names = [self.run.names[entrant] for entrant in batch.table]
        self.makers = [self._maker(place) for place in range(self.players)]

    def play(self) -> list[RunTotals]:
        for place, channel in self.channels.items():
            with self._getting_ready(place):
                channel.open(self.run.game, self.run.settings, self.players)
        totals = [RunTotals.empty(self.players) for _ in self.batch.deals]
        for turn in range(self.players if self.contest else 1):
            # A bot that remembered a deal from the last turn of the seats would know its rival's cards.
            for place, channel in self.channels.items():
                with self._getting_ready(place):
                    channel.load(afresh=self.contest)
            for deal, total in zip(self.batch.deals, totals, strict=True):
                seating = self._seating(deal, turn)
                total.began = min(total.began, perf_counter())
                total.count(self._play_game(deal, seating), seating)
                total.ended = perf_counter()
        return totals

    def _seating(self, deal: int, turn: int) -> Seating:
        if self.contest:
            return seatings_of(deal, self.players)[turn]
        orders = seatings(self.players, self.run.rotate)
        return orders[deal % len(orders)]

    def _play_game(self, deal: int, seating: Seating) -> Played:
        names = [self.names[place] for place in seating]
        try:
            played = self.run.play_game(deal, [self.makers[place] for place in seating], names)
            self._end_game(played, deal, seating, names)
        except BotError as error:
            cause = error.__cause__ or error
            raise _Stopped(Fault(seating[error.seat], deal, describe(cause), _trace(cause), error)) from None
        return played

    def _end_game(self, played: Played, deal: int, seating: Seating, names: list[str]) -> None:
        for place, channel in self.channels.items():
            try:
                channel.end_game()
            except BadChoice as error:
                played.match.seats = bot_players(names)
                raise bot_error(error, played.match, seating.index(place), self.run.seed, deal) from error

    @contextmanager
    def _getting_ready(self, place: int) -> Iterator[None]:
        try:
            yield
        except BadChoice as error:
            raise _Stopped(Fault(place, self.batch.deals.start, str(error), _trace(error))) from None

    def _maker(self, place: int) -> BotMaker:
        entrant = self.run.entrants[self.batch.table[place]]
        maker: BotMaker
        if isinstance(entrant, BotFile):
            maker = self.channels[place].new_bot
        else:
            self._study_ahead(entrant)
            is_built_in = entrant in self.run.game.bots.values()
            maker = entrant if is_built_in else partial(_with_private_dice, entrant)
        return partial(_with_fixed_reaction, maker) if self.contest else maker

    def _study_ahead(self, entrant: BotMaker) -> None:
        """Studying comes before the clock starts. A study that fails here fails again in its game."""
        if isinstance(entrant, type) and issubclass(entrant, StudyingBot):
            with suppress(Exception, SystemExit):
                cached_study(entrant.study, self.run.settings, self.players)


def _with_private_dice(maker: BotMaker, rng: Random | None) -> Bot:
    """As a bot from a file gets, so that a class plays the same games here as there."""
    return new_bot(maker, Dice(private_seed(rng or Random())))


def _with_fixed_reaction(maker: BotMaker, rng: Random | None) -> Bot:
    bot = new_bot(maker, rng)
    vars(bot)["delay"] = lambda view, action: REACTION_MS
    return bot


def _trace(error: BaseException) -> str:
    return error.trace if isinstance(error, BotFault) else ""
