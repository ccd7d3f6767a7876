"""What a game gives so that `cluck.play_out` can play many games on from one of its positions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cluck.engine.bot import Bot
from cluck.engine.rules import Action, Event


class Request(NamedTuple):
    bots: Sequence[type[Bot]]
    """One for each seat."""
    action: Action | None
    """A legal one, for the player who is asked to play first."""
    games: int
    seed: int


@dataclass(frozen=True)
class PlayOuts:
    """Both ways give how many games each seat won."""

    from_state: Callable[[Any, Request], list[int]]
    from_view: Callable[[Any, Sequence[Event], Request], list[int]]
    players_in: Callable[[Any], int]
    """A view."""
    prepare: Callable[[], None]
    """Does what would make the first call slow, for this process and any later one."""
