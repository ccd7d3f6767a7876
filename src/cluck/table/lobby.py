"""Who sits where, and what they will play. It lasts from one game to the next."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from cluck.engine.errors import Refusal
from cluck.engine.match import Match, read_settings
from cluck.engine.pawns import PAWNS, Pawn
from cluck.engine.record import Player
from cluck.engine.rules import JsonObject, Seat
from cluck.engine.spec import GameSpec
from cluck.protocol import MAX_NAME, DeviceId
from cluck.table.names import clean_name, go_by_the_same_name
from cluck.table.saved import PROGRAM, SavedTable, SeatState


class Lobby:
    def __init__(self, saved: SavedTable, games: Mapping[str, GameSpec[object]]) -> None:
        self.saved = saved
        self.games = games
        self.max_name = MAX_NAME

    @property
    def spec(self) -> GameSpec[object]:
        """Of the game that has been chosen."""
        return self.games[self.saved.game]

    # Seats

    def seat(self, number: Seat) -> SeatState:
        if number >= len(self.saved.seats):
            raise Refusal("no_such_seat")
        return self.saved.seats[number]

    def taken_seat(self, number: Seat) -> SeatState:
        """One that has been left or taken away cannot be had again: its card is still a secret."""
        if (seat := self.seat(number)).vacant:
            raise Refusal("no_such_seat")
        return seat

    def add(self, name: str, pawn: Pawn | None, device: DeviceId | None, bot: str | None) -> None:
        if len(self._taken()) >= (1 if self.saved.lesson else self.spec.rules.players[-1]):
            raise Refusal("table_full")
        self._add(name, pawn, device, bot)

    def add_bot(self, name: str | None) -> None:
        self.add("", None, None, self._known_bot(name or self.spec.default_bot))

    def change_bot(self, seat: SeatState, name: str) -> None:
        self._between_games()
        if seat.bot in (None, PROGRAM):
            raise Refusal("illegal")
        seat.bot = self._known_bot(name)

    def rename(self, seat: SeatState, name: str, pawn: Pawn) -> None:
        name = clean_name(name, self.max_name)
        others = [other for other in self._taken() if other is not seat]
        if any(other.pawn == pawn for other in others):
            raise Refusal("pawn_taken")
        if pawn != seat.pawn and self.saved.phase == "playing" and self._on_show(pawn):
            raise Refusal("pawn_taken")
        if any(go_by_the_same_name(Player(name, pawn), Player(other.name, other.pawn)) for other in others):
            raise Refusal("name_taken")
        seat.name, seat.pawn = name, pawn

    def close_up(self, kept: int = 0) -> None:
        """Take away the vacant seats, except among the first `kept`."""
        saved, moved = self.saved, self._staying(kept)
        if len(moved) < len(saved.seats):
            saved.seats = [saved.seats[old] for old in moved]
            for name in saved.settings:
                spec = self.games[name]
                saved.settings[name] = msgspec.to_builtins(spec.reseat(self._settings(spec), moved))

    def _taken(self) -> list[SeatState]:
        return [seat for seat in self.saved.seats if not seat.vacant]

    def _add(self, name: str, pawn: Pawn | None, device: DeviceId | None, bot: str | None) -> None:
        seat = SeatState("", pawn or self._free_pawn(for_bot=bool(bot)), device, bot)
        self.rename(seat, name, seat.pawn)
        self.saved.seats.append(seat)

    def _free_pawn(self, *, for_bot: bool) -> Pawn:
        taken = [Player(seat.name, seat.pawn) for seat in self._taken()]

        def drawbacks(pawn: Pawn) -> tuple[bool, bool, bool]:
            in_use = any(player.pawn == pawn for player in taken)
            namesake = any(go_by_the_same_name(Player("", pawn), player) for player in taken)
            return in_use, namesake, self._on_show(pawn)

        # Bots pick from the far end, and leave the first pawns to people.
        return min(PAWNS[::-1] if for_bot else PAWNS, key=drawbacks)

    def _on_show(self, pawn: Pawn) -> bool:
        """A seat that was left keeps its pawn until its game is cleared."""
        return any(seat.pawn == pawn for seat in self.saved.seats)

    def _staying(self, kept: int = 0) -> dict[Seat, Seat]:
        """The new number of each seat that is taken, or is among the first `kept`."""
        staying = [number for number, seat in enumerate(self.saved.seats) if number < kept or not seat.vacant]
        return {old: new for new, old in enumerate(staying)}

    def _known_bot(self, name: str) -> str:
        if name not in self.spec.bots:
            raise Refusal("unknown_bot")
        return name

    # The next game

    def choose(self, name: str, changes: JsonObject) -> None:
        spec = self._offered(name)
        kept = self.saved.settings.get(name, {})
        if "variant" in changes:
            kept = spec.apart_from_variant(kept)
        self._set(spec, read_settings(spec.rules, kept | changes))

    def choose_lesson(self, name: str) -> None:
        spec = self.games.get(name)
        if spec is None or spec.lesson is None:
            raise Refusal("unknown_game")
        self.saved.lesson = True
        self._set(spec, spec.lesson.settings)

    def ask_questions(self, on: bool) -> None:
        """A switch that is put back where it stood by itself follows the variant again."""
        self.saved.questions = None
        if self.saved.asks_questions != on:
            self.saved.questions = on

    def new_match(self, name: str | None) -> Match[object]:
        """A match of the chosen game, or of the one named, for whoever is seated."""
        spec = self.spec if name is None or name == self.saved.game else self._offered(name)
        self._between_games()
        if self.saved.lesson and spec.lesson and spec.lesson.opponent and len(self._taken()) == 1:
            self._add("", None, None, spec.default_bot)
        settings = spec.reseat(self._settings(spec), self._staying())
        players = [Player(seat.name, seat.pawn, self._same_strength(seat, spec)) for seat in self._taken()]
        match = Match(spec.rules, settings, players)
        # Nothing has changed up to here, so a refusal leaves the table as it was.
        self.close_up()
        self._set(spec, settings)
        return match

    def _between_games(self) -> None:
        if self.saved.phase == "playing":
            raise Refusal("game_under_way")

    def _offered(self, name: str) -> GameSpec[object]:
        self._between_games()
        if self.saved.lesson:
            raise Refusal("illegal")
        if name not in self.games or not self.games[name].for_company:
            raise Refusal("unknown_game")
        return self.games[name]

    def _settings(self, spec: GameSpec[object]) -> Struct:
        settings: Struct = read_settings(spec.rules, self.saved.settings.get(spec.name, {}))
        return settings

    def _set(self, spec: GameSpec[object], settings: Struct) -> None:
        for seat in self.saved.seats:
            seat.bot = self._same_strength(seat, spec)
        self.saved.game = spec.name
        self.saved.settings[spec.name] = msgspec.to_builtins(settings)

    def _same_strength(self, seat: SeatState, spec: GameSpec[object]) -> str | None:
        """A bot stays for the other game, as that game's bot of the same rank."""
        if seat.bot is None or seat.bot == PROGRAM or seat.bot in spec.bots:
            return seat.bot
        names = list(spec.bots)
        return names[min(list(self.spec.bots).index(seat.bot), len(names) - 1)]
