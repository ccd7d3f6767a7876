"""A rulebook as tables of numbers, which the kernel reads as it plays: no variant needs a compile."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, cast, get_args

import numpy as np
from numpy.typing import NDArray

from cluck.games.kitchen.board import MAX_SPACES
from cluck.games.kitchen.effects import Effect, Verb
from cluck.games.kitchen.parts.reading import ANYONE
from cluck.games.kitchen.rulebook import Rule, Rulebook
from cluck.games.kitchen.settings import Settings

SEATS = 6
NOBODY = -1
LONGEST_ROLL = 24

VERBS = get_args(Verb)[:8]
"""The kernel has an instruction for each kind of effect, numbered in this order."""
CHECK = len(VERBS)
"""One more instruction: see whether the game is won."""

# The rules are the rows of a table: one for landing on each space, one for starting there, and the two
# outcomes of an accusation.
LAND = 0
START = MAX_SPACES
WRONG = 2 * MAX_SPACES
RIGHT = WRONG + 1
RULES = RIGHT + 1
LONGEST_RULE = 7
"""An accusation: its four effects, the card shown and redrawn, and `CHECK`."""

GAME = np.dtype(
    [
        # The game in hand
        ("streams", np.uint64, SEATS + 1),
        ("players", np.int64),
        ("first", np.int64),
        ("turn_limit", np.int64),
        ("turns", np.int64),
        ("steps", np.int64),  # The outcomes of chance, and the decisions that had more than one option.
        ("deck", np.int64),
        ("in_deck", np.int64),
        ("discards", np.int64),
        ("discarded", np.int64),
        ("exposed", np.int64),  # The set of seats that can be accused.
        # Each seat
        ("eggs", np.int64, SEATS),
        ("style", np.uint32, SEATS),
        ("space", np.uint32, SEATS),
        ("chicken", np.uint32, SEATS),
        ("shown", np.uint32, SEATS),
        ("misses_turn", np.uint32, SEATS),
        # The rulebook
        ("spaces", np.int64),
        ("eggs_to_win", np.int64),
        ("start_eggs", np.int64),
        ("red_cards", np.int64),
        ("cards", np.int64),
        ("die", np.int64),
        ("second_die", np.int64),  # 0 if there is none.
        ("average_roll", np.int64),
        # Along a track that goes on past the last space: where that is, and the eggs on the way there.
        ("track", np.uint8, MAX_SPACES + LONGEST_ROLL),
        ("eggs_so_far", np.int64, MAX_SPACES + LONGEST_ROLL),
        # Each rule
        ("applies", np.int64, RULES),  # Bit 0 is for a black card, and bit 1 for a red one.
        ("may", np.int64, RULES),
        ("picks", np.int64, RULES),  # The set of spaces on which somebody can be picked.
        ("alone", np.int64, RULES),  # Whether it picks nobody.
        ("length", np.int64, RULES),
        # Each instruction of each rule
        ("verb", np.uint8, (RULES, LONGEST_RULE)),
        ("for_them", np.uint8, (RULES, LONGEST_RULE)),
        ("n", np.int8, (RULES, LONGEST_RULE)),
    ],
    align=True,
)
"""State and rules in one record, which Numba passes as a bare pointer. What serves as an index is unsigned,
which spares the test for a negative one."""


class Instruction(NamedTuple):
    verb: int
    for_them: bool = False
    n: int = 0


@lru_cache(maxsize=8)
def tables(settings: Settings) -> NDArray[np.record]:
    """An array of one record. Play on a copy."""
    book = settings.rulebook
    records = cast(NDArray[np.record], np.zeros(1, GAME))
    game = records[0]
    game["first"] = NOBODY if settings.first is None else settings.first
    game["spaces"] = len(book.board)
    game["cards"] = len(book.deck)
    game["red_cards"] = book.red_cards
    game["eggs_to_win"] = book.eggs_to_win
    game["start_eggs"] = book.start_eggs
    game["die"] = book.dice[0]
    game["second_die"] = book.dice[1] if len(book.dice) > 1 else 0
    game["average_roll"] = book.average_roll

    track = [step % len(book.board) for step in range(len(game["track"]))]
    game["track"] = track
    game["eggs_so_far"] = list(accumulate(book.spaces[space].pass_eggs for space in track))

    for space, room in enumerate(book.spaces):
        _write_rule(game, START + space, room.start, _spaces_to_pick(book, room.start, space))
        _write_rule(game, LAND + space, room.land, _spaces_to_pick(book, room.land, space))
    exposed = sum(room.exposed << space for space, room in enumerate(book.spaces))
    for row, chicken in ((WRONG, False), (RIGHT, True)):
        accusation = Rule(
            (Effect("show", "them"), *book.accusation.outcome(chicken), Effect("redraw", "them")),
            may=True,
            pick=ANYONE,
        )
        _write_rule(game, row, accusation, exposed)
    return records


def _spaces_to_pick(book: Rulebook, rule: Rule, here: int) -> int:
    spaces = 0
    for space, id in enumerate(book.board):
        if rule.pick in (ANYONE, id):
            spaces |= 1 << space
    if rule.needs_another_space:
        spaces &= ~(1 << here)
    return spaces


def _write_rule(game: np.record, row: int, rule: Rule, picks: int) -> None:
    program = _program(rule.effects)
    game["applies"][row] = rule.applies_to(False) + 2 * rule.applies_to(True) if rule else 0
    game["may"][row] = rule.may
    game["picks"][row] = picks
    game["alone"][row] = rule.pick is None
    game["length"][row] = len(program)
    for at, instruction in enumerate(program):
        game["verb"][row, at] = instruction.verb
        game["for_them"][row, at] = instruction.for_them
        game["n"][row, at] = instruction.n


def _program(effects: tuple[Effect, ...]) -> list[Instruction]:
    """The game is checked before any last redraws and roll: once it is won, nobody draws for nothing."""
    program = [Instruction(VERBS.index(effect.do), effect.who == "them", effect.n) for effect in effects]
    if any(effect.definition.stake == "eggs" for effect in effects):
        check_at = len(effects)
        while effects[check_at - 1].definition.calls_on_chance:
            check_at -= 1
        program.insert(check_at, Instruction(CHECK))
    return program
