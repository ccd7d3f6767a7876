"""What a table of Chicken Chicken tells everyone of its timing."""

from typing import Literal

from cluck.core.pacing import Pace
from cluck.core.record import Reaction
from cluck.core.rules import Seat

StageName = Literal["ready", "countdown", "turning", "saying", "challenging", "replay", "result", "over"]


class ChickenPace(Pace, frozen=True):
    """In `replay` and `result` the rules are already at the next round, and the view's `result` is on show.

    Whoever controls the replay is offered `replay_pause` or `replay_play`, `replay_back`, `replay_next`
    and `replay_skip` among the view's legal actions.
    """

    stage: StageName
    replay_at: int = 0
    """How many of the result's cards the replay has shown."""
    replay_paused: bool = False
    photo_finish: tuple[Reaction, ...] = ()
    """Everyone who slapped in a close race, the winner first. Empty until the round is scored."""
    waiting_for: tuple[Seat, ...] = ()
    """Who has yet to answer in calm mode with no clock. Under a clock, silence is itself a secret."""
