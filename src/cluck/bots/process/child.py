"""A bot's process. The main thread runs the bot for one referee after another, and a second lets them in."""

import os
import shutil
import socket
import sys
import threading
import traceback
from contextlib import ExitStack, suppress
from functools import reduce
from hmac import compare_digest
from io import BufferedReader, TextIOWrapper
from operator import or_
from pathlib import Path
from pkgutil import resolve_name
from queue import SimpleQueue
from time import perf_counter
from typing import Any

import msgspec
import psutil
from msgspec.structs import force_setattr

from cluck.bots.errors import PACKAGE, BadChoice, checked_action, checked_delay, describe, own_line
from cluck.bots.loading import BadBotFile, BotFile
from cluck.bots.process.loader import Loader
from cluck.bots.process.messages import (
    HOST,
    NEXT_MOVE,
    PARENT_VARIABLE,
    PORT_FILE,
    TOKEN_VARIABLE,
    Delay,
    Hello,
    Load,
    NewGame,
    Reply,
    Setup,
    Tell,
)
from cluck.bots.random_streams import Dice, mix
from cluck.bots.setup import make_bot
from cluck.engine.bot import Bot
from cluck.engine.errors import quote
from cluck.engine.rules import Action, View

PARENT_CHECK_SECONDS = 1
A_WHILE_SECONDS = 0.01
HELLO_SECONDS = 30
LONGEST_HELLO = 200
MOST_TRACE_LINES = 100

Visit = tuple[socket.socket, BufferedReader]


def main() -> None:
    file, class_name, copy = sys.argv[1:4]
    sys.argv = [file]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")  # On Windows, not every character can be printed.
    player = _Player(Loader(BotFile(Path(file), class_name), Path(copy)))
    door = _Door(player, home=Path(copy).parent)
    threading.Thread(target=door.keep, daemon=True).start()
    while True:
        connection, lines = door.visits.get()
        with connection, lines, suppress(OSError):
            player.serve(connection, lines)


class _Player:
    kind: type[Bot] | None = None
    bot: Bot
    view: View

    def __init__(self, loader: Loader) -> None:
        self.loader = loader
        self.step = "while loading"
        """Which of the bot's code is running, in words."""
        self._setup_line = b""

    def serve(self, connection: socket.socket, lines: BufferedReader) -> None:
        """Until the referee leaves."""
        first_line = lines.readline()
        if not first_line:
            return
        if first_line != self._setup_line:
            self._set_up(first_line)
        last_sent = perf_counter()
        for line in lines:
            request = self._requests.decode(line)
            try:
                reply = self._answer(request)
            except BaseException as error:
                connection.sendall(msgspec.json.encode(self._fault(error)) + b"\n")
                lines.read()  # Whatever else was asked is past answering.
                return
            if reply is not None:
                connection.sendall(msgspec.json.encode(reply) + b"\n")
                last_sent = perf_counter()
            elif perf_counter() - last_sent > A_WHILE_SECONDS:
                connection.sendall(NEXT_MOVE)
                last_sent = perf_counter()

    def _set_up(self, line: bytes) -> None:
        setup = msgspec.json.decode(line, type=Setup)
        self.players = setup.players
        self.settings = msgspec.convert(setup.settings, resolve_name(setup.settings_type))
        self._requests = _request_decoder(setup)
        self._setup_line = line

    def _answer(self, request: Load | NewGame | Tell[Any, View] | Delay) -> Reply | None:
        match request:
            case Tell(events, view, forced):
                self.step = "in observe"
                for event in events:
                    self.bot.observe(event)
                if view is None:
                    return Reply()
                choice = self._choose(view)
                if choice is None and not forced:
                    return Reply()
                action = checked_action(choice, view.legal)
                return None if forced else Reply(action=action)
            case Delay(action):
                self.step = "in delay"
                return Reply(delay=checked_delay(self.bot.delay(self.view, action)))
            case NewGame(seed):
                assert self.kind
                self.step = "in __init__"
                self.loader.dice.seed(mix(seed))
                self.bot = make_bot(self.kind, Dice(seed), self.settings, self.players)
                return Reply(listens=type(self.bot).observe is not Bot.observe)
            case Load(afresh):
                self.step = "while loading"
                if afresh or self.kind is None:
                    self.kind = self.loader.load()
                return Reply()

    def _choose(self, view: View) -> Action | None:
        self.step = "in choose"
        # The variant can be large, so it comes once, with the settings.
        force_setattr(view, "variant", getattr(self.settings, "variant", None))
        self.view = view
        return self.bot.choose(view)

    def _fault(self, error: BaseException) -> Reply:
        if isinstance(error, BadBotFile):
            return Reply(fault=self._with_real_paths(error.fault), trace=self._trace(error.__cause__))
        return Reply(fault=self._with_real_paths(describe(error)), trace=self._trace(error))

    def _with_real_paths(self, text: str) -> str:
        """The copy is gone by the time that anybody reads this."""
        return text.replace(str(self.loader.folder.copy), str(self.loader.folder.source))

    def _trace(self, error: BaseException | None) -> list[str]:
        """From where Cluck called the bot."""
        if error is None or isinstance(error, BadChoice):
            return []
        frames = error.__traceback__
        while frames and Path(frames.tb_frame.f_code.co_filename).is_relative_to(PACKAGE):
            frames = frames.tb_next
        text = "".join(traceback.format_exception(type(error), error, frames))
        lines = self._with_real_paths(text).splitlines()
        return [quote(line, 500) for line in lines[-MOST_TRACE_LINES:]]


