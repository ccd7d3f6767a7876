"""Runs a tournament: finds the bots that work, has them meet, and takes out those that go wrong."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from math import comb
from typing import Any, NamedTuple

from cluck.engine.errors import BadInput
from cluck.lab.referee import Batch, Fault, Referee
from cluck.lab.run import Run
from cluck.lab.runner import Runner
from cluck.lab.tournament.entrants import Entrant
from cluck.lab.tournament.journal import Journal
from cluck.lab.tournament.meeting import Meeting, Scores
from cluck.lab.tournament.schedule import Round, rounds

MOST_GAMES = 5_000_000
SLOW_MINUTES = 30

Progress = Callable[[str, int, int], None]
"""It is told the stage, and how much of how much is done."""
OnSlow = Callable[[Entrant, float], None]
"""It is told of a bot whose games may take over `SLOW_MINUTES` in all, and how many minutes."""


class Forfeit(NamedTuple):
    fault: str
    meeting: Meeting
    """Playing this shows the fault again, in its last deal."""
    trace: str


class Tournament:
    """Results are taken in the order of the schedule, so who forfeits does not depend on the jobs."""

    def __init__(self, run: Run[Any], entrants: Sequence[Entrant], players: int, games: int) -> None:
        """`run` has the settings and the seed, and no bots yet."""
        self.players = players
        self.games = games
        """The fewest that every two bots meet in."""
        self.entrants = [entrant for entrant in entrants if not entrant.skipped]
        self.skipped = [entrant for entrant in entrants if entrant.skipped]
        """Files from a folder that have no bot, or are not Python."""
        self.filler = Entrant(run.game.default_bot, ranked=False)
        self._everyone = [*self.entrants, self.filler]
        self._indexes = {entrant: index for index, entrant in enumerate(self._everyone)}
        makers = tuple(each.bot_file or run.game.bots[each.name] for each in self._everyone)
        self.run = replace(run, entrants=makers, names=tuple(each.name for each in self._everyone))
        self.forfeits: dict[Entrant, Forfeit] = {}
        self._qualified: list[Entrant] = []
        self._rounds: list[Round] = []
        self._scores: dict[Meeting, Scores] = {}

        bots = len(self.entrants)
        if bots < 2:
            found = f"only {self.entrants[0].name}" if self.entrants else "none"
            raise BadInput(f"A tournament needs two bots or more, and found {found}.")
        pairs_at_a_table = comb(min(players, bots), 2)
        if games * comb(bots, 2) > MOST_GAMES * pairs_at_a_table:
            raise BadInput(
                f"That would be more than {MOST_GAMES:,} games in all. Ask for fewer with --games."
            )

    def play(self, jobs: int, limit: float, journal: Journal, progress: Progress, on_slow: OnSlow) -> None:
        """`limit` is the CPU seconds that a bot may take over one answer."""
        self._journal = journal
        with Runner(Referee(self.run, limit, contest=True), jobs, quiet=True) as self._runner:
            self._try_each_bot(progress, on_slow)
            self._qualified = self.remaining
            if len(self._qualified) > 1:
                self._rounds = list(rounds(len(self._qualified), self.players, self.games))
            # A forfeit puts the filler at other tables, which then have to be played too.
            while unplayed := self._unplayed():
                self._recall(unplayed)
                self._play_meetings(self._unplayed(), progress)

    def repeat(self, deals: range, limit: float) -> None:
        """One meeting of all the entrants, in their order, with what they print let through."""
        with Runner(Referee(self.run, limit, contest=True), jobs=1) as self._runner:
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

    def _try_each_bot(self, progress: Progress, on_slow: OnSlow) -> None:
        """Most faults show in a first deal. The schedule is then just what it would be without those bots."""
        trials = [self._trial(entrant) for entrant in self.remaining if entrant.file]
        games_of_each = self.games * (len(self.entrants) - 1) / (self.players - 1)
        for done, (trial, result) in enumerate(self._meet(trials), 1):
            progress("Trying each bot", done, len(trials))
            if isinstance(result, Scores):
                minutes = games_of_each * result.seconds / self.players / 60
                if minutes > SLOW_MINUTES:
                    on_slow(trial.table[0], minutes)

    def _trial(self, entrant: Entrant) -> Meeting:
        return Meeting(self._filled([entrant]), deals=range(1))

    # The rounds

    def _recall(self, meetings: list[Meeting]) -> None:
        """Take the scores of those that were played before the tournament was stopped."""
        for meeting in meetings:
            if scores := self._journal.scores_of(meeting):
                self._scores[meeting] = scores

    def _play_meetings(self, meetings: list[Meeting], progress: Progress) -> None:
        done, total = self._games_done_and_in_all()
        for meeting, result in self._meet(meetings):
            if isinstance(result, Scores):
                self._scores[meeting] = result
                self._journal.add(meeting, result)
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

    def _meet(self, meetings: Iterable[Meeting]) -> Iterator[tuple[Meeting, Scores | Fault]]:
        """Those of a bot that has forfeited by their turn are left out."""
        batches = map(self._batch_of, filter(self._has_no_forfeit, meetings))
        for batch, result in self._runner.play(batches):
            meeting = Meeting(tuple(self._everyone[index] for index in batch.table), batch.deals)
            if not self._has_no_forfeit(meeting):
                continue
            if isinstance(result, Fault):
                self._forfeit(meeting, result)
                yield meeting, result
            else:
                wins = [deal.wins for deal in result]
                unfinished = sum(deal.unfinished for deal in result)
                yield meeting, Scores(wins, unfinished, seconds=result[-1].ended - result[0].began)

    def _batch_of(self, meeting: Meeting) -> Batch:
        return Batch(tuple(self._indexes[entrant] for entrant in meeting.table), meeting.deals)

    def _has_no_forfeit(self, meeting: Meeting) -> bool:
        return self.forfeits.keys().isdisjoint(meeting.table)

    def _forfeit(self, meeting: Meeting, fault: Fault) -> None:
        entrant = meeting.table[fault.place]
        if not entrant.ranked:
            raise BadInput(f"Cluck's own bot {entrant.name} {fault.fault}.")
        shows_it_again = meeting._replace(deals=range(meeting.deals.start, fault.deal + 1))
        self.forfeits[entrant] = Forfeit(fault.fault, shows_it_again, fault.trace)
