"""Bots play a variant at the tables that people did, and are counted in just the same way."""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from cluck.engine.record import Player
from cluck.lab.playtests.game import NotPlayed, RealGame, real_game
from cluck.lab.report.findings import Findings, GameSettings


class Table(NamedTuple):
    bot: str
    """It is in every seat."""
    players: int


Rehearsals = dict[Table, list[RealGame]]


def tables_for(side: Findings, games: list[RealGame]) -> list[Table]:
    sizes = sorted({len(game.seats) for game in games})
    return [Table(bot, players) for players in sizes for bot in side.styles]


def rehearse(kind: type[Findings], settings: GameSettings, table: Table, seed: int) -> list[RealGame]:
    """The games that ended, of those that a fraction of a second allows."""
    games, inputs = [], 0
    for number in count():
        record = kind("", settings).bots_game(table.bot, table.players, seed, number)
        with suppress(NotPlayed):
            games.append(real_game(kind.game, replace(record, seats=[Player()] * table.players)))
        if (inputs := inputs + len(record.inputs)) >= kind.rehearsal_inputs:
            break
    return games
