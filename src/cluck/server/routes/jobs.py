"""Slow work that a request asks for."""

from collections.abc import Callable
from typing import TypeVar

from aiohttp import web

from cluck.server.routes.callers import quota_of
from cluck.server.worker import WORKER

T = TypeVar("T")


async def run_job(request: web.Request, call: Callable[..., T], *args: object) -> T:
    """In the worker, out of the share of the caller's address."""
    return await request.app[WORKER].run(call, *args, owner=quota_of(request))
