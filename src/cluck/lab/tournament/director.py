"""Runs a tournament: finds the bots that work, has them meet, and takes out those that go wrong."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import comb
from typing import Any, NamedTuple

from cluck.bots.watch import Stopped
from cluck.engine.errors import BadInput
from cluck.lab.run import Run
from cluck.lab.supervisor import Supervisor
from cluck.lab.tournament.entrants import Entrant
from cluck.lab.tournament.meeting import Fault, Meeting, Referee, Result, Scores
from cluck.lab.tournament.schedule import Round, rounds

MOST_GAMES = 5_000_000

Progress = Callable[[str, int, int], None]
"""It is told the stage, and how much of how much is done."""


class Forfeit(NamedTuple):
    fault: str
    meeting: Meeting
    """Playing this shows the fault again, in its last deal."""
    trace: str


class Tournament:
    """Results are taken in the order of the schedule, so who forfeits does not depend on the jobs."""

    def __init__(self, run: Run[Any], entrants: Sequence[Entrant], players: int, games: int) -> None:
        self.run = run
        self.players = players
        self.games = games
        """The fewest that every two bots meet in."""
        self.entrants = [entrant for entrant in entrants if entrant.runnable]
        self.skipped = [entrant for entrant in entrants if not entrant.runnable]
        """Files from a folder that have no bot, or are not Python."""
        self.filler = Entrant(run.game.default_bot, ranked=False)
        self.forfeits: dict[Entrant, Forfeit] = {}
        self._qualified: list[Entrant] = []
        self._rounds: list[Round] = []
        self._scores: dict[Meeting, Scores] = {}

        bots = len(self.entrants)
        pairs_at_a_table = comb(min(players, max(2, bots)), 2)
        if games * comb(bots, 2) > MOST_GAMES * pairs_at_a_table:
            raise BadInput(
                f"That would be more than {MOST_GAMES:,} games in all. Ask for fewer with --games."
            )

    def play(self, jobs: int, limit: float, progress: Progress) -> None:
        """`limit` is the seconds that one call to a bot may take."""
        with Supervisor(Referee(self.run), jobs, limit, quiet=True) as self._supervisor:
            self._find_bots_in_files(progress)
            if len(self.entrants) < 2:
                found = f"only {self.entrants[0].name}" if self.entrants else "none"
                raise BadInput(f"A tournament needs two bots or more, and found {found}.")
            self._try_each_bot(progress)
            self._qualified = self.remaining
            if len(self._qualified) > 1:
                self._rounds = list(rounds(len(self._qualified), self.players, self.games))
            # A forfeit puts the filler at other tables, which then have to be played too.
            while unplayed := self._unplayed():
                self._play_meetings(unplayed, progress)

    def repeat(self, deals: range, limit: float) -> None:
        """One meeting of all the entrants, in their order, with what they print let through."""
        with Supervisor(Referee(self.run), 1, limit) as self._supervisor:
            list(self._meet([Meeting(tuple(self.entrants), deals)]))

    @property
    def remaining(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant not in self.forfeits]

    def results(self) -> Iterator[list[tuple[Meeting, Scores]]]:
        """Round by round. One that is not complete would favour some bots, and is left out."""
        for meetings in map(self._meetings_of, self._rounds):
            if meetings and all(meeting in self._scores for meeting in meetings):
                yield [(meeting, self._scores[meeting]) for meeting in meetings]

    # Before the rounds

    def _find_bots_in_files(self, progress: Progress) -> None:
        """A file with several bots becomes an entrant for each. One from a folder with none is skipped."""
        files = [entrant for entrant in self.entrants if entrant.file and not entrant.chosen]
        listings = [Meeting((entrant,), deals=range(0)) for entrant in files]
        for done, (meeting, classes) in enumerate(self._meet(listings), 1):
            progress("Loading", done, len(listings))
            if not isinstance(classes, list):
                continue
            entrant = meeting.table[0]
            index = self.entrants.index(entrant)
            if len(classes) > 1:
                entered = {other.argument for other in self.entrants}
                bots = map(entrant.with_class, classes)
                self.entrants[index : index + 1] = [bot for bot in bots if bot.argument not in entered]
            elif not classes and entrant.in_folder:
                self.skipped.append(self.entrants.pop(index))

    def _try_each_bot(self, progress: Progress) -> None:
        """Most faults show in a first deal. The schedule is then just what it would be without those bots."""
        trials = [self._trial(entrant) for entrant in self.remaining if entrant.file]
        for done, _ in enumerate(self._meet(trials), 1):
            progress("Trying each bot", done, len(trials))

    def _trial(self, entrant: Entrant) -> Meeting:
        return Meeting(self._filled([entrant]), deals=range(1))

    # The rounds

    def _play_meetings(self, meetings: list[Meeting], progress: Progress) -> None:
        done, total = self._games_done_and_in_all()
        for meeting, result in self._meet(meetings):
            if isinstance(result, Scores):
                self._scores[meeting] = result
                done += self._games_in([meeting])
            else:
                done, total = self._games_done_and_in_all()
            if total:
                progress("Playing", done, total)

    def _scheduled(self) -> list[Meeting]:
        meetings = (meeting for round in self._rounds for meeting in self._meetings_of(round))
        return list(dict.fromkeys(meetings))

    def _unplayed(self) -> list[Meeting]:
        return [meeting for meeting in self._scheduled() if meeting not in self._scores]

    def _games_done_and_in_all(self) -> tuple[int, int]:
        scheduled = self._scheduled()
        played = [meeting for meeting in scheduled if meeting in self._scores]
        return self._games_in(played), self._games_in(scheduled)

    def _games_in(self, meetings: Iterable[Meeting]) -> int:
        return sum(len(meeting.deals) for meeting in meetings) * self.players

    def _meetings_of(self, round: Round) -> list[Meeting]:
        """A bot that has forfeited is struck from every round, even those that it got through.

        A duel is dropped. At a larger table the filler takes its seat, so all still have the same company.
        """
        bots = [self.filler if entrant in self.forfeits else entrant for entrant in self._qualified]
        fewest_ranked = 2 if self.players == 2 else 1
        meetings = []
        for indexes in round.tables:
            table = [bots[index] for index in indexes]
            if sum(entrant.ranked for entrant in table) >= fewest_ranked:
                meetings.append(Meeting(self._filled(table), round.deals))
        return meetings

    def _filled(self, table: list[Entrant]) -> tuple[Entrant, ...]:
        empty_seats = self.players - len(table)
        return tuple(table + [self.filler] * empty_seats)

    # Any meeting

    def _meet(self, meetings: Iterable[Meeting]) -> Iterator[tuple[Meeting, Result]]:
        """Those of a bot that has forfeited by their turn are left out."""
        for meeting, result in self._supervisor.map(meetings, self._has_no_forfeit):
            if isinstance(result, Stopped):
                result = Fault(result.bot, result.game, result.fault)
            if isinstance(result, Fault):
                self._forfeit(meeting, result)
            yield meeting, result

    def _has_no_forfeit(self, meeting: Meeting) -> bool:
        return self.forfeits.keys().isdisjoint(meeting.table)

    def _forfeit(self, meeting: Meeting, fault: Fault) -> None:
        entrant = meeting.table[fault.bot]
        if not entrant.ranked:
            raise BadInput(f"Cluck's own bot {entrant.name} {fault.fault}.")
        if meeting.deals:
            shows_it_again = meeting._replace(deals=range(meeting.deals.start, fault.deal + 1))
        else:
            shows_it_again = self._trial(entrant)
        self.forfeits[entrant] = Forfeit(fault.fault, shows_it_again, fault.trace)
