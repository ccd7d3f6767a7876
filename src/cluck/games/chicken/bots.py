"""Bots that play Chicken Chicken as people do: each keeps a count of its own, and sometimes loses it.

The reaction times and slips are a model chosen to be fun to play against, not measurements of people.
"""

from random import Random

from cluck.core.bot import Bot
from cluck.core.rules import Action, Event
from cluck.games.chicken.cards import BASE, Card
from cluck.games.chicken.counting import Yard, play, worth_a_slap
from cluck.games.chicken.events import RoundBegan, Turned, Voided
from cluck.games.chicken.settings import USUAL_PACE_MS, HouseRule
from cluck.games.chicken.view import ChickenView

SEALED_CHOICE_MS = {"choosing": 400, "challenging": 1500}
"""The same whatever is chosen, since the table can tell when the last answer came."""
QUICKEST_HAND_MS = 220


class Counter(Bot):
    reaction_ms: float
    """The median time from seeing a card to slapping it."""
    slip: float
    """The chance of overlooking a hen or a fox at the usual pace."""

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        self.pile: list[Card] = []
        self.yards = [Yard()]
        """The yard as this bot believes it to be: before the first card, and after each."""
        self.reaching_ms = 0.0
        """How long its hand has been on its way to the pile, over earlier cards."""

    def observe(self, event: Event) -> None:
        match event:
            case RoundBegan():
                self.pile, self.yards, self.reaching_ms = [], [Yard()], 0
            case Turned(card=card):
                self.pile.append(card)
            case Voided(number=number):
                del self.pile[number:], self.yards[number + 1 :]

    def choose(self, view: ChickenView) -> Action | None:
        self._count_on(view)
        count = self.yards[-1].count
        if view.phase == "saying":
            return f"say:{count}"
        if view.phase == "challenging":
            right = view.said == count if view.top == "rooster" else worth_a_slap(count, view.house_rules)
            return "pass" if right else "challenge"
        if "slap" in view.legal and (view.top == "rooster" or worth_a_slap(count, view.house_rules)):
            return "slap"
        if "wait" in view.legal:
            return "wait"
        if "quack" in view.legal and view.quacks < self.pile.count("duck"):
            return "quack" if self.rng.random() > 3 * self.slip else None
        return next((duty for duty in ("start", "turn") if duty in view.legal), None)

    def delay(self, view: ChickenView, action: Action) -> float:
        if action != "quack" and view.phase in SEALED_CHOICE_MS:
            return SEALED_CHOICE_MS[view.phase]
        reaction = self.reaction_ms * self.rng.lognormvariate(0, 0.25)
        if action == "slap":
            return max(QUICKEST_HAND_MS, reaction - self.reaching_ms)
        return reaction * (0.6 if action == "quack" else 2)

    def _count_on(self, view: ChickenView) -> None:
        tempo = view.tempo_ms or USUAL_PACE_MS
        for card in self.pile[len(self.yards) - 1 :]:
            before = self.yards[-1]
            self.reaching_ms = self.reaching_ms + tempo if worth_a_slap(before.count, view.house_rules) else 0
            self.yards.append(self._read(before, card, tempo, view.house_rules))

    def _read(self, yard: Yard, card: Card, tempo: float, house_rules: tuple[HouseRule, ...]) -> Yard:
        strangeness = 0.4 if card == "egg" else 1.0 if card in BASE else 2.5
        if self.rng.random() >= min(0.5, self.slip * strangeness * USUAL_PACE_MS / tempo):
            return play(yard, card, house_rules)[0]
        return play(yard, "hen", house_rules)[0] if card == "disguised_fox" else yard


class Easy(Counter):
    reaction_ms = 1700
    slip = 0.12


class Medium(Counter):
    reaction_ms = 1000
    slip = 0.05


class Hard(Counter):
    reaction_ms = 560
    slip = 0.012


class StandIn(Easy):
    """Keeps a seat from holding up the table. It never slaps or challenges, but names the rooster's count."""

    def choose(self, view: ChickenView) -> Action | None:
        if view.phase == "saying":
            return super().choose(view)
        return next((action for action in ("wait", "pass") if action in view.legal), None)
