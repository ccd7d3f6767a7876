"""The messages between a device and a table: JSON objects, told apart by `type`.

A device says `hello` first and gets `welcome`. Each later command carries an `id`, higher than the
device's last, and gets exactly one `done` or `refused`. A command that is sent again counts once.
"""

from functools import reduce
from operator import or_
from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Meta, Struct, field

from cluck.engine.pacing import Pace
from cluck.engine.pawns import Pawn
from cluck.engine.rules import Action, Event, JsonObject, Outcome, Seat, View
from cluck.engine.spec import Fact, GameSpec

PROTOCOL = 1
MAX_NAME = 20
"""In characters as a reader counts them: accents and the parts of an emoji add nothing."""
FINAL_BYES = (
    "unknown_table",
    "damaged_table",
    "not_invited",
    "locked",
    "removed",
    "left",
    "replaced",
    "protocol",
)
"""The codes after which it is no use to connect again."""

DeviceId = int
Number = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=64)]


class Message(Struct, frozen=True, tag_field="type", omit_defaults=True):
    """A field that has its default value is left out."""


# From a device


class Hello(Message, frozen=True, tag="hello"):
    """A `screen` shows the table to a room and takes no seat. A `program`'s seats are marked as bots.

    With `wait_if_locked`, a locked table does not send a new device away, but has it `waiting`.
    """

    protocol: int
    token: Word | None = None
    kind: Literal["person", "screen", "program"] = "person"
    wait_if_locked: bool = False


class Pong(Message, frozen=True, tag="pong"):
    n: Number


class Command(Message, frozen=True):
    id: Number


class Act(Command, frozen=True, tag="act"):
    """`moment` is that of the `play` message on show. In a race, `ms` is the player's reaction time."""

    seat: Number
    action: Word
    moment: Word
    ms: float | None = None


class Sit(Command, frozen=True, tag="sit"):
    """Take a seat, or one more on a shared device. During a game, it is for the next one.

    With no name, the player goes by the pawn. With no pawn, they get a free one.
    """

    name: str = ""
    pawn: Pawn | None = None


class Rename(Command, frozen=True, tag="rename"):
    seat: Number
    name: str
    pawn: Pawn


class Stand(Command, frozen=True, tag="stand"):
    """Give up a seat of one's own. The host may name any seat: that removes its bot or its player."""

    seat: Number


class Leave(Command, frozen=True, tag="leave"):
    """Leave the table for good, with all of this device's seats."""


class Claim(Command, frozen=True, tag="claim"):
    """Ask for a seat that is held on another device. None takes the request back."""

    seat: Number | None


class GiveSeat(Command, frozen=True, tag="give_seat"):
    """For the seat's own device or, while that is not connected, for the host or the `judge` of a request.

    Nobody grants their own request. Unless its own device gives it, the seat gets new secrets.
    """

    seat: Number
    device: Number


class Decline(Command, frozen=True, tag="decline"):
    """Turn down a device's `claim`. For the host, or the request's `judge`."""

    device: Number


class TakeBack(Command, frozen=True, tag="take_back"):
    """For a device in the seat's `taken_from`. It has the crown back too, if it had that."""

    seat: Number


class LetGo(Command, frozen=True, tag="let_go"):
    """Give up the right to `take_back` a seat."""

    seat: Number


class StandIn(Command, frozen=True, tag="stand_in"):
    """Call a bot to play a seat, or send it away. For the host, or the seat's own device.

    Any player may call one for a seat that has held the game up for 30 s.
    """

    seat: Number
    on: bool


class AskHint(Command, frozen=True, tag="ask_hint"):
    """A `hint` follows once the adviser has studied the game, unless the moment has passed by then."""

    seat: Number


class AskLog(Command, frozen=True, tag="ask_log"):
    """Ask for a page of the game's public events, which are counted from 0. A `log` comes before `done`."""

    start: Number


class HostCommand(Command, frozen=True):
    """Only the host may give these."""


