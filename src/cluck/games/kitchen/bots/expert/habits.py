"""The kinds of player that the expert expects to meet, and what their choices give away."""

from typing import NamedTuple

from cluck.games.kitchen.rulebook import Rule

UNKNOWN, SEEMS_BLACK, SEEMS_RED = range(3)
"""How a card looks to the table."""


class Habit(NamedTuple):
    """How likely a player is to do each thing. Nothing is 0 or 1, so that no surprise is impossible."""

    prior: float
    """How common the habit is."""
    gains: float
    """Uses a rule that gains them something, and declines one that loses."""
    redraws: tuple[float, float]
    """A black card, and a red one."""
    accuses: tuple[float, float, float]
    """By how the card looks."""

    def uses(self, gain: float) -> float:
        """The chance that they use a rule which gains them this much."""
        if gain > 0:
            return self.gains
        if gain < 0:
            return 1 - self.gains
        return 0.5


HABITS = (
    Habit(0.3, 0.50, (0.50, 0.50), (0.50, 0.50, 0.50)),  # plays anyhow
    Habit(0.2, 0.99, (0.99, 0.01), (0.99, 0.99, 0.99)),  # likes to be a chicken, and accuses anyone
    Habit(0.2, 0.99, (0.01, 0.99), (0.99, 0.99, 0.99)),  # would rather not be one, and accuses anyone
    Habit(0.3, 0.95, (0.50, 0.50), (0.75, 0.20, 0.99)),  # watches what the others give away
)
ATTENTIVE = 3
"""The habit that is most like the expert's own."""


def seems(red: bool) -> int:
    return SEEMS_RED if red else SEEMS_BLACK


def look_after(look: int, rule: Rule, *, used: bool) -> int:
    """Using a rule that is for one colour proves that colour, and passing it by suggests the other."""
    if rule.only is None:
        return look
    for_red = rule.applies_to(True)
    if used:
        return seems(for_red)
    if look == UNKNOWN:
        return seems(not for_red)
    return look
