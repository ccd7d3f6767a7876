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

SHORT_GAME_MOVES = 100
LONG_GAME_MOVES = 12_000
JOINS = 200


def join_long_vs_short() -> float:
    long_game = _table_after(LONG_GAME_MOVES)
    short_game = _table_after(SHORT_GAME_MOVES)
    return median(_join_seconds(long_game) / _join_seconds(short_game) for _ in range(JOINS))


def _join_seconds(table: VirtualTable) -> float:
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
    accusations = [action for action in legal if action.startswith("accuse")]
    if not accusations:
        return legal[0]
    if state.players[state.turn].eggs:
        for action in accusations:
            _, accused = split_action(action)
            if not is_chicken(state.hand(accused)):
                return action
    return "pass"
