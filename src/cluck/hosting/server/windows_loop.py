"""Serving on asyncio's Proactor loop, the one that Windows has, where a lost phone must harm nobody else.

The loop's own server closes the listening socket after one failed accept (CPython issue 93821). The
selector loop is no way out: on Windows it takes at most 512 sockets.
"""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

RETRY_SECONDS = 0.01
"""When there are no sockets left, trying again at once would take the whole core."""
PEER_GONE = {59, 64, 121, 10022, 10057}
"""ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED, ERROR_SEM_TIMEOUT, WSAEINVAL and WSAENOTCONN."""


@asynccontextmanager
async def accepting(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> AsyncIterator[None]:
    listener.setblocking(False)
    asyncio.get_running_loop().set_exception_handler(_report)
    task = asyncio.create_task(_accept(listener, protocol))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        listener.close()


async def _accept(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    while True:
        try:
            accepted, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(protocol, accepted)
        except OSError:
            await asyncio.sleep(RETRY_SECONDS)


def _report(loop: asyncio.AbstractEventLoop, context: Mapping[str, object]) -> None:
    """The loop would print a traceback for each connection that is reset as it is accepted or closed."""
    error = context.get("exception")
    if not (isinstance(error, ConnectionError) or getattr(error, "winerror", None) in PEER_GONE):
        loop.default_exception_handler(dict(context))
