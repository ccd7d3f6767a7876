"""Sets of seats, spaces and cards, each as one number with a bit for each member."""

from collections.abc import Iterable

import numpy as np

from cluck.games.kitchen.lab.kernel.jit import inlined
from cluck.games.kitchen.lab.kernel.layout import NOBODY

EVERY = -1
"""The set that has every member."""
_MEMBERS = [[seat for seat in range(NOBODY + 1) if seats >> seat & 1] for seats in range(2 ** (NOBODY + 1))]
_SIZES = np.array([len(members) for members in _MEMBERS], np.int8)
_NTH = np.array([members + [NOBODY] * (8 - len(members)) for members in _MEMBERS], np.int8)


def set_of(members: Iterable[int]) -> int:
    return sum(1 << member for member in set(members))


@inlined
def only(member: int) -> int:
    return 1 << member


@inlined
def has(members: int, member: int) -> bool:
    return members >> member & 1 == 1


@inlined
def how_many(seats: int) -> int:
    return int(np.int64(_SIZES[index(seats)]))


@inlined
def nth_seat(seats: int, at: int) -> int:
    """Counted from 0, and from the lowest."""
    return index(int(np.int64(_NTH[index(seats), index(at)])))


@inlined
def index(number: int) -> int:
    """The same small number, which the compiler now knows is not negative: it tests every other index."""
    return number & 0xFF
