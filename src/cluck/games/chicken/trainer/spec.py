"""The counting trainer on the clock, bundled for the catalog."""

from pathlib import Path

from cluck.engine.bot import Bot
from cluck.engine.pacing import Pace, TurnPacing
from cluck.engine.record import Input
from cluck.engine.spec import GameSpec, Lesson, Part
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.text.outline import describe
from cluck.games.chicken.trainer import rules as trainer
from cluck.games.chicken.trainer.rules import State, TrainerView

REST_MS: dict[trainer.Phase, int] = {"right": 300, "pile_done": 1400}
"""The gap before the next card, so that a double tap cannot answer it."""


class TrainerPacing(TurnPacing[State]):
    @property
    def due(self) -> float | None:
        state = self.match.state
        if state.phase == "asking":
            # An answer given in time may still be on its way.
            return self.since + state.limit_ms + self.table.allowance(0)
        if state.phase in REST_MS:
            return self.since + REST_MS[state.phase]
        return None

    def wake(self) -> None:
        self._play(Input("table", trainer.calls(self.match.state)[0]))

    def pace(self) -> Pace:
        state = self.match.state
        if state.phase == "asking":
            return Pace(state.phase, self.clock(self.since, state.limit_ms))
        return Pace(state.phase)


class Bystander(Bot):
    """Nobody is held up by a player who trains alone, so their stand-in does nothing."""

    def choose(self, view: TrainerView) -> None:
        return None


GAME = GameSpec(
    folder=Path(__file__).parent,
    narration=Part("cluck.games.chicken.cli.narration:TrainerNarrator"),
    rules=trainer.RULES,
    pacing=TrainerPacing,
    view_type=TrainerView,
    pace_type=Pace,
    event_types=(trainer.Asked, trainer.Counted),
    describe=lambda settings, language: describe(Settings(), language),
    stand_in=Bystander,
    lesson=Lesson(trainer.TrainerSettings()),
)
