"""One table's games, played in a job. They depend on its bots, the seed and the deals, and nothing else."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from cluck.bots.errors import LONGEST, PACKAGE, BadChoice, BotError, describe
from cluck.bots.loading import BadBotFile, load_bots, pick_bot
from cluck.bots.random_streams import Dice, streams
from cluck.bots.setup import BotMaker
from cluck.bots.watch import GAME, LOAD, Watch, watched
from cluck.engine.errors import quote
from cluck.lab.run import Run, RunTotals, Seating
from cluck.lab.tournament.entrants import Entrant
from cluck.lab.tournament.isolation import Compartment, SharedState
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


Result = Scores | Fault | list[str]
"""The list is of the bots in a file, for a meeting with no deals."""


@dataclass
class Referee:
    run: Run[Any]
    """It has the settings and the seed, and no bots of its own."""

    @cached_property
    def _shared(self) -> SharedState:
        """Made in the job's process, at its first meeting."""
        return SharedState(self.run.game.bots.values())

    def __call__(self, meeting: Meeting, watch: Watch) -> Result:
        run = self.run
        players = len(meeting.table)
        self._shared.reset()
        watch.marks[GAME] = meeting.deals.start
        compartments: dict[int, Compartment] = {}
        bots: list[BotMaker] = []
        for place, entrant in enumerate(meeting.table):
            if entrant.file is None:
                bots.append(
                    watched(run.game.bots[entrant.name], _directly, run.settings, players, REACTION_MS)
                )
                continue
            compartment = Compartment(entrant.file, place, watch, self._shared, Dice(run.seed))
            compartments[place] = compartment
            file_name = quote(entrant.file.name, LONGEST)
            try:
                classes = compartment.call(LOAD, load_bots, compartment.file, file_name)
                if not meeting.deals:
                    return list(dict.fromkeys(bot.__name__ for bot in classes))
                chosen = pick_bot(classes, file_name, entrant.chosen)
            except (BadBotFile, BadChoice) as error:
                fault = error.fault if isinstance(error, BadBotFile) else str(error)
                return Fault(place, meeting.deals.start, fault, _trace(error))
            bots.append(watched(chosen, compartment.call, run.settings, players, REACTION_MS))
        return self._play(meeting, bots, compartments, watch)

    def _play(
        self, meeting: Meeting, bots: list[BotMaker], compartments: dict[int, Compartment], watch: Watch
    ) -> Scores | Fault:
        wins = []
        unfinished = 0
        for deal in meeting.deals:
            watch.marks[GAME] = deal
            totals = RunTotals.empty(len(bots))
            for seating in seatings_of(deal, len(bots)):
                self._hand_out_dice(compartments, deal, seating)
                seated = [bots[place] for place in seating]
                names = [meeting.table[place].name for place in seating]
                try:
                    totals.count(self.run.play_game(deal, seated, names), seating)
                except BotError as error:
                    return Fault(seating[error.seat], deal, describe(error.__cause__ or error), _trace(error))
            wins.append(totals.wins)
            unfinished += totals.unfinished
        return Scores(wins, unfinished)

    def _hand_out_dice(self, compartments: dict[int, Compartment], deal: int, seating: Seating) -> None:
        """Each seat's seed for the global generators. They are streams apart from those of the game."""
        _, *seat_dice = streams(~self.run.seed, deal, len(seating))
        for place, dice in zip(seating, seat_dice, strict=True):
            if place in compartments:
                compartments[place].dice = dice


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
