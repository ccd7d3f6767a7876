"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import count
from random import Random, SystemRandom

from aiohttp import web

from cluck.server import lab, pages, printing, records, sockets, tables
from cluck.server.clock import Clock
from cluck.server.guard import add_headers, guard
from cluck.server.hall import HALL, Hall
from cluck.server.options import OPTIONS, Options
from cluck.server.sockets import CONNECTIONS
from cluck.server.store import Store
from cluck.server.upkeep import SYNC_SECONDS
from cluck.server.visitors import VISITORS, Visitors
from cluck.server.worker import WORKER, Worker

SWEEP_SECONDS = 3600


def create_app(
    options: Options, *, clock: Clock | None = None, network: Clock | None = None, rng: Random | None = None
) -> web.Application:
    """Takes the data folder until the app is cleaned up, or raises `BadInput` to say why it cannot."""
    limits, network = options.limits, network or Clock()
    app = web.Application(middlewares=[guard], client_max_size=limits.upload_bytes)
    app[OPTIONS] = options
    app[WORKER] = Worker(limits.jobs, limits.job_seconds)
    app[HALL] = Hall(
        options, Store(options.data), app[WORKER], clock or Clock(), network, rng or SystemRandom()
    )
    app[VISITORS] = Visitors(limits, network)
    app[CONNECTIONS] = set()
    for module in (pages, tables, sockets, records, lab, printing):
        app.add_routes(module.routes)
    app.router.add_get("/healthz", _health, name="health")
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_send_everyone_away)
    app.cleanup_ctx.append(_lifetime)
    return app


def create_runner(app: web.Application) -> web.AppRunner:
    # Cancelling a handler whose client has gone takes its job out of the worker's queue.
    return web.AppRunner(
        app,
        access_log=None,
        auto_decompress=False,
        handler_cancellation=True,
        keepalive_timeout=30,
        shutdown_timeout=0.5,
    )


async def _health(request: web.Request) -> web.Response:
    return tables.reply({"ok": True})


async def _send_everyone_away(app: web.Application) -> None:
    """With no `bye`, pages treat it like any lost connection, and carry on when the server is back."""
    await app[HALL].turnstile.free()
    for room in list(app[HALL].rooms.values()):
        room.close()
    for connection in app[CONNECTIONS]:
        connection.close()


async def _lifetime(app: web.Application) -> AsyncIterator[None]:
    stopping = asyncio.Event()
    chores = asyncio.create_task(_do_chores(app[HALL], app[OPTIONS], stopping))
    yield
    # Not cancelled: a thread may be at work on the database.
    stopping.set()
    await chores
    await app[WORKER].close()
    app[HALL].store.close()


async def _do_chores(hall: Hall, options: Options, stopping: asyncio.Event) -> None:
    for tick in count():
        if tick % (SWEEP_SECONDS // SYNC_SECONDS) == 0:
            await hall.upkeep.sweep(options.keep_days, hall.rooms)
        hall.clear_idle()
        await hall.upkeep.tend()
        with suppress(TimeoutError):
            await asyncio.wait_for(stopping.wait(), SYNC_SECONDS)
            return
