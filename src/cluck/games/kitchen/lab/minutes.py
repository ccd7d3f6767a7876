"""The one model of how long people take over the Kitchen: so many seconds a turn."""

from typing import NamedTuple


class TurnTime(NamedTuple):
    seconds: float
    """For one player's go, with all that it sets off."""

    def minutes(self, turns: float) -> float:
        """
        >>> ASSUMED_TURN_TIME.minutes(60), ASSUMED_TURN_TIME.turns(10)
        (10.0, 60.0)
        """
        return turns * self.seconds / 60

    def turns(self, minutes: float) -> float:
        return minutes * 60 / self.seconds


ASSUMED_TURN_TIME = TurnTime(10)
"""A screen takes about 4 s to act a turn out. That leaves 3 s for each of its two taps."""
