"""What a join costs the server's loop, early in a game and late in a very long one."""

from random import Random
from statistics import median
from time import perf_counter
from typing import cast

from msgspec.json import encode

from cluck import protocol
from cluck.engine.rules import Action, split_action
from cluck.games.kitchen.cards import is_chicken
from cluck.games.kitchen.state import State
from cluck.table.virtual import VirtualTable

SHORT, LONG = 100, 12_000
JOINS = 200


def join_long_vs_short() -> float:
    tables = [_table_after(moves) for moves in (LONG, SHORT)]
    times = [[_join(table) for table in tables] for _ in range(JOINS)]
    return median(long / short for long, short in times)


def _join(table: VirtualTable) -> float:
    began = perf_counter()
    device, effects = table.table.connect("watcher", "person", table.now)
    for _, message in effects.send:
        encode(message)
    spent = perf_counter() - began
    table.table.disconnect(device.id, table.now)
    return spent


def _table_after(moves: int) -> VirtualTable:
    board = ["front_hall", *["kitchen"] * 59]
    table = VirtualTable("kitchen", {"board": board, "eggs_to_win": 10}, rng=Random(0))
    host = table.connect()
    for _ in range(4):
        table.command(host, protocol.Sit)
    table.command(host, protocol.Start)
    game = table.table.game
    assert game
    for _ in range(moves):
        state = cast(State, game.match.state)
        action = _stall(state, game.match.rules.legal(state, state.turn))
        table.command(host, protocol.Act, seat=state.turn, action=action, moment=game.moment)
    assert table.table.saved.phase == "playing"
    return table


def _stall(state: State, legal: tuple[Action, ...]) -> Action:
    """Nobody ever wins: whoever has an egg loses it again, by accusing someone who is no chicken."""
    if "redraw" in legal and is_chicken(state.hand(state.turn)):
        return "redraw"
    accusing = [action for action in legal if action.startswith("accuse")]
    wrong = [action for action in accusing if not is_chicken(state.hand(split_action(action)[1]))]
    return wrong[0] if wrong and state.players[state.turn].eggs else "pass" if accusing else legal[0]
