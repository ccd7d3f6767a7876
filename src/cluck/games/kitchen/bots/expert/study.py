"""The expert's homework: its chance of finishing before a rival, from every space and standing.

The whole game is far too large to solve, so the duel is blurred: my own pawn, card and tokens are followed
exactly, and the others only by their eggs. The work is capped for any variant, and is done in slices.
"""

from typing import NamedTuple

from cluck.engine.bot import UnfinishedStudy
from cluck.games.kitchen.bots.expert.duel import Duel, Outlook
from cluck.games.kitchen.bots.expert.habits import HABITS
from cluck.games.kitchen.bots.expert.rivals import Rivals, RoundMaker
from cluck.games.kitchen.bots.expert.rule_outcomes import RuleOutcomes, is_too_slow
from cluck.games.kitchen.bots.expert.standings import Standings, find_standings, rules_in_play
from cluck.games.kitchen.bots.expert.surroundings import Surroundings
from cluck.games.kitchen.settings import Settings

SLICE_WORK = 2_500_000
"""The printed game's whole study is about one slice."""
ROUND_WORK = 5_000_000
"""For trying the others' moves. The rarest are left out once it is spent."""
MANY_RULES = 24
"""With more, the work may not suffice for them all."""


class Notes(NamedTuple):
    standings: Standings
    outlooks: tuple[Outlook, ...]
    """One for each of `HABITS`."""


def study(settings: Settings, players: int) -> Notes:
    studying = Studying(settings, players)
    while True:
        result = studying.resume()
        if isinstance(result, Notes):
            return result


def is_rough(settings: Settings, players: int = 2) -> bool:
    """Whether a variant holds more than the study can weigh, so that better play may well exist."""
    standings = find_standings(settings, players)
    rules = rules_in_play(settings.rulebook).values()
    if standings.is_rough or len(rules) > MANY_RULES:
        return True
    return any(is_too_slow(rule, standings) for rule in rules)


class Studying(UnfinishedStudy):
    """For one habit after another, it tries the others' moves, and then solves the duel."""

    def __init__(self, settings: Settings, players: int) -> None:
        self._standings = find_standings(settings, players)
        self._surroundings = Surroundings(self._standings)
        self._outcomes = RuleOutcomes(self._standings)
        self._rivals = Rivals(self._standings, self._surroundings)
        self._outlooks: list[Outlook] = []
        self._begin_habit()

    @property
    def work(self) -> int:
        return self._outcomes.work

    def resume(self) -> "Notes | Studying":
        slice_ends = self.work + SLICE_WORK
        while len(self._outlooks) < len(HABITS):
            if self.work > slice_ends:
                return self
            self._step()
        return Notes(self._standings, tuple(self._outlooks))

    def _begin_habit(self) -> None:
        self._habit = HABITS[len(self._outlooks)]
        self._untried = self._rivals.moves(self._habit)
        self._rounds = RoundMaker(self._standings, self._outcomes)
        self._round_ends = self.work + ROUND_WORK
        self._duel: Duel | None = None

    def _step(self) -> None:
        if self._duel is None and self._untried and self.work < self._round_ends:
            self._rounds.add(self._untried.pop())
        elif self._duel is None:
            self._duel = Duel(self._standings, self._surroundings, self._outcomes, self._habit, self._rounds)
        elif not self._duel.is_done:
            self._duel.visit_next_space()
        else:
            self._finish_habit(self._duel.outlook())

    def _finish_habit(self, outlook: Outlook) -> None:
        # What a rival does with their own card makes no difference to a duel in which they have none.
        solved = (self._habit.takes_gains, self._habit.accuses)
        for habit in HABITS[len(self._outlooks) :]:
            if (habit.takes_gains, habit.accuses) != solved:
                self._begin_habit()
                return
            self._outlooks.append(outlook)
