"""The least that a browser can do for a card: hear its message, and swap one picture."""

import asyncio
import json
from collections.abc import Coroutine
from importlib.resources import files
from threading import Thread
from typing import Self
from urllib.parse import quote

from aiohttp import web

from cluck.games.chicken.rulebook import CARDS

# It marks its pile as the game does, so that one script can time both.
PAGE = """<!doctype html><div class="ck-pile"><img class="shown" width="220"></div><script>
const faces = FACES;
const pile = document.querySelector("div");
const loaded = Object.values(faces).map((src) => Object.assign(new Image(), { src }));
const socket = new WebSocket(location.href.replace("http", "ws") + "ws");
socket.onmessage = ({ data }) => {
    const { top, number } = JSON.parse(data).views[0];
    pile.firstChild.src = faces[top];
    pile.dataset.number = number;
};
</script>"""


class BarePage:
    """Serves that page on loopback, from a thread of its own, and sends it messages."""

    def __enter__(self) -> Self:
        self._loop = asyncio.new_event_loop()
        self._socket: asyncio.Future[web.WebSocketResponse] = self._loop.create_future()
        app = web.Application()
        app.add_routes([web.get("/", self._page), web.get("/ws", self._connect)])
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._run(self._runner.setup())
        self._run(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/"
        return self

    def __exit__(self, *error: object) -> None:
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def send(self, message: str) -> None:
        async def send() -> None:
            await (await self._socket).send_str(message)

        self._run(send())

    def _run(self, work: Coroutine[object, object, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _page(self, request: web.Request) -> web.Response:
        art = files("cluck") / "games" / "chicken" / "web" / "art" / "cards"
        faces = {}
        for card in CARDS:
            drawing = (art / f"{card}.svg").read_bytes()
            faces[card] = f"data:image/svg+xml,{quote(drawing)}"
        return web.Response(text=PAGE.replace("FACES", json.dumps(faces)), content_type="text/html")

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        self._socket.set_result(socket)
        await socket.receive()
        return socket
