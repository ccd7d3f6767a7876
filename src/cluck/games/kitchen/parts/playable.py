"""The checks of a whole game: somebody can win it, and no rule sends a turn round in circles."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cluck.engine.variant import Unplayable
from cluck.games.kitchen.effects import FullEffect
from cluck.games.kitchen.parts import IN_ACCUSATION, FullRule
from cluck.games.kitchen.parts.circles import check_circles
from cluck.games.kitchen.parts.conditions import ALWAYS, Condition
from cluck.locales.phrase import Phrase

if TYPE_CHECKING:
    from cluck.games.kitchen.rulebook import Rulebook


def check_playable(book: Rulebook) -> None:
    """Raises `Unplayable`."""
    _check_surprises(book)
    check_circles(book)
    _check_eggs(book)


def possible_effects(book: Rulebook) -> Iterator[tuple[FullRule, FullEffect]]:
    """The effects that may happen on this board, with these cards, each with its rule."""
    rules = dict.fromkeys(
        rule for by_room in book.parts.at.values() for id in book.board for rule in by_room[id]
    )
    found = [(rule, effect) for rule in rules for effect in _effects_of(rule, book)]
    verbs = {effect.do for _, effect in found}
    for rule, effect in found:
        lacks_a_surprise = (rule.surprise or rule.when == "drawn") and "surprise" not in verbs
        lacks_an_accusation = rule.when in IN_ACCUSATION and "accuse" not in verbs
        if not lacks_a_surprise and not lacks_an_accusation:
            yield rule, effect
    if "accuse" in verbs:
        for verdict in dict.fromkeys(book.parts.verdicts[id] for id in book.board):
            for effect in _effects_of(verdict, book):
                yield verdict, effect


def _effects_of(rule: FullRule, book: Rulebook) -> Iterator[FullEffect]:
    if rule.surprise and not book.surprises[rule.surprise].copies:
        return
    conditions = (rule.condition, rule.their_condition, rule.pick or ALWAYS)
    if all(_can_hold(condition, book) for condition in conditions):
        yield from rule.effects
    if rule.may or rule.pick or any(_can_fail(condition, book) for condition in conditions):
        yield from rule.otherwise


def _can_hold(condition: Condition, book: Rulebook) -> bool:
    return any(map(condition.allows, book.deck)) and any(map(condition.may_hold_in, book.board))


def _can_fail(condition: Condition, book: Rulebook) -> bool:
    return bool(condition.tests) or not all(map(condition.allows, book.deck))


def _check_eggs(book: Rulebook) -> None:
    """Where every way to win takes more eggs, somebody must be able to gain one."""
    goal = book.parts.goal
    if goal is not None and not _takes_more_eggs(goal, book):
        return
    for rule, effect in possible_effects(book):
        if effect.do == "win" and not _takes_more_eggs(rule.condition, book):
            return
        nothing_to_take = effect.definition.only_moves_eggs and book.start_eggs == 0
        if effect.gives_eggs and not nothing_to_take:
            return
    raise Unplayable("rooms", Phrase("fault.no_eggs"))


def _takes_more_eggs(condition: Condition, book: Rulebook) -> bool:
    return condition.fewest_eggs > book.start_eggs


def _check_surprises(book: Rulebook) -> None:
    for rule in book.parts.rules.values():
        if rule.does("surprise") and not book.surprise_deck:
            raise Unplayable(rule.written_at, Phrase("fault.no_surprises"))
