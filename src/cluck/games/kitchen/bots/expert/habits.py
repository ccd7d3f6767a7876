"""The kinds of player that the expert expects to meet, and what their choices give away."""

from typing import Literal, NamedTuple

from cluck.engine.rules import Seat
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects.definition import Situation
from cluck.games.kitchen.parts import FullRule
from cluck.games.kitchen.parts.conditions import Condition
from cluck.games.kitchen.rulebook import Rulebook
from cluck.games.kitchen.state import State

Appearance = Literal["unknown", "seems_chicken", "seems_no_chicken", "shown"]
"""What the table makes of a card."""
Suspicion = Literal["unknown", "seems_innocent", "innocent", "guilty"]
EVEN = 0.5
MOSTLY = 0.85


class Habit(NamedTuple):
    """How likely a player is to do each thing. Nothing is 0 or 1, so that no surprise is impossible."""

    prior: float
    """How common the habit is."""
    takes_gains: float
    """Uses a rule that gains them something, and declines one that loses."""
    takes_doubtful_gains: float
    """The same, where there is more to weigh than eggs."""
    redraws: tuple[float, float] | None
    """A card that is no chicken, and one that is. None for one who mostly does as the study would."""
    accuses: dict[Suspicion, float]

    def uses(self, gain: int, *, is_doubtful: bool = False) -> float:
        """The chance that they use a rule which gains them this much."""
        takes = self.takes_doubtful_gains if is_doubtful else self.takes_gains
        if gain > 0:
            return takes
        if gain < 0:
            return 1 - takes
        return EVEN

    def takes_a_new_card(self, *, is_chicken: bool, is_wise: bool) -> float:
        if self.redraws is not None:
            return self.redraws[is_chicken]
        return MOSTLY if is_wise else 1 - MOSTLY


_AT_RANDOM: dict[Suspicion, float] = {"unknown": 0.5, "seems_innocent": 0.5, "innocent": 0.5, "guilty": 0.5}
_ANYONE: dict[Suspicion, float] = {"unknown": 0.99, "seems_innocent": 0.99, "innocent": 0.3, "guilty": 0.99}
_WITH_CARE: dict[Suspicion, float] = {
    "unknown": 0.75,
    "seems_innocent": 0.2,
    "innocent": 0.05,
    "guilty": 0.99,
}

HABITS = (
    Habit(0.3, 0.50, 0.50, (0.50, 0.50), _AT_RANDOM),  # plays anyhow
    Habit(0.2, 0.99, 0.99, (0.99, 0.01), _ANYONE),  # likes to be a chicken
    Habit(0.2, 0.99, 0.99, (0.01, 0.99), _ANYONE),  # would rather not be one
    Habit(0.3, 0.98, 0.60, None, _WITH_CARE),  # watches what the others give away
)
ATTENTIVE = 3
"""The habit that is most like the expert's own."""


def plain_gain(state: State, rule: FullRule, me: Seat, them: Seat | None) -> int:
    """What anybody can see that a rule gains at once, over its `otherwise`."""
    situation = Situation(state, me, them, wants_chicken=None)
    gain = sum(effect.worth(situation) for effect in rule.effects)
    return gain - sum(effect.worth(situation) for effect in rule.otherwise)


def is_doubtful(rule: FullRule) -> bool:
    """Whether a good player may go against its plain gain, as one who turns down an egg that costs a turn."""
    effects = rule.effects + rule.otherwise
    return any(effect.do != "show" and effect.definition.stake != "eggs" for effect in effects)


def after_declining(appearance: Appearance, rule: FullRule, book: Rulebook) -> Appearance:
    """To pass by a rule that any chicken may use suggests that one is none, and the other way round."""
    cards = rule.condition.cards
    if appearance != "unknown" or cards is None:
        return appearance
    if cards >= book.chickens:
        return "seems_no_chicken"
    return "seems_chicken" if cards >= book.kinds["not_chicken"] else "unknown"


def suspicion(appearance: Appearance, card: Card, charge: Condition, book: Rulebook) -> Suspicion:
    """What the table thinks of a charge. The card matters only if it is shown."""
    if appearance == "unknown" or charge.cards is None:
        return "unknown"
    if appearance == "shown":
        return "guilty" if card in charge.cards else "innocent"
    seeming = book.kinds["chicken" if appearance == "seems_chicken" else "not_chicken"]
    return "guilty" if 2 * len(seeming & charge.cards) > len(seeming) else "seems_innocent"
