"""The Kitchen and its three reference bots once more, compiled with Numba, for any variant and any position.

It draws the same numbers as the rules do among bots, so it plays the very same games. Tests hold it to that,
for each kind of effect and test, and on generated variants.

Python fills in one record:

    layout.py       the record
    tables.py       a rulebook's parts, with the `shortcuts.py` that can be seen in them
    position.py     a position

Compiled code plays on it. Each file uses only those below it:

    many_games.py   the loop over games
    turn.py         the stages of a turn
    tasks.py        the rules that come up at a moment, and their questions
    bots.py         the answers
    effects.py      one case for each kind of effect
    conditions.py   one case for each kind of test
    scene.py, chance.py, bits.py, jit.py
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from inspect import isfunction
from time import perf_counter

import numpy as np

from cluck.bots import random_streams
from cluck.engine.rules import Action
from cluck.games.kitchen import rules
from cluck.games.kitchen.bots.reference import Bold, RandomBot, Wary
from cluck.games.kitchen.lab.kernel.layout import STYLE, Game
from cluck.games.kitchen.lab.kernel.many_games import Integers, play_many
from cluck.games.kitchen.lab.kernel.position import position_bytes
from cluck.games.kitchen.lab.kernel.tables import tables_for
from cluck.games.kitchen.sampling import Undealt
from cluck.games.kitchen.settings import Settings
from cluck.lab.run import WHOLE_WIN, Run, RunTotals, seatings

STYLES: dict[object, int] = {RandomBot: STYLE.RANDOM, Bold: STYLE.BOLD, Wary: STYLE.WARY}
RECORD = np.dtype(Game)


def play_games(run: Run[Settings], numbers: range) -> tuple[RunTotals, Game]:
    """Whole games of a run."""
    start = Undealt(rules.start(run.settings, len(run.entrants)))
    return play_from([start], run.entrants, run.seed, numbers, run.turn_limit, rotate=run.rotate)


def play_from(
    starts: Sequence[Undealt],
    bots: Sequence[object],
    seed: int,
    numbers: range,
    turn_limit: int,
    *,
    action: Action | None = None,
    rotate: bool = False,
) -> tuple[RunTotals, Game]:
    """The totals, and the record as the last game left it, with the `inputs` of them all.

    The games take turns at the starts, which differ only in their secrets. `action` is played first.
    """
    tables = tables_for(starts[0].state.settings)
    game = Game.from_buffer_copy(tables.game)
    game.turn_limit = turn_limit
    positions = b"".join(position_bytes(game, tables, start, action) for start in starts)
    wins = np.zeros((2, len(bots)), np.int64)  # By bot, and by seat.
    ended = np.zeros(turn_limit + 1, np.int64)  # How many games ended in each turn.

    memory = memoryview(game).cast("B")
    is_compiled = not isfunction(play_many)
    began = perf_counter()
    play_many(
        np.frombuffer(memory, RECORD) if is_compiled else [game],
        np.frombuffer(memory, np.int64),
        np.frombuffer(positions, np.int64).reshape(len(starts), -1),
        np.array([STYLES[bot] for bot in bots], np.int64),
        _orders(len(bots), rotate),
        np.uint64(random_streams.mix(seed & random_streams.MASK)),
        numbers.start,
        numbers.stop,
        wins,
        ended,
    )

    turns = np.flatnonzero(ended)
    lengths = Counter(dict(zip(turns.tolist(), ended[turns].tolist(), strict=True)))
    bot_wins, seat_wins = (wins * WHOLE_WIN).tolist()
    return RunTotals(bot_wins, seat_wins, len(numbers), lengths, 0, began, perf_counter()), game


@cache
def _orders(players: int, rotate: bool) -> Integers:
    return np.array(seatings(players, rotate), np.int64)