def _request_decoder(setup: Setup) -> msgspec.json.Decoder[Any]:
    event_type = reduce(or_, map(resolve_name, setup.event_types))
    tell: Any = Tell
    return msgspec.json.Decoder(Load | NewGame | Delay | tell[event_type, resolve_name(setup.view_type)])


class _Door:
    """Lets in those who know the token. It ends the process if the command has ended without doing so."""

    def __init__(self, player: _Player, home: Path) -> None:
        self.visits: SimpleQueue[Visit] = SimpleQueue()
        self._player = player
        self._home = home
        self._token = os.environ.pop(TOKEN_VARIABLE).encode()
        self._parent = psutil.Process(int(os.environ.pop(PARENT_VARIABLE)))
        self._listener = socket.create_server((HOST, 0))
        self._listener.settimeout(PARENT_CHECK_SECONDS)
        _, port = self._listener.getsockname()
        (home / PORT_FILE).write_text(f"{port}\n", encoding="ascii")

    def keep(self) -> None:
        while self._parent_lives():
            with suppress(OSError, ValueError, msgspec.DecodeError):
                connection, _ = self._listener.accept()
                self._greet(connection)
        for helper in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                helper.kill()
        os.chdir(self._home.parent)  # Windows removes no folder that a process is in.
        shutil.rmtree(self._home, ignore_errors=True)
        os._exit(0)

    def _parent_lives(self) -> bool:
        try:
            return self._parent.is_running() and self._parent.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    def _greet(self, connection: socket.socket) -> None:
        with ExitStack() as closing:
            closing.enter_context(connection)
            lines = closing.enter_context(connection.makefile("rb"))
            connection.settimeout(HELLO_SECONDS)
            hello = msgspec.json.decode(lines.readline(LONGEST_HELLO), type=Hello)
            if not compare_digest(hello.token.encode(), self._token):
                return
            if hello.where:
                connection.sendall(msgspec.json.encode(Reply(where=self._where())) + b"\n")
                return
            connection.settimeout(None)
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            closing.pop_all()
        self.visits.put((connection, lines))

    def _where(self) -> str:
        """Such as "in choose (my_bot.py, line 7)"."""
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        _, *frames = traceback.extract_stack(frame)  # The first is the launcher's one line.
        return self._player.step + own_line(frames)
