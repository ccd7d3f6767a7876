"""Chains of rules: which rule sets off a further roll, room or surprise, as far as is known before the game.

`circles.py` refuses a chain that is sure to go on for ever. Any other is cut short by `MOST_EXTRAS`, and
`can_reach_the_limit` says whether players need to be told so.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.effects import FullEffect, Verb
from cluck.games.kitchen.parts import IN_ACCUSATION, FullRule, When
from cluck.games.kitchen.parts.conditions import ALWAYS, Condition, InRoom
from cluck.games.kitchen.progress import MOST_EXTRAS

if TYPE_CHECKING:
    from cluck.games.kitchen.rulebook import Rulebook

SETS_OFF_RULES: tuple[Verb, ...] = ("act", "surprise", "accuse")
_MOMENTS: tuple[When, ...] = ("start", "roll", "pass", "pass_back", "land", "after_move", "end")
_MOST_PLAYERS = 6


class Extra(NamedTuple):
    """Something that a rule sets off."""

    verb: Verb
    space: int | None
    """Where the pawn then stands. None if that may be anywhere."""


class Link(NamedTuple):
    """A rule that may come up, and what it sets off."""

    rule: FullRule
    surely_comes_up: bool
    asks: Condition | None
    """Whoever meets this can use it. None if that is not enough."""
    if_used: list[Extra]
    if_not: list[Extra]


class Chains:
    """The links of one house. A list of them holds those of one moment, and there is one for each space."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.spaces = range(len(book.board))
        rules = book.parts.rules.values()
        self.at = {when: self._on_each_space(book.parts.at[when]) for when in _MOMENTS}
        self.acting = self._on_each_space(
            {id: [rule for rule in landing if rule.room] for id, landing in book.parts.at["land"].items()}
        )
        self.surprises = [self._of_surprise(id) for id in dict.fromkeys(book.surprise_deck)]
        self.accusing = _links(book, [rule for rule in rules if rule.when in IN_ACCUSATION], None)
        self.dice_decide = not any(_may_move(rule) for rule in rules if rule.when in ("roll", "pass"))
        """Whether a pawn always lands where the dice lead."""

    def landings(self, space: int) -> Sequence[int]:
        """Where a roll from this space may end."""
        if not self.dice_decide:
            return self.spaces
        dice = self.book.dice
        return [(space + total) % len(self.spaces) for total in range(len(dice), sum(dice) + 1)]

    def _of_surprise(self, surprise: str) -> list[list[Link]]:
        drawn = self.book.parts.at["drawn"]
        return self._on_each_space(
            {id: [rule for rule in rules if rule.surprise in ("", surprise)] for id, rules in drawn.items()}
        )

    def _on_each_space(self, rules_in: Mapping[RoomId, Sequence[FullRule]]) -> list[list[Link]]:
        return [_links(self.book, rules_in[room], space) for space, room in enumerate(self.book.board)]


def _links(book: Rulebook, rules: Sequence[FullRule], space: int | None) -> list[Link]:
    """The rules of one moment, one after another, following the pawn for as long as its space is sure."""
    links = []
    for at, rule in enumerate(rules):
        room = "" if space is None else book.board[space]
        if room and rule.room not in ("", room):
            continue  # It has lapsed.
        is_mine = rule.who == "me"
        can_apply = not (room and is_mine) or rule.condition.may_hold_in(room)
        if not can_apply and not rule.otherwise:
            continue
        may_lie_face_down = rule.surprise and rule.when != "drawn"
        surely_comes_up = not may_lie_face_down and rule.room in ("", room)
        asks = _left_to_ask(rule, room) if surely_comes_up and can_apply else None

        start = space if is_mine else None
        stays_there = not any(map(_may_move, rules[at + 1 :]))
        if_used, end = _follow(book, rule.effects if can_apply else rule.otherwise, start, stays_there)
        if_not, other_end = _follow(book, rule.otherwise, start, stays_there)
        links.append(Link(rule, surely_comes_up, asks, if_used, if_not))
        if _may_move(rule):
            is_forced = asks == ALWAYS and not rule.may
            space = end if is_forced or (surely_comes_up and end == other_end) else None
    return links


