"""Bots play a variant at the sizes of table that people did, and are counted in just the same way."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from cluck.catalog import GAMES
from cluck.engine.record import Player
from cluck.lab.playtests.real_game import NotPlayed, RealGame, real_game, rules_key
from cluck.lab.playtests.summary import sum_up
from cluck.lab.report.batches import Playing
from cluck.lab.report.findings import Findings
from cluck.lab.report.timing import RealTiming, Timings, with_timing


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


def updated_timings(
    timings: Timings, side: Findings[Any], real: Sequence[RealGame], bot_games: BotGames
) -> Timings:
    """With what the games by this side's rules show of people's pace."""
    rules = rules_key(side.game, side.settings)
    people = sum_up(real) if real else None
    if people is None or not round(people.seconds_a_turn or 0, 3):
        return with_timing(timings, rules, None)
    by_bots = [game for games in bot_games.values() for game in games]
    by_the_clock = sum_up(by_bots).seconds_a_turn if by_bots else None
    bot_seconds = by_the_clock or side.analysis.assumed_seconds
    if not people.seconds_a_turn or not bot_seconds:
        # Until bots have played these rules, there is nothing to set people's pace against.
        return timings
    timing = RealTiming(round(people.seconds_a_turn, 3), people.timed_turns, bot_seconds)
    return with_timing(timings, rules, timing)
