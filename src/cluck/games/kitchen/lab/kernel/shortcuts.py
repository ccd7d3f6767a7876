"""What can be told of a moment or a walk before any game, and spares the kernel most of its tasks."""

from collections.abc import Iterator, Sequence

from cluck.games.kitchen.board import Board, RoomId
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects.eggs import MOST_EGGS
from cluck.games.kitchen.parts import FullRule
from cluck.games.kitchen.parts.conditions import ALWAYS, WORDS, InRoom
from cluck.games.kitchen.rulebook import Rulebook

ELSEWHERE = WORDS["elsewhere"]


def _fails_quietly(rule: FullRule) -> bool:
    """Whether it is for the player alone, and nothing happens where it does not apply."""
    return rule.who == "me" and not rule.otherwise


def is_idle(rule: FullRule, room: RoomId) -> bool:
    """Whether nothing comes of it for a player who is in this room."""
    return _fails_quietly(rule) and not rule.condition.may_hold_in(room)


def cards_needed(rule: FullRule) -> frozenset[Card] | None:
    """With any other, nothing comes of it. One that cannot be declined has any card shown."""
    return rule.condition.cards if _fails_quietly(rule) and rule.may else None


def goes_by_the_others(rule: FullRule) -> bool:
    """Whether it is `spaces_needed`, and not `cards_needed`, that tells when it may matter."""
    return _fails_quietly(rule) and rule.pick is not None and cards_needed(rule) is None


def spaces_needed(rule: FullRule, board: Board, here: int) -> list[int]:
    """Unless another player stands on one of these, nothing comes of it for a player who stands here."""
    pick = rule.pick or ALWAYS
    spaces = [space for space, room in enumerate(board) if pick.may_hold_in(room)]
    return [space for space in spaces if space != here or ELSEWHERE not in pick.tests]


def is_simple(rules: Sequence[FullRule]) -> bool:
    """Whether there is one rule, and the functions above know all that it asks."""
    if len(rules) != 1:
        return False
    rule = rules[0]
    if not _fails_quietly(rule) or rule.surprise or rule.their_condition != ALWAYS:
        return False
    if rule.condition.cards is not None and (rule.pick is not None or not rule.may):
        return False
    pick_tests = [test for test in (rule.pick or ALWAYS).tests if test != ELSEWHERE]
    return all(isinstance(test, InRoom) for test in (*rule.condition.tests, *pick_tests))


def only_rolls(rules: Sequence[FullRule], room: RoomId) -> bool:
    """Whether all that happens to anybody who lands in this room is to roll again."""
    if not is_simple(rules):
        return False
    rule = rules[0]
    is_sure = not rule.may and rule.pick is None and not is_idle(rule, room)
    return is_sure and rule.when == "land" and [effect.do for effect in rule.effects] == ["roll"]


def eggs_on_the_way(book: Rulebook, start: int, way: int, longest: int) -> Iterator[int]:
    """What a walk of each length pays. From a rule that does anything else, it is `MOST_EGGS`."""
    rules_in = book.parts.at["pass" if way > 0 else "pass_back"]
    eggs = 0
    for steps in range(1, longest + 1):
        room = book.board[(start + way * steps) % len(book.board)]
        for rule in rules_in[room]:
            eggs = min(eggs + _sure_pay(rule, room), MOST_EGGS)
        yield eggs


def _sure_pay(rule: FullRule, room: RoomId) -> int:
    if is_idle(rule, room):
        return 0
    applies = rule.condition.asks_only_for_a_room and rule.condition.may_hold_in(room) and not rule.surprise
    is_fixed = all(effect.n >= 0 and effect.per is None for effect in rule.effects)
    if applies and is_fixed and rule.only_pays:
        return sum(effect.n for effect in rule.effects)
    return MOST_EGGS
