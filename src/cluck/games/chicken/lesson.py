"""The tutorial: three short rounds against a teacher, one for each piece of the learner's egg.

The learner's score picks the chapter, so one that goes wrong simply comes round again.
"""

from collections.abc import Sequence
from random import Random
from typing import Literal

from cluck.engine.bot import Bot
from cluck.engine.rules import Action, Event, Seat
from cluck.engine.spec import Lesson
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.counting import beats
from cluck.games.chicken.events import Turned
from cluck.games.chicken.pacing.stages import ChickenPacing
from cluck.games.chicken.rulebook import PRINTED
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.state import Result, State
from cluck.games.chicken.view import ChickenView

LEARNER = 0
TEACHER = 1

Chapter = Literal["count", "catch", "alone"]
PILES: dict[Chapter, tuple[CardId, ...]] = {
    "count": ("egg", "hen", "hen", "fox", "fox", "egg", "egg", "egg", "egg"),
    "catch": ("egg", "egg", "egg", "hen"),
    "alone": ("egg", "egg", "egg", "hen", "egg", "fox", "egg"),
}
"""Eggs follow each of these, until the coach calls for a slap."""


def teacher_may_score(scores: tuple[int, ...]) -> bool:
    """The teacher never takes a last piece: every learner ends with a whole egg."""
    return scores[TEACHER] < PRINTED.pieces - 1


def chapter(scores: tuple[int, ...]) -> Chapter:
    if scores[LEARNER] == 0:
        return "count"
    if scores[LEARNER] == 1 and teacher_may_score(scores):
        return "catch"
    return "alone"


def learner_turns_cards(state: State) -> bool:
    """Each card of the first chapter is explained, so it waits for the learner's hand in any round."""
    return state.farmer == LEARNER or chapter(state.scores) == "count"


def next_card(state: State) -> CardId:
    pile = PILES[chapter(state.scores)]
    return pile[len(state.pile)] if len(state.pile) < len(pile) else "egg"


def is_worth_a_slap(pile: Sequence[CardId]) -> bool:
    return bool(pile) and PRINTED.worth_a_slap(beats(pile)[-1].count)


class Teacher(Bot):
    """Challenges the first slap to show a replay, and then slaps too early to be caught."""

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        self.pile: list[CardId] = []

    def observe(self, event: Event) -> None:
        if isinstance(event, Turned):
            self.pile[event.number - 1 :] = [event.card]

    def choose(self, view: ChickenView) -> Action | None:
        teaching = chapter(view.scores)
        if "challenge" in view.legal:
            if is_worth_a_slap(self.pile[: view.number]):
                return "challenge" if teaching == "count" else "pass"
            return "challenge" if teacher_may_score(view.scores) else "pass"
        if "slap" in view.legal and teaching == "catch" and view.number == len(PILES["catch"]):
            return "slap"
        return None

    def delay(self, view: ChickenView, action: Action) -> float:
        # The slap must land before the quickest hand can turn another card. A verdict leaves time to read.
        return 500 if action == "slap" else 3000


def coach(state: State) -> str:
    return f"chicken.coach.{advice(state)}"


def advice(state: State) -> str:
    """Which of the coach's texts fits this state."""
    if state.phase == "over":
        return "done"
    if state.phase == "ready":
        return advice_between_rounds(state)
    if state.phase == "challenging":
        return "slapped" if state.slapper == LEARNER else "challenge"
    return advice_on_pile(state.pile, chapter(state.scores))


def advice_between_rounds(state: State) -> str:
    if state.result:
        return verdict(state.result)
    if state.deal == 1:
        return "start"
    return "again" if learner_turns_cards(state) else "my_deal"


def advice_on_pile(pile: Sequence[CardId], teaching: Chapter) -> str:
    if teaching == "alone" and len(pile) <= len(PILES["alone"]):
        return "alone"
    if is_worth_a_slap(pile):
        return "slap"
    if teaching != "count":
        return "watch"
    if not pile:
        return "goal"
    top = beats(pile)[-1]
    if top.card == "egg":
        return "egg" if len(pile) == 1 else "more"
    return top.card if top.moved else f"{top.card}_leaves"


def verdict(result: Result) -> str:
    if result.slapper is None:
        return "nobody"
    if result.slapper == TEACHER:
        return "caught" if result.challengers else "let_off"
    if result.right:
        return "right"
    return "early" if result.challengers else "bluffed"


class PatientPacing(ChickenPacing):
    """Whatever the coach explains or asks for waits for the learner.

    They start every round, and have no clock for a challenge. Once the coach has called for a slap, no card
    is turned, by hand or by itself.
    """

    @property
    def _dealer(self) -> Seat:
        if self.state.phase == "ready" or learner_turns_cards(self.state):
            return LEARNER
        return TEACHER

    @property
    def _time_limit(self) -> float | None:
        return None if self.stage == "challenging" else super()._time_limit

    @property
    def _slap_is_due(self) -> bool:
        return self.stage == "turning" and self.table.attended(LEARNER) and advice(self.state) == "slap"

    def _legal(self, seat: Seat) -> tuple[Action, ...]:
        legal = super()._legal(seat)
        if self._slap_is_due:
            return tuple(action for action in legal if action != "turn")
        return legal

    @property
    def _next_card_at(self) -> float | None:
        return None if self._slap_is_due else super()._next_card_at


LESSON = Lesson(
    settings=Settings(pace_ms=None),
    opponent=Teacher,
    chance=next_card,
    coach=coach,
    with_aid=True,
    pacing=PatientPacing,
)
