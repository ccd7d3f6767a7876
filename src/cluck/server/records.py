"""The routes for finished games: downloading a record, and stepping through one."""

from aiohttp import web

from cluck.core.record import NewerRecordError, RecordError, dump_record
from cluck.server.hall import HALL
from cluck.server.problem import Problem
from cluck.server.replays import replay_json
from cluck.server.tables import reply
from cluck.server.visitors import VISITORS
from cluck.server.worker import WORKER

routes = web.RouteTableDef()


@routes.get("/t/{code}/games/{number:[0-9]{1,9}}/record")
async def record(request: web.Request) -> web.Response:
    store, visitor = request.app[HALL].store, request.app[VISITORS].of(request)
    code = visitor.look_up(request.match_info["code"], lambda code: code if store.has_code(code) else None)
    number = int(request.match_info["number"])
    try:
        saved = store.game(code, number)
        if saved is None or not saved.finished:
            row = store.row(code)
            on = row is not None and (row.phase, row.number) == ("playing", number)
            raise Problem("game_under_way" if on else "unknown_record")
    except RecordError as error:
        raise Problem("damaged_table", str(error)) from None
    name = f"cluck-{code}-{number}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=dump_record(saved.record), content_type="application/json", headers=headers)


@routes.post("/api/replay")
async def replay(request: web.Request) -> web.Response:
    try:
        zipped = await request.app[WORKER].run(replay_json, await request.read())
    except NewerRecordError as error:
        raise Problem("newer_record", str(error)) from None
    except RecordError as error:
        return reply({"code": "bad_record", "message": str(error), "move": error.move}, 400)
    # Only the page asks for this, and every browser reads gzip.
    return web.Response(body=zipped, content_type="application/json", headers={"Content-Encoding": "gzip"})
