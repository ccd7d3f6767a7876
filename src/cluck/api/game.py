"""One game, played from Python."""

from collections import Counter
from collections.abc import Iterable
from operator import index
from os import PathLike
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, Self, SupportsIndex, TypeVar, cast, overload

import msgspec

from cluck import catalog
from cluck.api.arguments import game_of_view, new_match, seen_in_view, whole_number
from cluck.engine.errors import BadInput, Refusal, either, quote
from cluck.engine.match import Match
from cluck.engine.record import MOST_BYTES, Input, Player, parse_record
from cluck.engine.rules import Chance, Event, Outcome, View, seen_by
from cluck.engine.user_files import read_whole, write_whole
from cluck.games.chicken.view import ChickenView
from cluck.games.kitchen.view import KitchenView

if TYPE_CHECKING:
    import typing_extensions

    # The default lets a program annotate with a bare `Game`. Python itself has defaults only from 3.13.
    V = typing_extensions.TypeVar("V", covariant=True, default=KitchenView | ChickenView)
else:
    V = TypeVar("V", covariant=True)


Seen = TypeVar("Seen", bound=View)


class _Past(NamedTuple):
    """What happened before a copy was made. A match only ever adds to its lists, so copies share them."""

    earlier: "_Past | None"
    match: Match[object]
    inputs: int
    events: int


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
        stop_at_chance: bool = False,
        **settings: object,
    ): ...
    @overload
    def __init__(
        self: "Game[ChickenView]",
        name: Literal["chicken"],
        players: int = 2,
        *,
        seed: int | None = None,
        stop_at_chance: bool = False,
        **settings: object,
    ): ...
    @overload
    def __init__(
        self,
        name: str,
        players: int = 2,
        *,
        seed: int | None = None,
        stop_at_chance: bool = False,
        **settings: object,
    ): ...
    def __init__(
        self,
        name: str,
        players: int = 2,
        *,
        seed: int | None = None,
        stop_at_chance: bool = False,
        **settings: object,
    ) -> None:
        self._begin(new_match(name, players, settings), _dice(seed), stop_at_chance=stop_at_chance)

    @classmethod
    def load(cls, path: str | PathLike[str], *, seed: int | None = None) -> Self:
        """Open a record, finished or not. A damaged one raises `BadInput`, naming the move at fault."""
        game = cls.__new__(cls)
        game._begin(catalog.replay(parse_record(read_whole(Path(path), MOST_BYTES))), _dice(seed))
        return game

    @classmethod
    def from_view(cls, view: Seen, events: Iterable[Event], seed: int | None = None) -> "Game[Seen]":
        """A game that fits a seat's view and events, with the rest drawn evenly from what is possible.

        >>> game = Game("kitchen", seed=7)
        >>> guess = Game.from_view(game.view(0), game.events(0), seed=1)
        >>> guess.view(0) == game.view(0), guess.view(1) == game.view(1)
        (True, False)
        """
        spec = game_of_view(view)
        rules = spec.rules
        if rules.sample is None:
            raise BadInput(f"A game of {rules.name} cannot be made from a view.")
        heard = seen_in_view(spec, view, events)
        rng = _dice(seed)
        settings, players, state = rules.sample(view, heard, rng)
        match = Match(rules, settings, [Player()] * players)
        match.state = state
        match.events = heard
        game = cls.__new__(cls)
        game._begin(match, rng, recorded=False)
        return cast("Game[Seen]", game)

    def copy(self, seed: int | None = None) -> Self:
        """The same game, secrets and all, with dice of its own. It costs the same however long the game is.

        >>> game = Game("kitchen", seed=7)
        >>> twin = game.copy(seed=1)
        >>> twin.play(0, "roll")
        >>> len(game.events()), twin.events()[0].steps
        (0, 2)
        """
        match = self._match
        game = type(self).__new__(type(self))
        # One by one, since CPython is slower with an object whose `vars` have been asked for.
        for name, value in vars(self).items():
            setattr(game, name, value)
        game._match = match.branch()
        game._rng = _dice(seed)
        if match.inputs or match.events:
            game._past = _Past(self._past, match, len(match.inputs), len(match.events))
        return game

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record: the file that the page and `cluck replay` open. It holds every secret."""
        if not self._recorded:
            raise BadInput("A game made from a view cannot be saved: a record starts at the first deal.")
        write_whole(Path(path), record_file(self._whole().record()))

    @property
    def name(self) -> str:
        return self._match.rules.name

    @property
    def players(self) -> int:
        return len(self._match.seats)

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that may act now. In Chicken Chicken there are often several."""
        return self._waiting

    @property
    def outcome(self) -> Outcome | None:
        """Who won and why, once the game is over."""
        return None if self._waiting or self._chance else self._match.outcome

    def legal(self, seat: int) -> tuple[str, ...]:
        """The actions that a seat may play now."""
        return self._legal.get(self._seat(seat), ())

    def play(self, seat: int, action: str) -> None:
        """Play an action. Any that is not legal raises `Refusal`, and changes nothing."""
        match = self._match
        seat = self._seat(seat)
        legal = self._legal.get(seat, ())
        if action not in legal:
            refused = f"seat {seat} cannot play {quote(repr(action))} here"
            raise Refusal("illegal", f"{refused}: {self._what_is_due(seat)}")
        # NumPy's strings and enums are equal to an action, but cannot be saved.
        action = legal[legal.index(action)]
        match.accept(Input(seat, action), match.rules.act(match.state, seat, action))
        self._go_on()

    def timeout(self) -> None:
        """Let the clock run out on whoever is being waited for, where the rules have a clock."""
        self._match.apply(Input("table", "timeout"))
        self._go_on()

    @property
    def stop_at_chance(self) -> bool:
        """Whether the game waits for `draw` at each card, die and lot. It can be set at any time.

        >>> game = Game("kitchen", seed=7, variant={"dice": [4]})
        >>> game.stop_at_chance = True
        >>> game.play(0, "roll")
        >>> game.waiting, game.chances
        ((), {1: 0.25, 2: 0.25, 3: 0.25, 4: 0.25})
        >>> game.draw(2)
        >>> game.view().players[0].space
        2
        """
        return self._stop_at_chance

    @stop_at_chance.setter
    def stop_at_chance(self, stop: bool) -> None:
        self._stop_at_chance = bool(stop)
        self._go_on()

    @property
    def chances(self) -> dict[int | str, float]:
        """What can be drawn now, each with its probability. Empty unless the game has stopped at chance."""
        options = self._chance.options if self._chance else ()
        return {drawn: ways / len(options) for drawn, ways in Counter(options).items()}

    def draw(self, outcome: int | str | None = None) -> None:
        """Give the game one of its `chances`, or let its dice decide. Any other raises `Refusal`."""
        chance = self._chance
        if chance is None:
            raise Refusal("illegal", "the game has not stopped at chance")
        if outcome is None:
            self._roll(chance)
        else:
            # NumPy's numbers are equal to an option, but cannot be saved.
            spelled = next((each for each in chance.options if each == outcome), outcome)
            self._match.apply(Input("chance", spelled))
        self._go_on()

    def view(self, seat: int | None = None) -> V:
        """What a seat knows, as a `KitchenView` or a `ChickenView`. With no seat, what a watcher knows."""
        if seat is not None:
            seat = self._seat(seat)
        return cast(V, self._match.rules.view(self._match.state, seat))

    def events(self, seat: int | None = None) -> list[Event]:
        """All that a seat, or a watcher, has seen happen."""
        return seen_by(self._whole().events, () if seat is None else (self._seat(seat),))

    def __repr__(self) -> str:
        return f"<Game of {self.name} for {self.players}, {'over' if self.outcome else 'under way'}>"

    def __copy__(self) -> Self:
        """Python's own copy would share the position, so that a move in one was made in both."""
        return self.copy()

    def __getstate__(self) -> dict[str, object]:
        """A long line of copies would be too deep to pickle."""
        return vars(self) | {"_match": self._whole(), "_past": None}

    def _seat(self, seat: int) -> int:
        """NumPy's integers and `True` are equal to a seat, but a record can only hold the plain number."""
        if type(seat) is int and seat in self._seats:
            return seat
        return self._match.checked(index(seat) if isinstance(seat, SupportsIndex) else seat)

    def _what_is_due(self, seat: int) -> str:
        if legal := self._legal.get(seat, ()):
            return f"it can play {quote(either(legal), 300)}"
        if self._waiting:
            return f"the game is waiting for seat {either(map(str, self._waiting))}"
        if self._chance:
            return "the game has stopped at chance, and waits for draw()"
        return "the game is over" if self.outcome else "the game waits for timeout()"

    def _begin(
        self, match: Match[object], rng: Random, *, stop_at_chance: bool = False, recorded: bool = True
    ) -> None:
        self._match = match
        self._rng = rng
        self._recorded = recorded
        self._seats = tuple(range(len(match.seats)))
        self._past: _Past | None = None
        self.stop_at_chance = stop_at_chance

    def _go_on(self) -> None:
        """Draw what is due, and note who may do what: a play-out asks that several times a move."""
        match = self._match
        rules = match.rules
        while (chance := rules.chance(match.state)) and not self._stop_at_chance:
            self._roll(chance)
        legal = {}
        if chance is None:
            for seat in self._seats:
                if actions := rules.legal(match.state, seat):
                    legal[seat] = actions
        self._chance = chance
        self._legal = legal
        self._waiting = tuple(legal)

    def _roll(self, chance: Chance) -> None:
        match = self._match
        drawn = self._rng.choice(chance.options)
        match.accept(Input("chance", drawn), match.rules.draw(match.state, drawn))

    def _whole(self) -> Match[object]:
        """The match with all that happened before it was copied."""
        if self._past is None:
            return self._match
        parts = [_Past(self._past, self._match, len(self._match.inputs), len(self._match.events))]
        while earlier := parts[-1].earlier:
            parts.append(earlier)
        whole = self._match.branch()
        for part in reversed(parts):
            whole.inputs += part.match.inputs[: part.inputs]
            whole.events += part.match.events[: part.events]
        return whole


def _dice(seed: int | None) -> Random:
    if seed is None or type(seed) is int:
        return Random(seed)
    return Random(whole_number("seed", seed))


def record_file(record: msgspec.Struct) -> bytes:
    """A record's bytes. One that is too long for Cluck to open again is refused."""
    data = msgspec.json.encode(record) + b"\n"
    if len(data) > MOST_BYTES:
        raise BadInput(f"This game is too long to save: a record holds at most {MOST_BYTES // 1024:,} KB.")
    return data
