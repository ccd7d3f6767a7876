"""The kinds of player that the expert expects to meet."""

from typing import NamedTuple

UNKNOWN, PASSED, SHOWN = range(3)
"""How a card looks to the table: nothing is known, its holder passed in a bathroom, or it was shown."""


class Habit(NamedTuple):
    """How likely a player is to do each thing. Nothing is 0 or 1, so that no surprise is impossible."""

    prior: float
    shows: float
    redraws_red: float
    redraws_black: float
    swaps_well: float
    """Takes a swap forwards, and declines one backwards."""
    accuses: tuple[float, float, float]
    """By how the most suspicious card in a kitchen looks."""


HABITS = (
    Habit(0.3, 0.50, 0.50, 0.50, 0.50, (0.50, 0.50, 0.50)),  # plays anyhow
    Habit(0.2, 0.99, 0.01, 0.99, 0.99, (0.99, 0.99, 0.99)),  # likes to be a chicken, and accuses anyone
    Habit(0.2, 0.99, 0.99, 0.01, 0.99, (0.99, 0.99, 0.99)),  # would rather not be one, and accuses anyone
    Habit(0.3, 0.95, 0.50, 0.50, 0.95, (0.75, 0.20, 0.99)),  # watches who shows in the bathroom
)
ATTENTIVE = 3
"""The habit that is most like the expert's own."""
