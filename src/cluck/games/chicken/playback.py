"""The replay that settles a challenge: one position that the whole table watches."""

from cluck.engine.rules import Action

PAUSED_LIMIT_MS = 60_000
"""A paused replay goes on by itself after this long, so that a forgotten one stalls nobody."""


class Playback:
    def __init__(self, cards: int, patience: float, now: float) -> None:
        self.cards = cards
        self.beat_ms = (1100 if cards <= 12 else 850) * min(patience, 2)
        self.at = 0
        self.paused = False
        self.since = now

    @property
    def finished(self) -> bool:
        return self.at > self.cards

    @property
    def due(self) -> float:
        return self.since + (PAUSED_LIMIT_MS if self.paused else self.beat_ms)

    @property
    def controls(self) -> tuple[Action, ...]:
        toggle = "replay_play" if self.paused else "replay_pause"
        return (toggle, *(("replay_back",) if self.at else ()), "replay_next", "replay_skip")

    def tick(self, now: float) -> None:
        self.at, self.paused, self.since = self.at + 1, False, now

    def control(self, action: Action, now: float) -> None:
        self.at += {"replay_back": -1, "replay_next": 1, "replay_skip": self.cards + 1}.get(action, 0)
        self.paused, self.since = action != "replay_play", now
