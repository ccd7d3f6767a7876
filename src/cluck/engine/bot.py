"""What a bot is. It gets its own seat's view and events, and nothing more."""

from random import Random
from typing import Any

from cluck.engine.rules import Action, Event


class Bot:
    """Subclass it and write `choose`. A new one is made for every game."""

    def __init__(self, rng: Random | None = None) -> None:
        # `rng` may have been set beforehand, for a subclass whose `__init__` does not pass it on.
        self.rng: Random = rng or getattr(self, "rng", None) or Random()
        """Draw from this, so that a seed repeats a simulation."""

    def observe(self, event: Event) -> None:
        """Hear of something that this seat can see."""

    def choose(self, view: Any) -> Action | None:
        """Pick one of `view.legal`, or None to let a race go by."""
        raise NotImplementedError(f"{type(self).__name__} has no choose method")

    def delay(self, view: Any, action: Action) -> float:
        """Milliseconds to take over the action. Others can time it, so it must not depend on a secret."""
        return 800


class UnfinishedStudy:
    """A study that has paused, so that others can have a turn. It must pickle."""

    def resume(self) -> object:
        """Work for a fraction of a second. Returns the notes, or an `UnfinishedStudy` again."""
        raise NotImplementedError


class StudyingBot(Bot):
    """A bot that must study a game's settings before it can play them."""

    @staticmethod
    def study(settings: Any, players: int) -> object:
        """Do the slow work. A server runs this in another process, so the notes must pickle."""
        raise NotImplementedError

    @classmethod
    def begin_study(cls, settings: Any, players: int) -> object:
        """What a table calls. A study that can take long returns an `UnfinishedStudy` in place of notes."""
        return cls.study(settings, players)

    @staticmethod
    def is_study_rough(settings: Any, players: int) -> bool:
        """Whether the game holds more than its study can weigh, so that a simpler bot may beat it."""
        return False

    def learn(self, notes: Any) -> None:
        """Take what `study` found. It is shared between games, and must not be changed."""
        raise NotImplementedError
