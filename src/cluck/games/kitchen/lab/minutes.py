"""The one model of how long people take over the Kitchen: so many seconds a turn."""

from typing import NamedTuple


class Pace(NamedTuple):
    seconds: float
    """For one player's go, with all that it sets off."""
    real_turns: int = 0
    """How many turns of real games were timed to find it. With none, it is an assumption."""

    def minutes(self, turns: float) -> float:
        """
        >>> ASSUMED_PACE.minutes(60), ASSUMED_PACE.turns(10)
        (10.0, 60.0)
        """
        return turns * self.seconds / 60

    def turns(self, minutes: float) -> float:
        return minutes * 60 / self.seconds


ASSUMED_PACE = Pace(10)
"""A screen takes about 4 s to act a turn out. That leaves 3 s for each of its two taps."""
