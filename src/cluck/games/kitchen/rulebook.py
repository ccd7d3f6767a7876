"""What a variant of Chicken in the Kitchen can say, and the checks that it can be played."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from cluck.engine.input.plain_data import BadKey, check_known, convert
from cluck.engine.input.text import fold
from cluck.engine.rules import JsonObject
from cluck.engine.variant import BaseRulebook, Thing, Unplayable, Variant, check_texts, packaged
from cluck.engine.variant.overlay import overlay
from cluck.games.kitchen.board import FRONT_HALL, MAX_SPACES, PRINTED_FILE, Board, RoomId, check_board
from cluck.games.kitchen.board.room_names import room_named
from cluck.games.kitchen.cards import BLACK_CARDS, RED_CARDS, Card, is_chicken
from cluck.games.kitchen.effects import Effect, Verb
from cluck.games.kitchen.effects.definitions import DEFINITIONS
from cluck.locales.phrase import Phrase

When = Literal["start", "land"]
"""A room has one rule for starting a turn in it, and one for landing in it."""

OPTIONS = packaged(__file__, "options.toml")
THINGS = {"rooms": 16}
"""The tables of a variant whose entries it may add to, and how many each may have."""
FEWEST_CARDS = 8
ANYONE = "anyone"
"""For a rule's `pick`, in place of a room."""

EggsToWin = Annotated[int, Meta(ge=3, le=10)]
Effects = Annotated[tuple[Effect, ...], Meta(max_length=4)]


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    """What a room does. A rule with no effects is false, and stands for none."""

    effects: Effects = ()
    only: Literal["chicken", "not_chicken"] | None = field(default=None, name="if")
    may: bool = False
    """Whether the player can decline it."""
    pick: RoomId | None = None
    """The room in which the other player must stand, where the rule has the player pick one."""

    def __bool__(self) -> bool:
        return bool(self.effects)

    @property
    def word(self) -> Verb:
        """The action that uses it is named for its first effect."""
        return self.effects[0].do

    @property
    def picks_elsewhere(self) -> bool:
        """Whether somebody on the player's own space cannot be picked."""
        return any(effect.definition.picks_elsewhere for effect in self.effects)

    def does(self, verb: Verb) -> bool:
        return any(effect.do == verb for effect in self.effects)

    def applies_to(self, chicken: bool) -> bool:
        return self.only is None or (self.only == "chicken") == chicken


class Room(Thing, frozen=True, kw_only=True):
    exposed: bool = False
    """Whether a player who stands here can be accused."""
    pass_eggs: Annotated[int, Meta(ge=0, le=3)] = 0
    start: Rule = Rule()
    land: Rule = Rule()

    def rule(self, when: When) -> Rule:
        return self.start if when == "start" else self.land


class Accusation(Struct, frozen=True, forbid_unknown_fields=True):
    right: Effects
    wrong: Effects

    def outcome(self, chicken: bool) -> Effects:
        """What follows, by the accused player's card."""
        return self.right if chicken else self.wrong


class Rulebook(BaseRulebook, frozen=True, kw_only=True):
    board: Annotated[Board, Meta(max_length=10 * MAX_SPACES)]
    eggs_to_win: EggsToWin
    bathroom_redraw: bool = False
    start_eggs: Annotated[int, Meta(ge=0, le=9)]
    dice: Annotated[tuple[Annotated[int, Meta(ge=2, le=12)], ...], Meta(min_length=1, max_length=2)]
    red_cards: Annotated[int, Meta(ge=0, le=26)]
    black_cards: Annotated[int, Meta(ge=0, le=26)]
    rooms: dict[RoomId, Room]
    accusation: Accusation

    @cached_property
    def spaces(self) -> tuple[Room, ...]:
        return tuple(self.rooms[id] for id in self.board)

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return RED_CARDS[: self.red_cards] + BLACK_CARDS[: self.black_cards]

    @cached_property
    def average_roll(self) -> int:
        """Rounded down."""
        return (sum(self.dice) + len(self.dice)) // 2

    @cached_property
    def unchanged(self) -> frozenset[RoomId]:
        """The printed rooms that do what their own texts say, whatever their pictures."""
        unchanged = set()
        for id, printed in rulebook(bathroom_redraw=self.bathroom_redraw).rooms.items():
            if replace(self.rooms[id], picture=printed.picture) == printed:
                unchanged.add(id)
        return frozenset(unchanged)


@lru_cache(maxsize=128)
def rulebook(
    variant: Variant | None = None,
    board: Board | None = None,
    eggs_to_win: int | None = None,
    bathroom_redraw: bool | None = None,
) -> Rulebook:
    """The printed game, then the house rules, then the variant's tables. Raises `BadKey`.

    The other arguments, where given, replace what the variant says of them.
    """
    book = unchecked_rulebook(variant, board, eggs_to_win, bathroom_redraw)
    check_playable(book)
    return book


