"""Bots that play Chicken Chicken as people do: each keeps a count of its own, and sometimes loses it.

The reaction times and slips are a model chosen to be fun to play against, not measurements of people.
"""

from random import Random

from cluck.engine.bot import Bot
from cluck.engine.rules import Action, Event
from cluck.games.chicken.counting import Yard, count, empty_yard, turn_over
from cluck.games.chicken.events import RoundBegan, Turned, Voided
from cluck.games.chicken.rulebook import OPTIONS, PRINTED, Card, CardId, Rulebook
from cluck.games.chicken.rules import HIGHEST_SAID, is_right
from cluck.games.chicken.settings import USUAL_PACE_MS
from cluck.games.chicken.view import ChickenView

SEALED_CHOICE_MS = {"choosing": 400, "challenging": 1500}
"""The same whatever is chosen, since the table can tell when the last answer came."""
QUICKEST_HAND_MS = 220


class Counter(Bot):
    reaction_ms: float
    """The median time from seeing a card to slapping it."""
    slip: float
    """The chance of overlooking a familiar card at the usual pace."""

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        self.pile: list[CardId] = []
        self.yards: list[Yard] = []
        """The yard as this bot believes it to be: after each card."""
        self.reaching_ms = 0.0
        """How long its hand has been on its way to the pile, over earlier cards."""

    def observe(self, event: Event) -> None:
        match event:
            case RoundBegan():
                self.pile, self.yards, self.reaching_ms = [], [], 0
            case Turned(card=card):
                self.pile.append(card)
            case Voided(number=number):
                del self.pile[number:], self.yards[number:]

    def choose(self, view: ChickenView) -> Action | None:
        book = view.rulebook
        believed = self.believed_count(book, view.tempo_ms or USUAL_PACE_MS)
        if view.phase == "saying":
            # A count that has gone astray may be one that these cards cannot make.
            return f"say:{min(believed, book.highest_count, HIGHEST_SAID)}"
        if view.phase == "challenging":
            return "pass" if is_right(book, view.ritual, view.said, believed) else "challenge"
        if "slap" in view.legal and (view.ritual == "say_count" or book.worth_a_slap(believed)):
            return "slap"
        if "wait" in view.legal:
            return "wait"
        if "quack" in view.legal and view.quacks < view.quacks_due:
            return "quack" if self.rng.random() > 3 * self.slip else None
        return next((duty for duty in ("start", "turn") if duty in view.legal), None)

    def delay(self, view: ChickenView, action: Action) -> float:
        if action != "quack" and view.phase in SEALED_CHOICE_MS:
            return SEALED_CHOICE_MS[view.phase]
        reaction = self.reaction_ms * self.rng.lognormvariate(0, 0.25)
        if action == "slap":
            return max(QUICKEST_HAND_MS, reaction - self.reaching_ms)
        return reaction * (0.6 if action == "quack" else 2)

    def believed_count(self, book: Rulebook, tempo: float) -> int:
        yard = self.yards[-1] if self.yards else empty_yard(book)
        for card in self.pile[len(self.yards) :]:
            self.reaching_ms = self.reaching_ms + tempo if book.worth_a_slap(count(book, yard)) else 0
            if self.rng.random() >= min(0.5, self.slip * _strangeness(book, card) * USUAL_PACE_MS / tempo):
                yard = turn_over(book, yard, card)
            elif other := _mistaken_for(book, card):
                yard = turn_over(book, yard, other)
            self.yards.append(yard)
        return count(book, yard)


def _mistaken_for(book: Rulebook, card: CardId) -> CardId | None:
    """A card in the deck that looks like this one. With none, a careless bot just overlooks it."""
    picture = book.cards[card].picture
    if picture == PRINTED.cards.get(card, Card()).picture and card in OPTIONS["mistaken_for"]:
        picture = PRINTED.cards[OPTIONS["mistaken_for"][card]].picture
    alike = (id for id, each in book.cards.items() if each.copies and each.picture == picture and id != card)
    return next(alike, None) if picture else None


def _strangeness(book: Rulebook, card: CardId) -> float:
    """A card from outside the base game is the easiest to overlook, and one with no `if` the hardest."""
    if card not in book.unchanged or not PRINTED.cards[card].copies:
        return 2.5
    return 1.0 if any(case.needs for case in book.cards[card].cases) else 0.4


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
    """Keeps a seat from holding up the table. It never slaps or challenges, but says a count if asked."""

    def choose(self, view: ChickenView) -> Action | None:
        if view.phase == "saying":
            return super().choose(view)
        return next((action for action in ("wait", "pass") if action in view.legal), None)
