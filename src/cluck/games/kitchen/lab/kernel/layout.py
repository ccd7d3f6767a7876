"""The one record on which the kernel works: a position, and then a rulebook as tables of numbers.

Python fills it in as a C structure. Numba reads the same bytes as a record, which it passes as a bare
pointer. A set of seats, spaces or cards is one number, with a bit for each (`bits.py`).
"""

from collections import namedtuple
from collections.abc import Iterable
from ctypes import Structure, c_bool, c_int16, c_int64, c_uint8, c_uint64
from typing import Any, get_args

from cluck.games.kitchen.board import MAX_SPACES
from cluck.games.kitchen.effects import Verb
from cluck.games.kitchen.parts import When, Who, conditions
from cluck.games.kitchen.parts.reading import MOST_LISTED_RULES
from cluck.games.kitchen.progress import MOST_EXTRAS
from cluck.games.kitchen.rulebook import THINGS


def _numbered(names: Iterable[str]) -> Any:
    """An enumeration that Numba reads as plain constants."""
    fields = [name.upper() for name in names]
    return namedtuple("Numbers", fields)(*range(len(fields)))


def number_of(name: str, numbers: Any) -> int:
    return int(getattr(numbers, name.upper()))


DO = _numbered(get_args(Verb))
WHEN = _numbered(get_args(When))
STAGE = _numbered(["start", "dice", "roll", "pass", "land", "after_move", "end", "hand_on", "over"])
"""Those of `progress.py` in their order, with three that have no rules."""
WHO = _numbered(get_args(Who))
TEST = _numbered(kind.__name__ for kind in conditions.Test.__subclasses__())
WORD = _numbered([*get_args(conditions.Rank), *get_args(conditions.Comparison)])
COUNT = _numbered([*conditions.COUNTS, "first_token"])
TO = _numbered(["nowhere", "me", "them", "place"])
WAY = _numbered(["forward", "back", "nearest"])
ON = _numbered(["players", "spaces", "table"])
TASK = _numbered(["meet", "use", "otherwise", "act", "turn_over", "accuse", "settle"])
STYLE = _numbered(["random", "bold", "wary"])

SEATS = 6
NOBODY = SEATS
"""The seat of one more player, who is in no game and stands for none."""
NONE = -1
"""In place of a count, a space or a surprise."""
DECLINE = -1
BOT_DECIDES = -2
"""Answers to a question, beside the numbers of its options."""

LONGEST_ROLL = 24
DECK_SIZE = 64
RULES_A_MOMENT = MOST_LISTED_RULES + 2
"""With the win, and either a room's short rule or the offer to accuse."""
RULES = MOST_LISTED_RULES + 4 * THINGS["rooms"] + 4
"""Each room has three short rules and a verdict. The game has the win and the three of an accusation."""
EFFECTS_A_RULE = 5
TESTS_A_CONDITION = conditions.MOST_TESTS + 2
TASKS = 2 * (MOST_EXTRAS + 1) * (RULES_A_MOMENT + EFFECTS_A_RULE) * SEATS
"""The stage and each extra list one moment's rules, for everyone. So does an accusation within each."""


# The rulebook


class Test(Structure):
    _fields_ = (
        ("kind", c_int64),
        ("count", c_int64),
        # The rest of its fields, in their order.
        ("first", c_int64),
        ("second", c_int64),
    )


class Condition(Structure):
    _fields_ = (
        ("asks_card", c_bool),
        ("cards", c_int64),
        ("size", c_int64),
        ("tests", Test * TESTS_A_CONDITION),
    )


class Effect(Structure):
    _fields_ = (
        ("verb", c_int64),
        ("n", c_int64),
        ("per", c_int64),
        ("is_plain", c_bool),  # It is sure to happen to one player, with its `n` as it stands.
        ("needs_them", c_bool),
        ("is_for_them", c_bool),
        ("is_for_group", c_bool),
        ("affects_both", c_bool),
        ("first_only", c_bool),
        ("only_chance_is_left", c_bool),  # Of its rule, from this effect on.
        ("token", c_int64),
        ("to", c_int64),
        ("way", c_int64),
        ("group", Condition),
        ("place", Condition),
    )


class Effects(Structure):
    _fields_ = (("size", c_int64), ("each", Effect * EFFECTS_A_RULE))


class Rule(Structure):
    _fields_ = (
        ("may", c_bool),
        ("picks", c_bool),
        ("gives_card_away", c_bool),  # When it is used.
        ("is_of_a_room", c_bool),
        ("is_of_a_card", c_bool),
        ("is_offer_to_accuse", c_bool),
        ("when", c_int64),
        ("who", c_int64),
        ("spaces", c_int64),  # On which it does not lapse.
        ("surprise", c_int64),
        ("effects", Effects),
        ("otherwise", Effects),
        ("condition", Condition),
        ("their_condition", Condition),
        ("pick", Condition),
    )


