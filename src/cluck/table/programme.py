"""The evening's programme: choosing a game, starting it, seeing it to its end, and the next one."""

from collections.abc import Mapping
from random import Random
from typing import Any

import msgspec

from cluck.core.errors import Refusal
from cluck.core.game import Game
from cluck.core.match import Match, read_settings
from cluck.core.pacing import Move
from cluck.core.record import Player, Record
from cluck.core.rules import Seat
from cluck.table.effects import Effects
from cluck.table.replay import ending
from cluck.table.row import Device, Place
from cluck.table.running import PROGRAM, Running
from cluck.table.seating import Seating
from cluck.wire import Act, DeviceId


class Programme:
    def __init__(self, seating: Seating, games: Mapping[str, Game], rng: Random) -> None:
        self.seating = seating
        self.row = seating.row
        self.games = games
        self.rng = rng
        self.now = 0.0
        self.running: Running | None = None
        """The game on show, whether under way or over."""
        self._began: Record | None = None
        self._stopping = False

    @property
    def game(self) -> Game:
        return self.games[self.row.game]

    @property
    def most_people(self) -> int:
        return 1 if self.row.lesson else self.game.rules.players[-1]

    def under_way(self) -> Running:
        if self.running is None or self.row.phase != "playing":
            raise Refusal("no_game")
        return self.running

    def restore(self, record: Record) -> None:
        self.running = Running(self.game, Match.replay(self.game.rules, record), self.seating, self.rng)

    # Between games

    def choose(self, name: str, changes: dict[str, Any]) -> None:
        game = self._offered(name)
        self._set(game, read_settings(game.rules, self.row.settings.get(name, {}) | changes))
        self._clear()

    def choose_lesson(self, name: str) -> None:
        game = self.games.get(name)
        if game is None or game.lesson is None:
            raise Refusal("unknown_game")
        self.row.lesson = True
        self._set(game, game.lesson.settings)

    def add_bot(self, name: str | None) -> None:
        self.seating.add("", None, self.most_people, None, self._known_bot(name or self.game.default_bot))

    def change_bot(self, seat: Seat, name: str) -> None:
        place = self.seating.place(seat)
        if self.row.phase == "playing":
            raise Refusal("game_under_way")
        if place.bot in (None, PROGRAM):
            raise Refusal("illegal")
        place.bot = self._known_bot(name)

    def start(self, name: str | None) -> None:
        row = self.row
        game = self.game if name in (None, row.game) else self._offered(name or "")
        if row.phase == "playing":
            raise Refusal("game_under_way")
        places = self.seating.taken()
        if row.lesson and game.lesson and game.lesson.opponent and len(places) == 1:
            self.seating.add("", None, 2, None, game.default_bot)
            places = self.seating.taken()
        settings = game.reseat(self._settings(game), self._staying())
        seats = [Player(place.name, place.pawn, self._same_strength(place, game)) for place in places]
        match = Match(game.rules, settings, seats)
        # Nothing has changed up to here, so a refusal leaves the table as it was.
        self._clear()
        self._set(game, settings)
        row.phase, row.number = "playing", row.number + 1
        self._began = match.record()
        self.running = Running(game, match, self.seating, self.rng)
        self.running.advance(self.now)
        self.running.deal()

    def stop(self) -> None:
        if self.running is None:
            raise Refusal("no_game")
        self._stopping = True

    def vacate(self, seats: list[Seat]) -> None:
        """Empty some seats. One that is in the game on show keeps its place until that game is cleared."""
        for seat in seats:
            place = self.row.seats[seat]
            place.device, place.bot, place.stand_in = None, None, "called"
            if self.running:
                self.running.bench.dismiss(seat)
                self.running.show()
        self._drop_vacant(len(self.running.match.seats) if self.running else 0)

    def _offered(self, name: str) -> Game:
        if self.row.phase == "playing":
            raise Refusal("game_under_way")
        if self.row.lesson:
            raise Refusal("illegal")
        if name not in self.games or not self.games[name].for_company:
            raise Refusal("unknown_game")
        return self.games[name]

    def _known_bot(self, name: str) -> str:
        if name not in self.game.bots:
            raise Refusal("unknown_bot")
        return name

    def _settings(self, game: Game) -> Any:
        return read_settings(game.rules, self.row.settings.get(game.name, {}))

    def _set(self, game: Game, settings: Any) -> None:
        for place in self.row.seats:
            place.bot = self._same_strength(place, game)
        self.row.game = game.name
        self.row.settings[game.name] = msgspec.to_builtins(settings)

    def _same_strength(self, place: Place, game: Game) -> str | None:
        """A bot stays for the other game, as that game's bot of the same rank."""
        if place.bot is None or place.bot == PROGRAM or place.bot in game.bots:
            return place.bot
        names = list(game.bots)
        return names[min(list(self.game.bots).index(place.bot), len(names) - 1)]

    def _staying(self, kept: int = 0) -> dict[Seat, Seat]:
        """The new number of each seat that is taken, or is among the first `kept`."""
        staying = [seat for seat, place in enumerate(self.row.seats) if seat < kept or not place.vacant]
        return {old: new for new, old in enumerate(staying)}

    def _drop_vacant(self, kept: int = 0) -> None:
        row, moved = self.row, self._staying(kept)
        if len(moved) < len(row.seats):
            row.seats = [row.seats[old] for old in moved]
            for name in row.settings:
                game = self.games[name]
                row.settings[name] = msgspec.to_builtins(game.reseat(self._settings(game), moved))

    def _clear(self) -> None:
        row = self.row
        self.running, row.phase, row.ending, row.paused = None, "lobby", None, False
        self._drop_vacant()
        for place in row.seats:
            place.stand_in = None

    # During a game

    def act(self, device: Device, command: Act) -> bool:
        """Take a move, and say whether it took its seat back from a stand-in."""
        place = self.seating.own_place(device, command.seat)
        number, _, moment = command.moment.partition(":")
        if self.running and (self.row.phase == "over" or number != str(self.row.number)):
            raise Refusal("late")
        running = self.under_way()
        if command.seat >= len(running.match.seats):
            raise Refusal("game_under_way")
        if running.held:
            raise Refusal("paused")
        running.pacing.act(Move(command.seat, command.action, moment, command.ms, (device.id, command.id)))
        stood_in, place.stand_in = place.stand_in is not None, None
        return stood_in

    def welcome_back(self, device: DeviceId) -> None:
        if self.running:
            for seat, place in enumerate(self.running.places):
                if place.device == device:
                    self.running.note_missed(seat)
                    self.running.show()
                    if place.stand_in == "away":
                        place.stand_in = None

    def settle(self, effects: Effects) -> bool:
        """Do all that is due, and say whether the row has changed."""
        running, row = self.running, self.row
        if running is None:
            return False
        changed = False
        if row.phase == "playing":
            if self._stopping:
                running.pacing.interrupt()
            else:
                changed = running.settle()
            # A game that has been won counts, even if the host cuts its last replay short.
            if running.match.outcome and (self._stopping or running.pacing.finished):
                row.phase, row.paused, row.ending = "over", False, ending(running.game, running.match)
                for seat in row.ending.outcome.winners:
                    row.seats[seat].wins += 1
                changed = effects.finished = True
        effects.began, self._began = self._began, None
        effects.inputs = running.match.inputs[running.stored :]
        if self._stopping:
            effects.send += running.answers
            self._stopping = False
            self._clear()
        return changed

    def report(self, effects: Effects, newcomers: set[DeviceId]) -> None:
        running = self.running
        if running is None:
            return
        effects.send += running.tell(set(self.seating.round_trips) if effects.began else newcomers)
        effects.send += running.answers
        running.answers.clear()
        if self.row.phase == "playing":
            effects.send += running.hints.give()
        running.stored = len(running.match.inputs)
        effects.studies, running.bench.studies = running.bench.studies, []
        effects.wake_at = running.due() if self.row.phase == "playing" else None
