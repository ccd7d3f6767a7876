"""The boards that a search may try: ones that a person might have laid out with the variant's rooms."""

from collections import Counter
from collections.abc import Mapping
from math import exp, log
from random import Random
from typing import NamedTuple

from cluck.engine.input.plain_data import BadKey
from cluck.engine.rules import JsonObject
from cluck.games.kitchen.board import FRONT_HALL, MAX_SPACES, MIN_SPACES, Board, RoomId
from cluck.games.kitchen.settings import Settings

EGGS = range(3, 11)
USUAL_SPACES = range(12, 33)
MOST_OF_A_ROOM, MOST_OF_A_ROLL = 0.4, 0.2
"""As shares of a board."""
EGGS_POWER, SPACES_POWER = 1.6, 0.7
"""Roughly how a game's length grows with each. It only steers the next guess, which is then measured."""
DIFFERENT = 0.5


class Design(NamedTuple):
    board: Board
    eggs_to_win: int

    def settings(self, variant: JsonObject) -> Settings:
        return Settings(board=self.board, eggs_to_win=self.eggs_to_win, variant=variant)

    def differs_from(self, other: "Design") -> bool:
        """Enough to be told apart at a glance, by their rooms, size and eggs. Order alone is not."""
        ours, theirs = len(self.board), len(other.board)
        rooms = sorted({*self.board, *other.board})
        mix = sum(abs(self.board.count(id) / ours - other.board.count(id) / theirs) for id in rooms)
        eggs = 0.15 * min(abs(self.eggs_to_win - other.eggs_to_win), 2)
        return mix + abs(log(ours / theirs)) + eggs >= DIFFERENT


class Designer:
    """Keeps every room that the variant has on its board, made or changed. The others it may add."""

    def __init__(self, variant: JsonObject, rng: Random) -> None:
        self._variant, self._rng = variant, rng
        self._book = book = Settings(variant=variant).rulebook
        self.start = Design(book.board, book.eggs_to_win)
        rooms = {id: room for id, room in book.rooms.items() if id != FRONT_HALL}
        self._plain = {id for id, r in rooms.items() if not (r.start or r.land or r.exposed or r.pass_eggs)}
        self._kept = {id for id in rooms if id not in book.unchanged} | (set(book.board[1:]) - self._plain)
        self._most = {
            id: MOST_OF_A_ROLL if r.land.does("roll") else MOST_OF_A_ROOM for id, r in rooms.items()
        }

    def fresh(self) -> Design | None:
        weights = {id: exp(self._rng.gauss(0, 0.5)) for id in self._most if self._is_in(id, 0.5)}
        return self._build(weights, self._rng.choice(USUAL_SPACES), self.start.eggs_to_win)

    def varied(self, parent: Design, longer: float, shake: float) -> Design | None:
        """One that should last `longer` times as long, with its mix of rooms shaken by so much."""
        rng, counts = self._rng, Counter(parent.board)
        weights = {
            id: (counts[id] or 1) * exp(rng.gauss(0, shake))
            for id in self._most
            if self._is_in(id, 1 - shake / 2 if counts[id] else shake / 2)
        }
        spaces, needed = len(parent.board), parent.eggs_to_win - self._book.start_eggs
        # Eggs take the coarse step, towards a house of the usual size, and spaces take the rest.
        aim = min(max(spaces * exp(rng.gauss(0, shake)), USUAL_SPACES[0]), USUAL_SPACES[-1])
        wanted = needed * (longer * (spaces / aim) ** SPACES_POWER) ** (1 / EGGS_POWER)
        eggs = min(max(self._book.start_eggs + max(1, round(wanted)), EGGS[0]), EGGS[-1])
        left = longer / ((eggs - self._book.start_eggs) / needed) ** EGGS_POWER
        return self._build(weights, round(spaces * left ** (1 / SPACES_POWER)), eggs)

    def _is_in(self, room: RoomId, chance: float) -> bool:
        return room in self._kept or self._rng.random() < chance

    def _build(self, weights: Mapping[RoomId, float], spaces: int, eggs: int) -> Design | None:
        """None for one that cannot be laid out well, or cannot be played."""
        counts = self._fewest(weights)
        spaces = min(max(spaces, MIN_SPACES, counts.total() + 1), MAX_SPACES)
        weights = {id: weights.get(id, 1) / (2 if id in self._plain else 1) for id in counts}
        while counts.total() < spaces - 1:
            if not (open_to_more := [id for id in counts if counts[id] + 1 <= self._most[id] * spaces]):
                return None
            counts[max(open_to_more, key=lambda id: weights[id] / (counts[id] + 0.5))] += 1
        if not (board := self._spread(counts)):
            return None
        design = Design(board, eggs)
        try:
            design.settings(self._variant)
        except BadKey:
            return None
        return design

    def _fewest(self, rooms: Mapping[RoomId, float]) -> Counter[RoomId]:
        """One of each, and somewhere for each of their rules to pick a player from."""
        counts = Counter(dict.fromkeys(rooms, 1))
        for id in (FRONT_HALL, *rooms):
            for rule in (self._book.rooms[id].start, self._book.rooms[id].land):
                if rule.pick in self._most:
                    counts[rule.pick] = max(counts[rule.pick], 1 + (rule.pick == id))
        return counts

    def _spread(self, counts: Counter[RoomId]) -> Board | None:
        """Each kind of room goes right round the house, and never stands beside itself."""
        phases = {id: self._rng.random() for id in counts}
        places = [((k + phases[id]) / count, id) for id, count in counts.items() for k in range(count)]
        board, waiting = [FRONT_HALL], [id for _, id in sorted(places)]
        while waiting:
            if (room := next((id for id in waiting if id != board[-1]), None)) is None:
                return None
            waiting.remove(room)
            board.append(room)
        return tuple(board)