class Moment(Structure):
    """The rules that come up at one moment on one space."""

    _fields_ = (
        # Nothing comes of them unless the player has one of these cards, or another is on one of the spaces.
        ("cards", c_int64),
        ("spaces", c_int64),
        ("only_rolls", c_bool),  # On landing. The two sets are then empty, since the turn sees to it.
        ("is_simple", c_bool),  # There is one rule, and those two sets are all that it asks.
        ("may", c_bool),
        ("picks", c_bool),
        ("gives_card_away", c_bool),  # These three are that rule's.
        ("size", c_uint8),
        ("rules", c_uint8 * RULES_A_MOMENT),
    )


class Moments(Structure):
    _fields_ = (("on", Moment * MAX_SPACES),)


class Walks(Structure):
    """What each pays from one space, the longest backwards first. `MOST_EGGS` if a rule does more."""

    _fields_ = (("eggs", c_int16 * (2 * LONGEST_ROLL + 1)),)


class Piles(Structure):
    _fields_ = (("each", c_uint8 * MAX_SPACES),)


class Token(Structure):
    _fields_ = (("on", c_int64), ("most", c_int64), ("first_piles", Piles))


# The position


class Deck(Structure):
    """It has room for twice its cards, since `take` copies past the last."""

    _fields_ = (("size", c_int64), ("cards", c_uint8 * (2 * DECK_SIZE)))


class Stream(Structure):
    _fields_ = (("state", c_uint64), ("next", c_int64))


class Player(Structure):
    _fields_ = (
        ("seat", c_int64),
        ("eggs", c_int64),
        ("space", c_int64),
        ("card", c_int64),
        ("next", c_uint8),  # The seat on the left.
        ("known_to", c_uint8),  # The seats that have seen the card, the holder's among them.
        ("shown", c_bool),
        ("given_away", c_bool),
        ("misses_turn", c_bool),
        ("plays_again", c_bool),
        ("style", c_uint8),
        ("stream", Stream),
        ("padding", c_int64),  # To 64 bytes, so that a seat's player is found by a shift.
    )


class Task(Structure):
    _fields_ = (
        ("kind", c_uint8),
        ("rule", c_uint8),
        ("me", c_uint8),
        ("them", c_uint8),
        ("visitor", c_uint8),
        ("done", c_uint8),
    )


class Option(Structure):
    _fields_ = (
        ("rule", c_uint8),
        ("them", c_uint8),
        ("them_if_declined", c_uint8),
        ("gain", c_int64),
    )


class Game(Structure):
    _fields_ = (
        # The position, which is copied afresh for each game, as far as its last task
        ("players", Player * (SEATS + 1)),
        ("turn", c_int64),
        ("turns", c_int64),
        ("winner", c_int64),
        ("stage", c_int64),
        ("first_die", c_int64),
        ("second_die", c_int64),  # Either is 0 until it is rolled.
        ("steps", c_int64),
        ("rolled_to", c_int64),
        ("extras", c_int64),
        ("rolls_again", c_bool),
        ("is_extra_turn", c_bool),
        ("near_goal", c_bool),  # Until somebody has had the eggs for it, nobody can have met the goal.
        ("paused", c_bool),  # Whether the last effect had a card dealt or looked at.
        ("others", c_int64),  # The spaces of those whose turn it is not.
        ("owed", c_int64),  # The seats that wait for a card.
        ("set_off", c_int64),  # How many tasks the rule in hand has added.
        ("deck", Deck),
        ("discards", Deck),
        ("surprises", Deck),
        ("surprise", c_int64),
        ("piles", Piles * THINGS["tokens"]),
        ("unseen_discards", c_int64),  # So many cards of the deck are first to be drawn for the discards.
        ("waits_for_lot", c_bool),
        ("waits_for_dice", c_bool),
        ("question", c_int64),  # How many of the next tasks wait for an answer.
        ("answer", c_int64),
        ("depth", c_int64),
        ("tasks", Task * TASKS),  # A stack: the last is next.
        # The run
        ("seats", c_int64),
        ("turn_limit", c_int64),
        ("stream", Stream),
        ("inputs", c_int64),  # The outcomes of chance, and the decisions that had more than one answer.
        ("options", Option * (RULES_A_MOMENT * SEATS)),
        # The rulebook
        ("lap", c_int64),
        ("first_sides", c_int64),
        ("second_sides", c_int64),  # 0 if there is one die.
        ("average_roll", c_int64),
        ("chickens", c_int64),
        ("has_rules", c_uint8 * len(WHEN)),
        ("has_goal", c_bool),
        ("goal_eggs", c_int64),
        ("goal", Condition),
        ("replace_card", c_int64),  # The rule that ends an accusation.
        ("all_surprises", Deck),
        ("tokens", Token * THINGS["tokens"]),
        ("verdicts", c_uint8 * MAX_SPACES),
        ("track", c_uint8 * (MAX_SPACES + 2 * LONGEST_ROLL)),  # The spaces, from the longest roll before 0.
        ("walks", Walks * MAX_SPACES),
        ("moments", Moments * len(WHEN)),
        ("rules", Rule * RULES),
    )
