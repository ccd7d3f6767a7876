"""What a variant of Chicken in the Kitchen can say, and the checks that it can be played."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from cluck.engine.input.plain_data import BadKey, check_known, convert
from cluck.engine.input.text import fold
from cluck.engine.rules import JsonObject
from cluck.engine.variant import BaseRulebook, Thing, Unplayable, Variant, check_texts, overlay, packaged
from cluck.games.kitchen.board import FRONT_HALL, MAX_SPACES, PRINTED_FILE, Board, RoomId, check_board
from cluck.games.kitchen.board.room_names import room_named
from cluck.games.kitchen.cards import BLACK_CARDS, RED_CARDS, Card
from cluck.locales.phrase import Phrase

Verb = Literal["eggs", "steal", "show", "redraw", "swap", "move", "miss_turn", "roll"]
When = Literal["start", "land"]

OPTIONS = packaged(__file__, "options.toml")
THINGS = {"rooms": 16}
FEWEST_CARDS = 8
ANYONE = "anyone"
AMOUNTS: dict[Verb, range] = {"eggs": range(-5, 6), "steal": range(1, 6), "move": range(-12, 13)}
"""The effects that take an `n`."""
IN_AN_ACCUSATION: tuple[Verb, ...] = ("eggs", "steal", "miss_turn")

EggsToWin = Annotated[int, Meta(ge=3, le=10)]


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    do: Verb
    who: Literal["me", "them"] = "me"
    n: int = 1

    @property
    def needs_them(self) -> bool:
        return self.who == "them" or self.do in ("steal", "swap")


Effects = Annotated[tuple[Effect, ...], Meta(max_length=4)]


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    """With no effects, it is no rule."""

    effects: Effects = ()
    only: Literal["chicken", "not_chicken"] | None = field(default=None, name="if")
    may: bool = False
    pick: RoomId | None = None

    def __bool__(self) -> bool:
        return bool(self.effects)

    @property
    def word(self) -> Verb:
        """The action that uses it is named for its first effect."""
        return self.effects[0].do

    def does(self, verb: Verb) -> bool:
        return any(effect.do == verb for effect in self.effects)

    def applies_to(self, chicken: bool) -> bool:
        return self.only is None or (self.only == "chicken") == chicken


class Room(Thing, frozen=True, kw_only=True):
    exposed: bool = False
    pass_eggs: Annotated[int, Meta(ge=0, le=3)] = 0
    start: Rule = Rule()
    land: Rule = Rule()

    def rule(self, when: When) -> Rule:
        return self.start if when == "start" else self.land


class Accusation(Struct, frozen=True, forbid_unknown_fields=True):
    right: Effects
    wrong: Effects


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
    def unchanged(self) -> frozenset[RoomId]:
        """The printed rooms that do what their own texts say, whatever their pictures."""
        printed = rulebook(None, None, None, self.bathroom_redraw).rooms
        return frozenset(
            id for id, room in printed.items() if replace(self.rooms[id], picture=room.picture) == room
        )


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
    chosen = {"board": board, "eggs_to_win": eggs_to_win, "bathroom_redraw": bathroom_redraw}
    given: JsonObject = (variant or {}) | {key: value for key, value in chosen.items() if value is not None}
    whole = PRINTED_FILE
    for name, option in OPTIONS.items():
        if given.get(name) is True:
            whole = overlay(whole, option, THINGS)
    book = convert(overlay(whole, given, THINGS), Rulebook)
    if board is None:
        book = replace(book, board=_as_in_a_board_file(book))
    _check(book)
    return book


def _as_in_a_board_file(book: Rulebook) -> Board:
    """Rooms go by their names too, and the list may start anywhere."""
    own = {fold(room.name) or room.name: id for id, room in book.rooms.items() if room.name}
    exact = {room.name: id for id, room in book.rooms.items() if room.name} | {id: id for id in book.rooms}
    board = [exact.get(typed) or own.get(fold(typed)) or room_named(typed) or typed for typed in book.board]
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
    for name, effects in (("right", book.accusation.right), ("wrong", book.accusation.wrong)):
        for number, effect in enumerate(effects, 1):
            check_known(
                f"accusation.{name}[{number}].do",
                effect.do,
                IN_AN_ACCUSATION,
                Phrase("fault.noun.accusation"),
            )
            _check_amount(f"accusation.{name}[{number}]", effect)


def check_playable(book: Rulebook) -> None:
    gains = (e.n > 0 if e.do == "eggs" else e.do == "steal" and book.start_eggs > 0 for e in _possible(book))
    if not any(room.pass_eggs for room in book.spaces) and not any(gains):
        raise Unplayable("rooms", Phrase("fault.no_eggs"))


def check_rule(key: str, rule: Rule, book: Rulebook, *, may_roll: bool) -> None:
    if not rule and rule != Rule():
        raise BadKey(f"{key}.effects", Phrase("fault.no_effects"))
    if rule.pick is not None:
        check_known(f"{key}.pick", rule.pick, [ANYONE, *book.rooms], Phrase("fault.noun.room"))
    for number, effect in enumerate(rule.effects, 1):
        at = f"{key}.effects[{number}]"
        _check_amount(at, effect)
        if effect.needs_them and rule.pick is None:
            raise BadKey(at, Phrase("fault.no_pick"))
        if effect.do == "roll":
            # So every turn ends: each roll that is made again comes nearer to a space where none is.
            if not may_roll:
                raise BadKey(at, Phrase("fault.roll_place"))
            if number < len(rule.effects) or effect.who == "them":
                raise BadKey(at, Phrase("fault.roll_last"))
            if rule.does("swap") or rule.does("move"):
                raise BadKey(at, Phrase("fault.roll_alone"))


def _check_amount(key: str, effect: Effect) -> None:
    if effect.do not in AMOUNTS and effect.n != 1:
        raise BadKey(f"{key}.n", Phrase("fault.no_amount", verb=effect.do))
    if effect.n not in (amounts := AMOUNTS.get(effect.do, range(2))):
        raise BadKey(f"{key}.n", Phrase("fault.amount", verb=effect.do, least=amounts[0], most=amounts[-1]))


def _possible(book: Rulebook) -> Iterator[Effect]:
    """The effects that can happen on this board, with this deck."""
    colours = [chicken for chicken, cards in ((True, book.red_cards), (False, book.black_cards)) if cards]
    for rule in (rule for room in book.spaces for rule in (room.start, room.land)):
        if any(map(rule.applies_to, colours)) and rule.pick in (None, ANYONE, *book.board):
            yield from rule.effects
    if any(room.exposed for room in book.spaces):
        for chicken in colours:
            yield from book.accusation.right if chicken else book.accusation.wrong


PRINTED = rulebook()
