"""The Kitchen and its three reference bots once more, compiled with Numba, for any variant.

It draws the same numbers as `random_streams.py`, in the same order as `runner.py`, so it plays the very same
games. Tests hold it to that, for each kind of effect and on generated variants. `kernel_tables.py` turns a
rulebook into the record that it plays on.

Only a card's colour matters, so a stack of cards is a row of bits, red ones set. A set of seats or spaces is
a row of bits too. Some steps are written as arithmetic, because a branch would be slower.

All that is compiled stands in this file, since Numba renews its cache only when this file changes.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from time import perf_counter
from typing import TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from cluck.bots import random_streams
from cluck.games.kitchen.bots.reference import Bold, RandomBot, Wary
from cluck.games.kitchen.lab.kernel_tables import (
    CHECK,
    LAND,
    NOBODY,
    RIGHT,
    SEATS,
    START,
    VERBS,
    WRONG,
    tables,
)
from cluck.games.kitchen.settings import Settings
from cluck.lab.run import WHOLE_WIN, Run, RunTotals, seatings

Function = TypeVar("Function", bound=Callable[..., object])
Integers = NDArray[np.int64]

EGGS, STEAL, SHOW, REDRAW, SWAP, MOVE, MISS_TURN, ROLL = range(len(VERBS))
"""A new kind of effect fails here, until it has its cases in `_carry_out` and `_gain`."""
STYLES = (RandomBot, Bold, Wary)
RANDOM, BOLD, WARY = range(3)
TABLE = SEATS
"""The table's stream of chance comes after the seats'."""
ROLLS = NOBODY - 1
"""In place of a winner: the turn goes on with a roll."""
_SETS = [[seat for seat in range(SEATS) if bits >> seat & 1] for bits in range(2**SEATS)]
HOW_MANY = np.array([len(seats) for seats in _SETS], np.uint8)
"""The size of a set of seats."""
SEATS_IN = np.array([[NOBODY, *seats] + [NOBODY] * (SEATS + 1 - len(seats)) for seats in _SETS], np.int8)
"""The seats of a set, counted from 1, with nobody before them and after."""
STRIDE = np.uint64(random_streams.STRIDE)
FIRST_MIX = np.uint64(random_streams.FIRST_MIX)
SECOND_MIX = np.uint64(random_streams.SECOND_MIX)


def compiled(function: Function) -> Function:
    try:
        return cast(Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))
    except RuntimeError:  # With no folder to write to, it is compiled for each run.
        return cast(Function, numba.njit(nogil=True, error_model="numpy")(function))


def inlined(function: Function) -> Function:
    return register_jitable(forceinline=True, error_model="numpy")(function)


def play_games(run: Run[Settings], numbers: range) -> tuple[RunTotals, np.record]:
    """The tally, and the record as the last game left it, with the steps of them all."""
    players = len(run.entrants)
    records = tables(run.settings).copy()
    game = records[0]
    game["players"] = players
    game["turn_limit"] = run.turn_limit
    styles = np.array([STYLES.index(bot) for bot in run.entrants], np.int64)
    seed = np.uint64(random_streams.mix(run.seed & random_streams.MASK))
    wins = np.zeros((2, players), np.int64)  # By bot, and by seat.
    ended = np.zeros(run.turn_limit + 1, np.int64)  # How many games ended in each turn.

    began = perf_counter()
    _play_many(records, styles, seed, numbers.start, numbers.stop, _orders(players, run.rotate), wins, ended)

    turns = np.flatnonzero(ended)
    lengths = Counter(dict(zip(turns.tolist(), ended[turns].tolist(), strict=True)))
    bot_wins, seat_wins = (wins * WHOLE_WIN).tolist()
    return RunTotals(bot_wins, seat_wins, len(numbers), lengths, 0, began, perf_counter()), game


@cache
def _orders(players: int, rotate: bool) -> Integers:
    return np.array(seatings(players, rotate), np.int64)


@compiled
def _play_many(
    records: NDArray[np.record],
    styles: Integers,
    seed: np.uint64,
    start: int,
    stop: int,
    orders: Integers,
    wins: Integers,
    ended: Integers,
) -> None:
    game = records[0]
    players = len(styles)
    for number in range(start, stop):
        order = number % len(orders)
        bits = _mix(seed + np.uint64(number) * STRIDE) + STRIDE
        game.streams[TABLE] = _mix(bits)
        for seat in range(players):
            bits += STRIDE
            game.streams[seat] = _mix(bits)
            game.style[seat] = styles[orders[order, seat]]
        winner = _play(game)
        if winner != NOBODY:
            wins[0, orders[order, winner]] += 1
            wins[1, winner] += 1
            ended[game.turns] += 1


@inlined
def _play(game: np.record) -> int:
    """The winner of one game."""
    game.deck = (1 << game.red_cards) - 1
    game.in_deck = game.cards
    game.discards = 0
    game.discarded = 0
    game.turns = 0
    for seat in range(game.players):
        _place(game, seat, 0)
        game.shown[seat] = 0
        game.misses_turn[seat] = 0
        game.eggs[seat] = game.start_eggs
        _deal(game, seat)
    seat = _chance(game, game.players) if game.first == NOBODY else game.first
    while game.turns < game.turn_limit:
        if game.misses_turn[seat]:
            game.misses_turn[seat] = 0
        else:
            game.turns += 1
            winner = _turn(game, _index(seat))
            if winner != NOBODY:
                return winner
        seat = 0 if seat + 1 == game.players else seat + 1
    return NOBODY


@inlined
def _turn(game: np.record, seat: int) -> int:
    """The winner, if this turn makes one."""
    winner = _use(game, seat, START + game.space[seat], True)
    if winner != NOBODY:
        return winner
    winner = ROLLS
    while winner == ROLLS:
        if _roll(game, seat):
            return seat
        winner = _use(game, seat, LAND + game.space[seat], False)
    if winner != NOBODY:
        return winner
    accused = _choose(game, seat, RIGHT, game.exposed & ~(1 << seat), False)
    if accused == NOBODY:
        return NOBODY
    outcome = WRONG + game.chicken[_index(accused)]  # RIGHT is the next row.
    return _carry_out(game, seat, _index(accused), outcome)


@inlined
def _roll(game: np.record, seat: int) -> bool:
    """Whether the move wins the game. The winning egg ends it there."""
    start = game.space[seat]
    end = start + _chance(game, max(2, game.die)) + 1  # The compiler need not allow for one side.
    if game.second_die:
        end += _chance(game, game.second_die) + 1
    before = game.eggs[seat] - game.eggs_so_far[start]
    wins = before + game.eggs_so_far[_index(end)] >= game.eggs_to_win
    while wins and before + game.eggs_so_far[end - 1] >= game.eggs_to_win:
        end -= 1
    game.eggs[seat] = before + game.eggs_so_far[_index(end)]
    _place(game, seat, game.track[_index(end)])
    return bool(wins)


@inlined
def _place(game: np.record, seat: int, space: int) -> None:
    game.space[seat] = space
    exposed_here = game.picks[RIGHT] >> space & 1
    game.exposed = game.exposed & ~(1 << seat) | exposed_here << seat


@inlined
def _use(game: np.record, seat: int, rule: int, starting: bool) -> int:
    """Meet a room's rule. One that picks nobody offers the player's own seat."""
    if not game.applies[rule] >> game.chicken[seat] & 1:
        return NOBODY
    offered = 1 << seat if game.alone[rule] else _others_on(game, seat, game.picks[rule])
    them = _choose(game, seat, rule, offered, starting)
    return NOBODY if them == NOBODY else _carry_out(game, seat, _index(them), rule)


@inlined
def _others_on(game: np.record, seat: int, spaces: int) -> int:
    """The set of other seats that stand on any of these spaces."""
    seats = 0
    other = game.players
    while other:
        other -= 1
        seats = 2 * seats + (spaces >> game.space[_index(other)] & 1)
    return seats & ~(1 << seat)


@inlined
def _carry_out(game: np.record, me: int, them: int, rule: int) -> int:
    """As each effect's `apply` does, in effects/definitions.py. Gives the winner, `NOBODY` or `ROLLS`."""
    for at in range(game.length[rule]):
        verb = game.verb[rule, at]
        who = them if game.for_them[rule, at] else me
        n = game.n[rule, at]
        if verb == ROLL:
            return ROLLS
        if verb == EGGS:
            game.eggs[who] = max(0, game.eggs[who] + n)
        elif verb == STEAL:
            stolen = min(n, game.eggs[them])
            game.eggs[them] -= stolen
            game.eggs[me] += stolen
        elif verb == SHOW:
            game.shown[who] = 1
        elif verb == REDRAW:
            _replace_card(game, who)
        elif verb == SWAP:
            here = game.space[me]
            _place(game, me, game.space[them])
            _place(game, them, here)
        elif verb == MOVE:
            _place(game, who, (game.space[who] + n) % game.spaces)
        elif verb == MISS_TURN:
            game.misses_turn[who] = 1
        elif verb == CHECK and max(game.eggs[me], game.eggs[them]) >= game.eggs_to_win:
            return me if game.eggs[me] >= game.eggs_to_win else them
    return NOBODY


