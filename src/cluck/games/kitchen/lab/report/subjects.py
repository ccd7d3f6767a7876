"""What there is to measure in a variant: its choices, its sources of eggs, and who counts as leading.

The printed game's choices and sources are measured for every variant. So a comparison can show that one
which a variant has taken off its board is now worth nothing.
"""

from typing import NamedTuple

from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.parts import ACCUSE, FullRule
from cluck.games.kitchen.parts.playable import possible_effects
from cluck.games.kitchen.rulebook import PRINTED, Rulebook

BOTS = ("random", "bold", "wary", "expert")
"""A game's length is measured with each of these in every seat."""
WATCHED_BOT = "wary"
"""The bot whose games are watched closely, for seats, eggs and leaders."""

ACCUSATION = "accusation"
"""The id of accusations as a source of eggs."""


class Choice(NamedTuple):
    room: RoomId | None
    kind: str | None
    """The action of a printed choice, or when a room's short rule comes up. A listed rule has none."""


def choice_id(rule: FullRule) -> str:
    """A printed choice goes by its action, for as long as its rule starts the same way."""
    if not _is_short(rule):
        return rule.id
    printed = PRINTED.parts.rules.get(rule.id)
    if printed and printed.may and printed.action == rule.action:
        return rule.action
    return f"{rule.room}.{rule.when}"


def choices(book: Rulebook) -> dict[str, Choice]:
    """All that a player on this board may do or decline, by id."""
    found = {}
    in_play = {rule.id for rule, _ in possible_effects(book)}
    if ACCUSE in in_play:
        found[ACCUSE] = Choice(None, ACCUSE)
    for rule in book.parts.rules.values():
        if rule.may and rule.id in in_play and rule.id != ACCUSE:
            id = choice_id(rule)
            found[id] = Choice(rule.room, id.rpartition(".")[2]) if _is_short(rule) else Choice(None, None)
    return found


def measured_choices(book: Rulebook) -> list[str]:
    """A game draws its sample from these, so their order decides what a seed gives."""
    return list(dict.fromkeys(("show", ACCUSE, *choices(PRINTED), *choices(book))))


def source_id(rule: FullRule, last_passed: RoomId) -> str:
    """A room, accusations, or a rule that no room holds."""
    if rule.is_verdict:
        return ACCUSATION
    if rule.room or _pays_on_the_way(rule):
        return room_source_id(rule.room or last_passed)
    return rule.id


def room_source_id(room: RoomId) -> str:
    """A variant may have a room called `accusation`, whose eggs are not those of accusations."""
    return f"rooms.{room}" if room == ACCUSATION else room


def egg_sources(book: Rulebook) -> dict[str, RoomId | None]:
    """Where somebody on this board can gain an egg, by id. Accusations and other rules have no room."""
    rules = dict.fromkeys(rule for rule, effect in possible_effects(book) if effect.gives_eggs)
    sources: dict[str, RoomId | None] = {}
    for room in book.rooms:
        if room in book.board and any(_pays_in(rule, room) for rule in rules):
            sources[room_source_id(room)] = room
    for rule in rules:
        if not (rule.room or rule.is_verdict or _pays_on_the_way(rule)):
            sources[rule.id] = None
    if any(rule.is_verdict for rule in rules):
        sources[ACCUSATION] = None
    return sources


def measured_sources(book: Rulebook) -> list[str]:
    return list(egg_sources(PRINTED) | egg_sources(book))


def milestones(book: Rulebook) -> list[int]:
    """The first player to hold this many eggs is called the leader: halfway, and one short of winning."""
    halfway = (book.start_eggs + book.eggs_to_win) // 2
    one_short = book.eggs_to_win - 1
    return [eggs for eggs in sorted({halfway, one_short}) if eggs > book.start_eggs]


def _is_short(rule: FullRule) -> bool:
    return rule.id == f"rooms.{rule.room}.{rule.when}"


def _pays_on_the_way(rule: FullRule) -> bool:
    """A move tells where such eggs were paid, but not by which rule."""
    return rule.when in ("pass", "pass_back") and rule.only_pays


def _pays_in(rule: FullRule, room: RoomId) -> bool:
    if rule.room:
        return rule.room == room and not rule.is_verdict
    return _pays_on_the_way(rule) and bool(rule.otherwise or rule.condition.may_hold_in(room))
