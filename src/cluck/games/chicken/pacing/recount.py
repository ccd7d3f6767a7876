"""The recount that settles a challenge: one position that the whole table watches. The wire says `replay`."""

from cluck.engine.rules import Action

BEAT_MS = 1100
QUICK_BEAT_MS = 850
LONG_PILE = 12
"""A pile with more cards than this is replayed at the quick beat."""
MOST_PATIENCE = 2
"""The host's patience slows a recount, but only so far."""
PAUSED_LIMIT_MS = 60_000
"""A paused recount goes on by itself after this long, so that a forgotten one stalls nobody."""


class Recount:
    def __init__(self, cards: int, patience: float, now: float) -> None:
        self.cards = cards
        beat_ms = QUICK_BEAT_MS if cards > LONG_PILE else BEAT_MS
        self.beat_ms = beat_ms * min(patience, MOST_PATIENCE)
        self.shown = 0
        """How many of the cards have been shown."""
        self.paused = False
        self.since = now

    @property
    def finished(self) -> bool:
        return self.shown > self.cards

    @property
    def due(self) -> float:
        return self.since + (PAUSED_LIMIT_MS if self.paused else self.beat_ms)

    @property
    def controls(self) -> tuple[Action, ...]:
        toggle = "replay_play" if self.paused else "replay_pause"
        if self.shown == 0:
            return (toggle, "replay_next", "replay_skip")
        return (toggle, "replay_back", "replay_next", "replay_skip")

    def tick(self, now: float) -> None:
        self.shown += 1
        self.paused = False
        self.since = now

    def control(self, action: Action, now: float) -> None:
        match action:
            case "replay_back":
                self.shown -= 1
            case "replay_next":
                self.shown += 1
            case "replay_skip":
                self.shown = self.cards + 1
        self.paused = action != "replay_play"
        self.since = now