@inlined
def _replace_card(game: np.record, seat: int) -> None:
    game.discards |= np.int64(game.chicken[seat]) << game.discarded
    game.discarded += 1
    game.shown[seat] = 0
    _deal(game, seat)


@inlined
def _deal(game: np.record, seat: int) -> None:
    if game.in_deck == 0:
        game.deck = game.discards
        game.in_deck = game.discarded
        game.discards = 0
        game.discarded = 0
    at = _chance(game, game.in_deck)
    game.chicken[seat] = game.deck >> at & 1
    above = game.deck >> (at + 1)
    below = game.deck & (1 << at) - 1
    game.deck = above << at | below
    game.in_deck -= 1


# The bots, as in bots/reference.py


@inlined
def _choose(game: np.record, seat: int, rule: int, offered: int, starting: bool) -> int:
    """One of the seats on offer, or `NOBODY` to decline."""
    if not offered:
        return NOBODY
    options = HOW_MANY[_index(offered)] + game.may[rule]
    game.steps += options > 1
    if game.style[seat] != RANDOM:
        return _best(game, seat, rule, offered)
    # As `rules.legal` lists them: a roll, which declines, comes first, and a pass last.
    return _nth(offered, _draw(game, seat, options) - starting * game.may[rule])


@compiled
def _best(game: np.record, seat: int, rule: int, offered: int) -> int:
    """Ties go by lot, and what gains nothing is declined."""
    tied = 0
    most = 0
    for at in range(HOW_MANY[offered]):
        them = _nth(offered, at)
        gain = _suspicion(game, them) if rule == RIGHT else _gain(game, seat, them, rule)
        if not tied or gain > most:
            tied = 0
            most = gain
        tied |= (gain == most) << them
    them = _nth(tied, _draw(game, seat, HOW_MANY[tied]))
    return NOBODY if game.may[rule] and most <= 0 else them