class Choose(HostCommand, frozen=True, tag="choose"):
    """Pick the next game. Settings that are left out stay as they were for that game.

    Giving a `variant`, or None for the printed game, also resets the settings that apply on top of one.
    """

    game: Word
    settings: JsonObject = {}


class AddBot(HostCommand, frozen=True, tag="add_bot"):
    bot: Word | None = None


class ChangeBot(HostCommand, frozen=True, tag="change_bot"):
    """Between games, give one of the table's bots another level. It keeps its seat, name and wins."""

    seat: Number
    bot: Word


class Start(HostCommand, frozen=True, tag="start"):
    """Start the chosen game, or the one named, with whoever is seated."""

    game: Word | None = None


class Stop(HostCommand, frozen=True, tag="stop"):
    """Go back to the lobby. A game that is under way is abandoned."""


class Pause(HostCommand, frozen=True, tag="pause"):
    on: bool


class Redeal(HostCommand, frozen=True, tag="redeal"):
    """Start the round again, while `can_redeal`."""


class Lock(HostCommand, frozen=True, tag="lock"):
    """A locked table lets no new device in."""

    on: bool


class AllowHints(HostCommand, frozen=True, tag="allow_hints"):
    on: bool


class AskQuestions(HostCommand, frozen=True, tag="ask_questions"):
    """Whether players are asked what they thought, after each game."""

    on: bool


class Help(HostCommand, frozen=True, tag="help"):
    """Help a weaker player: with a head start in races, and with the game's memory aid (`yard`)."""

    # Released clients know the aid as `yard`, here and in `SeatInfo`, so that stays its name on the wire.

    seat: Number
    head_start_ms: Annotated[int, Meta(ge=0, le=1000)] = 0
    aid: bool = field(default=False, name="yard")


class HandOver(HostCommand, frozen=True, tag="hand_over"):
    """While any person is seated, only to a device that has a seat or that opened the table."""

    device: Number


class Dismiss(HostCommand, frozen=True, tag="dismiss"):
    """Send a device away, with any seats that it holds."""

    device: Number


AnyCommand = (
    Act
    | Sit
    | Rename
    | Stand
    | Leave
    | Claim
    | GiveSeat
    | Decline
    | TakeBack
    | LetGo
    | StandIn
    | AskHint
    | AskLog
    | Choose
    | AddBot
    | ChangeBot
    | Start
    | Stop
    | Pause
    | Redeal
    | Lock
    | AllowHints
    | AskQuestions
    | Help
    | HandOver
    | Dismiss
)
FromDevice = Hello | Pong | AnyCommand


# From the table


class Welcome(Message, frozen=True, tag="welcome"):
    """Keep `token` to come back with. The next command's id must be above `last_id`."""

    protocol: int
    device: DeviceId
    token: str
    last_id: int


class Ping(Message, frozen=True, tag="ping"):
    """Answer at once with a `pong` of the same number. Fair races rest on it."""

    n: int


class Done(Message, frozen=True, tag="done"):
    """The command has been carried out and stored."""

    id: int


class Refused(Message, frozen=True, tag="refused"):
    """`id` is None where the message could not be read."""

    id: int | None
    code: str
    message: str = ""
    """For `bad_settings`, the key and the cause, in English."""


class Bye(Message, frozen=True, tag="bye"):
    """The last message before the table closes the connection. Unless it is `final`, try again later."""

    code: str
    final: bool = False


def bye(code: str) -> Bye:
    return Bye(code, code in FINAL_BYES)


Signal = Literal["unknown", "good", "fair", "slow", "away"]
"""`slow` is a round trip too long for races to be made fair."""


class SeatInfo(Struct, frozen=True):
    name: str
    pawn: Pawn
    device: DeviceId | None
    """None for the table's own bots, and for a seat whose player has gone."""
    bot: str | None
    """The bot's name, or `program` for one that has joined over the network."""
    playing: bool
    """Whether the seat is in the game on show. Those that are come first."""
    signal: Signal
    stand_in: bool
    missed: bool
    """Whether the player was away for part of this round."""
    head_start_ms: int
    aid: bool = field(name="yard")
    wins: int
    weakened: bool = False
    """Whether the seat's bot could not study the game, so that a simpler one plays in its place."""
    taken_from: tuple[DeviceId, ...] = ()
    """The devices that lost it without their consent, and may `take_back`."""


