"""One table's games, played in a job. They depend on its bots, the seed and the deals, and nothing else."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from cluck.bots.errors import LONGEST, PACKAGE, BadChoice, BotError, describe
from cluck.bots.files import BadBotFile, load_bots, pick_bot
from cluck.bots.setup import BotMaker
from cluck.bots.watch import GAME, LOAD, Watch, watched
from cluck.engine.bot import Bot
from cluck.engine.errors import quote
from cluck.lab.dice import Dice, streams
from cluck.lab.run import WHOLE_WIN, Run
from cluck.lab.tournament.entrants import Entrant
from cluck.lab.tournament.isolation import Compartment, Shared
from cluck.lab.tournament.schedule import seatings_of

T = TypeVar("T")

REACTION_MS = 250
"""Every bot's, in a game of races. It leaves time to quack and answer within one card."""


class Meeting(NamedTuple):
    table: tuple[Entrant, ...]
    deals: range
    """With none, the bots in the first one's file are only listed."""


class Scores(NamedTuple):
    wins: list[list[int]]
    """For each deal, for each bot at the table, in parts of a `WHOLE_WIN`."""
    unfinished: int


class Fault(NamedTuple):
    bot: int
    """Its place at the table."""
    deal: int
    fault: str
    trace: str = ""


@dataclass
class Referee:
    run: Run[Any]
    """It has the settings and the seed, and no bots of its own."""

    @cached_property
    def _common(self) -> Shared:
        """Made in the job's process, at its first meeting."""
        return Shared(self.run.game.bots.values())

    def __call__(self, meeting: Meeting, watch: Watch) -> Scores | Fault | list[str]:
        run, table, common = self.run, meeting.table, self._common
        common.reset()
        watch.marks[GAME] = meeting.deals.start
        compartments: dict[int, Compartment] = {}
        bots: list[BotMaker] = []
        for at, entrant in enumerate(table):
            if entrant.file is None:
                kind, call = run.game.bots[entrant.name], _directly
            else:
                own = compartments[at] = Compartment(entrant.file, at, watch, common, Dice(run.seed))
                name, call = quote(entrant.file.name, LONGEST), own.call
                try:
                    found: list[type[Bot]] = own.call(LOAD, load_bots, own.file, name)
                    if not meeting.deals:
                        return list(dict.fromkeys(bot.__name__ for bot in found))
                    kind = pick_bot(found, name, entrant.chosen)
                except (BadBotFile, BadChoice) as error:
                    told = error.fault if isinstance(error, BadBotFile) else str(error)
                    return Fault(at, meeting.deals.start, told, _trace(error))
            bots.append(watched(kind, call, run.settings, len(table), REACTION_MS))
        return self._play(meeting, bots, compartments, watch)

    def _play(
        self, meeting: Meeting, bots: list[BotMaker], compartments: dict[int, Compartment], watch: Watch
    ) -> Scores | Fault:
        players, unfinished = len(bots), 0
        wins = [[0] * players for _ in meeting.deals]
        for deal, won in zip(meeting.deals, wins, strict=True):
            watch.marks[GAME] = deal
            for order in seatings_of(deal, players):
                for at, dice in zip(order, streams(~self.run.seed, deal, players)[1:], strict=True):
                    if at in compartments:
                        compartments[at].dice = dice
                names = [meeting.table[at].name for at in order]
                try:
                    outcome = self.run.play_game(deal, [bots[at] for at in order], names).outcome
                except BotError as error:
                    return Fault(order[error.seat], deal, describe(error.__cause__ or error), _trace(error))
                winners = outcome.winners if outcome else ()
                for seat in winners:
                    won[order[seat]] += WHOLE_WIN // len(winners)
                unfinished += not winners
        return Scores(wins, unfinished)


def _directly(step: int, method: Callable[..., T], *args: object) -> T:
    """Cluck's own bots have no time limit: the expert may study a large variant for a while."""
    return method(*args)


def _trace(error: BaseException) -> str:
    """From where Cluck called the bot."""
    cause = error.__cause__
    if cause is None or isinstance(cause, BadChoice):
        return ""
    frames = cause.__traceback__
    while frames and Path(frames.tb_frame.f_code.co_filename).is_relative_to(PACKAGE):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(cause), cause, frames))
