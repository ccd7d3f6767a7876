"""Turns the page's messages into requests and sessions. Each public method is one kind of message.

A page runs one of these for its tables and, when there is slow work, a second for that. What it passes on
for a guest comes with `invited_to`: the code of the table whose link the guest has proved to have.
"""

import asyncio
import logging
import pickle
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from functools import partial
from random import Random
from typing import NamedTuple

import msgspec

from cluck.engine.errors import BadInput, Refusal
from cluck.hosting.browser.contexts import GuestContext, OwnContext, is_for_guests
from cluck.hosting.browser.indexeddb_store import IndexedDbStore
from cluck.hosting.browser.page_channel import PageChannel
from cluck.hosting.browser.sleep_watch import SleepWatch, WallClock
from cluck.hosting.call_queue import CallQueue
from cluck.hosting.clock import Clock
from cluck.hosting.errors import RequestError, error_response
from cluck.hosting.hosted_table import Services
from cluck.hosting.limits import BackendLimits
from cluck.hosting.registry import TableRegistry
from cluck.hosting.session import Connection, Session
from cluck.hosting.studies import Studies
from cluck.protocol import Bye, FromTable, Hello, bye
from cluck.routes.context import Context
from cluck.routes.index import ROUTES
from cluck.routes.route import JSON, File, Route

log = logging.getLogger("cluck")


class Visit(NamedTuple):
    session: Session
    code: str
    """That of the table which it asks for."""
    invited_to: str
    """Empty for the page's own."""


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
        self.context = OwnContext(self.registry, self._page)
        self._visits: dict[int, Visit] = {}
        """By the number of its connection."""
        self._sleep_watch = SleepWatch(clock or WallClock(), partial(tell, "call"), self._stop_tables)
        self._tasks: dict[int, asyncio.Task[None]] = {}

    def answer(self, number: int, answer: bytes | None = None) -> None:
        """The page's answer to a question of ours."""
        self._page.answer(number, None if answer is None else bytes(answer))

    def awake(self) -> None:
        """The page's answer to a call from the sleep watch."""
        self._sleep_watch.answered()

    def _context_for(self, invited_to: str) -> Context:
        return GuestContext(self.registry, invited_to) if invited_to else self.context

    # Connections

    def open(self, number: int, code: str, invited_to: str = "") -> None:
        connection = PageConnection(self._page, number)
        session = Session(connection, self._services.limits, self._services.network)
        self._visits[number] = Visit(session, code, invited_to)
        if invited_to:
            self._sleep_watch.start()

    def message(self, number: int, text: str) -> None:
        self._sleep_watch.check()
        visit = self._visits[number]
        # JavaScript's strings can hold half an emoji. It is passed on, for the session to refuse.
        hello = visit.session.receive(text.encode(errors="surrogatepass"))
        if hello is not None:
            self._start(number, self._join(visit, hello))

    def close(self, number: int, lost: bool = False) -> None:
        """With `lost`, another tab has the table, and this one must store no more of it."""
        self._sleep_watch.check()
        session = self._visits.pop(number).session
        if not any(visit.invited_to for visit in self._visits.values()):
            self._sleep_watch.stop()
        session.connection.open = False
        table = session.table
        if table and lost:
            table.close()
        session.end()
        # Any tab may be the next to play at it, so it does not stay in this one's memory.
        if table and not table.sessions:
            table.close()

    def _stop_tables(self) -> None:
        """As after a restart, every device connects again, and play goes on from the last move."""
        for table in list(self.registry.tables.values()):
            table.close()

    async def _join(self, visit: Visit, hello: Hello) -> None:
        session = visit.session
        try:
            code = await self._context_for(visit.invited_to).look_up(visit.code)
            if not session.connection.open:
                return
            table = self.registry.find(code)
            if table is None:
                raise RequestError("unknown_table")
            session.join(table, hello)
        except RequestError as error:
            # The page itself would only meet the same trouble again.
            farewell = bye(error.code) if visit.invited_to else Bye(error.code, final=True)
            session.connection.send(farewell)
            session.connection.close()

    # Requests

    def request(self, number: int, route: int, fields: str, body: bytes, invited_to: str = "") -> None:
        """`route` is a place in `ROUTES`, and `fields` are those of the path and the query, as JSON."""
        answer = partial(self._answer_request, ROUTES[route], fields, bytes(body), invited_to)
        self._start(number, self._reply(number, answer))

    def job(self, number: int, call: bytes) -> None:
        """A pickled call from the other worker."""
        self._start(number, self._reply(number, partial(self._do_job, call)))

    def cancel(self, number: int) -> None:
        task = self._tasks.get(number)
        if task:
            task.cancel()
        self._page.tell("cancelled", number)

    async def _answer_request(self, route: Route, fields: str, body: bytes, invited_to: str) -> File:
        if invited_to and not is_for_guests(route):
            raise RequestError("not_invited")
        if route.most_bytes is not None:
            body = body[: route.most_bytes + 1]
        elif len(body) > self._services.limits.upload_bytes:
            raise RequestError("too_big")
        return await route.answer(self._context_for(invited_to), msgspec.json.decode(fields), body)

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