@inlined
def _suspicion(game: np.record, seat: int) -> int:
    cleared = game.shown[seat] and not game.chicken[seat]
    return 0 if cleared else int(1 + game.eggs[seat] + 100 * game.shown[seat])


@inlined
def _gain(game: np.record, me: int, them: int, rule: int) -> int:
    """The sum of each effect's `worth`, as in effects/definitions.py."""
    gain = 0
    lap = game.spaces
    for at in range(game.length[rule]):
        verb = game.verb[rule, at]
        who, sign = (them, -1) if game.for_them[rule, at] else (me, 1)
        n = game.n[rule, at]
        if verb == EGGS:
            gain += sign * max(n, -game.eggs[who]) * lap
        elif verb == STEAL:
            gain += 2 * min(n, game.eggs[them]) * lap
        elif verb == SWAP:
            gain += np.int64(game.space[them]) - game.space[me]
        elif verb == MOVE:
            gain += sign * ((game.space[who] + n) % lap - game.space[who])
        elif verb == MISS_TURN:
            gain -= sign * game.average_roll
        elif verb == ROLL:
            gain += game.average_roll
        elif verb == REDRAW and who == me:
            gain += -1 if game.chicken[me] == (game.style[me] == BOLD) else 1
    return gain


@inlined
def _nth(seats: int, at: int) -> int:
    """One seat of a set, counted from 0. `NOBODY` stands just before the first, and after the last."""
    return int(np.int64(SEATS_IN[_index(seats), _index(at + 1)]))


@inlined
def _index(number: int) -> int:
    """The same number, which the compiler now knows is not negative: it tests every other index."""
    return number & 0xFF


# Chance, as in random_streams.py


@inlined
def _chance(game: np.record, options: int) -> int:
    game.steps += 1
    return _draw(game, TABLE, options)


@inlined
def _draw(game: np.record, stream: int, options: int) -> int:
    """A choice of one draws nothing. It costs less to work its number out than to branch."""
    bits = game.streams[stream] + STRIDE
    game.streams[stream] += STRIDE * np.uint64(options > 1)
    return int(np.int64(_mix(bits) >> np.uint64(32)) * options >> 32)


@inlined
def _mix(bits: np.uint64) -> np.uint64:
    bits = (bits ^ bits >> np.uint64(30)) * FIRST_MIX
    bits = (bits ^ bits >> np.uint64(27)) * SECOND_MIX
    return bits ^ bits >> np.uint64(31)
