"""The routes for finished games: downloading a record, and stepping through one."""

from aiohttp import web

from cluck.core.record import NewerRecordError, RecordError, dump_record
from cluck.server.errors import RequestError
from cluck.server.live.registry import REGISTRY
from cluck.server.replays import replay_json
from cluck.server.routes.bodies import reply
from cluck.server.routes.callers import quota_of
from cluck.server.worker import WORKER

routes = web.RouteTableDef()


@routes.get("/t/{code}/games/{number:[0-9]{1,9}}/record")
async def record(request: web.Request) -> web.Response:
    store, quota = request.app[REGISTRY].store, quota_of(request)
    code = quota.look_up(request.match_info["code"], lambda code: code if store.has_code(code) else None)
    number = int(request.match_info["number"])
    try:
        saved = store.game(code, number)
        if saved is None or not saved.finished:
            table = store.table(code)
            on = table is not None and (table.phase, table.number) == ("playing", number)
            raise RequestError("game_under_way" if on else "unknown_record")
    except RecordError as error:
        raise RequestError("damaged_table", str(error)) from None
    name = f"cluck-{code}-{number}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return web.Response(body=dump_record(saved.record), content_type="application/json", headers=headers)


@routes.post("/api/replay")
async def replay(request: web.Request) -> web.Response:
    try:
        zipped = await request.app[WORKER].run(replay_json, await request.read(), owner=quota_of(request))
    except NewerRecordError as error:
        raise RequestError("newer_record", str(error)) from None
    except RecordError as error:
        return reply({"code": "bad_record", "message": str(error), "move": error.move}, 400)
    # Only the page asks for this, and every browser reads gzip.
    return web.Response(body=zipped, content_type="application/json", headers={"Content-Encoding": "gzip"})
