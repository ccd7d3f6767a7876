"""The Kitchen and its three reference bots once more, compiled with Numba.

It draws the same numbers as `dice.py`, in the same order as `runner.py`, so it plays the very same games.
tests/lab/kitchen/test_kernel.py holds it to that. Only a card's colour matters, so a stack of cards is a row
of bits, red ones set, and a set of seats is a row of bits too.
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

from cluck.games.kitchen.board import MAX_SPACES, ROOMS
from cluck.games.kitchen.bots import Bold, RandomBot, Wary
from cluck.games.kitchen.cards import DECK, is_chicken
from cluck.games.kitchen.settings import Settings
from cluck.lab import dice
from cluck.lab.run import WHOLE_WIN, Run, Tally, seatings

Function = TypeVar("Function", bound=Callable[..., object])
Integers = NDArray[np.int64]

KITCHEN, BATHROOM = ROOMS.index("kitchen"), ROOMS.index("bathroom")
LIVING_ROOM, ROLL_AGAIN = ROOMS.index("living_room"), ROOMS.index("roll_again")
STYLES = (RandomBot, Bold, Wary)
RANDOM, BOLD, WARY = range(3)
SEATS = 6
TABLE = SEATS
"""The table's stream of chance comes after the seats'."""
NOBODY = -1
_SETS = [[seat for seat in range(SEATS) if bits >> seat & 1] for bits in range(2**SEATS)]
HOW_MANY = np.array([len(seats) for seats in _SETS], np.int64)
SEATS_IN = np.array([seats + [NOBODY] * (SEATS + 1 - len(seats)) for seats in _SETS], np.int64)
CARDS = len(DECK)
RED_CARDS = sum(is_chicken(card) << at for at, card in enumerate(DECK))
STRIDE, FIRST_MIX, SECOND_MIX = map(np.uint64, (dice.STRIDE, dice.FIRST_MIX, dice.SECOND_MIX))

GAME = np.dtype(
    [
        ("streams", np.uint64, SEATS + 1),
        ("board", np.int64, MAX_SPACES),
        ("occupants", np.int64, len(ROOMS)),
        *(
            (name, np.int64)
            for name in ("spaces", "players", "eggs_to_win", "redraws", "first", "turn_limit")
        ),
        *((name, np.int64, SEATS) for name in ("style", "space", "eggs", "chicken", "shown")),
        *((name, np.int64) for name in ("deck", "in_deck", "discards", "discarded", "turns", "steps")),
    ],
    align=True,
)
"""Settings and state in one record, which Numba passes as a bare pointer. `steps` counts the outcomes of
chance, and the decisions that had more than one option."""


def compiled(function: Function) -> Function:
    try:
        return cast(Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))
    except RuntimeError:  # With no folder to write to, it is compiled for each run.
        return cast(Function, numba.njit(nogil=True, error_model="numpy")(function))


def inlined(function: Function) -> Function:
    return register_jitable(forceinline=True, error_model="numpy")(function)


def play_games(run: Run[Settings], numbers: range) -> tuple[Tally, np.record]:
    """The tally, and the record as the last game left it, with the steps of them all."""
    settings, players = run.settings, len(run.bots)
    records = cast(NDArray[np.record], np.zeros(1, GAME))
    game = records[0]
    game["board"][: len(settings.board)] = [ROOMS.index(room) for room in settings.board]
    game["spaces"], game["players"], game["turn_limit"] = len(settings.board), players, run.turn_limit
    game["eggs_to_win"], game["redraws"] = settings.eggs_to_win, settings.bathroom_redraw
    game["first"] = NOBODY if settings.first is None else settings.first
    styles = np.array([STYLES.index(bot) for bot in run.bots], np.int64)
    seed, wins = np.uint64(dice.mix(run.seed & dice.MASK)), np.zeros((2, players), np.int64)
    ended, began = np.zeros(run.turn_limit + 1, np.int64), perf_counter()
    _play_many(records, styles, seed, numbers.start, numbers.stop, _orders(players, run.rotate), wins, ended)
    turns = np.flatnonzero(ended)
    lengths = Counter(dict(zip(turns.tolist(), ended[turns].tolist(), strict=True)))
    bot_wins, seat_wins = (wins * WHOLE_WIN).tolist()
    return Tally(bot_wins, seat_wins, len(numbers), lengths, 0, began, perf_counter()), game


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
    game, players = records[0], len(styles)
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
    game.deck, game.in_deck, game.discards, game.discarded, game.turns = RED_CARDS, CARDS, 0, 0, 0
    game.occupants[KITCHEN] = game.occupants[LIVING_ROOM] = 0
    for seat in range(game.players):
        game.space[seat] = game.eggs[seat] = game.shown[seat] = 0
        _deal(game, seat)
    seat = _chance(game, game.players) if game.first == NOBODY else game.first
    while game.turns < game.turn_limit:
        game.turns += 1
        if _turn(game, seat):
            return seat
        seat = 0 if seat + 1 == game.players else seat + 1
    return NOBODY


@inlined
def _turn(game: np.record, seat: int) -> bool:
    """Whether this turn wins the game."""
    room = game.board[game.space[seat]]
    if room == KITCHEN and _redraws(game, seat):
        _replace_card(game, seat)

    game.occupants[room] &= ~(1 << seat)
    room = ROLL_AGAIN
    while room == ROLL_AGAIN:
        space = game.space[seat] + _chance(game, 6) + 1
        if space >= game.spaces:
            space -= game.spaces
            if _gain_egg(game, seat):
                game.space[seat] = 0
                return True
        game.space[seat] = space
        room = game.board[space]
    game.occupants[room] |= 1 << seat

    if room == LIVING_ROOM:
        other = _swaps_with(game, seat)
        if other != NOBODY:
            game.space[seat], game.space[other] = game.space[other], game.space[seat]
    elif room == BATHROOM and game.chicken[seat] and _shows(game, seat):
        game.shown[seat] = 1
        if _gain_egg(game, seat):
            return True
        if game.redraws:
            _replace_card(game, seat)

    accused = _accuses(game, seat)
    if accused != NOBODY:
        loser = accused if game.chicken[accused] else seat
        game.eggs[loser] = max(0, game.eggs[loser] - 1)
        if game.chicken[accused] and _gain_egg(game, seat):
            game.shown[accused] = 1
            return True
        _replace_card(game, accused)
    return False


@inlined
def _gain_egg(game: np.record, seat: int) -> bool:
    game.eggs[seat] += 1
    return bool(game.eggs[seat] >= game.eggs_to_win)


@inlined
def _replace_card(game: np.record, seat: int) -> None:
    game.discards |= game.chicken[seat] << game.discarded
    game.discarded += 1
    game.shown[seat] = 0
    _deal(game, seat)


@inlined
def _deal(game: np.record, seat: int) -> None:
    if game.in_deck == 0:
        game.deck, game.in_deck, game.discards, game.discarded = game.discards, game.discarded, 0, 0
    at = _chance(game, game.in_deck)
    game.chicken[seat] = game.deck >> at & 1
    game.deck = game.deck >> (at + 1) << at | game.deck & (1 << at) - 1
    game.in_deck -= 1


# The bots. A random one numbers its options as `rules.legal` lists them.


@inlined
def _redraws(game: np.record, seat: int) -> bool:
    game.steps += 1
    if game.style[seat] == RANDOM:
        return _draw(game, seat, 2) == 1
    return bool(game.chicken[seat] == (game.style[seat] == WARY))


@inlined
def _shows(game: np.record, seat: int) -> bool:
    game.steps += 1
    return bool(game.style[seat] != RANDOM or _draw(game, seat, 2) == 0)


@inlined
def _swaps_with(game: np.record, seat: int) -> int:
    offered = present = game.occupants[LIVING_ROOM]
    for at in range(HOW_MANY[present]):
        other = SEATS_IN[present, at]
        offered ^= (game.space[other] == game.space[seat]) << other
    other = _pick(game, seat, offered, LIVING_ROOM)
    if other == NOBODY or game.style[seat] == RANDOM or game.space[other] > game.space[seat]:
        return other
    return NOBODY


@inlined
def _accuses(game: np.record, seat: int) -> int:
    return _pick(game, seat, game.occupants[KITCHEN] & ~(1 << seat), KITCHEN)


@inlined
def _pick(game: np.record, seat: int, offered: int, room: int) -> int:
    """The best of the seats on offer in a room, with ties by lot. A random bot takes any, or none."""
    if not offered:
        return NOBODY
    game.steps += 1
    random = game.style[seat] == RANDOM
    seats = offered if random else _best(game, offered, room)
    return int(SEATS_IN[seats, _draw(game, seat, HOW_MANY[seats] + random)])


@inlined
def _best(game: np.record, offered: int, room: int) -> int:
    best, highest = 0, -1
    for at in range(HOW_MANY[offered]):
        other = SEATS_IN[offered, at]
        guilt = game.shown[other] * game.eggs_to_win + game.eggs[other]
        rank = guilt if room == KITCHEN else game.space[other]
        if rank >= highest:
            best, highest = (best if rank == highest else 0) | 1 << other, rank
    return best


# Chance, as in dice.py


@inlined
def _chance(game: np.record, options: int) -> int:
    game.steps += 1
    return _draw(game, TABLE, options)


@inlined
def _draw(game: np.record, stream: int, options: int) -> int:
    if options == 1:
        return 0
    game.streams[stream] += STRIDE
    return int(np.int64(_mix(game.streams[stream]) >> np.uint64(32)) * options >> 32)


@inlined
def _mix(bits: np.uint64) -> np.uint64:
    bits = (bits ^ bits >> np.uint64(30)) * FIRST_MIX
    bits = (bits ^ bits >> np.uint64(27)) * SECOND_MIX
    return bits ^ bits >> np.uint64(31)
