"""A rulebook as tables of numbers, which the kernel reads as it plays: no variant needs a compile."""

from functools import lru_cache
from itertools import accumulate
from typing import cast, get_args

import numpy as np
from numpy.typing import NDArray

from cluck.games.kitchen.board import MAX_SPACES
from cluck.games.kitchen.rulebook import ANYONE, Effect, Rule, Rulebook, Verb
from cluck.games.kitchen.rules import THEY_REDRAW, THEY_SHOW
from cluck.games.kitchen.settings import Settings

SEATS = 6
NOBODY = -1
LONGEST_ROLL = 24

VERBS = get_args(Verb)
EGGS, STEAL, SHOW, REDRAW, SWAP, MOVE, MISS_TURN, ROLL = range(len(VERBS))
CHECK = len(VERBS)
"""Beside the effects: see whether the game is won."""

LAND, START, WRONG, RIGHT = 0, MAX_SPACES, 2 * MAX_SPACES, 2 * MAX_SPACES + 1
"""The rows of the rules. Each space has one for landing and one for starting."""
RULES = RIGHT + 1
LONGEST_RULE = 7
"""An accusation: its four effects, the card shown and redrawn, and `CHECK`."""

GAME = np.dtype(
    [
        ("streams", np.uint64, SEATS + 1),
        *((name, np.int64) for name in ("players", "first", "turn_limit", "turns", "steps")),
        *((name, np.int64) for name in ("deck", "in_deck", "discards", "discarded", "exposed")),
        ("eggs", np.int64, SEATS),
        *((name, np.uint32, SEATS) for name in ("style", "space", "chicken", "shown", "misses_turn")),
        # The rulebook
        *((name, np.int64) for name in ("spaces", "eggs_to_win", "start_eggs", "red_cards", "cards")),
        *((name, np.int64) for name in ("die", "second_die", "average_roll")),
        # Along a track that goes on past the last space: where that is, and the eggs on the way there.
        ("track", np.uint8, MAX_SPACES + LONGEST_ROLL),
        ("eggs_so_far", np.int64, MAX_SPACES + LONGEST_ROLL),
        # For each rule. `picks` is a set of spaces, and `applies` has a bit for each colour of card.
        *((name, np.int64, RULES) for name in ("applies", "may", "picks", "alone", "length")),
        *((name, np.uint8, (RULES, LONGEST_RULE)) for name in ("verb", "for_them")),
        ("n", np.int8, (RULES, LONGEST_RULE)),
    ],
    align=True,
)
"""State and rules in one record, which Numba passes as a bare pointer. `steps` counts the outcomes of
chance, and the decisions that had more than one option. `exposed` is the set of seats that can be accused.
What serves as an index is unsigned, which spares the test for a negative one."""


@lru_cache(maxsize=8)
def tables(settings: Settings) -> NDArray[np.record]:
    """An array of one record. Play on a copy."""
    records = cast(NDArray[np.record], np.zeros(1, GAME))
    game, book = records[0], settings.rulebook
    game["first"] = NOBODY if settings.first is None else settings.first
    game["spaces"], game["cards"], game["red_cards"] = len(book.board), len(book.deck), book.red_cards
    game["eggs_to_win"], game["start_eggs"] = book.eggs_to_win, book.start_eggs
    game["die"], game["second_die"] = (*book.dice, 0)[:2]
    game["average_roll"] = (sum(book.dice) + len(book.dice)) // 2
    game["track"] = track = [step % len(book.board) for step in range(len(game["track"]))]
    game["eggs_so_far"] = list(accumulate(book.spaces[space].pass_eggs for space in track))
    for space, room in enumerate(book.spaces):
        for row, rule in ((START + space, room.start), (LAND + space, room.land)):
            _write_rule(game, row, rule, _picks(book, rule, space))
    exposed = sum(room.exposed << space for space, room in enumerate(book.spaces))
    for row, effects in ((WRONG, book.accusation.wrong), (RIGHT, book.accusation.right)):
        _write_rule(game, row, Rule((THEY_SHOW, *effects, THEY_REDRAW), may=True, pick=ANYONE), exposed)
    return records


def _picks(book: Rulebook, rule: Rule, here: int) -> int:
    spaces = sum((rule.pick in (ANYONE, id)) << space for space, id in enumerate(book.board))
    return spaces & ~(rule.does("swap") << here)


def _write_rule(game: np.record, row: int, rule: Rule, picks: int) -> None:
    game["applies"][row] = bool(rule) and rule.applies_to(False) + 2 * rule.applies_to(True)
    game["may"][row], game["picks"][row], game["alone"][row] = rule.may, picks, rule.pick is None
    game["length"][row] = len(program := _program(rule.effects))
    for at, (verb, for_them, n) in enumerate(program):
        game["verb"][row, at], game["for_them"][row, at], game["n"][row, at] = verb, for_them, n


def _program(effects: tuple[Effect, ...]) -> list[tuple[int, bool, int]]:
    """The game is checked before any last redraws and roll: once it is won, nobody draws for nothing."""
    program = [(VERBS.index(effect.do), effect.who == "them", effect.n) for effect in effects]
    if any(verb in (EGGS, STEAL) for verb, _, _ in program):
        last = max(at for at, (verb, _, _) in enumerate(program) if verb not in (REDRAW, ROLL))
        program.insert(last + 1, (CHECK, False, 0))
    return program
