"""What a variant of Chicken in the Kitchen can say, as it says it. `parts/` reads its rules for play."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from cluck.engine.input.plain_data import BadKey, check_known, convert
from cluck.engine.input.text import fold
from cluck.engine.rules import Chance, JsonObject
from cluck.engine.variant import BaseRulebook, Text, Thing, Variant, check_showable, check_texts, packaged
from cluck.engine.variant.overlay import overlay
from cluck.games.kitchen.board import FRONT_HALL, MAX_SPACES, PRINTED_FILE, Board, RoomId, check_board
from cluck.games.kitchen.board.room_names import room_named
from cluck.games.kitchen.cards import BLACK_CARDS, DECK, RED_CARDS, SUITS, Card, Rank, Suit
from cluck.games.kitchen.effects import Effect, Verb
from cluck.games.kitchen.parts import Parts, When, Who
from cluck.games.kitchen.parts.conditions import TAKEN
from cluck.games.kitchen.parts.playable import check_playable
from cluck.games.kitchen.parts.reading import ANYONE, read_parts
from cluck.locales.phrase import Phrase

OPTIONS = packaged(__file__, "options.toml")
THINGS = {"rooms": 16, "cards": 8, "surprises": 12, "tokens": 6}
"""The tables of a variant whose entries it may add to, and how many each may have."""
FEWEST_CARDS = 8
MOST_CARDS = 62
"""So that a set of cards fits in one of the kernel's numbers."""
NEVER = 2**62
"""More steps than any move has."""

EggsToWin = Annotated[int, Meta(ge=3, le=10)]
Effects = Annotated[tuple[Effect, ...], Meta(max_length=4)]
WrittenCondition = Any
"""A word, a table or a list of those. `parts/conditions.py` reads it."""


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    """A rule with no effects is false, and stands for none."""

    effects: Effects = ()
    only: WrittenCondition = field(default=None, name="if")
    may: bool = False
    """Whether the player can decline it."""
    pick: WrittenCondition = None
    """What the other player must be, where the rule has the player pick one."""
    otherwise: Effects = ()
    when: When | None = None
    """None where its place says when."""
    who: Who = "me"
    """Who meets it, and is then the `me` of its parts."""
    name: Text = ""
    """What players call it, or call out."""

    def __bool__(self) -> bool:
        return bool(self.effects)

    @property
    def word(self) -> Verb:
        """The action that uses a room's `start` or `land` is named for its first effect."""
        return self.effects[0].do

    def does(self, verb: Verb) -> bool:
        return any(effect.do == verb for effect in self.effects)


Rules = Annotated[tuple[Rule, ...], Meta(max_length=12)]


class Charge(Struct, frozen=True, forbid_unknown_fields=True):
    """What a player is accused of, and what follows."""

    right: Effects
    wrong: Effects
    of: WrittenCondition = "chicken"


class Accusation(Charge, frozen=True):
    only: WrittenCondition = field(default=None, name="if")
    """Who may accuse."""
    pick: WrittenCondition = ANYONE
    """Who may be accused, of those who stand in an exposed room."""


class Room(Thing, frozen=True, kw_only=True):
    exposed: bool = False
    """Whether a player who stands here can be accused."""
    accusation: Charge | None = None
    """For those who stand here, in place of the game's. It makes the room exposed."""
    pass_eggs: Annotated[int, Meta(ge=0, le=3)] = 0
    start: Rule = Rule()
    land: Rule = Rule()
    rules: Rules = ()

    def rule(self, when: When) -> Rule:
        return self.start if when == "start" else self.land


class CardKind(Thing, frozen=True, kw_only=True):
    """Secret cards: the standard ones of these ranks and suits, and so many new ones."""

    ranks: Annotated[tuple[Rank, ...], Meta(max_length=13)] = ()
    suits: Annotated[tuple[Suit, ...], Meta(max_length=4)] = ()
    copies: Annotated[int, Meta(ge=0, le=10)] = 0
    chicken: bool | None = None
    """None leaves it to the colour. A new card has none, and is no chicken."""
    rules: Rules = ()

    def includes(self, standard: Card) -> bool:
        has_rank = not self.ranks or standard[:-1] in self.ranks
        has_suit = not self.suits or SUITS[standard[-1]] in self.suits
        return bool(self.ranks or self.suits) and has_rank and has_suit


class Surprise(Thing, frozen=True, kw_only=True):
    """A card of the open deck. It holds its rules for as long as it lies on top."""

    copies: Annotated[int, Meta(ge=0, le=5)] = 1
    rules: Rules = ()


class Token(Thing, frozen=True, kw_only=True):
    """Something to count, in plain view."""

    on: Literal["players", "spaces", "table"] = "players"
    """There is a pile for each player, or for each space, or just one."""
    start: Annotated[int, Meta(ge=0, le=30)] = 0
    most: Annotated[int, Meta(ge=1, le=30)] = 30
    rooms: Annotated[tuple[RoomId, ...], Meta(max_length=16)] = ()
    """On spaces, the rooms that have `start` of them at first. With none, all do."""


class Win(Struct, frozen=True, forbid_unknown_fields=True):
    when: When | Literal["always"]
    only: WrittenCondition = field(name="if")


