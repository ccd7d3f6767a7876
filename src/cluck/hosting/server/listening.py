"""Answering the connections that come to a socket, on any system."""

import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from cluck.hosting.server.windows_loop import accepting


@asynccontextmanager
async def serving(runner: web.AppRunner, listener: socket.socket) -> AsyncIterator[None]:
    """Set the runner up, serve, and clean it up."""
    await runner.setup()
    async with AsyncExitStack() as running:
        running.push_async_callback(runner.cleanup)
        await accept_on(runner, listener, running)
        yield


async def accept_on(runner: web.AppRunner, listener: socket.socket, running: AsyncExitStack) -> None:
    """The runner has been set up, and is cleaned up as `running` ends."""
    if sys.platform == "win32":
        assert runner.server
        await running.enter_async_context(accepting(listener, runner.server))
    else:
        await web.SockSite(runner, listener, backlog=1024).start()
