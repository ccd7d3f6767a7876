"""The workshop's report on a draft, whose figures sharpen level by level."""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from cluck.catalog import GAMES, MULTIPLAYER_GAMES
from cluck.engine.errors import pick_name
from cluck.engine.match import read_settings
from cluck.engine.rules import JsonObject
from cluck.engine.spec import GameSpec
from cluck.hosting.errors import RequestError
from cluck.hosting.shared_work import SharedWork
from cluck.lab.playtests.bot_games import (
    BotGames,
    LineUp,
    by_these_rules,
    line_ups_for,
    play_line_up,
    updated_timings,
)
from cluck.lab.playtests.real_game import RealGame
from cluck.lab.playtests.section import real_games_section
from cluck.lab.report.batches import DEFAULT_SEED, LAST_LEVEL, USUAL_PLAYERS, Totals
from cluck.lab.report.findings import Findings, report_of
from cluck.lab.report.html_file import stylesheet
from cluck.lab.report.page import for_workshop
from cluck.lab.report.timing import Timings, pooled
from cluck.lab.run import has_kernel
from cluck.locales import LANGUAGES, text
from cluck.routes.context import Context
from cluck.routes.route import File

RESULTS_KEPT = 256
"""Every level of a whole class's variants. The printed game's are used by every request, and so they stay."""

_shared_totals = SharedWork[Totals](RESULTS_KEPT)
_shared_bot_games = SharedWork[list[RealGame]](RESULTS_KEPT // 8)


class ReportRequest(Struct, forbid_unknown_fields=True):
    variant: JsonObject
    game: str = ""
    """It may be left out where the variant names its game."""
    lang: str = "en"
    level: Annotated[int, Meta(ge=0, le=LAST_LEVEL)] = 0
    players: int = USUAL_PLAYERS
    real: Annotated[list[RealGame], Meta(max_length=100)] = []
    timings: Timings = {}
    """As the last answer gave them, whatever its rules were."""


async def report(asked: ReportRequest, context: Context) -> object:
    language = pick_name(asked.lang, LANGUAGES, "a language")
    game = _game(asked)
    original = _original(game, context, asked.players, language)
    draft = _side(game, {"variant": asked.variant}, "report.your_variant", asked.players, language)

    draft = await _at_level(context, draft, 0)
    last_level = 0 if draft.rarely_finishes else LAST_LEVEL
    level = min(asked.level, last_level)
    sides = [await _at_level(context, draft, level)]
    if not draft.rarely_finishes and _rules_key(draft) != _rules_key(original):
        # The first look must not wait for anything else, so there the original has only its name.
        sides.append(await _at_level(context, original, level) if level else original)

    real = by_these_rules(draft, asked.real)
    bot_games: BotGames = {}
    if level:
        for line_up in line_ups_for(draft, real):
            bot_games[line_up] = await _bot_games(context, draft, line_up)
    drawn = await context.work(
        _draw, sides, real, bot_games, asked.timings, language, level == last_level, background=level > 0
    )
    return {**drawn, "level": asked.level, "last_level": last_level}


def report_css() -> File:
    return File(stylesheet().encode(), "text/css")


def _game(asked: ReportRequest) -> GameSpec[object]:
    name = asked.game or asked.variant.get("game")
    if not isinstance(name, str):
        raise RequestError("bad_request", "give a game, or a variant that names one")
    game = GAMES[pick_name(name, MULTIPLAYER_GAMES, "a game")]
    sizes = game.rules.players
    if asked.players not in sizes:
        raise RequestError("bad_request", f"players must be from {sizes[0]} to {sizes[-1]}")
    return game


def _side(
    game: GameSpec[object], given: JsonObject, name_key: str, players: int, language: str
) -> Findings[Any]:
    """With no games played yet. It goes by its title, if it has one."""
    settings = read_settings(game.rules, given)
    name = settings.rulebook.title.strip() or text(language, name_key)
    return Findings(game.name, name, settings, players)


def _original(game: GameSpec[object], context: Context, players: int, language: str) -> Findings[Any]:
    part = report_of(game)
    settings = part.original_settings(context.defaults.get(game.name, {}))
    original = _side(game, settings, part.original_name, players, language)
    printed = replace(_side(game, {}, "report.printed_game", players, language), is_original=True)
    return printed if _rules_key(original) == _rules_key(printed) else original


def _rules_key(side: Findings[Any]) -> bytes:
    """All that its games depend on, so that typing a title plays none of them again."""
    return msgspec.json.encode(msgspec.structs.replace(side.settings.rulebook, title="", credit=""))


async def _at_level(context: Context, side: Findings[Any], level: int) -> Findings[Any]:
    return replace(side, totals=await _totals(context, side, level))


async def _totals(context: Context, side: Findings[Any], level: int) -> Totals:
    """Those of every game up to this level."""
    key = _rules_key(side), side.players, level
    return await _shared_totals.get(key, partial(_play_level, context, side, level))


async def _play_level(context: Context, side: Findings[Any], level: int) -> Totals:
    """Each job is short, so that nobody waits long behind one."""
    playing = side.playing
    if level == 0:
        # The first look goes as one job, so that other people's jobs cannot come between its parts.
        return await context.work(playing.play, DEFAULT_SEED, *playing.first_look())
    totals = Counter(await _totals(context, side, level - 1))
    for batch in playing.round(level, has_kernel()):
        totals.update(await context.work(playing.play, DEFAULT_SEED, batch, background=True))
    return totals


async def _bot_games(context: Context, side: Findings[Any], line_up: LineUp) -> list[RealGame]:
    play = partial(context.work, play_line_up, side.playing, line_up, DEFAULT_SEED, background=True)
    return await _shared_bot_games.get((_rules_key(side), line_up), play)


def _draw(
    sides: list[Findings[Any]],
    real: list[RealGame],
    bot_games: BotGames,
    timings: Timings,
    language: str,
    final: bool,
) -> dict[str, object]:
    timings = updated_timings(timings, sides[0], real, bot_games)
    sides = [replace(side, timing=pooled(timings)) for side in sides]
    section = real_games_section(sides[0], real, bot_games, language, "h3")
    return for_workshop(sides, language, final, section) | {"timings": timings}
