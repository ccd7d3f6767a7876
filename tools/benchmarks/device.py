"""A device on a real WebSocket, for benchmarks and tests to drive. Messages are plain dictionaries."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import aiohttp
import msgspec

from cluck.protocol import PROTOCOL

Message = dict[str, Any]

UNANSWERED = ""
"""Stands for the answer to a command whose connection ended first."""


def session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


async def open_table(http: aiohttp.ClientSession, url: str, game: str, **settings: Any) -> tuple[str, str]:
    """A new table's code, and its host's token. `url` is the server's, ending in a slash."""
    async with http.post(f"{url}api/tables", json={"game": game, "settings": settings}) as response:
        response.raise_for_status()
        opened = await response.json()
    return opened["code"], opened["token"]


class Device:
    """Answers pings, and keeps the latest `table` and `play`. `heard` is called with every message."""

    def __init__(self, token: str | None = None, heard: Callable[[Message], None] | None = None) -> None:
        self.token = token
        self.heard = heard
        self.id: int | None = None
        self.table: Message = {}
        self.play: Message = {}
        self.bye: str | None = None
        self.open = False
        self.answers_pings = True
        self.last_id = 0
        self._answers: dict[int, asyncio.Future[str | None]] = {}
        self._news = asyncio.Event()

    async def connect(
        self, http: aiohttp.ClientSession, url: str, code: str, hello: Message | None = None, **options: Any
    ) -> "Device":
        """Join or come back, and wait for the table, or for the `bye` that says why not."""
        self.socket = await http.ws_connect(f"{url}t/{code}/ws", max_msg_size=0, **options)
        self.table = {}
        self.play = {}
        self.bye = None
        self.open = True
        self._reader = asyncio.create_task(self._read())
        await self.send({"type": "hello", "protocol": PROTOCOL, "token": self.token} | (hello or {}))
        await self.until(lambda: not self.open or self._knows_the_table())
        return self

    def _knows_the_table(self) -> bool:
        if not self.table:
            return False
        return self.table["phase"] == "lobby" or bool(self.play)

    async def send(self, message: Message) -> None:
        # The reader reports a broken connection, once it has read what came before the break.
        with suppress(ConnectionError):
            await self.socket.send_frame(msgspec.json.encode(message), aiohttp.WSMsgType.TEXT)

    async def ask(self, kind: str, /, **fields: Any) -> str | None:
        """Send a command. Returns None once it is done, or the code of its refusal."""
        if not self.open:
            raise ConnectionError(self.bye)
        self.last_id += 1
        answer: asyncio.Future[str | None] = asyncio.get_running_loop().create_future()
        self._answers[self.last_id] = answer
        await self.send({"type": kind, "id": self.last_id, **fields})
        refusal = await answer
        if refusal == UNANSWERED:
            raise ConnectionError(self.bye)
        return refusal

    async def act(self, action: str, ms: float | None = None) -> str | None:
        """Play for this device's first seat, at the moment on show."""
        return await self.ask("act", seat=self.view["seat"], action=action, moment=self.play["moment"], ms=ms)

    @property
    def view(self) -> Message:
        view: Message = self.play["views"][0]
        return view

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if not self.open:
                raise ConnectionError(self.bye)
            self._news.clear()
            await self._news.wait()

    async def closed(self) -> str | None:
        """Wait for the connection to end, and return the code of its `bye`."""
        await self._reader
        return self.bye

    async def close(self) -> None:
        await self.socket.close()
        await self._reader

    async def _read(self) -> None:
        try:
            async for frame in self.socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    await self._take(msgspec.json.decode(frame.data))
        finally:
            self.open = False
            self._news.set()
            for command_id in list(self._answers):
                self._answer(command_id, UNANSWERED)

    def _answer(self, command_id: int, refusal: str | None) -> None:
        answer = self._answers.pop(command_id, None)
        if answer and not answer.done():
            answer.set_result(refusal)

    async def _take(self, message: Message) -> None:
        match message["type"]:
            case "play":
                self.play = message
            case "done" | "refused":
                self._answer(message["id"], message.get("code"))
            case "ping" if self.answers_pings:
                await self.send({"type": "pong", "n": message["n"]})
            case "table":
                self.table = message
            case "welcome":
                self.id = message["device"]
                self.token = message["token"]
                self.last_id = max(self.last_id, message["last_id"])
            case "bye":
                self.bye = message["code"]
        if self.heard:
            self.heard(message)
        self._news.set()


async def seat_players(
    http: aiohttp.ClientSession, url: str, game: str, players: int, **settings: Any
) -> list[Device]:
    """Open a table and seat that many devices at it, the host first. The game is not started."""
    code, token = await open_table(http, url, game, **settings)
    devices = []
    for seat in range(players):
        device = Device(token if seat == 0 else None)
        await device.connect(http, url, code)
        if refusal := await device.ask("sit"):
            raise RuntimeError(f"Seat {seat} was refused: {refusal}")
        devices.append(device)
    return devices