class Rulebook(BaseRulebook, frozen=True, kw_only=True):
    board: Annotated[Board, Meta(max_length=10 * MAX_SPACES)]
    eggs_to_win: EggsToWin
    bathroom_redraw: bool = False
    start_eggs: Annotated[int, Meta(ge=0, le=9)]
    dice: Annotated[tuple[Annotated[int, Meta(ge=2, le=12)], ...], Meta(min_length=1, max_length=2)]
    red_cards: Annotated[int, Meta(ge=0, le=26)]
    black_cards: Annotated[int, Meta(ge=0, le=26)]
    rooms: dict[RoomId, Room]
    cards: dict[str, CardKind]
    surprises: dict[str, Surprise]
    tokens: dict[str, Token]
    rules: Rules = ()
    accusation: Accusation
    win: Win

    @cached_property
    def parts(self) -> Parts:
        return read_parts(self)

    @cached_property
    def spaces(self) -> tuple[Room, ...]:
        return tuple(self.rooms[id] for id in self.board)

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        added = [card for id in self.cards for card in self._new_cards(id)]
        return (*RED_CARDS[: self.red_cards], *BLACK_CARDS[: self.black_cards], *added)

    @cached_property
    def kinds(self) -> Mapping[str, frozenset[Card]]:
        """The cards of the deck that each word stands for. A card may be of several kinds."""
        deck = frozenset(self.deck)
        red = deck.intersection(RED_CARDS)
        chickens = red
        own = {}
        for id, kind in self.cards.items():
            own[id] = deck.intersection([*filter(kind.includes, DECK), *self._new_cards(id)])
            if kind.chicken:
                chickens |= own[id]
        for id, kind in self.cards.items():
            if kind.chicken is False:
                chickens -= own[id]
        black = deck.intersection(BLACK_CARDS)
        return {"chicken": chickens, "not_chicken": deck - chickens, "red": red, "black": black} | own

    @cached_property
    def chickens(self) -> frozenset[Card]:
        return self.kinds["chicken"]

    @cached_property
    def surprise_deck(self) -> tuple[str, ...]:
        return tuple(id for id, surprise in self.surprises.items() for _ in range(surprise.copies))

    @cached_property
    def token_numbers(self) -> Mapping[str, int]:
        """Where each token's piles are in `State.tokens`."""
        return {id: number for number, id in enumerate(self.tokens)}

    @cached_property
    def die_chances(self) -> tuple[Chance, ...]:
        return tuple(Chance("die", range(1, sides + 1)) for sides in self.dice)

    @cached_property
    def steps_to_next_rule(self) -> Mapping[When, tuple[int, ...]]:
        """From each space, how far it is to the next with a rule for passing it, forwards and backwards."""
        return {"pass": self._gaps("pass", 1), "pass_back": self._gaps("pass_back", -1)}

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

    def first_piles(self, id: str, players: int) -> tuple[int, ...]:
        """How many of a token there are in each of its piles, as a game begins."""
        token = self.tokens[id]
        if token.on == "spaces":
            return tuple(token.start if room in (token.rooms or self.rooms) else 0 for room in self.board)
        return (token.start,) * (players if token.on == "players" else 1)

    def _gaps(self, when: When, direction: int) -> tuple[int, ...]:
        lap = len(self.board)
        with_rules = [space for space, room in enumerate(self.board) if self.parts.at[when][room]]
        gaps = []
        for start in range(lap):
            distances = [direction * (space - start) % lap or lap for space in with_rules]
            gaps.append(min(distances, default=NEVER))
        return tuple(gaps)

    def _new_cards(self, id: str) -> list[Card]:
        return [f"{id}#{number}" for number in range(1, self.cards[id].copies + 1)]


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
    check_texts(book, **{table: getattr(book, table) for table in THINGS})
    for id in book.board:
        check_known("board", id, book.rooms, Phrase("fault.noun.room"))
    check_board(book.board)
    if ANYONE in book.rooms:
        raise BadKey(f"rooms.{ANYONE}", Phrase("fault.id_taken"))
    if book.start_eggs >= book.eggs_to_win:
        raise BadKey("start_eggs", Phrase("fault.start_eggs", eggs=book.eggs_to_win))
    _check_ids(book)
    _check_cards(book)
    _check_tokens(book)
    for rule in book.parts.rules.values():
        check_showable(f"{rule.written_at}.name", rule.name)


def _check_ids(book: Rulebook) -> None:
    """A condition may call a kind of card, a token or a room by its id alone."""
    taken = {*TAKEN, *book.rooms}
    for table in ("cards", "tokens"):
        for id in getattr(book, table):
            if id in taken:
                raise BadKey(f"{table}.{id}", Phrase("fault.word_taken"))
            taken.add(id)


def _check_cards(book: Rulebook) -> None:
    size = len(book.deck)
    if size < FEWEST_CARDS:
        raise BadKey("red_cards", Phrase("fault.secret_deck", least=FEWEST_CARDS, size=size))
    if size > MOST_CARDS:
        raise BadKey("cards", Phrase("fault.too_many", size=size, most=MOST_CARDS))


def _check_tokens(book: Rulebook) -> None:
    for id, token in book.tokens.items():
        if token.start > token.most:
            raise BadKey(f"tokens.{id}.start", Phrase("fault.over_most", most=token.most))
        if token.rooms and token.on != "spaces":
            raise BadKey(f"tokens.{id}.rooms", Phrase("fault.not_on_spaces"))
        for room in token.rooms:
            check_known(f"tokens.{id}.rooms", room, book.rooms, Phrase("fault.noun.room"))


PRINTED = rulebook()
