"""How fast people play. One pace serves a variant and its edits, so games by any rules count for it."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

ENOUGH_TURNS = 60
"""With this many turns by people, their pace is known to within about a quarter."""
MOST_RULES = 20
"""The pace rests on the games of the latest so many sets of rules."""

Seconds = Annotated[float, Meta(ge=0.001, le=10**9)]


class RealTiming(Struct, frozen=True):
    seconds: Seconds
    """What people took over a turn."""
    turns: Annotated[int, Meta(ge=1, le=10**12)]
    """How many were timed."""
    bot_seconds: Seconds
    """What a report gives such a turn without them."""

    @property
    def stretch(self) -> float:
        """How many times as long people take."""
        return self.seconds / self.bot_seconds


Timings = Annotated[dict[str, RealTiming], Meta(max_length=MOST_RULES)]
"""By the key of the rules that were played, the latest last."""


def pooled(timings: Mapping[str, RealTiming]) -> RealTiming | None:
    """The one pace, once there are enough turns for it to replace a guess."""
    turns = sum(timing.turns for timing in timings.values())
    if turns < ENOUGH_TURNS:
        return None
    seconds = sum(timing.seconds * timing.turns for timing in timings.values())
    bot_seconds = sum(timing.bot_seconds * timing.turns for timing in timings.values())
    return RealTiming(round(seconds / turns, 3), turns, bot_seconds / turns)


def with_timing(timings: Timings, rules: str, timing: RealTiming | None) -> Timings:
    """With this in place of what was known of these rules."""
    kept = [(key, known) for key, known in timings.items() if key != rules]
    if timing:
        kept.append((rules, timing))
    return dict(kept[-MOST_RULES:])
