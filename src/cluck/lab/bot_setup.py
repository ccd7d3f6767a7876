"""Getting bots ready for a game."""

import pickle
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from inspect import signature
from random import Random
from typing import TypeVar

from msgspec import Struct

from cluck.core.bot import Bot, StudyingBot
from cluck.core.errors import BadInput, quote
from cluck.core.pawns import PAWNS
from cluck.core.record import Player

B = TypeVar("B", bound=Bot)


BotMaker = Callable[[Random | None], Bot]
"""A `Bot` class, or a `Factory`."""


class Factory:
    """Somebody's function that makes a bot, called in whichever way it can be given its dice."""

    def __init__(self, make: Callable[..., Bot]) -> None:
        self.make = make
        try:
            parameters = signature(make).parameters
        except ValueError as error:
            cause = quote(error.__cause__ or error, 200)
            raise BadInput(f"{bot_name(make)} cannot make a bot: {cause}.") from None
        self._by_name = "rng" in parameters and parameters["rng"].kind != parameters["rng"].POSITIONAL_ONLY
        self._by_place = any(
            p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD for p in parameters.values()
        )

    def __call__(self, rng: Random | None) -> Bot:
        bot = self.make(rng=rng) if self._by_name else self.make(rng) if self._by_place else self.make()
        if not isinstance(bot, Bot):
            raise TypeError(f"it made {quote(repr(bot))}, which is not a Bot")
        # Even a factory that does not pass the dice on is repeated by a seed.
        bot.rng = rng or bot.rng
        return bot

    def __reduce__(self) -> tuple[Callable[[bytes], "Factory"], tuple[bytes]]:
        """By value, so that a job can be sent a lambda, or a class from a script or a notebook."""
        import cloudpickle

        return _unpickled, (cloudpickle.dumps(self.make),)


def _unpickled(data: bytes) -> Factory:
    return Factory(pickle.loads(data))


def bot_name(make: object) -> str:
    """
    >>> bot_name(partial(Bot, depth=3, style="shy"))
    "Bot(depth=3, style='shy')"
    """
    if not isinstance(make, partial):
        return quote(getattr(make, "__name__", type(make).__name__))
    given = [*map(repr, make.args), *(f"{key}={value!r}" for key, value in make.keywords.items())]
    return f"{bot_name(make.func)}({', '.join(map(quote, given))})"


def make_bot(kind: Callable[[Random | None], B], rng: Random | None, settings: Struct, players: int) -> B:
    bot = kind(rng)
    if isinstance(bot, StudyingBot):
        bot.learn(cached_study(bot.study, settings, players))
    return bot


@lru_cache(maxsize=16)
def cached_study(study: Callable[[Struct, int], object], settings: Struct, players: int) -> object:
    """What a bot's `study` finds, worked out once in each process and shared with its subclasses."""
    return study(settings, players)


def bot_players(names: Sequence[str]) -> list[Player]:
    return [Player(pawn=PAWNS[seat % len(PAWNS)], bot=name) for seat, name in enumerate(names)]
