"""Chance in bots' games: SplitMix64, which is simple enough for the kernel to draw the very same numbers.

Every game has its own streams, one for the table and one for each seat. So a game depends only on the
seed and its number, not on which job or engine plays it.
"""

import secrets
from collections.abc import Sequence
from hashlib import blake2b
from random import Random
from typing import Any, TypeVar

MASK = 2**64 - 1
STRIDE = 0x9E3779B97F4A7C15
FIRST_MIX = 0xBF58476D1CE4E5B9
SECOND_MIX = 0x94D049BB133111EB

Option = TypeVar("Option")


def mix(bits: int) -> int:
    """Scramble 64 bits."""
    bits = ((bits ^ (bits >> 30)) * FIRST_MIX) & MASK
    bits = ((bits ^ (bits >> 27)) * SECOND_MIX) & MASK
    return bits ^ (bits >> 31)


def nth_number(seed: int, n: int) -> int:
    """The `n`th 64 bits of a seed's stream, without drawing those before."""
    return mix((seed + n * STRIDE) & MASK)


class Dice(Random):
    def seed(self, a: int | float | str | bytes | bytearray | None = 0, version: int = 2) -> None:  # type: ignore[override]
        self._bits: int = a & MASK if isinstance(a, int) else Random(a).getrandbits(64)
        self.gauss_next = None

    def getstate(self) -> tuple[Any, ...]:
        return self._bits, self.gauss_next

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._bits, self.gauss_next = state

    def choice(self, seq: Sequence[Option]) -> Option:  # type: ignore[override]
        """A choice of one draws nothing."""
        count = len(seq)
        if count <= 1:
            return seq[0]
        top_bits = self._next() >> 32
        return seq[(top_bits * count) >> 32]

    def random(self) -> float:
        return (self._next() >> 11) / 2**53

    def getrandbits(self, k: int, /) -> int:
        bits = 0
        for shift in range(0, k, 64):
            bits |= self._next() << shift
        return bits & ((1 << k) - 1)

    def _next(self) -> int:
        self._bits = (self._bits + STRIDE) & MASK
        return mix(self._bits)


def streams(seed: int, number: int, seats: int) -> list[Dice]:
    """The table's dice for game `number` of a run, and then each seat's."""
    game = Dice(nth_number(mix(seed & MASK), number))
    return [Dice(game.getrandbits(64)) for _ in range(seats + 1)]


def private_seed(dice: Random) -> int:
    """A seed for somebody's own bot, from its seat's dice.

    Those must stay hidden: `mix` can be undone, which would give the table's dice, and so every card.
    """
    bits = dice.getrandbits(64).to_bytes(8)
    return int.from_bytes(blake2b(bits, digest_size=8).digest())


def new_seed() -> int:
    """One of too many for a bot to try, and short enough for a spreadsheet to show whole."""
    return secrets.randbelow(10**11)
