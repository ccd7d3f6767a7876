"""The board editor's routes: reading a board file, and figures that sharpen level by level."""

from collections import Counter, OrderedDict
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from cluck.core.errors import pick_name
from cluck.core.match import read_settings
from cluck.games.kitchen.board import Board
from cluck.games.kitchen.board_file import BoardError, parse_board_file
from cluck.games.kitchen.board_text import MAX_BYTES
from cluck.games.kitchen.game import RULES
from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.report.batches import DEFAULT_SEED, LAST_LEVEL, Totals, added_at
from cluck.lab.kitchen.report.counting import play
from cluck.lab.kitchen.report.page import for_editor
from cluck.lab.kitchen.runner import has_kernel
from cluck.lab.report.document import stylesheet
from cluck.locales import LANGUAGES
from cluck.server.options import OPTIONS
from cluck.server.routes.bodies import read_json, reply
from cluck.server.routes.callers import quota_of
from cluck.server.worker import WORKER

KEPT_TOTALS = 32
"""The default board's are used by every request, and so they stay."""

routes = web.RouteTableDef()
_cache: OrderedDict[tuple[Settings, int], Totals] = OrderedDict()


class ReportRequest(Struct, forbid_unknown_fields=True):
    board: Board
    eggs_to_win: int = Settings().eggs_to_win
    bathroom_redraw: bool = False
    lang: str = "en"
    level: Annotated[int, Meta(ge=0, le=LAST_LEVEL)] = 0


@routes.post("/api/board")
async def read_board(request: web.Request) -> web.Response:
    language = pick_name(request.query.get("lang", "en"), LANGUAGES, "a language")
    # One byte too many is enough for the reader to say, in its own words, that a file is too big.
    worker, data = request.app[WORKER], b""
    while len(data) <= MAX_BYTES and (more := await request.content.read(MAX_BYTES + 1 - len(data))):
        data += more
    try:
        spaces, notes = await worker.run(parse_board_file, data, language, owner=quota_of(request))
    except BoardError as error:
        return reply({"code": "bad_board", "message": str(error)}, 400)
    return reply({"spaces": spaces, "notes": notes})


@routes.post("/api/report")
async def report(request: web.Request) -> web.Response:
    asked = await read_json(request, ReportRequest)
    language = pick_name(asked.lang, LANGUAGES, "a language")
    house_rules = {"eggs_to_win": asked.eggs_to_win, "bathroom_redraw": asked.bathroom_redraw}
    default = read_settings(RULES, request.app[OPTIONS].settings.get("kitchen", {})).board
    boards = [read_settings(RULES, {"board": board, **house_rules}) for board in (asked.board, default)]
    totals = {settings: await _totals(request, settings, asked.level) for settings in boards}
    html = await request.app[WORKER].run(for_editor, totals, language, asked.level, owner=quota_of(request))
    response = reply({"html": html, "level": asked.level, "last_level": LAST_LEVEL})
    response.enable_compression()
    return response


@routes.get("/api/report.css")
async def report_css(request: web.Request) -> web.Response:
    return web.Response(text=stylesheet(), content_type="text/css")


async def _totals(request: web.Request, settings: Settings, level: int) -> Totals:
    """Every game up to this level. Each job is short, so that nobody waits long behind one."""
    if (settings, level) in _cache:
        _cache.move_to_end((settings, level))
        return _cache[settings, level]
    totals: Totals = Counter(await _totals(request, settings, level - 1) if level else {})
    batches, owner = list(added_at(level, settings, has_kernel())), quota_of(request)
    # The first look goes as one job, so that other people's jobs cannot come between its parts.
    for job in [[batch] for batch in batches] if level else [batches]:
        totals.update(await request.app[WORKER].run(play, settings, DEFAULT_SEED, *job, owner=owner))
    _cache[settings, level] = totals
    if len(_cache) > KEPT_TOTALS:
        _cache.popitem(last=False)
    return totals
