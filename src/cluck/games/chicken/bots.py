"""Bots that play Chicken Chicken as people do: each keeps a count of its own, and sometimes loses it.

The reaction times and slips are a model chosen to be fun to play against, not measurements of people.
"""

from random import Random

from cluck.engine.bot import Bot
from cluck.engine.rules import Action, Event
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.counting import Yard, count, first_yard, net_count, turn_over
from cluck.games.chicken.events import RoundBegan, Turned, Voided
from cluck.games.chicken.rulebook import OPTIONS, PRINTED, Rulebook
from cluck.games.chicken.scoring import counts_to_say, is_right
from cluck.games.chicken.settings import USUAL_PACE_MS
from cluck.games.chicken.view import ChickenView

SEALED_CHOICE_MS = {"choosing": 400, "challenging": 1500}
"""The same whatever is chosen, since the table can tell when the last answer came."""
QUICKEST_HAND_MS = 220
LIKELIEST_SLIP = 0.5
"""However strange and quick the cards are, a bot sees at least half of them."""
QUACK_SLIP = 3
"""A quack is this many times easier to forget than a familiar card."""


class CountingBot(Bot):
    reaction_ms: float
    """The median time from seeing a card to slapping it."""
    slip: float
    """The chance of overlooking a familiar card at the usual pace."""

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng)
        self.pile: list[CardId] = []
        self.yards: list[Yard] = []
        """The yard after each card, as this bot believes it to be."""
        self.reaching_ms = 0.0
        """How long its hand has been on its way to the pile, over earlier cards."""

    def observe(self, event: Event) -> None:
        match event:
            case RoundBegan():
                self.pile = []
                self.yards = []
                self.reaching_ms = 0
            case Turned(card=card):
                self.pile.append(card)
            case Voided(number=number):
                del self.pile[number:]
                del self.yards[number:]

    def choose(self, view: ChickenView) -> Action | None:
        book = view.rulebook
        believed = self.believed_yard(book, view.tempo_ms or USUAL_PACE_MS)
        if view.phase == "saying":
            # A count that has gone astray may be one that these cards cannot make.
            counts = counts_to_say(book)
            return f"say:{max(counts[0], min(count(book, believed), counts[-1]))}"
        if view.phase == "challenging":
            return "pass" if is_right(book, view.ritual, view.said, believed) else "challenge"
        wants_to_slap = view.ritual == "say_count" or book.worth_a_slap(net_count(book, believed))
        if "slap" in view.legal and wants_to_slap:
            return "slap"
        if "wait" in view.legal:
            return "wait"
        if "quack" in view.legal and view.quacks < view.quacks_due:
            remembers = self.rng.random() > QUACK_SLIP * self.slip
            return "quack" if remembers else None
        return _first_legal(view, "start", "turn")

    def delay(self, view: ChickenView, action: Action) -> float:
        if action != "quack" and view.phase in SEALED_CHOICE_MS:
            return SEALED_CHOICE_MS[view.phase]
        reaction = self.reaction_ms * self.rng.lognormvariate(0, 0.25)
        if action == "slap":
            return max(QUICKEST_HAND_MS, reaction - self.reaching_ms)
        if action == "quack":
            return reaction * 0.6
        return reaction * 2

    def believed_yard(self, book: Rulebook, tempo_ms: float) -> Yard:
        """Takes in the cards that it has not counted yet."""
        yard = self.yards[-1] if self.yards else first_yard(book)
        for card in self.pile[len(self.yards) :]:
            if book.worth_a_slap(net_count(book, yard)):
                self.reaching_ms += tempo_ms
            else:
                self.reaching_ms = 0
            seen = self._look_at(book, card, tempo_ms)
            if seen is not None:
                yard = turn_over(book, yard, seen)
            self.yards.append(yard)
        return yard

    def _look_at(self, book: Rulebook, card: CardId, tempo_ms: float) -> CardId | None:
        """What it takes the card for. None if it overlooks the card."""
        slip = self.slip * _strangeness(book, card) * USUAL_PACE_MS / tempo_ms
        if self.rng.random() >= min(LIKELIEST_SLIP, slip):
            return card
        return _look_alike(book, card)


def _first_legal(view: ChickenView, *actions: Action) -> Action | None:
    for action in actions:
        if action in view.legal:
            return action
    return None


def _look_alike(book: Rulebook, card: CardId) -> CardId | None:
    """Another card of the deck that this one is easily mistaken for."""
    picture = book.cards[card].picture
    disguise = OPTIONS["mistaken_for"].get(card)
    if disguise and picture == PRINTED.cards[card].picture:
        picture = PRINTED.cards[disguise].picture
    if not picture:
        return None
    for id, other in book.cards.items():
        if id != card and other.copies and other.picture == picture:
            return id
    return None


def _strangeness(book: Rulebook, card: CardId) -> float:
    """A card from outside the base game is the easiest to overlook, and one with no `if` the hardest."""
    if card not in book.unchanged or not PRINTED.cards[card].copies:
        return 2.5
    if any(case.needs for case in book.cards[card].cases):
        return 1.0
    return 0.4


class Easy(CountingBot):
    reaction_ms = 1700
    slip = 0.12


class Medium(CountingBot):
    reaction_ms = 1000
    slip = 0.05


class Hard(CountingBot):
    reaction_ms = 560
    slip = 0.012


class StandIn(Easy):
    """Keeps a seat from holding up the table. It never slaps or challenges, but says a count if asked."""

    def choose(self, view: ChickenView) -> Action | None:
        if view.phase == "saying":
            return super().choose(view)
        return _first_legal(view, "wait", "pass")
