"""A referee's connection to a bot's process, and the bot that stands in for the one that runs there."""

import socket
from contextlib import suppress
from random import Random
from time import sleep
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cluck.bots.errors import BadChoice, BotFault
from cluck.bots.process.messages import (
    HOST,
    NEXT_MOVE,
    PORT_FILE,
    Address,
    Delay,
    Hello,
    Load,
    NewGame,
    Reply,
    Setup,
    Tell,
)
from cluck.bots.process.stopwatch import Stopwatch, cpu_seconds, seconds_between_checks
from cluck.bots.random_streams import private_seed
from cluck.engine.bot import Bot
from cluck.engine.errors import quote
from cluck.engine.rules import Action, Event, View
from cluck.engine.spec import GameSpec

MOST_REPLY_BYTES = 1_000_000
LONGEST_FAULT = 1000
READ_BYTES = 16_384
STARTING_LIMIT = 30
"""Seconds for Python itself to start, which do not count against the bot."""
STARTING_CHECK_SECONDS = 0.03
WHERE_SECONDS = 1

_REPLIES = msgspec.json.Decoder(Reply)


class Channel:
    """Whatever goes wrong with the bot or its process is a `BadChoice`, after which the process must go."""

    def __init__(self, address: Address, limit: float, defers_forced_moves: bool = False) -> None:
        """`limit` is the CPU seconds that one answer may take.

        Most moves may be forced. Deferring them spares as many waits, but a fault then shows some moves late.
        """
        self.defers_forced_moves = defers_forced_moves
        self._deferred: list[bytes] = []
        self._address = address
        self._limit = limit
        self._socket = socket.socket()
        self._port = 0
        self._bot: _RemoteBot | None = None

    def open(self, game: GameSpec[Any], settings: Struct, players: int) -> None:
        setup = Setup(
            view_type=_name_of(game.view_type),
            event_types=list(map(_name_of, game.event_types)),
            settings_type=_name_of(type(settings)),
            settings=msgspec.json.decode(msgspec.json.encode(settings)),
            players=players,
        )
        self._port = self._wait_for_port()
        try:
            self._socket.settimeout(STARTING_LIMIT)
            self._socket.connect((HOST, self._port))
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            self._socket.sendall(_line(Hello(self._address.token)) + _line(setup))
        except OSError as error:
            raise BadChoice(f"could not be reached in its process: {quote(error)}") from None
        self._socket.settimeout(seconds_between_checks(self._limit))

    def close(self) -> None:
        self._socket.close()

    def load(self, afresh: bool) -> None:
        self.ask(Load(afresh), "while loading")

    def new_bot(self, rng: Random | None) -> Bot:
        """A `BotMaker`. The seat's dice stay here, since they would give away the table's."""
        listens = self.ask(NewGame(private_seed(rng or Random())), "in __init__").listens
        self._bot = _ListeningBot(self) if listens else _RemoteBot(self)
        return self._bot

    def end_game(self) -> None:
        """Tell the bot what has happened since its last move."""
        if self._bot and (self._bot.unheard or self._deferred):
            self.ask(Tell(self._bot.unheard, None), self._bot.step if self._deferred else "in observe")
        self._bot = None

    def defer(self, request: Struct) -> None:
        """It goes with the next request."""
        self._deferred.append(_line(request))

    def ask(self, request: Struct, step: str) -> Reply:
        """`step` says which of the bot's code the request runs."""
        lines = [*self._deferred, _line(request)]
        self._deferred.clear()
        try:
            reply = _REPLIES.decode(self._exchange(lines, step))
        except OSError:
            raise BadChoice(f"ended its process {step}, by os._exit or a crash") from None
        except (msgspec.DecodeError, ValueError, RecursionError):
            raise BadChoice(f"sent something that is no answer {step}") from None
        if reply.fault:
            trace = "\n".join(quote(line, LONGEST_FAULT) for line in reply.trace)
            raise BotFault(quote(reply.fault, LONGEST_FAULT), trace)
        return reply

    def _exchange(self, lines: list[bytes], step: str) -> bytes:
        """Send the requests, and receive the reply to the last. All before it are forced moves.

        Raises `OSError` if the process has gone, and `ValueError` if it sends too much.
        """
        unsent = b"".join(lines)
        forced_moves = len(lines) - 1
        received = b""
        stopwatch = None
        while True:
            with suppress(TimeoutError):
                unsent = self._send(unsent)
                if unsent:
                    continue
                received += self._receive()
            # Each forced move has the whole time limit.
            while forced_moves and received.startswith(NEXT_MOVE):
                received = received.removeprefix(NEXT_MOVE)
                forced_moves -= 1
                stopwatch = None
            if received.endswith(b"\n"):
                return received
            if len(received) > MOST_REPLY_BYTES:
                raise ValueError("The reply is too long.")
            stopwatch = stopwatch or Stopwatch(self._limit)
            self._check_time(stopwatch, step)

    def _check_time(self, stopwatch: Stopwatch, step: str) -> None:
        cpu = cpu_seconds(self._address.pid)
        if cpu is None:
            raise ConnectionError("It has ended, and a process that it started still holds the socket.")
        if hung := stopwatch.check(cpu):
            raise BadChoice(f"{hung} {self._where() or step}")

    def _send(self, data: bytes) -> bytes:
        """Returns what is still to be sent."""
        return data[self._socket.send(data) :] if data else b""

    def _receive(self) -> bytes:
        data = self._socket.recv(READ_BYTES)
        if not data:
            raise ConnectionError
        return data

    def _where(self) -> str:
        """The step and the line that the bot is stuck on. From inside compiled code, it may not tell."""
        with (
            suppress(OSError, msgspec.DecodeError, ValueError, RecursionError),
            socket.create_connection((HOST, self._port), WHERE_SECONDS) as connection,
        ):
            connection.sendall(_line(Hello(self._address.token, where=True)))
            return quote(_REPLIES.decode(connection.recv(READ_BYTES)).where, LONGEST_FAULT)
        return ""

    def _wait_for_port(self) -> int:
        stopwatch = Stopwatch(STARTING_LIMIT)
        while True:
            with suppress(OSError, ValueError), (self._address.home / PORT_FILE).open("rb") as file:
                line = file.readline(len("65535\r\n"))
                if line.endswith(b"\n") and 0 < int(line) < 2**16:
                    return int(line)
            cpu = cpu_seconds(self._address.pid)
            if cpu is None or stopwatch.check(cpu):
                raise BadChoice("could not be started in a process of its own")
            sleep(STARTING_CHECK_SECONDS)


class _RemoteBot(Bot):
    step = "in choose"

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.unheard: list[Event] = []

    def choose(self, view: View) -> Action | None:
        if view.variant is not None:
            view = replace(view, variant=None)
        events = self.unheard
        self.unheard = []
        if self.channel.defers_forced_moves and len(view.legal) == 1:
            self.channel.defer(Tell(events, view, forced=True))
            return view.legal[0]
        return self.channel.ask(Tell(events, view), self.step).action

    def delay(self, view: View, action: Action) -> float:
        return self.channel.ask(Delay(action), "in delay").delay


class _ListeningBot(_RemoteBot):
    step = "in observe or choose"

    def observe(self, event: Event) -> None:
        """Events wait for the next view, since a message costs more than most bots do."""
        self.unheard.append(event)


def _line(message: Struct) -> bytes:
    return msgspec.json.encode(message) + b"\n"


def _name_of(kind: type) -> str:
    return f"{kind.__module__}:{kind.__qualname__}"
