"""The workshop's routes: reading a board file, and figures that sharpen level by level."""

from collections import Counter, OrderedDict
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from cluck.engine.errors import pick_name
from cluck.engine.match import read_settings
from cluck.engine.rules import JsonObject
from cluck.games.chicken.lab.report.findings import ChickenFindings
from cluck.games.kitchen.board import ROOMS, Board
from cluck.games.kitchen.board.file import BoardError, parse_board_file
from cluck.games.kitchen.lab.report.findings import KitchenFindings
from cluck.hosting.errors import RequestError
from cluck.lab.playtests.game import RealGame
from cluck.lab.playtests.rehearsal import Rehearsals, Table, rehearse, tables_for
from cluck.lab.playtests.section import add_real_games, by_these_rules
from cluck.lab.report.document import stylesheet
from cluck.lab.report.findings import DEFAULT_SEED, LAST_LEVEL, USUAL_PLAYERS, Findings, Totals
from cluck.lab.report.page import for_workshop
from cluck.lab.run import has_kernel
from cluck.locales import LANGUAGES, text
from cluck.routes.context import Context
from cluck.routes.route import File

FINDINGS: dict[str, type[Findings]] = {"kitchen": KitchenFindings, "chicken": ChickenFindings}
KEPT_TOTALS = 32
"""The printed game's are used by every request, and so they stay."""

_cache: OrderedDict[tuple[bytes, int, int], Totals] = OrderedDict()
_rehearsals: OrderedDict[tuple[bytes, Table], list[RealGame]] = OrderedDict()


class ReportRequest(Struct, forbid_unknown_fields=True):
    game: str = "kitchen"
    board: Board | None = None
    eggs_to_win: int | None = None
    bathroom_redraw: bool | None = None
    """These three, where given, replace what a variant of the Kitchen says."""
    variant: JsonObject | None = None
    lang: str = "en"
    level: Annotated[int, Meta(ge=0, le=LAST_LEVEL)] = 0
    players: int = USUAL_PLAYERS
    real: Annotated[list[RealGame], Meta(max_length=100)] = []


class BoardFile(Struct):
    data: bytes
    lang: str = "en"


def read_board(file: BoardFile) -> object:
    try:
        spaces, notes = parse_board_file(file.data, pick_name(file.lang, LANGUAGES, "a language"))
    except BoardError as error:
        raise RequestError("bad_board", str(error)) from None
    return {"spaces": spaces, "notes": notes}


async def report(asked: ReportRequest, context: Context) -> object:
    language = pick_name(asked.lang, LANGUAGES, "a language")
    own, usual = _compared(asked, context.defaults.get("kitchen", {}), language)
    own.totals = await _totals(context, own, 0)
    last = 0 if own.hardly_ends else LAST_LEVEL
    level = min(asked.level, last)
    own.totals = await _totals(context, own, level)
    sides = [own] if _rules(own) == _rules(usual) else [own, usual]
    if level:  # The first look must not wait for anything else.
        usual.totals = await _totals(context, usual, level)
    elif not last:
        sides = [own]
    real = by_these_rules(own, asked.real)
    bots = {table: await _rehearsal(context, own, table) for table in tables_for(own, real) if level}
    shown = await context.work(_draw, sides, real, bots, language, level == last)
    return {**shown, "level": asked.level, "last_level": last}


def _draw(
    sides: list[Findings], real: list[RealGame], bots: Rehearsals, language: str, final: bool
) -> dict[str, object]:
    add_real_games(sides, real, bots, language, "h3")
    return for_workshop(sides, language, final)


def report_css() -> File:
    return File(stylesheet().encode(), "text/css")


def _compared(asked: ReportRequest, defaults: JsonObject, language: str) -> tuple[Findings, Findings]:
    """What was asked for, and the printed rules with the same house rules, on the default board."""
    kind = FINDINGS[pick_name(asked.game, FINDINGS, "a game")]
    rules = kind.game.rules
    if asked.board is None and asked.variant is None:
        raise RequestError("bad_request", "give a board or a variant")
    if asked.players not in rules.players:
        raise RequestError("bad_request", f"players must be from {rules.players[0]} to {rules.players[-1]}")

    def side(name: str, **own: object) -> Findings:
        given = own | {"eggs_to_win": asked.eggs_to_win, "bathroom_redraw": asked.bathroom_redraw}
        settings = read_settings(rules, {key: it for key, it in given.items() if it is not None})
        return kind(settings.rulebook.title.strip() or text(language, name), settings, asked.players)

    name = "report.your_board" if asked.variant is None else "report.your_version"
    own = side(name, board=asked.board, variant=asked.variant)
    if kind is not KitchenFindings:
        return own, side("report.printed_game")
    default = read_settings(rules, defaults)
    # The board of a server's own variant may have rooms that the printed rules lack.
    return own, side(
        "report.default_board", board=default.board if set(default.board) <= set(ROOMS) else None
    )


def _rules(side: Findings) -> bytes:
    """All that its games depend on, so that typing a title plays none of them again."""
    return msgspec.json.encode(msgspec.structs.replace(side.settings.rulebook, title=""))


async def _rehearsal(context: Context, side: Findings, table: Table) -> list[RealGame]:
    key = _rules(side), table
    games = _rehearsals.pop(key, None)
    if games is None:
        games = await context.work(rehearse, type(side), side.settings, table, DEFAULT_SEED)
    _rehearsals[key] = games
    if len(_rehearsals) > KEPT_TOTALS:
        _rehearsals.popitem(last=False)
    return games


async def _totals(context: Context, side: Findings, level: int) -> Totals:
    """Every game up to this level. Each job is short, so that nobody waits long behind one."""
    key = _rules(side), side.players, level
    if key in _cache:
        _cache.move_to_end(key)
        return _cache[key]
    totals: Totals = Counter(await _totals(context, side, level - 1) if level else {})
    # The first look goes as one job, so that other people's jobs cannot come between its parts.
    jobs = [[batch] for batch in side.round(level, has_kernel())] if level else [[*side.first_look()]]
    for job in jobs:
        totals.update(await context.work(side.play, side.settings, DEFAULT_SEED, *job))
    _cache[key] = totals
    if len(_cache) > KEPT_TOTALS:
        _cache.popitem(last=False)
    return totals
