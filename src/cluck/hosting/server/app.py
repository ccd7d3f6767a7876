"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import count
from random import Random, SystemRandom

from aiohttp import web

from cluck.hosting.call_queue import CallQueue
from cluck.hosting.clock import Clock
from cluck.hosting.codes import new_token
from cluck.hosting.hosted_table import Services
from cluck.hosting.registry import TableRegistry
from cluck.hosting.server import websocket
from cluck.hosting.server.address_usage import Quotas
from cluck.hosting.server.http import (
    far_away,
    links,
    one_address,
    pages,
    password,
    photos,
    shared_routes,
    visitors,
)
from cluck.hosting.server.http.bodies import reply
from cluck.hosting.server.http.callers import FOR_VISITORS, QUOTAS
from cluck.hosting.server.http.middleware import add_headers, guard
from cluck.hosting.server.options import OPTIONS, REGISTRY, STORE, Options
from cluck.hosting.server.storage.maintenance import SYNC_SECONDS, Maintenance
from cluck.hosting.server.storage.sqlite_store import SqliteStore
from cluck.hosting.server.tunnel.sharing import SHARING, Sharing
from cluck.hosting.server.websocket import CONNECTIONS
from cluck.hosting.server.worker import WORKER, Worker
from cluck.hosting.studies import Studies

SWEEP_SECONDS = 3600
MAINTENANCE = web.AppKey("maintenance", Maintenance)


def create_app(
    options: Options, *, clock: Clock | None = None, network: Clock | None = None, rng: Random | None = None
) -> web.Application:
    """Takes the data folder until the app is cleaned up, or raises `BadInput` to say why it cannot."""
    limits = options.limits
    network = network or Clock()
    app = web.Application(middlewares=[guard], client_max_size=limits.upload_bytes)
    app[OPTIONS] = options
    app[WORKER] = Worker(limits.jobs, limits.job_seconds)
    store = SqliteStore(options.data)
    app[STORE] = store
    services = Services(limits, CallQueue(store), Studies(app[WORKER]), clock or Clock(), network)
    app[REGISTRY] = TableRegistry(services, store, options.settings, rng or SystemRandom())
    app[MAINTENANCE] = Maintenance(store, services.queue.paused)
    app[QUOTAS] = Quotas(limits, network)
    app[CONNECTIONS] = set()
    app[one_address.LUGGAGE] = {}
    app[password.LOGIN_SECRET] = new_token()
    app[photos.PLACES] = asyncio.Semaphore(photos.AT_ONCE)
    app[FOR_VISITORS] = False
    app[SHARING] = Sharing(
        app[REGISTRY], lambda: create_runner(_visitors_app(app)), every_table=options.share
    )
    for module in (pages, password, shared_routes, links, far_away, one_address, websocket, photos):
        app.add_routes(module.routes)
    app.add_routes(links.workshop_routes)
    app.router.add_get("/healthz", _health, name="health")
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_send_everyone_away)
    app.cleanup_ctx.append(_lifetime)
    return app


def _visitors_app(main: web.Application) -> web.Application:
    """What the tunnel leads to: the same tables, through far fewer routes."""
    limits = main[OPTIONS].limits
    app = web.Application(
        middlewares=[visitors.require_invitation, guard], client_max_size=limits.upload_bytes
    )
    app.update(main)
    app[FOR_VISITORS] = True
    app[QUOTAS] = Quotas(limits, main[REGISTRY].services.network)
    routes = [*pages.routes, *shared_routes.visitors_routes, *links.routes, *websocket.routes]
    app.add_routes(visitors.routes_behind_key(routes))
    app.on_response_prepare.append(add_headers)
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
    return reply({"ok": True})


async def _send_everyone_away(app: web.Application) -> None:
    await app[REGISTRY].close()
    for connection in app[CONNECTIONS]:
        connection.close()
    await app[SHARING].stop()


async def _lifetime(app: web.Application) -> AsyncIterator[None]:
    stopping = asyncio.Event()
    chores = asyncio.create_task(_do_chores(app, stopping))
    yield
    # Not cancelled: a thread may be at work on the database.
    stopping.set()
    await chores
    await app[MAINTENANCE].scrub()
    await app[WORKER].close()
    app[STORE].close()


async def _do_chores(app: web.Application, stopping: asyncio.Event) -> None:
    ticks_between_sweeps = SWEEP_SECONDS // SYNC_SECONDS
    for tick in count():
        if tick % ticks_between_sweeps == 0:
            await app[MAINTENANCE].sweep(app[OPTIONS].keep_days, app[REGISTRY].tables)
        app[REGISTRY].clear_idle()
        await app[MAINTENANCE].tend()
        with suppress(TimeoutError):
            await asyncio.wait_for(stopping.wait(), SYNC_SECONDS)
            return
