"""Getting bots ready for a game."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import TypeVar

from msgspec import Struct

from cluck.core.bot import Bot, StudyingBot
from cluck.core.pawns import PAWNS
from cluck.core.record import Player

B = TypeVar("B", bound=Bot)


def make_bot(kind: type[B], rng: Random | None, settings: Struct, players: int) -> B:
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
