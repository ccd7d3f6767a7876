"""Plays the games of a report's batches, and counts what happens in them.

Each `count_…` function plays one game, or one set of games, and returns what that cost in turns.
"""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import asdict

from cluck.engine.playtest import Tally
from cluck.engine.rules import Event, Seat
from cluck.games.kitchen.effects.changes import Eggs
from cluck.games.kitchen.events import Accused, Moved, Used
from cluck.games.kitchen.lab.baseline import Baseline
from cluck.games.kitchen.lab.report.subjects import WATCHED_BOT, milestones, room_source_id, source_id
from cluck.games.kitchen.lab.run import (
    TURN_LIMIT,
    WORTH_THE_KERNEL,
    KitchenRun,
    outcome_within,
    play_kitchen,
)
from cluck.games.kitchen.playtest import tally
from cluck.games.kitchen.rulebook import Rulebook
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.spec import GAME
from cluck.games.kitchen.state import State
from cluck.lab.report.batches import Batch, Totals
from cluck.lab.report.ratio import count_part, count_whole
from cluck.lab.simulation import simulate


def cost(turns: int, steps: int) -> int:
    """What a game takes from a batch. Where players roll again and again, one turn is the work of several."""
    return max(turns, steps // 6)


def count_table(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """The same bot is in every seat."""
    watcher = _EggWatcher(settings.rulebook, batch.players) if batch.bot == WATCHED_BOT else None
    bots = [GAME.bots[batch.bot]] * batch.players
    match = play_kitchen(settings, bots, seed, number, watch=watcher)
    turns = min(match.state.turns, TURN_LIMIT)
    outcome = outcome_within(match)
    winner = outcome.winners[0] if outcome else None

    totals["games", batch.bot] += 1
    totals["length", batch.bot, turns] += 1
    if winner is None:
        totals["unfinished", batch.bot] += 1
    else:
        totals["wins", batch.bot, winner] += 1
    if watcher:
        watcher.add_to(totals, winner)
    return cost(turns, len(match.inputs))


def count_in_kernel(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """As `count_table`, but hundreds of games at once, and unwatched."""
    bots = [batch.bot] * batch.players
    results = simulate(
        KitchenRun, bots, games=WORTH_THE_KERNEL, seed=seed + number, settings=asdict(settings)
    )
    lengths = [*results.lengths.items(), (TURN_LIMIT, results.unfinished)]
    for turns, games in lengths:
        totals["length", batch.bot, turns] += games
    totals["games", batch.bot] += results.games
    totals["unfinished", batch.bot] += results.unfinished
    for seat, share in enumerate(results.seat_share):
        totals["wins", batch.bot, seat] += round(share * results.games)
    return sum(turns * games for turns, games in lengths)


def count_skill(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """One bot takes each seat in turn among baseline players, with the same dice.

    If it plays no better and no worse than they do, it wins exactly once. Otherwise the deal was swayed.
    """
    players = batch.players
    wins = 0
    spent = 0
    for seat in range(players):
        bots = [GAME.bots[batch.bot] if other == seat else Baseline for other in range(players)]
        match = play_kitchen(settings, bots, seed, number)
        outcome = outcome_within(match)
        if outcome is None:
            totals["unfinished", "skill", players] += 1
        elif seat in outcome.winners:
            wins += 1
        _count_answers(totals, tally(match), seat, players)
        spent += cost(match.state.turns, len(match.inputs))
    totals["games", "skill", players] += players
    totals["wins", "skill", players] += wins
    totals["deals", "skill", players] += 1
    if wins != 1:
        totals["swayed", "skill", players] += 1
    return spent


def _count_answers(totals: Totals, game: Tally, seat: Seat, players: int) -> None:
    """How often the player in this seat said yes to each choice, at this size of table."""
    totals["own_turns", players] += sum(whose == seat for _, whose in game.turns)
    for (choice, whose), offered in game.offered.items():
        if whose == seat:
            name = ("answers", str(players), choice)
            count_whole(totals, name, offered)
            count_part(totals, name, "yes", game.taken[choice, seat], offered)


def count_eggs(totals: Totals, eggs_by_source: Mapping[str, int]) -> None:
    whole = sum(eggs_by_source.values())
    count_whole(totals, ("eggs",), whole)
    for source, part in eggs_by_source.items():
        count_part(totals, ("eggs",), source, part, whole)


class _EggWatcher:
    """Follows one game, to see where its eggs come from and who leads."""

    def __init__(self, book: Rulebook, players: int) -> None:
        self.board = book.board
        self.rules = book.parts.rules
        self.last_passed = book.board[0]
        self.milestones = milestones(book)
        self.held = [book.start_eggs] * players
        self.gained = Counter[str]()
        self.leaders: dict[int, Seat] = {}
        """Who was first to hold each number of eggs."""

    def __call__(self, state: State, events: tuple[Event, ...]) -> None:
        for event in events:
            if isinstance(event, Moved):
                self.last_passed = event.room
                way = 1 if event.steps > 0 else -1
                for eggs in event.changes:
                    room_passed = self.board[(event.start + way * eggs.after) % len(self.board)]
                    self._count(eggs, room_source_id(room_passed))
            elif isinstance(event, Used | Accused):
                source = source_id(self.rules[event.rule], self.last_passed)
                for change in event.changes:
                    if isinstance(change, Eggs):
                        self._count(change, source)

    def add_to(self, totals: Totals, winner: Seat | None) -> None:
        count_eggs(totals, self.gained)
        if winner is None:
            return
        totals["led",] += 1
        for eggs, leader in self.leaders.items():
            if leader != winner:
                totals["overtaken", eggs] += 1

    def _count(self, eggs: Eggs, source: str) -> None:
        self.held[eggs.seat] += eggs.n
        if eggs.n <= 0:
            return
        self.gained[source] += eggs.n
        for milestone in self.milestones:
            if self.held[eggs.seat] >= milestone:
                self.leaders.setdefault(milestone, eggs.seat)
