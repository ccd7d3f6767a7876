"""The expert tries each legal action on the real rules, and takes the one that leaves it best placed."""

from cluck.engine.bot import StudyingBot
from cluck.engine.rules import Action, Event
from cluck.games.kitchen.bots.expert.look_ahead import LookAhead
from cluck.games.kitchen.bots.expert.study import Notes, Studying, is_rough, study
from cluck.games.kitchen.bots.expert.tells import Tells
from cluck.games.kitchen.bots.reference import KitchenBot
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.view import KitchenView, known_state


class Expert(KitchenBot, StudyingBot):
    """Plays to win, from what its own seat has seen. It draws no lots: one history gives one choice."""

    notes: Notes
    tells: Tells

    @staticmethod
    def study(settings: Settings, players: int) -> Notes:
        return study(settings, players)

    @classmethod
    def begin_study(cls, settings: Settings, players: int) -> Notes | Studying:
        return Studying(settings, players).resume()

    @staticmethod
    def is_study_rough(settings: Settings, players: int) -> bool:
        return is_rough(settings, players)

    def learn(self, notes: Notes) -> None:
        self.notes = notes
        self.tells = Tells(notes)

    def observe(self, event: Event) -> None:
        self.tells.observe(event)

    def choose(self, view: KitchenView) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        return LookAhead(self.notes, self.tells, known_state(view)).best(view.legal)
