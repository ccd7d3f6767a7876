"""What a request may reach in a browser: everything if it is the page's, and one table if it is a guest's."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from cluck.engine.playtest import Playtest
from cluck.engine.rules import JsonObject
from cluck.hosting.browser.page_channel import PageChannel
from cluck.hosting.codes import read_code
from cluck.hosting.errors import RequestError
from cluck.hosting.next_tables import first_table
from cluck.hosting.registry import TableRegistry
from cluck.routes.context import Context
from cluck.routes.route import Route

if TYPE_CHECKING:
    from cluck.printing.kit import Kit

T = TypeVar("T")


class BrowserContext(Context):
    async def work(self, job: Callable[..., T], *args: object, background: bool = False) -> T:
        """A slow route is in the second worker already. Between its pieces, it can be cancelled."""
        await asyncio.sleep(0.001)
        return job(*args)


class OwnContext(BrowserContext):
    lacks: tuple[str, ...] = ("replay_links",)
    owns_everything = True

    def __init__(self, registry: TableRegistry, page: PageChannel) -> None:
        super().__init__(registry)
        self._page = page

    async def print_kit(self, kit: "Kit") -> bytes:
        # Few visits print, and the others need not wait for these modules.
        from cluck.hosting.browser.printing import print_kit

        return await print_kit(self._page, kit)

    async def open_table(
        self, game: str, settings: JsonObject, lesson: bool, playtest: Playtest | None
    ) -> tuple[str, str]:
        await self.store.fetch_codes()
        code, token = await super().open_table(game, settings, lesson, playtest)
        # Any tab may be the first to play at it, so it does not stay in this one's memory.
        self.registry.tables[code].close()
        return code, token


class GuestContext(BrowserContext):
    """A guest is told the same of a table that is not theirs as of one that does not exist."""

    def __init__(self, registry: TableRegistry, invited_to: str) -> None:
        super().__init__(registry)
        self._invited_to = invited_to

    async def covers(self, code: str) -> bool:
        if read_code(code) != code:
            return False
        await self.store.fetch(self._invited_to)
        await self.store.fetch(code)
        return first_table(self.store, code) == first_table(self.store, self._invited_to)

    async def look_up(self, typed: str) -> str:
        if not await self.covers(read_code(typed) or ""):
            raise RequestError("not_invited")
        return await super().look_up(typed)


def is_for_guests(route: Route) -> bool:
    """What anybody who is invited may ask, and what the crown needs besides: reading a file, and deleting."""
    reads_a_file = route.upload and not route.path.startswith(("api/workshop/", "api/playtest/"))
    return route.invited or reads_a_file or route.module == "cluck.routes.deleting"
