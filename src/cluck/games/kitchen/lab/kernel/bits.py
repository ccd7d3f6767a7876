"""Sets of seats, spaces and cards, each as one number with a bit for each member."""

from collections.abc import Iterable

import numpy as np

from cluck.games.kitchen.lab.kernel.jit import inlined
from cluck.games.kitchen.lab.kernel.layout import SEATS

EVERY = -1
"""The set that has every member."""
_LOWEST = np.array([(seats & -seats).bit_length() - 1 for seats in range(2**SEATS)], np.int64)


def set_of(members: Iterable[int]) -> int:
    return sum(1 << member for member in set(members))


@inlined
def only(member: int) -> int:
    return 1 << member


@inlined
def has(members: int, member: int) -> bool:
    return members >> member & 1 == 1


@inlined
def lowest_seat(seats: int) -> int:
    return int(_LOWEST[index(seats)])


@inlined
def index(number: int) -> int:
    """The same small number, which the compiler now knows is not negative: it tests every other index."""
    return number & 0xFF
