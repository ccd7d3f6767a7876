"""Opens and closes the tunnel, and tells the terminal and the tables what becomes of it."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import AsyncExitStack

from aiohttp import web
from yarl import URL

from cluck.hosting.errors import RequestError
from cluck.hosting.registry import TableRegistry
from cluck.hosting.server.listening import serving
from cluck.hosting.server.tunnel.cloudflared import Cloudflared, TunnelFailed, find_program, quick_tunnel
from cluck.hosting.server.tunnel.invitations import Invitations
from cluck.protocol import Notice

CHECK_SECONDS = 5
PATIENT_CHECKS = 3
"""cloudflared mends a brief break by itself, and that is not worth a word."""
TRY_AGAIN = 'Play at home goes on. For a new link, press "Invite someone far away" in the lobby.'

log = logging.getLogger("cluck")


class Sharing:
    def __init__(
        self, registry: TableRegistry, visitors_runner: Callable[[], web.AppRunner], *, every_table: bool
    ) -> None:
        """Without `every_table`, only the tables that have an invitation are shared."""
        self.url: URL | None = None
        """The tunnel's address, while it works."""
        self.invitations = Invitations(registry.store)
        self._registry = registry
        self._visitors_runner = visitors_runner
        self._every_table = every_table
        self._task: asyncio.Task[None] | None = None
        self._switching = asyncio.Lock()
        self._settled = asyncio.Event()
        """It is clear only while a tunnel is being opened."""
        self._settled.set()
        self._failure = ""

    def address_of(self, code: str) -> URL | None:
        """The home page of those who are invited to this table, if it is being shared."""
        if self.url is None or not self._is_shared(code):
            return None
        return self.url / f"{self.invitations.invite_to(code)}/"

    async def start(self) -> None:
        """Begin to open a tunnel, unless one works or is being opened. Raises `RequestError`."""
        async with self._switching:
            if self.url or not self._settled.is_set():
                return
            program = find_program()
            await self._end_task()
            self._failure = ""
            self._settled.clear()
            self._task = asyncio.create_task(self._run(program))
            self._task.add_done_callback(lambda _: self._settled.set())

    async def invite_to(self, code: str) -> URL:
        """Share a table, once there is a tunnel. Returns its `address_of`, or raises `RequestError`."""
        await self.start()
        await self._settled.wait()
        if self.url is None:
            raise RequestError("tunnel_failed", self._failure)
        key = self.invitations.invite_to(code)
        self._tell_tables("new_links")
        return self.url / f"{key}/"

    async def stop(self) -> None:
        """Every visitor is cut off, and no link that was sent works again."""
        async with self._switching:
            was_open = self.url is not None
            await self._end_task()
            self._tell_tables("new_links")
            self.invitations.withdraw_all()
            if was_open:
                print("\nThe tunnel is closed.", flush=True)

    async def _end_task(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
            self._task = None

    async def _run(self, program: str) -> None:
        print("\nOpening a tunnel with cloudflared. That takes about ten seconds.", flush=True)
        try:
            # The tunnel stops first, so that it never leads to a port that another program may take.
            async with AsyncExitStack() as running:
                listener = running.enter_context(socket.create_server(("127.0.0.1", 0), backlog=1024))
                await running.enter_async_context(serving(self._visitors_runner(), listener))
                tunnel = await running.enter_async_context(quick_tunnel(program, listener.getsockname()[1]))
                address = await tunnel.address()
                self._opened(address)
                await self._watch(tunnel, address)
        except (TunnelFailed, OSError) as failure:
            self._failed(str(failure))
        finally:
            self.url = None

    async def _watch(self, tunnel: Cloudflared, address: URL) -> None:
        """A tunnel that has lost its connection keeps its address, and may come back."""
        failed_checks = 0
        while True:
            await tunnel.wait(CHECK_SECONDS)
            failed_checks = 0 if await tunnel.is_connected() else failed_checks + 1
            if failed_checks == PATIENT_CHECKS:
                log.error("The tunnel has lost its connection, and is trying to get it back.\n%s", TRY_AGAIN)
                self._lost()
            elif failed_checks == 0 and self.url is None:
                self._opened(address)

    def _opened(self, address: URL) -> None:
        self.url = address
        self._settled.set()
        print(f"The tunnel is open, at {address}")
        print("Send a table's own link, from its lobby. The address alone lets nobody in.", flush=True)
        self._tell_tables("new_links")

    def _failed(self, cause: str) -> None:
        self._failure = cause
        had_opened = self._settled.is_set()
        outcome = "The tunnel has stopped" if had_opened else "The tunnel could not be opened"
        log.error("%s.\ncloudflared: %s\n%s", outcome, cause, TRY_AGAIN)
        self._lost()

    def _lost(self) -> None:
        self.url = None
        self._tell_tables("tunnel_lost")

    def _is_shared(self, code: str) -> bool:
        return self._every_table or self.invitations.exists_for(code)

    def _tell_tables(self, news: str) -> None:
        for hosted in list(self._registry.tables.values()):
            if hosted.sessions and self._is_shared(hosted.code):
                hosted.announce(Notice(news))


SHARING = web.AppKey("sharing", Sharing)
