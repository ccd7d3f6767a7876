"""What a request's handler may ask of whichever backend it runs on."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from cluck.engine.playtest import Playtest
from cluck.engine.rules import JsonObject
from cluck.hosting.codes import read_code
from cluck.hosting.errors import RequestError
from cluck.hosting.registry import TableRegistry

if TYPE_CHECKING:
    from cluck.printing.kit import Kit

T = TypeVar("T")


class Context(ABC):
    lacks: tuple[str, ...] = ()
    """What the page must not offer here."""
    owns_everything = False
    """Whether all that is stored belongs to the device that asks."""

    def __init__(self, registry: TableRegistry) -> None:
        self.registry = registry
        self.store = registry.store
        self.defaults = registry.defaults
        """For each game, the settings that a new table starts with."""

    @property
    def home(self) -> str:
        """The address that the page should move to, if it is not there."""
        return ""

    @property
    def can_share(self) -> bool:
        """Whether the caller can open a tunnel, to invite someone far away."""
        return False

    @property
    def invited_to(self) -> str:
        """For a visitor who has come through the tunnel, the code of their table."""
        return ""

    @abstractmethod
    async def work(self, job: Callable[..., T], *args: object, background: bool = False) -> T:
        """Run a short piece of a slow route's work where no table waits for it. All of it must pickle.

        Work in the `background`, such as sharpening or searching, yields to all that somebody is waiting for.
        """

    async def print_kit(self, kit: "Kit") -> bytes:
        """Its PDF or zip file. Raises `NoFont`."""
        raise RequestError("no_printing")

    def count_table(self) -> None:  # noqa: B027
        """The caller is about to open one. A backend that limits that raises `RequestError`."""

    async def open_table(
        self, game: str, settings: JsonObject, lesson: bool, playtest: Playtest | None
    ) -> tuple[str, str]:
        """The new table's code, and its host's token."""
        self.count_table()
        return await self.registry.open(game, settings, lesson, playtest)

    async def covers(self, code: str) -> bool:
        """Get the store ready for a code, and say whether the caller may ask after that table at all."""
        await self.store.fetch(code)
        return True

    async def look_up(self, typed: str) -> str:
        """The code of a stored table or game, or `RequestError`."""
        code = read_code(typed)
        if code:
            await self.store.fetch(code)
            if self.store.has_code(code):
                return code
        raise RequestError("unknown_table")
