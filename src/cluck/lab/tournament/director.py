"""Runs a tournament: finds the bots that work, has them meet, and takes out those that go wrong."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import comb
from typing import Any, NamedTuple

from cluck.bots.watch import Stopped
from cluck.engine.errors import BadInput
from cluck.lab.run import Run
from cluck.lab.supervisor import Supervisor
from cluck.lab.tournament.entrants import Entrant
from cluck.lab.tournament.meeting import Fault, Meeting, Referee, Scores
from cluck.lab.tournament.schedule import Round, rounds

MOST_GAMES = 5_000_000


class Forfeit(NamedTuple):
    fault: str
    meeting: Meeting
    """Playing this shows the fault again, in its last deal."""
    trace: str


class Tournament:
    """Results are taken in the order of the schedule, so who forfeits does not depend on the jobs."""

    def __init__(self, run: Run[Any], entrants: Sequence[Entrant], players: int, games: int) -> None:
        self.run, self.players, self.games = run, players, games
        self.entrants = [each for each in entrants if each.runnable]
        self.filler = Entrant(run.game.default_bot, ranked=False)
        self.helpers = [each for each in entrants if not each.runnable]
        """Files from a folder that have no bot, or are not Python."""
        self.forfeits: dict[Entrant, Forfeit] = {}
        self._qualified: list[Entrant] = []
        self._rounds: list[Round] = []
        self._scores: dict[Meeting, Scores] = {}
        bots = len(self.entrants)
        if games * comb(bots, 2) > MOST_GAMES * comb(min(players, max(2, bots)), 2):
            raise BadInput(
                f"That would be more than {MOST_GAMES:,} games in all. Ask for fewer with --games."
            )

    def play(self, jobs: int, limit: float, progress: Callable[[str, int, int], None]) -> None:
        """`progress` is told the stage, and how much of how much is done."""
        with Supervisor(Referee(self.run), jobs, limit, quiet=True) as self._supervisor:
            self._load(progress)
            if len(self.entrants) < 2:
                found = f"only {self.entrants[0].name}" if self.entrants else "none"
                raise BadInput(f"A tournament needs two bots or more, and found {found}.")
            # Most faults show in a first deal. The schedule is then just what it would be without those bots.
            trials = [self._trial(each) for each in self.remaining if each.file]
            for done, _ in enumerate(self._meet(trials), 1):
                progress("Trying each bot", done, len(trials))
            self._qualified = self.remaining
            if len(self._qualified) > 1:
                self._rounds = list(rounds(len(self._qualified), self.players, self.games))
            while self._play_on(progress):
                pass

    def repeat(self, deals: range, limit: float) -> None:
        """One meeting of all the entrants, in their order, with what they print let through."""
        with Supervisor(Referee(self.run), 1, limit) as self._supervisor:
            list(self._meet([Meeting(tuple(self.entrants), deals)]))

    @property
    def remaining(self) -> list[Entrant]:
        return [each for each in self.entrants if each not in self.forfeits]

    def results(self) -> Iterator[list[tuple[Meeting, Scores]]]:
        """Round by round. One that is not complete would favour some bots, and is left out."""
        for meetings in map(self._meetings, self._rounds):
            if meetings and all(meeting in self._scores for meeting in meetings):
                yield [(meeting, self._scores[meeting]) for meeting in meetings]

    def _load(self, progress: Callable[[str, int, int], None]) -> None:
        files = [Meeting((each,), range(0)) for each in self.entrants if each.file and not each.chosen]
        for done, (meeting, classes) in enumerate(self._meet(files), 1):
            progress("Loading", done, len(files))
            entrant = meeting.table[0]
            at = self.entrants.index(entrant)
            if isinstance(classes, list) and len(classes) > 1:
                each_class = map(entrant.with_class, classes)
                self.entrants[at : at + 1] = [each for each in each_class if not self._entered(each)]
            elif classes == [] and entrant.in_folder:
                self.helpers.append(self.entrants.pop(at))

    def _entered(self, entrant: Entrant) -> bool:
        return any(each.argument == entrant.argument for each in self.entrants)

    def _trial(self, entrant: Entrant) -> Meeting:
        return Meeting((entrant, *[self.filler] * (self.players - 1)), range(1))

    def _play_on(self, progress: Callable[[str, int, int], None]) -> bool:
        """Whatever has not been played. A forfeit on the way may leave more."""
        due, done, total = self._outstanding()
        for meeting, scores in self._meet(due):
            if isinstance(scores, Scores):
                self._scores[meeting] = scores
                done += len(meeting.deals) * self.players
            else:
                _, done, total = self._outstanding()
            if total:
                progress("Playing", done, total)
        return bool(due)

    def _outstanding(self) -> tuple[list[Meeting], int, int]:
        """The meetings still to play, the games played that count, and the games in all."""
        meetings = dict.fromkeys(each for round in self._rounds for each in self._meetings(round))
        due = [meeting for meeting in meetings if meeting not in self._scores]
        left, total = (sum(len(each.deals) for each in some) * self.players for some in (due, meetings))
        return due, total - left, total

    def _meetings(self, round: Round) -> list[Meeting]:
        """A bot that has forfeited is struck from every round, even those that it got through.

        A duel is dropped. At a larger table the filler takes its seat, so all still have the same company.
        """
        bots = [self.filler if each in self.forfeits else each for each in self._qualified]
        tables = [tuple(bots[at] for at in table) for table in round.tables]
        return [
            Meeting(table + (self.filler,) * (self.players - len(table)), round.deals)
            for table in tables
            if (all if self.players == 2 else any)(each.ranked for each in table)
        ]

    def _meet(self, meetings: Iterable[Meeting]) -> Iterator[tuple[Meeting, Scores | Fault | list[str]]]:
        for meeting, result in self._supervisor.map(meetings, self._stands):
            if isinstance(result, Stopped):
                result = Fault(*result)
            if isinstance(result, Fault):
                entrant, deals = meeting.table[result.bot], range(meeting.deals.start, result.deal + 1)
                if not entrant.ranked:
                    raise BadInput(f"Cluck's own bot {entrant.name} {result.fault}.")
                again = meeting._replace(deals=deals) if meeting.deals else self._trial(entrant)
                self.forfeits[entrant] = Forfeit(result.fault, again, result.trace)
            yield meeting, result

    def _stands(self, meeting: Meeting) -> bool:
        return self.forfeits.keys().isdisjoint(meeting.table)
