"""Refuses a chain of rules that is sure to go on for ever, or would if a player took every offer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import TYPE_CHECKING, NamedTuple

from cluck.engine.variant import Unplayable
from cluck.engine.variant.bounds import LARGEST
from cluck.games.kitchen.effects import Verb
from cluck.games.kitchen.parts import FullRule, When
from cluck.games.kitchen.parts.chains import Chains, Extra, Link
from cluck.games.kitchen.parts.conditions import ALWAYS, WORDS, Condition, Counted, Parity
from cluck.locales.phrase import Phrase

if TYPE_CHECKING:
    from cluck.games.kitchen.rulebook import Rulebook

_CAUSES: dict[Verb, str] = {
    "roll": "fault.endless_rolls",
    "act": "fault.endless_rooms",
    "surprise": "fault.endless_surprises",
}
_IN_EVERY_MOVE: tuple[When, ...] = ("pass", "after_move", "end")
_OPPOSITES = ({WORDS["shown"], WORDS["hidden"]}, {WORDS["alone"], WORDS["not_alone"]})


class _Sequel(NamedTuple):
    """One of these extras is sure to be set off."""

    rule: FullRule
    extras: tuple[Extra, ...]


def check_circles(book: Rulebook) -> None:
    """Raises `Unplayable`."""
    circles = _Circles(Chains(book))
    while ending := {extra for extra in circles.endless if not circles.goes_on(extra)}:
        circles.endless -= ending
    if sequel := next(circles.ways_in(), None):
        raise Unplayable(sequel.rule.written_at, Phrase(_CAUSES[sequel.extras[0].verb]))


class _Circles:
    def __init__(self, chains: Chains) -> None:
        def sequels(on_each_space: list[list[Link]]) -> list[list[_Sequel]]:
            return [list(_sequels(links, chains.book)) for links in on_each_space]

        self.chains = chains
        self.at = {when: sequels(links) for when, links in chains.at.items()}
        self.acting = sequels(chains.acting)
        self.surprises = [sequels(links) for links in chains.surprises]
        self.endless = {Extra(verb, space) for verb in _CAUSES for space in (*chains.spaces, None)}
        """Those that have not been found to end."""

    def goes_on(self, extra: Extra) -> bool:
        verb, space = extra
        if space is None:
            return all(Extra(verb, each) in self.endless for each in self.chains.spaces)
        if verb == "act":
            return self._leads_on(self.acting[space])
        if verb == "surprise":
            return bool(self.surprises) and all(self._leads_on(each[space]) for each in self.surprises)
        return (
            self._leads_on(self.at["roll"][space])
            or all(self._leads_on(self.at["land"][end]) for end in self.chains.landings(space))
            or any(all(map(self._leads_on, self.at[when])) for when in _IN_EVERY_MOVE)
        )

    def ways_in(self) -> Iterator[_Sequel]:
        """A deck that never ends is one, even while nothing turns it over."""
        deck = self.surprises if Extra("surprise", None) in self.endless else []
        # A rule that leads on from every space is to blame, rather than a Roll Again that only leads to it.
        everywhere = [moment for moment in self.at.values() if all(map(self._leads_on, moment))]
        for on_each_space in (*deck, *everywhere, *self.at.values()):
            for sequels in on_each_space:
                yield from (sequel for sequel in sequels if self.endless.issuperset(sequel.extras))

    def _leads_on(self, sequels: list[_Sequel]) -> bool:
        return any(self.endless.issuperset(sequel.extras) for sequel in sequels)


def _sequels(links: Sequence[Link], book: Rulebook) -> Iterator[_Sequel]:
    for link in links:
        if link.asks == ALWAYS:
            yield from (_Sequel(link.rule, (extra,)) for extra in link.if_used)
        if link.surely_comes_up and link.rule.may:
            yield from (_Sequel(link.rule, (extra,)) for extra in link.if_not)
        if link.surely_comes_up:
            pairs = product(dict.fromkeys(link.if_used), dict.fromkeys(link.if_not))
            yield from (_Sequel(link.rule, pair) for pair in pairs)

    # Rules may share the cases out. They must be in a row, since another rule could change which case it is.
    for is_a_case, group in groupby(links, lambda link: bool(link.if_used and not link.rule.otherwise)):
        cases = [link for link in group if is_a_case and link.asks]
        if cases and _one_must_hold([link.asks for link in cases if link.asks], book):
            yield _Sequel(cases[0].rule, tuple(link.if_used[-1] for link in cases))


def _one_must_hold(conditions: Sequence[Condition], book: Rulebook) -> bool:
    """As far as can be seen from those that ask just one thing."""
    of_the_card = [condition for condition in conditions if not condition.tests]
    if all(any(condition.allows(card) for condition in of_the_card) for card in book.deck):
        return True
    tests = {each.tests[0] for each in conditions if len(each.tests) == 1 and each.cards is None}
    of_numbers = [test for test in tests if isinstance(test, Counted | Parity)]
    for count in {test.count for test in of_numbers}:
        numbers = range(len(book.dice), sum(book.dice) + 1) if count == "roll" else range(LARGEST + 3)
        if all(any(test.count == count and test.allows(n) for test in of_numbers) for n in numbers):
            return True
    return any(pair <= tests for pair in _OPPOSITES)
