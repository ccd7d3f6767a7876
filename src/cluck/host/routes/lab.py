"""The board editor's routes: reading a board file, and figures that sharpen level by level."""

from collections import Counter, OrderedDict
from typing import Annotated

from msgspec import Meta, Struct

from cluck.core.errors import pick_name
from cluck.core.match import read_settings
from cluck.core.rules import JsonObject
from cluck.games.kitchen.board import ROOMS, Board
from cluck.games.kitchen.board_file import BoardError, parse_board_file
from cluck.games.kitchen.game import RULES
from cluck.games.kitchen.settings import Settings
from cluck.host.context import Context
from cluck.host.errors import RequestError
from cluck.host.route import File
from cluck.lab.kitchen.report.batches import DEFAULT_SEED, LAST_LEVEL, Totals, added_at
from cluck.lab.kitchen.report.counting import play
from cluck.lab.kitchen.report.page import for_editor
from cluck.lab.kitchen.runner import has_kernel
from cluck.lab.report.document import stylesheet
from cluck.locales import LANGUAGES

KEPT_TOTALS = 32
"""The default board's are used by every request, and so they stay."""

_cache: OrderedDict[tuple[Settings, int], Totals] = OrderedDict()


class ReportRequest(Struct, forbid_unknown_fields=True):
    board: Board | None = None
    eggs_to_win: int | None = None
    bathroom_redraw: bool | None = None
    """These three, where given, replace what the variant says."""
    variant: JsonObject | None = None
    lang: str = "en"
    level: Annotated[int, Meta(ge=0, le=LAST_LEVEL)] = 0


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
    boards = _compared(asked, read_settings(RULES, context.defaults.get("kitchen", {})))
    totals = {settings: await _totals(context, settings, asked.level) for settings in boards}
    html = await context.work(for_editor, totals, language, asked.level)
    return {"html": html, "level": asked.level, "last_level": LAST_LEVEL}


def report_css() -> File:
    return File(stylesheet().encode(), "text/css")


def _compared(asked: ReportRequest, default: Settings) -> tuple[Settings, Settings]:
    """What was asked for, and the printed rules on the default board, with the same house rules."""
    if asked.board is None and asked.variant is None:
        raise RequestError("bad_request", "give a board or a variant")

    def settings(**own: object) -> Settings:
        given = own | {"eggs_to_win": asked.eggs_to_win, "bathroom_redraw": asked.bathroom_redraw}
        chosen: Settings = read_settings(RULES, {key: it for key, it in given.items() if it is not None})
        return chosen

    # The board of a server's own variant may have rooms that the printed rules lack.
    usual = default.board if set(default.board) <= set(ROOMS) else None
    return settings(board=asked.board, variant=asked.variant), settings(board=usual)


async def _totals(context: Context, settings: Settings, level: int) -> Totals:
    """Every game up to this level. Each job is short, so that nobody waits long behind one."""
    if (settings, level) in _cache:
        _cache.move_to_end((settings, level))
        return _cache[settings, level]
    totals: Totals = Counter(await _totals(context, settings, level - 1) if level else {})
    batches = list(added_at(level, settings, has_kernel()))
    # The first look goes as one job, so that other people's jobs cannot come between its parts.
    for job in [[batch] for batch in batches] if level else [batches]:
        totals.update(await context.work(play, settings, DEFAULT_SEED, *job))
    _cache[settings, level] = totals
    if len(_cache) > KEPT_TOTALS:
        _cache.popitem(last=False)
    return totals
