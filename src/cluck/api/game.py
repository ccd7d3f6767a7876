"""One game, played from Python."""

from operator import index
from os import PathLike
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Generic, Literal, Self, SupportsIndex, TypeVar, cast, overload

import msgspec

from cluck import catalog
from cluck.core.errors import BadInput, Refusal, pick_name
from cluck.core.files import read_whole, write_whole
from cluck.core.match import Match, read_settings
from cluck.core.record import MOST_BYTES, Input, Player, parse_record
from cluck.core.rules import Chance, Drawn, Event, JsonObject, Outcome, seen_by
from cluck.games.chicken.view import ChickenView
from cluck.games.kitchen.view import KitchenView

if TYPE_CHECKING:
    import typing_extensions

    # The default lets a program annotate with a bare `Game`. Python itself has defaults only from 3.13.
    V = typing_extensions.TypeVar("V", covariant=True, default=KitchenView | ChickenView)
else:
    V = TypeVar("V", covariant=True)


class Game(Generic[V]):
    """A game of `"chicken"` or `"kitchen"`. Cards are drawn and dice are rolled for you.

    >>> game = Game("kitchen", players=2, seed=1, eggs_to_win=3)
    >>> game.legal(0)
    ('roll',)
    >>> while game.outcome is None:
    ...     seat = game.waiting[0]
    ...     game.play(seat, game.legal(seat)[0])
    >>> game.outcome.reason
    'enough_eggs'
    """

    @overload
    def __init__(
        self: "Game[KitchenView]",
        name: Literal["kitchen"],
        players: int = 2,
        *,
        seed: int | None = None,
        **settings: object,
    ): ...
    @overload
    def __init__(
        self: "Game[ChickenView]",
        name: Literal["chicken"],
        players: int = 2,
        *,
        seed: int | None = None,
        **settings: object,
    ): ...
    @overload
    def __init__(self, name: str, players: int = 2, *, seed: int | None = None, **settings: object): ...
    def __init__(self, name: str, players: int = 2, *, seed: int | None = None, **settings: object) -> None:
        rules = catalog.GAMES[pick_name(name, catalog.FOR_COMPANY, "a game")].rules
        try:
            match = Match(rules, read_settings(rules, with_variant_read(settings)), [Player()] * players)
        except Refusal as refusal:
            raise BadInput(f"Cannot start {name}: {refusal}.") from None
        self._begin(match, seed)

    @classmethod
    def load(cls, path: str | PathLike[str], *, seed: int | None = None) -> Self:
        """Open a record, finished or not. A damaged one raises `BadInput`, naming the move at fault."""
        game = cls.__new__(cls)
        game._begin(catalog.replay(parse_record(read_whole(Path(path), MOST_BYTES))), seed)
        return game

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record: the file that the page and `cluck replay` open. It holds every secret."""
        write_whole(Path(path), record_file(self._match.record()))

    @property
    def name(self) -> str:
        return self._match.rules.name

    @property
    def players(self) -> int:
        return len(self._match.seats)

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that may act now. In Chicken Chicken there are often several."""
        return tuple(seat for seat in range(self.players) if self.legal(seat))

    @property
    def outcome(self) -> Outcome | None:
        """Who won and why, once the game is over."""
        return self._match.outcome

    def legal(self, seat: int) -> tuple[str, ...]:
        """The actions that a seat may play now."""
        return self._match.rules.legal(self._match.state, self._seat(seat))

    def play(self, seat: int, action: str) -> None:
        """Play an action. Any that is not legal raises `Refusal`, and changes nothing."""
        # NumPy's strings and enums are equal to an action, but cannot be saved.
        spelled = next((each for each in self.legal(seat) if each == action), action)
        self._take(Input(self._seat(seat), spelled))

    def timeout(self) -> None:
        """Let the clock run out on whoever is being waited for, where the rules have a clock."""
        self._take(Input("table", "timeout"))

    def view(self, seat: int | None = None) -> V:
        """What a seat knows, as a `KitchenView` or a `ChickenView`. With no seat, what a watcher knows."""
        return cast(V, self._match.rules.view(self._match.state, None if seat is None else self._seat(seat)))

    def events(self, seat: int | None = None) -> list[Event]:
        """All that a seat, or a watcher, has seen happen."""
        return seen_by(self._match.events, () if seat is None else (self._seat(seat),))

    def __repr__(self) -> str:
        return f"<Game of {self.name} for {self.players}, {'over' if self.outcome else 'under way'}>"

    def _seat(self, seat: int) -> int:
        """NumPy's integers and `True` are equal to a seat, but a record can only hold the plain number."""
        return self._match.checked(index(seat) if isinstance(seat, SupportsIndex) else seat)

    def _begin(self, match: Match[object], seed: int | None) -> None:
        self._match, self._rng = match, Random(None if seed is None else index(seed))
        match.settle(self._draw)

    def _take(self, entry: Input) -> None:
        self._match.apply(entry)
        self._match.settle(self._draw)

    def _draw(self, chance: Chance) -> Drawn:
        return self._rng.choice(chance.options)


def with_variant_read(settings: JsonObject) -> JsonObject:
    """A program may give a variant as its file's path. A device or a record never may."""
    path = settings.get("variant")
    return (
        settings | {"variant": catalog.load_variant(path)} if isinstance(path, str | PathLike) else settings
    )


def record_file(record: msgspec.Struct) -> bytes:
    """What to write, unless Cluck could not open it again."""
    data = msgspec.json.encode(record) + b"\n"
    if len(data) > MOST_BYTES:
        raise BadInput(f"This game is too long to save: a record holds at most {MOST_BYTES // 1024:,} KB.")
    return data
