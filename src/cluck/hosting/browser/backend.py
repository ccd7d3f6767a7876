"""Turns the page's messages into requests and calls on a table. Each public method is one message.

A page runs one of these for its table and, when there is slow work, a second for that.
"""

import asyncio
import logging
import pickle
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from functools import partial
from random import Random
from typing import TypeVar

import msgspec

from cluck.engine.errors import BadInput, Refusal
from cluck.engine.rules import JsonObject
from cluck.hosting import messages
from cluck.hosting.browser.indexeddb_store import BrowserStore
from cluck.hosting.browser.page_channel import Page
from cluck.hosting.call_queue import CallQueue
from cluck.hosting.clock import Clock
from cluck.hosting.connection import Connection
from cluck.hosting.errors import RequestError, explain
from cluck.hosting.hosted_table import HostedTable, Services, TableLimits
from cluck.hosting.registry import TableRegistry
from cluck.hosting.studies import Studies
from cluck.protocol import Bye, FromDevice, FromTable, Refused
from cluck.routes.context import Context
from cluck.routes.index import ROUTES
from cluck.routes.route import JSON

UPLOAD_BYTES = 1024 * 1024
"""As on a server, where it is the size of the longest record."""

log = logging.getLogger("cluck")
T = TypeVar("T")


class SiteContext(Context):
    lacks = ("devices", "kits")
    has_one_device = True
    store: BrowserStore

    async def work(self, job: Callable[..., T], *args: object) -> T:
        """A slow route is in the second worker already. Between its pieces, it can be cancelled."""
        await asyncio.sleep(0.001)
        return job(*args)

    async def open_table(self, game: str, settings: JsonObject, lesson: bool) -> tuple[str, str]:
        await self.store.fetch_codes()
        code, token = await super().open_table(game, settings, lesson)
        self.registry.tables[code].close()
        return code, token


class PageConnection(Connection):
    def __init__(self, page: Page, number: int, code: str) -> None:
        super().__init__()
        self.code = code
        self.hosted: HostedTable | None = None
        self._tell = page.tell
        self._number = number

    def send(self, *said: FromTable) -> None:
        for message in said if self.open else ():
            self._tell("send", self._number, messages.encode(message).decode())

    def close(self) -> None:
        if self.open:
            self.open = False
            self._tell("closed", self._number)


class SecondWorker:
    """Does the bots' studies. Both workers run the same code, so they can trust each other's pickles."""

    def __init__(self, page: Page) -> None:
        self._page = page

    async def run(self, call: Callable[..., object], *args: object, urgent: bool, owner: Hashable) -> object:
        result = await self._page.ask("job", pickle.dumps(partial(call, *args)))
        if result is None:
            raise RequestError("job_failed")
        return pickle.loads(result)


class BrowserBackend:
    def __init__(
        self, tell: Callable[..., None], clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        page = self._page = Page(tell)
        self._store = BrowserStore(page, lambda code: code in services.tables)
        studies = Studies(SecondWorker(page))
        services = Services(TableLimits(), CallQueue(self._store), studies, clock or Clock(), Clock())
        self._registry = TableRegistry(services, self._store, {}, rng or Random())
        self.context = SiteContext(self._registry)
        self._connections: dict[int, PageConnection] = {}
        self._tasks: dict[int, asyncio.Task[None]] = {}

    def answer(self, number: int, answer: bytes | None = None) -> None:
        self._page.answer(number, None if answer is None else bytes(answer))

    # Requests

    def request(self, number: int, route: int, fields: str, body: bytes) -> None:
        """`route` is a place in `ROUTES`, and `fields` are those of the path and the query, as JSON."""

        async def answer() -> tuple[str, bytes]:
            asked, data = ROUTES[route], bytes(body)
            if asked.most_bytes is not None:
                data = data[: asked.most_bytes + 1]
            elif len(data) > UPLOAD_BYTES:
                raise RequestError("too_big")
            file = await asked.answer(self.context, msgspec.json.decode(fields), data)
            return file.content_type, file.body

        self._start(number, self._reply(number, answer))

    def job(self, number: int, call: bytes) -> None:
        async def answer() -> tuple[str, bytes]:
            return "application/octet-stream", pickle.dumps(await self.context.work(pickle.loads(call)))

        self._start(number, self._reply(number, answer))

    def cancel(self, number: int) -> None:
        if task := self._tasks.get(number):
            task.cancel()
        self._page.tell("cancelled", number)

    async def _reply(self, number: int, answer: Callable[[], Awaitable[tuple[str, bytes]]]) -> None:
        try:
            self._page.tell("reply", number, 200, *await answer())
        except Exception as error:
            if not isinstance(error, RequestError | Refusal | BadInput):
                log.exception("A request failed.")
                error = RequestError("server_error")
            status, said = explain(error)
            self._page.tell("reply", number, status, JSON, messages.encode(said))

    def _start(self, number: int, work: Coroutine[None, None, None]) -> None:
        self._tasks[number] = asyncio.ensure_future(work)
        self._tasks[number].add_done_callback(lambda _: self._tasks.pop(number, None))

    # Connections

    def open(self, number: int, code: str) -> None:
        self._connections[number] = PageConnection(self._page, number, code)

    def message(self, number: int, text: str) -> None:
        connection, services = self._connections[number], self._registry.services
        message = messages.read(text.encode(), services.limits.nesting)
        if connection.hosted:
            connection.hosted.hear(connection, message, services.network.now())
        else:
            self._start(number, self._join(connection, message))

    def close(self, number: int, lost: bool = False) -> None:
        """With `lost`, another tab has the table, and this one must store no more of it."""
        connection = self._connections.pop(number)
        connection.open = False
        if (hosted := connection.hosted) and hosted.open:
            if not lost:
                hosted.leave(connection)
            # Any tab may be the next to play at it.
            if lost or not hosted.connections:
                hosted.close()

    async def _join(self, connection: PageConnection, first: FromDevice | Refused) -> None:
        try:
            hello, code = messages.greeting(first), await self.context.look_up(connection.code)
            if not connection.open:
                return
            connection.hosted = self._registry.find(code)
            if connection.hosted is None:
                raise RequestError("unknown_table")
            connection.hosted.join(connection, hello, None)
        except RequestError as error:
            connection.send(Bye(error.code, final=True))
            connection.close()
