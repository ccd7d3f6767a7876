"""What a referee and a bot's process say to each other: lines of JSON, as requests and replies."""

from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from cluck.engine.rules import Action, JsonObject

HOST = "127.0.0.1"
TOKEN_VARIABLE = "CLUCK_BOT_TOKEN"
PARENT_VARIABLE = "CLUCK_BOT_PARENT"
COPY = "bot"
PORT_FILE = "port"
"""Those two are in the process's temporary folder. It writes the second once it is listening."""
NEXT_MOVE = b"\n"
"""Sent after a forced move that took a while, so that the next has the whole time limit."""

AnyEvent = TypeVar("AnyEvent")
AnyView = TypeVar("AnyView")


class Address(NamedTuple):
    """All that a referee needs to reach a process, and to time it."""

    pid: int
    home: Path
    """Its temporary folder."""
    token: str
    """Any program on this computer can connect, so a connection starts with this."""


class Hello(Struct):
    token: str
    where: bool = False
    """Only asks where a bot has hung."""


class Setup(Struct):
    """Follows a `Hello`. Types are given by name, so that the process needs no catalog of games."""

    view_type: str
    event_types: list[str]
    settings_type: str
    settings: JsonObject
    players: int


class Load(Struct, tag=True):
    afresh: bool
    """Whether to load it even if it is loaded already."""


class NewGame(Struct, tag=True):
    seed: int


class Tell(Struct, Generic[AnyEvent, AnyView], tag=True):
    """Events to observe, and then perhaps a view to choose from."""

    events: list[AnyEvent]
    view: AnyView | None
    forced: bool = False
    """The view has one legal action, so the game has gone on without waiting. Only a fault is replied."""


class Delay(Struct, tag=True):
    """How long the action takes, in the last view."""

    action: Action


class Reply(Struct, omit_defaults=True, forbid_unknown_fields=True):
    action: Action | None = None
    delay: float = 0
    listens: bool = False
    """Whether a new bot has an `observe` of its own. If not, it is spared the events."""
    fault: str = ""
    """It goes after the bot's name."""
    trace: list[str] = []
    where: str = ""
    """The answer to a `Hello` that asks it."""
