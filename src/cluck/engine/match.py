"""One game being played: the referee that checks each input, applies it and writes it down."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic

import msgspec
from msgspec import Struct

from cluck.engine.errors import Refusal, quote
from cluck.engine.input.plain_data import BadKey, convert
from cluck.engine.record import FORMAT, Input, NewerRecordError, Player, Record, RecordError, Times, fitting
from cluck.engine.rules import Chance, Drawn, Event, JsonObject, Outcome, Rules, Seat, State, Step


def read_settings(rules: Rules[State], given: JsonObject) -> Any:
    """A game's settings from plain data, with defaults for whatever is left out."""
    try:
        return convert(given, rules.settings)
    except BadKey as error:
        raise Refusal("bad_settings", str(error)) from None


def check_players(rules: Rules[State], players: int) -> None:
    if players in rules.players:
        return
    fewest = rules.players[0]
    most = rules.players[-1]
    message = f"{rules.name} is for {fewest} to {most} players, not {players}"
    raise Refusal("too_few_players" if players < fewest else "too_many_players", message)


class Match(Generic[State]):
    def __init__(self, rules: Rules[State], settings: Struct, seats: Sequence[Player]) -> None:
        check_players(rules, len(seats))
        self.rules = rules
        self.settings = settings
        self.seats = list(seats)
        self.state = rules.start(settings, len(seats))
        self.inputs: list[Input] = []
        self.events: list[Event] = []
        """Everything that has happened so far. Secrets are included."""
        self.times: Times | None = None
        """Those of the record that it was opened from. They are saved again unless it is played on."""

    @classmethod
    def replay(cls, rules: Rules[State], record: Record) -> "Match[State]":
        """The match at the end of a record, or a `RecordError` that names the impossible move."""
        while record.rules < rules.version and rules.earlier:
            rules = rules.earlier
        if record.rules != rules.version:
            error = NewerRecordError if record.rules > rules.version else RecordError
            raise error(
                f"This record has version {quote(record.rules)} of the rules, "
                f"and this Cluck has {rules.version}."
            )
        try:
            match = cls(rules, read_settings(rules, record.settings), record.seats)
        except Refusal as refusal:
            raise RecordError(f"This record's game cannot be set up: {refusal}.") from None
        match.times = record.times
        for move, entry in enumerate(record.inputs, 1):
            try:
                match.apply(entry)
            except Refusal as refusal:
                raise RecordError(f"Move {move} is impossible: {refusal}.", move) from None
        return match

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    def checked(self, seat: Seat) -> Seat:
        """The seat, or a `Refusal` if the game has none of that number."""
        if not isinstance(seat, int) or not 0 <= seat < len(self.seats):
            raise Refusal("no_such_seat", f"there is no seat {quote(repr(seat))}")
        return seat

    def apply(self, entry: Input) -> tuple[Event, ...]:
        """Take one input, or refuse it and change nothing."""
        return self.accept(entry, self._step(self.state, entry))

    def accept(self, entry: Input, step: Step[State]) -> tuple[Event, ...]:
        """Take an input that is known to be legal, with what the rules made of it."""
        self.state = step.state
        self.inputs.append(entry)
        self.events += step.events
        return step.events

    def settle(self, draw: Callable[[Chance], Drawn]) -> list[Event]:
        """Supply chance for as long as the game waits for it. `draw` must give one of the options."""
        events: list[Event] = []
        while chance := self.rules.chance(self.state):
            drawn = draw(chance)
            events += self.accept(Input("chance", drawn), self.rules.draw(self.state, drawn))
        return events

    def branch(self) -> "Match[State]":
        """A match that goes on from this position. Its inputs and events are only those still to come."""
        match: Match[State] = Match.__new__(Match)
        match.rules = self.rules
        match.settings = self.settings
        match.seats = self.seats
        match.state = self.state
        match.inputs = []
        match.events = []
        match.times = self.times
        return match

    def history(self) -> Iterator[tuple[Input, Step[State]]]:
        """Each input so far, with what came of it. Secrets are included."""
        state = self.rules.start(self.settings, len(self.seats))
        for entry in self.inputs:
            step = self._step(state, entry)
            state = step.state
            yield entry, step

    def record(self) -> Record:
        settings = msgspec.json.decode(msgspec.json.encode(self.settings))
        return Record(
            format=FORMAT,
            game=self.rules.name,
            rules=self.rules.version,
            settings=settings,
            seats=list(self.seats),
            inputs=list(self.inputs),
            times=fitting(self.times, self.inputs),
        )

    def _step(self, state: State, entry: Input) -> Step[State]:
        """What the rules make of an input, once it is found to be legal."""
        rules = self.rules
        by = entry.by
        what = entry.what
        for reaction in entry.reactions:
            self.checked(reaction.seat)
        if by == "chance":
            chance = rules.chance(state)
            if chance is None or what not in chance.options:
                raise Refusal("illegal", f"chance cannot give {quote(repr(what))} here")
            return rules.draw(state, what)
        if by == "table":
            if not isinstance(what, str) or what not in rules.calls(state):
                raise Refusal("illegal", f"the table cannot call {quote(repr(what))} here")
            return rules.call(state, what)
        if what not in rules.legal(state, self.checked(by)) or not isinstance(what, str):
            raise Refusal("illegal", f"seat {by} cannot play {quote(repr(what))} here")
        return rules.act(state, by, what)
