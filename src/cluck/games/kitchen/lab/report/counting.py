"""Plays batches of a report's games, and counts what happens in them."""

from msgspec.structs import asdict

from cluck.engine.rules import Event, Seat
from cluck.games.kitchen.effects.changes import Eggs
from cluck.games.kitchen.events import Accused, Moved, Used
from cluck.games.kitchen.lab.baseline import Baseline
from cluck.games.kitchen.lab.report.batches import WATCHED_BOT, cost
from cluck.games.kitchen.lab.report.paired_games import play_pairs
from cluck.games.kitchen.lab.report.subjects import ACCUSATION, egg_sources, milestones, source_id
from cluck.games.kitchen.lab.runner import (
    TURN_LIMIT,
    WORTH_THE_KERNEL,
    KitchenRun,
    outcome_within,
    play_kitchen,
)
from cluck.games.kitchen.rulebook import Rulebook
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.spec import GAME
from cluck.games.kitchen.state import State
from cluck.lab.report.findings import Batch, Totals
from cluck.lab.simulation import simulate


def play(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """One game of a batch, or one set of them. Returns what that cost, in turns."""
    kinds = {"table": _table, "kernel": _kernel, "luck": _duels, "skill": _duels}
    return kinds.get(batch.kind, play_pairs)(totals, settings, batch, seed, number)


def _table(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """The same bot is in every seat."""
    table = batch.bot, batch.players
    watcher = _Watcher(settings.rulebook, batch.players) if batch.bot == WATCHED_BOT else None
    match = play_kitchen(settings, [GAME.bots[batch.bot]] * batch.players, seed, number, watch=watcher)
    turns = min(match.state.turns, TURN_LIMIT)
    winner = outcome.winners[0] if (outcome := outcome_within(match)) else None
    totals["games", *table] += 1
    totals["length", *table, turns] += 1
    totals[("unfinished", *table) if winner is None else ("wins", *table, winner)] += 1
    if watcher:
        watcher.add_to(totals, batch.players, winner)
    return cost(turns, len(match.inputs))


def _kernel(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """As `_table`, but hundreds of games at once, and unwatched."""
    table, bots = (batch.bot, batch.players), [batch.bot] * batch.players
    results = simulate(
        KitchenRun, bots, games=WORTH_THE_KERNEL, seed=seed + number, settings=asdict(settings)
    )
    lengths = [*results.lengths.items(), (TURN_LIMIT, results.unfinished)]
    for turns, games in lengths:
        totals["length", *table, turns] += games
    totals["games", *table] += results.games
    totals["unfinished", *table] += results.unfinished
    for seat, won in enumerate(results.seat_share):
        totals["wins", *table, seat] += round(won * results.games)
    return sum(turns * games for turns, games in lengths)


def _duels(totals: Totals, settings: Settings, batch: Batch, seed: int, number: int) -> int:
    """One bot takes each seat in turn, with the same dice. If it plays as the others do, it wins once."""
    rival = Baseline if batch.kind == "skill" else GAME.bots["random"]
    table, spent = (batch.kind, batch.bot, batch.players), 0
    before = totals["wins", *table]
    for seat in range(batch.players):
        bots = [GAME.bots[batch.bot] if other == seat else rival for other in range(batch.players)]
        match = play_kitchen(settings, bots, seed, number)
        totals["games", *table] += 1
        if outcome := outcome_within(match):
            totals["wins", *table] += seat in outcome.winners
        else:
            totals["unfinished", *table] += 1
        spent += cost(match.state.turns, len(match.inputs))
    totals["sets", *table] += 1
    totals["swayed", *table] += totals["wins", *table] - before != 1
    return spent


class _Watcher:
    def __init__(self, book: Rulebook, players: int) -> None:
        self.book, self.milestones = book, milestones(book)
        self.held = [book.start_eggs] * players
        self.eggs = dict.fromkeys(egg_sources(book), 0)
        self.landings = dict.fromkeys(map(str, range(len(book.board))), 0)
        self.leaders: dict[int, Seat] = {}

    def __call__(self, state: State, events: tuple[Event, ...]) -> None:
        board = self.book.board
        for event in events:
            if isinstance(event, Moved):
                for eggs in event.changes:
                    self._count(eggs, source_id(board[(event.start + eggs.after) % len(board)]))
                # A winning move is cut short, which says nothing about the board.
                self.landings[str(event.end)] += self.held[event.seat] < self.book.eggs_to_win
            elif isinstance(event, Used | Accused):
                for change in event.changes:
                    if isinstance(change, Eggs):
                        self._count(change, source_id(event.room) if isinstance(event, Used) else ACCUSATION)

    def _count(self, eggs: Eggs, source: str) -> None:
        self.held[eggs.seat] += eggs.n
        if eggs.n > 0:
            self.eggs[source] += eggs.n
            for milestone in self.milestones:
                if self.held[eggs.seat] >= milestone:
                    self.leaders.setdefault(milestone, eggs.seat)

    def add_to(self, totals: Totals, players: int, winner: Seat | None) -> None:
        count_parts(totals, ("eggs", players), self.eggs)
        count_parts(totals, ("spaces", 0), self.landings)
        if winner is not None:
            totals["led", players] += 1
            for eggs in self.milestones:
                totals["overtaken", players, eggs] += self.leaders[eggs] != winner


def count_parts(totals: Totals, name: tuple[str, int], parts: dict[str, int]) -> None:
    """The eggs of one game are not independent, so their shares need totals game by game."""
    whole = sum(parts.values())
    totals[*name, "games"] += 1
    totals[*name, "whole"] += whole
    totals[*name, "whole²"] += whole * whole
    for key, part in parts.items():
        totals[*name, key, "part"] += part
        totals[*name, key, "part²"] += part * part
        totals[*name, key, "product"] += part * whole