def _left_to_ask(rule: FullRule, room: RoomId) -> Condition | None:
    condition = rule.condition
    if rule.pick not in (None, ALWAYS) or rule.their_condition != ALWAYS:
        return None
    if rule.who != "me":
        return ALWAYS if condition == ALWAYS else None
    tests = [test for test in condition.tests if not (room and isinstance(test, InRoom))]
    return replace(condition, tests=tuple(tests))


def _follow(
    book: Rulebook, effects: Sequence[FullEffect], space: int | None, stays_there: bool
) -> tuple[list[Extra], int | None]:
    """What they set off, and where they leave the pawn. A roll waits for the other rules of the moment."""
    extras = []
    for effect in effects:
        if effect.do in SETS_OFF_RULES:
            is_mine = effect.who == "me" and not effect.needs_them
            times = 1 if effect.group is None else _MOST_PLAYERS
            extras += [Extra(effect.do, space if is_mine else None)] * times
            space = None
        elif space is not None:
            space = effect.definition.sure_space(effect, space, book)
    if any(effect.do == "roll" for effect in effects):
        extras.append(Extra("roll", space if stays_there else None))
    return extras, space


def _may_move(rule: FullRule) -> bool:
    effects = rule.effects + rule.otherwise
    return any(effect.definition.stake == "spaces" or effect.do in SETS_OFF_RULES for effect in effects)


# The limit


def can_reach_the_limit(book: Rulebook) -> bool:
    """Whether a turn may want more than `MOST_EXTRAS`. Any condition is taken to hold as often as it must."""
    chains = Chains(book)
    follow: dict[Extra, int] = {}
    while (longer := _one_link_further(chains, follow)) != follow:
        follow = longer
        at_the_start = max(_most(links, follow) for links in chains.at["start"])
        if at_the_start + follow[Extra("roll", None)] > MOST_EXTRAS:
            return True
    return False


def _one_link_further(chains: Chains, follow: Mapping[Extra, int]) -> dict[Extra, int]:
    """How many counted extras may follow each extra, given what is known of that so far."""
    on = {when: [_most(links, follow) for links in chains.at[when]] for when in _MOMENTS}
    if chains.dice_decide:
        on["land"] = [_most(links, follow, space) for space, links in enumerate(chains.at["land"])]
    laps = ceil(sum(chains.book.dice) / len(chains.spaces))
    in_any_move = laps * sum(on["pass"] + on["pass_back"]) + max(on["after_move"]) + max(on["end"])

    longer = {Extra("accuse", None): _most(chains.accusing, follow)}
    for space in chains.spaces:
        on_landing = max(on["land"][end] for end in chains.landings(space))
        longer[Extra("roll", space)] = on["roll"][space] + in_any_move + on_landing
        longer[Extra("act", space)] = _most(chains.acting[space], follow)
        of_surprises = [_most(surprise[space], follow) for surprise in chains.surprises]
        longer[Extra("surprise", space)] = max(of_surprises, default=0)
    for verb in ("roll", "act", "surprise"):
        longer[Extra(verb, None)] = max(longer[Extra(verb, space)] for space in chains.spaces)
    return {extra: min(count, MOST_EXTRAS + 1) for extra, count in longer.items()}


def _most(links: Sequence[Link], follow: Mapping[Extra, int], rolled_to: int = 0) -> int:
    """The counted extras that one moment may come to. `turn/stages.py` says which rolls are free."""

    def count(extra: Extra) -> int:
        is_free = extra.verb == "accuse" or (rolled_to != 0 and extra == Extra("roll", rolled_to))
        return follow.get(extra, 0) + (0 if is_free else 1)

    total = 0
    for link in links:
        players = _MOST_PLAYERS if link.rule.who in ("others", "everyone") else 1
        total += players * max(sum(map(count, link.if_used)), sum(map(count, link.if_not)))
    return total
