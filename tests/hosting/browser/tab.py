"""A stand-in for the page of the worker's Python."""

import asyncio
import json
from random import Random

from cluck.hosting.browser.backend import BrowserBackend
from cluck.routes.index import ROUTES
from tests.hosting.server.live import VirtualClock

SHORT_GAME = {"board": ["front_hall", *["bathroom", "kitchen"] * 4], "eggs_to_win": 3}


class Tab:
    """`database` has each code's rows, or None where they cannot be read."""

    def __init__(self, database):
        self.database, self.heard, self.replies = database, [], {}
        self.clock = VirtualClock()
        self.backend = BrowserBackend(self.hear, self.clock, Random(1))
        self.is_asleep = False
        self.closed = []
        """The numbers of the connections that the backend has closed."""
        self._id = 2000
        self._spoken = asyncio.Event()

    def hear(self, name, about=None, *rest):
        soon = asyncio.get_running_loop().call_soon
        if name == "read":
            rows = self.database.get(rest[0], {})
            soon(self.backend.answer, about, None if rows is None else json.dumps(rows).encode())
        elif name == "codes":
            soon(self.backend.answer, about, json.dumps(list(self.database)).encode())
        elif name == "save":
            rows = self.database.get(about, {}) | json.loads(rest[0])
            self.database[about] = {key: row for key, row in rows.items() if row is not None}
        elif name == "send":
            self.heard.append(json.loads(rest[0]))
            self._spoken.set()
        elif name == "closed":
            self.closed.append(about)
        elif name == "call" and not self.is_asleep:
            self.backend.awake()
        elif name == "reply":
            self.replies.pop(about).set_result((rest[0], json.loads(rest[2])))

    async def ask(self, path, body=b"", invited_to="", **fields):
        reply = self.replies[1] = asyncio.get_running_loop().create_future()
        route = [route.path for route in ROUTES].index(path)
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.backend.request(1, route, json.dumps(fields), body, invited_to)
        return await reply

    async def join(self, code, token, number=2, invited_to=""):
        self._spoken.clear()
        self.backend.open(number, code, invited_to)
        self.backend.message(number, json.dumps({"type": "hello", "protocol": 1, "token": token}))
        await self._spoken.wait()

    def say(self, kind, **fields):
        self._id += 1
        self.backend.message(2, json.dumps({"type": kind, "id": self._id, **fields}))

    def latest(self, kind):
        return [said for said in self.heard if said["type"] == kind][-1]

    async def start(self):
        _, opened = await self.ask("api/tables", {"game": "kitchen", "settings": SHORT_GAME})
        await self.join(**opened)
        for command, fields in ("sit", {}), ("add_bot", {"bot": "bold"}), ("start", {}):
            self.say(command, **fields)
        return opened["code"], opened["token"]

    def play_out(self):
        self.say("stand_in", seat=0, on=True)
        self.clock.advance(3_600_000)
        assert self.latest("table")["phase"] == "over"

    async def record(self, code, number):
        return await self.ask("t/{code}/games/{number}/record", code=code, number=str(number))
