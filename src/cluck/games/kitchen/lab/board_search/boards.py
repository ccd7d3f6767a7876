"""The boards that a search may try: ones that a person might have laid out with the variant's rooms."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import exp, log
from random import Random
from typing import NamedTuple

from cluck.engine.input.plain_data import BadKey
from cluck.engine.rules import JsonObject
from cluck.games.kitchen.board import FRONT_HALL, MAX_SPACES, MIN_SPACES, Board, RoomId
from cluck.games.kitchen.parts import ACCUSE, FullRule
from cluck.games.kitchen.parts.conditions import Condition, InRoom
from cluck.games.kitchen.rulebook import Rulebook
from cluck.games.kitchen.settings import Settings

EGGS = range(3, 11)
USUAL_SPACES = range(12, 33)

# The largest share of a board that one kind of room may have.
MOST_OF_A_ROOM = 0.4
MOST_OF_A_ROLL_AGAIN = 0.2

# Roughly how a game's length grows with each. It only steers the next guess, which is then measured.
EGGS_POWER = 1.6
SPACES_POWER = 0.7

DIFFERENT = 0.5
"""How far apart two designs must be for both to be offered."""


class Design(NamedTuple):
    board: Board
    eggs_to_win: int

    def settings(self, variant: JsonObject) -> Settings:
        return Settings(board=self.board, eggs_to_win=self.eggs_to_win, variant=variant)

    def differs_from(self, other: "Design") -> bool:
        """Enough to be told apart at a glance, by their rooms, size and eggs. Order alone is not."""
        rooms = sorted({*self.board, *other.board})
        by_rooms = sum(abs(self._share_of(room) - other._share_of(room)) for room in rooms)
        by_size = abs(log(len(self.board) / len(other.board)))
        by_eggs = 0.15 * min(abs(self.eggs_to_win - other.eggs_to_win), 2)
        return by_rooms + by_size + by_eggs >= DIFFERENT

    def _share_of(self, room: RoomId) -> float:
        return self.board.count(room) / len(self.board)


class Designer:
    """Keeps every room that the variant has on its board, made or changed. The others it may add.

    Its designs are None where they cannot be laid out well, or cannot be played.
    """

    def __init__(self, variant: JsonObject, rng: Random) -> None:
        book = Settings(variant=variant).rulebook
        self.start = Design(book.board, book.eggs_to_win)
        self._variant = variant
        self._rng = rng
        self._book = book
        self._rooms = {id: room for id, room in book.rooms.items() if id != FRONT_HALL}
        self._idle = set(self._rooms) - _rooms_that_matter(book)
        made_or_changed = {id for id in self._rooms if id not in book.unchanged}
        self._kept = made_or_changed | (set(book.board[1:]) - self._idle)

    def fresh(self) -> Design | None:
        weights = {}
        for room in self._rooms:
            if self._includes(room, chance=0.5):
                weights[room] = self._random_factor(0.5)
        return self._build(weights, self._rng.choice(USUAL_SPACES), self.start.eggs_to_win)

    def varied(self, parent: Design, longer: float, shake: float) -> Design | None:
        """One that should last `longer` times as long, with its mix of rooms shaken by so much."""
        counts = Counter(parent.board)
        weights = {}
        for room in self._rooms:
            chance = 1 - shake / 2 if counts[room] else shake / 2
            if self._includes(room, chance):
                weights[room] = max(1, counts[room]) * self._random_factor(shake)

        # Eggs take the coarse step, towards a house of the usual size, and spaces take the rest.
        start_eggs = self._book.start_eggs
        spaces = len(parent.board)
        eggs_to_gain = parent.eggs_to_win - start_eggs
        usual_spaces = clamp(spaces * self._random_factor(shake), USUAL_SPACES[0], USUAL_SPACES[-1])
        longer_by_eggs = longer * (spaces / usual_spaces) ** SPACES_POWER
        wanted_gain = max(1, round(eggs_to_gain * longer_by_eggs ** (1 / EGGS_POWER)))
        eggs = int(clamp(start_eggs + wanted_gain, EGGS[0], EGGS[-1]))
        longer_by_spaces = longer / ((eggs - start_eggs) / eggs_to_gain) ** EGGS_POWER
        return self._build(weights, round(spaces * longer_by_spaces ** (1 / SPACES_POWER)), eggs)

    def _includes(self, room: RoomId, chance: float) -> bool:
        return room in self._kept or self._rng.random() < chance

    def _random_factor(self, spread: float) -> float:
        return exp(self._rng.gauss(0, spread))

    def _build(self, weights: Mapping[RoomId, float], spaces: int, eggs: int) -> Design | None:
        counts = self._share_out(weights, spaces)
        board = None if counts is None else self._lay_out(counts)
        if board is None:
            return None
        design = Design(board, eggs)
        try:
            design.settings(self._variant)
        except BadKey:
            return None
        return design

    def _share_out(self, weights: Mapping[RoomId, float], spaces: int) -> Counter[RoomId] | None:
        """How many of each room, in proportion to their weights, by Sainte-Laguë's method."""
        counts = self._fewest(weights)
        spaces = min(max(spaces, MIN_SPACES, counts.total() + 1), MAX_SPACES)

        def claim(room: RoomId) -> float:
            weight = weights.get(room, 1) / (2 if room in self._idle else 1)
            return weight / (counts[room] + 0.5)

        while counts.total() < spaces - 1:
            may_grow = [room for room in counts if counts[room] + 1 <= self._largest_share(room) * spaces]
            if not may_grow:
                return None
            counts[max(may_grow, key=claim)] += 1
        return counts

    def _largest_share(self, room: RoomId) -> float:
        own_rules = [rule for rule in self._book.parts.at["land"][room] if rule.room]
        rolls_again = any(effect.do == "roll" for rule in own_rules for effect in rule.effects)
        return MOST_OF_A_ROLL_AGAIN if rolls_again else MOST_OF_A_ROOM

    def _fewest(self, rooms: Iterable[RoomId]) -> Counter[RoomId]:
        """One of each, and somewhere for each of their rules to pick a player from, or to send one to."""
        counts = Counter(dict.fromkeys(rooms, 1))
        for holder in ("", FRONT_HALL, *counts):
            for rule in self._book.parts.rules.values():
                if rule.room != holder or rule.id == ACCUSE:
                    continue
                for room in _rooms_named(_destinations(rule)):
                    if room != FRONT_HALL:
                        counts[room] = max(counts[room], 2 if room == holder else 1)
        return counts

    def _lay_out(self, counts: Counter[RoomId]) -> Board | None:
        """Each kind of room goes right round the house, and never stands beside itself."""
        places = []
        for room, count in counts.items():
            offset = self._rng.random()
            places += [((copy + offset) / count, room) for copy in range(count)]
        waiting = [room for _, room in sorted(places)]
        board = [FRONT_HALL]
        while waiting:
            following = next((room for room in waiting if room != board[-1]), None)
            if following is None:
                return None
            waiting.remove(following)
            board.append(following)
        return tuple(board)


def clamp(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


def _rooms_that_matter(book: Rulebook) -> set[RoomId]:
    """Those that hold a rule or a token, or that a rule asks about."""
    rooms = {room for token in book.tokens.values() for room in token.rooms}
    for rule in book.parts.rules.values():
        groups = [effect.group for effect in rule.effects + rule.otherwise]
        rooms.update(_rooms_named([rule.condition, rule.their_condition, *groups, *_destinations(rule)]))
        rooms.add(rule.room)
    return rooms.union(_rooms_named([book.parts.goal]))


def _destinations(rule: FullRule) -> list[Condition | None]:
    return [rule.pick, *(effect.place for effect in rule.effects + rule.otherwise)]


def _rooms_named(conditions: Iterable[Condition | None]) -> list[RoomId]:
    tests = [test for condition in conditions if condition for test in condition.tests]
    return [room for test in tests if isinstance(test, InRoom) for room in sorted(test.rooms)]
