"""The kernel's one compiled entry: a loop over games, each with its own position, seating and streams."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, cast

import numba
import numpy as np
from numpy.typing import NDArray

from cluck.games.kitchen.effects.eggs import MOST_EGGS
from cluck.games.kitchen.effects.turns import WIN_IN_EGGS
from cluck.games.kitchen.lab.kernel import layout
from cluck.games.kitchen.lab.kernel.chance import STRIDE, advance, mix
from cluck.games.kitchen.lab.kernel.layout import NOBODY
from cluck.games.kitchen.lab.kernel.turn import play_on

Integers = NDArray[np.int64]


def _source_digest() -> int:
    """Of all that is compiled: this folder, and the constants that it takes from the rules."""
    digest = sha256()
    for file in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(file.read_bytes())
    numbered = (layout.DO, layout.WHEN, layout.WHO, layout.TEST, layout.WORD, layout.COUNT)
    digest.update(repr((numbered, MOST_EGGS, WIN_IN_EGGS)).encode())
    return int.from_bytes(digest.digest()[:7])


def _compile(digest: int) -> Callable[..., object]:
    """Numba renews its cache when this file or a closure's value changes, but not for another file."""

    def play_many(
        records: Any,
        words: Integers,
        starts: Integers,
        styles: Integers,
        orders: Integers,
        seed: np.uint64,
        first: int,
        stop: int,
        wins: Integers,
        ended: Integers,
    ) -> int:
        """`records` holds one game, and `words` is the same memory. It adds to `wins` and `ended`."""
        game = records[0]
        for number in range(first, stop):
            start = number % len(starts)
            for at in range(starts.shape[1]):
                words[at] = starts[start, at]
            order = number % len(orders)
            bits = mix(seed + np.uint64(number) * STRIDE) + STRIDE
            advance(game.stream, mix(bits))
            for seat in range(game.seats):
                bits += STRIDE
                advance(game.players[seat].stream, mix(bits))
                game.players[seat].style = styles[orders[order, seat]]
            play_on(game)
            if game.winner != NOBODY:
                wins[0, orders[order, game.winner]] += 1
                wins[1, game.winner] += 1
                ended[game.turns] += 1
        return digest

    try:
        return cast(Callable[..., object], numba.njit(cache=True, nogil=True, error_model="numpy")(play_many))
    except RuntimeError:  # With no folder to write to, it is compiled for each run.
        return cast(Callable[..., object], numba.njit(nogil=True, error_model="numpy")(play_many))


play_many = _compile(_source_digest())
