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

    def own_seat(self, device: DeviceId, number: Seat) -> SeatState:
        seat = self.seat(number)
        if seat.device != device:
            raise Refusal("not_your_seat")
        return seat

    def taken_seat(self, number: Seat) -> SeatState:
        """One that has been left or taken away cannot be had again: its secrets must stay hidden."""
        seat = self.seat(number)
        if seat.vacant:
            raise Refusal("no_such_seat")
        return seat

    @property
    def is_full(self) -> bool:
        most_players = 1 if self.saved.lesson else self.spec.rules.players[-1]
        return len(self._taken()) >= most_players

    def add(self, name: str, pawn: Pawn | None, device: DeviceId | None, bot: str | None) -> None:
        if self.is_full:
            raise Refusal("table_full")
        self._add(name, pawn, device, bot)

    def has_pawn(self, pawn: Pawn | None) -> bool:
        """Whether a seat has it. One that was left keeps its pawn until its game is cleared."""
        return any(seat.pawn == pawn for seat in self.saved.seats)

    def add_bot(self, name: str | None) -> None:
        self.add("", None, None, self._known_bot(name or self.spec.default_bot))

    def change_bot(self, seat: SeatState, name: str) -> None:
        self._require_between_games()
        if seat.bot in (None, PROGRAM):
            raise Refusal("illegal")
        seat.bot = self._known_bot(name)

    def rename(self, seat: SeatState, name: str, pawn: Pawn) -> None:
        name = clean_name(name, self.max_name)
        others = [other for other in self._taken() if other is not seat]
        if any(other.pawn == pawn for other in others):
            raise Refusal("pawn_taken")
        if pawn != seat.pawn and self.saved.phase == "playing" and self.has_pawn(pawn):
            raise Refusal("pawn_taken")
        for other in others:
            if go_by_the_same_name(Player(name, pawn), Player(other.name, other.pawn)):
                raise Refusal("name_taken")
        seat.name = name
        seat.pawn = pawn

    def remove_vacant_seats(self, keep_first: int = 0) -> None:
        """The others move up. `keep_first` is how many are in a game, and so must keep their numbers."""
        saved = self.saved
        new_numbers = self._new_numbers(keep_first)
        if len(new_numbers) == len(saved.seats):
            return
        saved.seats = [saved.seats[old] for old in new_numbers]
        for name in saved.settings:
            spec = self.games[name]
            settings = spec.reseat(self._settings(spec), new_numbers)
            saved.settings[name] = msgspec.to_builtins(settings)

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
            return in_use, namesake, self.has_pawn(pawn)

        # Bots pick from the far end, and leave the first pawns to people.
        pawns = PAWNS[::-1] if for_bot else PAWNS
        return min(pawns, key=drawbacks)

    def _new_numbers(self, keep_first: int = 0) -> dict[Seat, Seat]:
        """By its old number, the new number of each seat that stays once the vacant ones have gone."""
        new_numbers: dict[Seat, Seat] = {}
        for old, seat in enumerate(self.saved.seats):
            if old < keep_first or not seat.vacant:
                new_numbers[old] = len(new_numbers)
        return new_numbers

    def _known_bot(self, name: str) -> str:
        if name not in self.spec.bots:
            raise Refusal("unknown_bot")
        return name

    # The next game

    def rules(self) -> JsonObject:
        """The chosen game's settings as they would be at an empty table: none of them names a seat here."""
        settings = self.spec.reseat(self._settings(self.spec), {})
        rules: JsonObject = msgspec.to_builtins(settings)
        return rules

    def choose(self, name: str, changes: JsonObject) -> None:
        spec = self._offered(name)
        kept = self.saved.settings.get(name, {})
        if "variant" in changes:
            kept = spec.apart_from_variant(kept)
        self._keep_choice(spec, read_settings(spec.rules, kept | changes))

    def choose_lesson(self, name: str) -> None:
        spec = self.games.get(name)
        if spec is None or spec.lesson is None:
            raise Refusal("unknown_game")
        self.saved.lesson = True
        self._keep_choice(spec, spec.lesson.settings)

    def ask_questions(self, on: bool) -> None:
        """A host who picks what the variant gives anyway leaves it to the next variant too."""
        self.saved.questions = None
        if self.saved.asks_questions != on:
            self.saved.questions = on

    def new_match(self, name: str | None) -> Match[object]:
        """A match of the chosen game, or of the one named, for whoever is seated."""
        spec = self.spec
        if name is not None and name != self.saved.game:
            spec = self._offered(name)
        self._require_between_games()
        lesson = spec.lesson if self.saved.lesson else None
        if lesson and lesson.opponent and len(self._taken()) == 1:
            self._add("", None, None, spec.default_bot)
        settings = spec.reseat(self._settings(spec), self._new_numbers())
        players = [Player(seat.name, seat.pawn, self._bot_of_same_rank(seat, spec)) for seat in self._taken()]
        match = Match(spec.rules, settings, players)
        # Nothing has changed up to here, so a refusal leaves the table as it was.
        self.remove_vacant_seats()
        self._keep_choice(spec, settings)
        return match

    def _require_between_games(self) -> None:
        if self.saved.phase == "playing":
            raise Refusal("game_under_way")

    def _offered(self, name: str) -> GameSpec[object]:
        self._require_between_games()
        if self.saved.lesson:
            raise Refusal("illegal")
        if name not in self.games or not self.games[name].multiplayer:
            raise Refusal("unknown_game")
        return self.games[name]

    def _settings(self, spec: GameSpec[object]) -> Struct:
        settings: Struct = read_settings(spec.rules, self.saved.settings.get(spec.name, {}))
        return settings

    def _keep_choice(self, spec: GameSpec[object], settings: Struct) -> None:
        for seat in self.saved.seats:
            seat.bot = self._bot_of_same_rank(seat, spec)
        self.saved.game = spec.name
        self.saved.settings[spec.name] = msgspec.to_builtins(settings)

    def _bot_of_same_rank(self, seat: SeatState, spec: GameSpec[object]) -> str | None:
        """A bot stays for another game, as that game's bot of the same rank."""
        if seat.bot is None or seat.bot == PROGRAM or seat.bot in spec.bots:
            return seat.bot
        rank = list(self.spec.bots).index(seat.bot)
        names = list(spec.bots)
        return names[min(rank, len(names) - 1)]
