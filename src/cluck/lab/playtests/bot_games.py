"""Bots play a variant at the sizes of table that people did, and are counted in just the same way."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import msgspec

from cluck.catalog import GAMES
from cluck.engine.record import Player
from cluck.lab.playtests.real_game import NotPlayed, RealGame, real_game, rules_key
from cluck.lab.playtests.summary import sum_up
from cluck.lab.report.batches import Playing
from cluck.lab.report.findings import Findings, RealTiming


class LineUp(NamedTuple):
    bot: str
    """It is in every seat."""
    players: int


BotGames = dict[LineUp, list[RealGame]]


def by_these_rules(side: Findings[Any], games: Iterable[RealGame]) -> list[RealGame]:
    rules = rules_key(side.game, side.settings)
    return [game for game in games if game.rules == rules and len(game.seats) in side.game.rules.players]


def line_ups_for(side: Findings[Any], real: Sequence[RealGame]) -> list[LineUp]:
    sizes = sorted({len(game.seats) for game in real})
    return [LineUp(bot, players) for players in sizes for bot in side.playing.styles]


def play_line_up(playing: Playing[Any], line_up: LineUp, seed: int) -> list[RealGame]:
    """The games that ended, of those that a fraction of a second allows."""
    games = []
    number = 0
    inputs = 0
    while inputs < playing.inputs_per_style:
        record = playing.record_game(line_up.bot, line_up.players, seed, number)
        # Only people's turns and choices are counted, so the bots must pass for people.
        as_people = msgspec.structs.replace(record, seats=[Player()] * line_up.players)
        with suppress(NotPlayed):
            games.append(real_game(GAMES[record.game], as_people))
        number += 1
        inputs += len(record.inputs)
    return games


def with_real_timing(
    sides: Sequence[Findings[Any]], real: Sequence[RealGame], bot_games: BotGames
) -> list[Findings[Any]]:
    """The games are by the first side's rules. Both take their timing, or they would differ by that alone."""
    timing = _real_timing(sides[0], real, bot_games)
    return [replace(side, timing=timing) for side in sides]


def _real_timing(side: Findings[Any], real: Sequence[RealGame], bot_games: BotGames) -> RealTiming | None:
    if not real:
        return None
    people = sum_up(real)
    by_bots = [game for games in bot_games.values() for game in games]
    by_the_clock = sum_up(by_bots).seconds_a_turn if by_bots else None
    bot_seconds = by_the_clock or side.analysis.assumed_seconds
    if people.trusted_seconds is None or not bot_seconds:
        return None
    return RealTiming(people.trusted_seconds, people.timed_turns, bot_seconds)
