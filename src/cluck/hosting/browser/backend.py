"""Turns the page's messages into requests and sessions. Each public method is one kind of message.

A page runs one of these for its tables and, when there is slow work, a second for that.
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
from cluck.hosting.browser.indexeddb_store import IndexedDbStore
from cluck.hosting.browser.page_channel import PageChannel
from cluck.hosting.call_queue import CallQueue
from cluck.hosting.clock import Clock
from cluck.hosting.errors import RequestError, error_response
from cluck.hosting.hosted_table import Services
from cluck.hosting.limits import BackendLimits
from cluck.hosting.registry import TableRegistry
from cluck.hosting.session import Connection, Session
from cluck.hosting.studies import Studies
from cluck.protocol import Bye, FromTable, Hello
from cluck.routes.context import Context
from cluck.routes.index import ROUTES
from cluck.routes.route import JSON, File, Route

log = logging.getLogger("cluck")
T = TypeVar("T")


class BrowserContext(Context):
    lacks = ("devices", "kits")
    has_one_device = True
    store: IndexedDbStore

    async def work(self, job: Callable[..., T], *args: object, background: bool = False) -> T:
        """A slow route is in the second worker already. Between its pieces, it can be cancelled."""
        await asyncio.sleep(0.001)
        return job(*args)

    async def open_table(self, game: str, settings: JsonObject, lesson: bool) -> tuple[str, str]:
        await self.store.fetch_codes()
        code, token = await super().open_table(game, settings, lesson)
        # Any tab may be the first to play at it, so it does not stay in this one's memory.
        self.registry.tables[code].close()
        return code, token


class PageConnection(Connection):
    """The page knows each of its connections by a number."""

    def __init__(self, page: PageChannel, number: int) -> None:
        super().__init__()
        self._page = page
        self._number = number

    def send(self, *messages: FromTable) -> None:
        if not self.open:
            return
        for message in messages:
            self._page.tell("send", self._number, msgspec.json.encode(message).decode())

    def close(self) -> None:
        if self.open:
            self.open = False
            self._page.tell("closed", self._number)


class SecondWorker:
    """Does the bots' studies. Both workers run the same code, so they can trust each other's pickles."""

    def __init__(self, page: PageChannel) -> None:
        self._page = page

    async def run(self, call: Callable[..., object], *args: object, lane: str, asker: Hashable) -> object:
        result = await self._page.ask("job", pickle.dumps(partial(call, *args)))
        if result is None:
            raise RequestError("job_failed")
        return pickle.loads(result)


class BrowserBackend:
    def __init__(
        self, tell: Callable[..., None], clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        self._page = PageChannel(tell)
        store = IndexedDbStore(self._page, is_live=lambda code: code in self._services.tables)
        self._services: Services = Services(
            limits=BackendLimits(),
            queue=CallQueue(store),
            studies=Studies(SecondWorker(self._page)),
            clock=clock or Clock(),
            network=Clock(),
        )
        self.registry = TableRegistry(self._services, store, {}, rng or Random())
        self.context = BrowserContext(self.registry)
        self._sessions: dict[int, tuple[Session, str]] = {}
        """By the number of its connection: each session, and the code of the table that it is for."""
        self._tasks: dict[int, asyncio.Task[None]] = {}

    def answer(self, number: int, answer: bytes | None = None) -> None:
        """The page's answer to a question of ours."""
        self._page.answer(number, None if answer is None else bytes(answer))

    # Connections

    def open(self, number: int, code: str) -> None:
        connection = PageConnection(self._page, number)
        session = Session(connection, self._services.limits, self._services.network)
        self._sessions[number] = (session, code)

    def message(self, number: int, text: str) -> None:
        session, code = self._sessions[number]
        # JavaScript's strings can hold half an emoji. It is passed on, for the session to refuse.
        hello = session.receive(text.encode(errors="surrogatepass"))
        if hello is not None:
            self._start(number, self._join(session, hello, code))

    def close(self, number: int, lost: bool = False) -> None:
        """With `lost`, another tab has the table, and this one must store no more of it."""
        session, _ = self._sessions.pop(number)
        session.connection.open = False
        table = session.table
        if table and lost:
            table.close()
        session.end()
        # Any tab may be the next to play at it, so it does not stay in this one's memory.
        if table and not table.sessions:
            table.close()

    async def _join(self, session: Session, hello: Hello, typed_code: str) -> None:
        try:
            code = await self.context.look_up(typed_code)
            if not session.connection.open:
                return
            table = self.registry.find(code)
            if table is None:
                raise RequestError("unknown_table")
            session.join(table, hello)
        except RequestError as error:
            # With no network on the way, trying again would meet the same trouble.
            session.connection.send(Bye(error.code, final=True))
            session.connection.close()

    # Requests

    def request(self, number: int, route: int, fields: str, body: bytes) -> None:
        """`route` is a place in `ROUTES`, and `fields` are those of the path and the query, as JSON."""
        answer = partial(self._answer_request, ROUTES[route], fields, bytes(body))
        self._start(number, self._reply(number, answer))

    def job(self, number: int, call: bytes) -> None:
        """A pickled call from the other worker."""
        self._start(number, self._reply(number, partial(self._do_job, call)))

    def cancel(self, number: int) -> None:
        task = self._tasks.get(number)
        if task:
            task.cancel()
        self._page.tell("cancelled", number)

    async def _answer_request(self, route: Route, fields: str, body: bytes) -> File:
        if route.most_bytes is not None:
            body = body[: route.most_bytes + 1]
        elif len(body) > self._services.limits.upload_bytes:
            raise RequestError("too_big")
        return await route.answer(self.context, msgspec.json.decode(fields), body)

    async def _do_job(self, call: bytes) -> File:
        result = await self.context.work(pickle.loads(call))
        return File(pickle.dumps(result), "application/octet-stream")

    async def _reply(self, number: int, answer: Callable[[], Awaitable[File]]) -> None:
        try:
            file = await answer()
        except (RequestError, Refusal, BadInput) as error:
            self._refuse(number, error)
        except Exception:
            log.exception("A request failed.")
            self._refuse(number, RequestError("server_error"))
        else:
            self._page.tell("reply", number, 200, file.content_type, file.body)

    def _refuse(self, number: int, error: RequestError | Refusal | BadInput) -> None:
        status, body = error_response(error)
        self._page.tell("reply", number, status, JSON, msgspec.json.encode(body))

    def _start(self, number: int, work: Coroutine[None, None, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks[number] = task
        task.add_done_callback(lambda _: self._tasks.pop(number, None))
