"""Plays one batch of a report's games, and counts what happens in them."""

from collections import Counter
from itertools import count

from cluck.core.rules import Event, Seat
from cluck.games.kitchen.events import Accused, Moved, Showed
from cluck.games.kitchen.game import GAME
from cluck.games.kitchen.state import Settings, State
from cluck.lab.report.plan import USUAL, Batch, Tally, cost
from cluck.lab.report.twins import play_twins
from cluck.lab.runner import TURN_LIMIT, play_kitchen
from cluck.lab.simulation import WORTH_THE_KERNEL, simulate

DRAG_TURNS = 100
EGG_SOURCES = ("front_hall", "bathroom", "accusation")


def play(settings: Settings, seed: int, batch: Batch) -> Tally:
    tally: Tally = Counter()
    game = {"table": _table, "kernel": _kernel, "luck": _luck, "twins": play_twins}[batch.kind]
    seed, numbers, turns = batch.seed(seed), count(), 0
    while turns < batch.turns:
        turns += game(tally, settings, batch, seed, next(numbers))
    return tally


def milestones(settings: Settings) -> tuple[int, int]:
    """The first player to hold this many eggs is called the leader: halfway, and one short of winning."""
    return settings.eggs_to_win // 2, settings.eggs_to_win - 1


def _table(tally: Tally, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """Everyone plays in the same style."""
    watcher = _Watcher(settings) if batch.bot == USUAL else None
    match = play_kitchen(settings, [GAME.bots[batch.bot]] * batch.players, seed, number, watch=watcher)
    turns = min(match.state.turns, TURN_LIMIT)
    winner = match.outcome.winners[0] if match.outcome else None
    _count_games(tally, batch, turns, 1)
    if winner is None:
        tally["unfinished", batch.bot, batch.players] += 1
    else:
        tally["wins", batch.bot, batch.players, winner] += 1
    if watcher:
        watcher.add_to(tally, batch.players, winner)
    return cost(turns, len(match.inputs))


def _kernel(tally: Tally, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """As `_table`, but hundreds of games at once, and unwatched."""
    bots = [batch.bot] * batch.players
    results = simulate("kitchen", bots, games=WORTH_THE_KERNEL, seed=seed + number, settings=settings)
    lengths = [*results.lengths.items(), (TURN_LIMIT, results.unfinished)]
    for turns, games in lengths:
        _count_games(tally, batch, turns, games)
    tally["unfinished", batch.bot, batch.players] += results.unfinished
    for seat, won in enumerate(results.seat_share):
        tally["wins", batch.bot, batch.players, seat] += round(won * results.games)
    return sum(turns * games for turns, games in lengths)


def _count_games(tally: Tally, batch: Batch, turns: int, games: int) -> None:
    table = (batch.bot, batch.players)
    tally["games", *table] += games
    tally["turns", *table] += games * turns
    tally["squares", *table] += games * turns * turns
    tally["drags", *table] += games * (turns > DRAG_TURNS)


def _luck(tally: Tally, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """One bot against random ones, in each seat in turn."""
    seat = (seed + number) % batch.players
    bots = [GAME.bots[batch.bot if other == seat else "random"] for other in range(batch.players)]
    match = play_kitchen(settings, bots, seed, number)
    tally["games", "luck", batch.bot, batch.players] += 1
    if match.outcome:
        tally["wins", "luck", batch.bot, batch.players] += seat in match.outcome.winners
    else:
        tally["unfinished", "luck", batch.bot, batch.players] += 1
    return cost(match.state.turns, len(match.inputs))


class _Watcher:
    def __init__(self, settings: Settings) -> None:
        self.milestones = milestones(settings)
        self.eggs = dict.fromkeys(EGG_SOURCES, 0)
        self.landings = dict.fromkeys(map(str, range(len(settings.board))), 0)
        self.leaders: dict[int, Seat] = {}

    def __call__(self, state: State, events: tuple[Event, ...]) -> None:
        match events[0] if events else None:
            case Moved(seat=seat, egg=egg, end=end):
                # A winning move is cut short at the Front Hall, which says nothing about the board.
                self.landings[str(end)] += state.phase != "over"
                if egg:
                    self._gained(state, seat, "front_hall")
            case Showed(seat=seat):
                self._gained(state, seat, "bathroom")
            case Accused(by=seat, chicken=True):
                self._gained(state, seat, "accusation")

    def _gained(self, state: State, seat: Seat, source: str) -> None:
        self.eggs[source] += 1
        self.leaders.setdefault(state.players[seat].eggs, seat)

    def add_to(self, tally: Tally, players: int, winner: Seat | None) -> None:
        count_parts(tally, ("eggs", players), self.eggs)
        count_parts(tally, ("spaces", 0), self.landings)
        if winner is not None:
            tally["led", players] += 1
            for eggs in self.milestones:
                tally["overtaken", players, eggs] += self.leaders[eggs] != winner


def count_parts(tally: Tally, name: tuple[str, int], parts: dict[str, int]) -> None:
    """The eggs of one game are not independent, so their shares need totals game by game."""
    whole = sum(parts.values())
    tally[*name, "games"] += 1
    tally[*name, "whole"] += whole
    tally[*name, "whole²"] += whole * whole
    for key, part in parts.items():
        tally[*name, key, "part"] += part
        tally[*name, key, "part²"] += part * part
        tally[*name, key, "product"] += part * whole
