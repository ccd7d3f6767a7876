"""A fair slap: the quicker hand wins, however far its owner sits from the server."""

from dataclasses import dataclass

from cluck.engine.errors import Refusal
from cluck.engine.pacing import SubmittedAction, TableContext
from cluck.engine.record import Reaction


@dataclass(frozen=True)
class Slap:
    move: SubmittedAction
    card: int
    """The number of the card that was slapped, from 1."""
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

    def __init__(self, table: TableContext, seats: range) -> None:
        self.table = table
        self.seats = seats
        self.sent_at: list[float] = []
        self.slaps: list[Slap] = []
        self.closes_at: float | None = None
        """Set by the first slap to arrive. Until that time a quicker one may still be on its way."""

    @property
    def has_slaps(self) -> bool:
        return self.closes_at is not None

    @property
    def tempo_ms(self) -> int | None:
        """The time between the last two cards."""
        if len(self.sent_at) < 2:
            return None
        return round(self.sent_at[-1] - self.sent_at[-2])

    def card_sent(self) -> None:
        self.sent_at.append(self.table.now)

    def enter(self, move: SubmittedAction, card: int) -> None:
        """Take a slap at the card with this number, or raise a `Refusal`."""
        table = self.table
        allowance = table.allowance(move.seat)
        if not 1 <= card <= len(self.sent_at):
            raise Refusal("illegal")
        if card < len(self.sent_at):
            next_card_sent_at = self.sent_at[card]  # Cards count from 1.
            covered_for = table.now - next_card_sent_at
            if covered_for > allowance:
                raise Refusal("late")
        if any(slap.move.seat == move.seat for slap in self.slaps):
            raise Refusal("repeated")

        elapsed = table.now - self.sent_at[card - 1]
        claimed = elapsed if move.ms is None else min(move.ms, elapsed)
        # A claim is believed only as far as lag can explain it.
        believed = max(claimed, elapsed - allowance, 0)
        self.slaps.append(Slap(move, card, believed, table.head_start(move.seat)))

        if self.closes_at is None:
            longest_wait = max(table.allowance(seat) + table.head_start(seat) for seat in self.seats)
            self.closes_at = table.now + longest_wait

    def close(self) -> list[Slap]:
        """The slaps, best first: the earliest card, then the lowest reaction, then by lot."""
        slaps = self.slaps
        self.slaps = []
        self.closes_at = None
        self.table.rng.shuffle(slaps)
        return sorted(slaps, key=lambda slap: slap.rank)