def unchecked_rulebook(
    variant: Variant | None,
    board: Board | None = None,
    eggs_to_win: int | None = None,
    bathroom_redraw: bool | None = None,
) -> Rulebook:
    """Each room is in order, but together they may make no game."""
    given: JsonObject = dict(variant or {})
    chosen = {"board": board, "eggs_to_win": eggs_to_win, "bathroom_redraw": bathroom_redraw}
    for key, value in chosen.items():
        if value is not None:
            given[key] = value

    whole = PRINTED_FILE
    for name, option in OPTIONS.items():
        if given.get(name) is True:
            whole = overlay(whole, option, THINGS)
    whole = overlay(whole, given, THINGS)

    book = convert(whole, Rulebook)
    if board is None:
        book = replace(book, board=_as_in_a_board_file(book))
    _check(book)
    return book


def _as_in_a_board_file(book: Rulebook) -> Board:
    """A variant's board may call rooms by their names, and may start anywhere."""
    by_name = {room.name: id for id, room in book.rooms.items() if room.name}
    by_folded_name = {fold(room.name) or room.name: id for id, room in book.rooms.items() if room.name}

    def room_meant(typed: str) -> RoomId:
        if typed in book.rooms:
            return typed
        return by_name.get(typed) or by_folded_name.get(fold(typed)) or room_named(typed) or typed

    board = [room_meant(typed) for typed in book.board]
    first = board.index(FRONT_HALL) if FRONT_HALL in board else 0
    return (*board[first:], *board[:first])


def _check(book: Rulebook) -> None:
    check_texts(book, rooms=book.rooms)
    for id in book.board:
        check_known("board", id, book.rooms, Phrase("fault.noun.room"))
    check_board(book.board)
    if ANYONE in book.rooms:
        raise BadKey(f"rooms.{ANYONE}", Phrase("fault.id_taken"))
    if book.start_eggs >= book.eggs_to_win:
        raise BadKey("start_eggs", Phrase("fault.start_eggs", eggs=book.eggs_to_win))
    if len(book.deck) < FEWEST_CARDS:
        raise BadKey("red_cards", Phrase("fault.secret_deck", least=FEWEST_CARDS, size=len(book.deck)))
    for id, room in book.rooms.items():
        check_rule(f"rooms.{id}.start", room.start, book, may_roll=False)
        check_rule(f"rooms.{id}.land", room.land, book, may_roll=id != FRONT_HALL)
    _check_outcome("accusation.right", book.accusation.right)
    _check_outcome("accusation.wrong", book.accusation.wrong)


def check_rule(key: str, rule: Rule, book: Rulebook, *, may_roll: bool) -> None:
    if not rule.effects and rule != Rule():
        raise BadKey(f"{key}.effects", Phrase("fault.no_effects"))
    if rule.pick is not None:
        check_known(f"{key}.pick", rule.pick, [ANYONE, *book.rooms], Phrase("fault.noun.room"))
    for number, effect in enumerate(rule.effects, 1):
        effect_key = f"{key}.effects[{number}]"
        _check_amount(effect_key, effect)
        if effect.needs_them and rule.pick is None:
            raise BadKey(effect_key, Phrase("fault.no_pick"))
        last = number == len(rule.effects)
        fault = effect.definition.fault(effect, rule.effects, last=last, may_roll=may_roll)
        if fault is not None:
            raise BadKey(effect_key, fault)


def _check_outcome(key: str, effects: Effects) -> None:
    allowed = [verb for verb in get_args(Verb) if DEFINITIONS[verb].in_accusation]
    for number, effect in enumerate(effects, 1):
        check_known(f"{key}[{number}].do", effect.do, allowed, Phrase("fault.noun.accusation"))
        _check_amount(f"{key}[{number}]", effect)


def _check_amount(key: str, effect: Effect) -> None:
    amounts = effect.definition.amounts
    if amounts is None:
        if effect.n != 1:
            raise BadKey(f"{key}.n", Phrase("fault.no_amount", verb=effect.do))
    elif effect.n not in amounts:
        raise BadKey(f"{key}.n", Phrase("fault.amount", verb=effect.do, least=amounts[0], most=amounts[-1]))


def check_playable(book: Rulebook) -> None:
    """Somebody must be able to gain an egg."""
    if any(room.pass_eggs for room in book.spaces):
        return
    for effect in _possible_effects(book):
        nothing_to_take = effect.definition.only_moves_eggs and book.start_eggs == 0
        if effect.gives_eggs and not nothing_to_take:
            return
    raise Unplayable("rooms", Phrase("fault.no_eggs"))


def _possible_effects(book: Rulebook) -> Iterator[Effect]:
    """The effects that can happen on this board, with this deck."""
    colours = {is_chicken(card) for card in book.deck}
    for room in book.spaces:
        for rule in (room.start, room.land):
            can_apply = any(rule.applies_to(chicken) for chicken in colours)
            can_pick = rule.pick in (None, ANYONE, *book.board)
            if can_apply and can_pick:
                yield from rule.effects
    if any(room.exposed for room in book.spaces):
        for chicken in colours:
            yield from book.accusation.outcome(chicken)


PRINTED = rulebook()