class DeviceInfo(Struct, frozen=True):
    id: DeviceId
    kind: str
    claim: Seat | None
    waiting: bool = False
    """Whether it is shut out by the lock. It is sent no `play` or name, and may only `claim` or `leave`."""
    judge: DeviceId | None = None
    """Who is to answer its `claim`, if anybody can."""
    opener: bool = False
    """Whether it opened the table, and so may have the crown without a seat."""


class Ending(Struct, frozen=True):
    outcome: Outcome
    facts: tuple[Fact, ...]


class TableInfo(Message, frozen=True, tag="table"):
    """Sent on arrival and whenever any of it changes, ahead of any `play` that goes with it."""

    code: str
    phase: Literal["lobby", "playing", "over"]
    game: str
    settings: JsonObject
    number: int
    """How many games have been started here."""
    host: DeviceId | None
    seats: tuple[SeatInfo, ...]
    devices: tuple[DeviceInfo, ...]
    """Those that are connected. One that holds no seat is watching."""
    paused: bool
    locked: bool
    hints: bool
    lesson: bool
    ending: Ending | None
    questions: bool = False
    """Whether players are asked what they thought, once the game is over."""
    playtest: bool = False
    """Whether they can then send the game to its designers."""
    next_tables: tuple[str, ...] = ()
    """The codes of the tables that were opened because this one was full."""


V = TypeVar("V", bound=View)
E = TypeVar("E", bound=Event)
P = TypeVar("P", bound=Pace)


class Play(Message, Generic[V, E, P], frozen=True, tag="play"):
    """The game as this device may know it: a view for each of its seats, or one watcher's view."""

    moment: str
    views: list[V]
    events: list[E]
    """What has happened since the last `play`."""
    pace: P
    recap: list[E] | None = None
    """Set on a device's first `play` of a game or a connection: the end of the game's log."""
    coach: str | None = None
    """In a lesson, the catalogue key of what to tell the learner."""
    can_redeal: bool = False
    unattended: bool = False
    """Whether the clocks have stopped because no person is playing."""
    won: bool = False
    """Whether the game has a winner, though its last move may still be on show."""
    recap_start: int = 0
    """How many of the log's events come before `recap`. To get them, send `ask_log`."""


class Log(Message, Generic[E], frozen=True, tag="log"):
    """The answer to `ask_log`. It is empty past the log's end, and in a game that keeps no log."""

    start: int
    events: list[E]


class Hint(Message, frozen=True, tag="hint"):
    seat: Seat
    moment: str
    action: Action
    weakened: bool = False
    """Whether the adviser could not study the game, so that the hint is a simpler bot's."""


class Notice(Message, frozen=True, tag="notice"):
    """Something that a player should be told of once.

    `seat_moved`: `seat` is now on `device`. `declined`: this device's claim was turned down.
    `too_long`: the game was stopped, since its record would have grown too big to open.
    `new_links`: the server's tunnel has opened or been closed. `tunnel_lost`: it has failed.
    """

    code: str
    seat: Seat | None = None
    device: DeviceId | None = None
    new_secrets: bool = False
    """Whether the seat that moved was given new secrets."""


FromTable = (
    Welcome | Ping | Done | Refused | Bye | TableInfo | Play[View, Event, Pace] | Log[Event] | Hint | Notice
)


def event_type(game: GameSpec[object]) -> object:
    """The union of one game's events, for a decoder or a schema."""
    return reduce(or_, game.event_types)


def play_type(game: GameSpec[object]) -> object:
    """The `play` message with one game's views, events and pace."""
    return Play[game.view_type, event_type(game), game.pace_type]  # type: ignore[name-defined, misc]


def log_type(game: GameSpec[object]) -> object:
    """The `log` message with one game's events."""
    return Log[event_type(game)]  # type: ignore[misc]
