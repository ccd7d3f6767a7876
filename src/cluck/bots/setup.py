"""Getting a bot ready for a game: making it from its class or factory, with its dice and its study."""

import pickle
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from inspect import signature
from random import Random
from typing import Literal, TypeVar

from msgspec import Struct

from cluck.engine.bot import Bot, StudyingBot
from cluck.engine.errors import BadInput, quote
from cluck.engine.pawns import PAWNS
from cluck.engine.record import Player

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
        if isinstance(make, partial) and make.args:
            taken = signature(make.func).bind_partial(*make.args).arguments.get("rng")
            if not isinstance(taken, Random | None):
                raise BadInput(
                    f"{bot_name(make)} gives {_as_typed(taken)} as rng. Give its arguments by name."
                )
        self._takes_rng_by_name = (
            "rng" in parameters and parameters["rng"].kind != parameters["rng"].POSITIONAL_ONLY
        )
        self._takes_rng_by_position = any(
            p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD for p in parameters.values()
        )

    def __call__(self, rng: Random | None) -> Bot:
        if self._takes_rng_by_name:
            bot = self.make(rng=rng)
        elif self._takes_rng_by_position:
            bot = self.make(rng)
        else:
            bot = self.make()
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
    given = [
        *map(_as_typed, make.args),
        *(f"{key}={_as_typed(value)}" for key, value in make.keywords.items()),
    ]
    return f"{bot_name(make.func)}({', '.join(given)})"


def _as_typed(value: object) -> str:
    """As it would be typed: not NumPy's `np.int64(3)`, nor a function's address."""
    if hasattr(value, "__name__"):
        return quote(value.__name__)
    return quote(repr(value.tolist() if hasattr(value, "tolist") else value))


def new_bot(kind: Callable[[Random | None], B], rng: Random | None) -> B:
    """It has `self.rng`, whether or not its own `__init__` takes the dice and passes them on."""
    if not isinstance(kind, type):
        return kind(rng)
    if (way := _way_to_give_dice(kind)) == "first":
        bot: B = kind(rng)
        vars(bot).setdefault("rng", rng)
        return bot
    # Its `__init__` may already draw on `self.rng`, or put a generator of its own there.
    bot = kind.__new__(kind)  # type: ignore[call-overload]
    vars(bot)["rng"] = rng or Random()
    type(bot).__init__(bot, **({"rng": rng} if way == "named" else {}))
    return bot


@lru_cache(maxsize=64)
def _way_to_give_dice(kind: type) -> Literal["first", "named", None]:
    """A first parameter may call them anything, unless its default shows that it is for something else."""
    parameters = signature(kind).parameters
    first = next((each for each in parameters.values() if each.kind <= each.VAR_POSITIONAL), None)
    if "rng" in parameters:
        return "first" if first is parameters["rng"] else "named"
    if first and (first.default is first.empty or isinstance(first.default, Random | None)):
        return "first"
    return None


def make_bot(kind: Callable[[Random | None], B], rng: Random | None, settings: Struct, players: int) -> B:
    bot = new_bot(kind, rng)
    if isinstance(bot, StudyingBot):
        bot.learn(cached_study(bot.study, settings, players))
    return bot


@lru_cache(maxsize=16)
def cached_study(study: Callable[[Struct, int], object], settings: Struct, players: int) -> object:
    """What a bot's `study` finds, worked out once in each process and shared with its subclasses."""
    return study(settings, players)


def bot_players(names: Sequence[str]) -> list[Player]:
    return [Player(pawn=PAWNS[seat % len(PAWNS)], bot=name) for seat, name in enumerate(names)]
