"""A fair slap: the quicker hand wins, however far its owner sits from the server."""

from dataclasses import dataclass
from random import Random

from cluck.engine.errors import Refusal
from cluck.engine.pacing import Move
from cluck.engine.record import Reaction


@dataclass(frozen=True)
class Slap:
    move: Move
    card: int
    ms: float
    head_start: int

    @property
    def rank(self) -> tuple[int, float]:
        return self.card, self.ms - self.head_start

    @property
    def reaction(self) -> Reaction:
        return Reaction(self.move.seat, self.card, round(self.ms), self.head_start)


class Race:
    """The cards of one round as they were sent, and the slaps that have come back."""

    def __init__(self) -> None:
        self.sent_at: list[float] = []
        self.slaps: list[Slap] = []
        self.closes_at: float | None = None
        """Set by the first slap to arrive. Until then a quicker one may still be on its way."""

    def enter(self, move: Move, card: int, now: float, allowance: float, head_start: int) -> None:
        if not 1 <= card <= len(self.sent_at):
            raise Refusal("illegal")
        if card < len(self.sent_at) and now - self.sent_at[card] > allowance:
            raise Refusal("late")
        if any(slap.move.seat == move.seat for slap in self.slaps):
            raise Refusal("repeated")
        elapsed = now - self.sent_at[card - 1]
        # A claim is believed only as far as lag can explain it.
        claimed = elapsed if move.ms is None else min(move.ms, elapsed)
        self.slaps.append(Slap(move, card, max(claimed, elapsed - allowance, 0), head_start))

    def close(self, rng: Random) -> list[Slap]:
        """The slaps, best first: the earliest card, then the lowest reaction, then by lot."""
        slaps, self.slaps, self.closes_at = self.slaps, [], None
        rng.shuffle(slaps)
        return sorted(slaps, key=lambda slap: slap.rank)
