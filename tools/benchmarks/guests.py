"""Guests of a table in a browser, beside a server's: joining, a move's way to them, and fair slaps."""

import gzip
import mimetypes
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import cache
from pathlib import Path
from random import Random
from statistics import mean, median
from types import SimpleNamespace
from typing import Any

from aiohttp import web
from playwright.sync_api import Browser, Page

from cluck.hosting.clock import Clock
from tests.browser.party import Party
from tests.browser.site.peers.evening import ONLY_RELAYED, Evening, script
from tests.browser.site.peers.servers import Signalling, Turn, name_servers
from tests.hosting.server.live import Live
from tools.benchmarks.lag import Line, delayed
from tools.benchmarks.page import NOTHING_AHEAD, ByteCounter

IN_THE_PAGE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
ROUND_TRIP_SECONDS = 0.1
REACTION_MS = (300, 600)
QUICKER_BY_MS = 30
NO_RELAY = """window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor() { super({ iceServers: [] }) }
}"""
"""For the host, or its own way to the TURN server would be delayed too."""
GUESTS = 4
MOST_JOINS = 7
"""A table of Chicken Chicken has room for no more."""


def measure_guests(browser: Browser, site: Path, scratch: Path, joins: int, races: int) -> dict[str, float]:
    """The two backends take turns."""
    with (
        Signalling(scratch) as signalling,
        Turn(scratch) as turn,
        Live(scratch / "data", clock=Clock()) as server,
        _on_the_loop_of(server) as enter,
    ):
        files = SimpleNamespace(folder=site, changed={})
        name_servers(files, signalling.url)
        files.url = enter(_serving(files))
        slow_turn = enter(delayed(Line(ROUND_TRIP_SECONDS, 0, Random()), turn.port))
        slow_server = enter(delayed(Line(ROUND_TRIP_SECONDS, 0, Random()), server.port))

        @contextmanager
        def parties() -> Iterator[dict[str, Any]]:
            with (
                Evening(browser, files, signalling, notes_requests=False) as evening,
                Party(browser, server) as party,
            ):
                yield {"site": evening, "server": party}
                if evening.errors or party.errors:
                    raise SystemExit(f"The page reported errors: {evening.errors + party.errors}")

        with parties() as both:
            figures = {
                f"guest_{game}_kb": _first_visit(both["site"], game) for game in ("chicken", "kitchen")
            }
        with parties() as both:
            figures |= _compare("link_to_seat", _joins(both, min(joins, MOST_JOINS)))
        with parties() as both:
            figures |= _compare("move_to_four_guests", _moves(both, 3 * joins))
        name_servers(files, signalling.url, f"turn:hen:egg@{_place(slow_turn)}?transport=tcp")
        with parties() as both:
            figures |= _races(both, f"http://{_place(slow_server)}/", races)
    return figures


# The servers


@contextmanager
def _on_the_loop_of(server: Any) -> Iterator[Any]:
    """Gives what enters an asynchronous context there, since Playwright has this thread's loop."""
    stack = AsyncExitStack()
    try:
        yield lambda context: server.run(stack.enter_async_context(context))
    finally:
        server.run(stack.aclose())


@asynccontextmanager
async def _serving(files: Any) -> AsyncIterator[str]:
    """From memory and gzipped, as Cluck's own server sends its page."""

    @cache
    def zipped(path: str, changed: bytes | None) -> bytes:
        body = changed or (files.folder / path).read_bytes()
        return gzip.compress(body, 0 if path.endswith(".bin") else 6)

    async def send(request: web.Request) -> web.Response:
        path = request.match_info["path"]
        kind = mimetypes.guess_type(path or "index.html")[0]
        headers = {"Content-Encoding": "gzip", "Cache-Control": "max-age=600", "ETag": '"0123456789abcdef"'}
        return web.Response(body=zipped(path, files.changed.get(path)), content_type=kind, headers=headers)

    app = web.Application()
    app.router.add_get("/{path:.*}", send)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    listener = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(runner, listener).start()
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
    finally:
        await runner.cleanup()


def _place(line: Line) -> str:
    return line.url.removeprefix("http://").rstrip("/")


# The figures


def _host(party: Any, game: str = "chicken") -> Page:
    options = {"real_clock": True} if isinstance(party, Evening) else {}
    page: Page = party.host(game, prepare=script(IN_THE_PAGE, NOTHING_AHEAD, NO_RELAY), **options)
    return page


def _compare(name: str, times: dict[str, list[float]]) -> dict[str, float]:
    site, server = median(times["site"]), median(times["server"])
    return {f"{name}_ms": site, f"{name}_server_ms": server, f"{name}_vs_server": site / server}


def _first_visit(evening: Any, game: str) -> float:
    """To the first card, in German: files with their headers, the signalling, and the data channel."""
    host = _host(evening, game)
    counter = ByteCounter()

    def prepare(page: Page) -> None:
        counter.attach(page)
        page.add_init_script(IN_THE_PAGE)

    guest = evening.join(locale="de", prepare=prepare)
    evening.start(host, guest)
    if game == "chicken":
        host.locator("[data-action=start]").click()
    guest.locator('.ck-pile[data-number="1"], .kitchen-peek').first.wait_for()
    received = counter.bytes + guest.evaluate("bench.channelBytes")
    host.context.close()
    guest.context.close()
    return float(received / 1000)


def _joins(parties: dict[str, Any], joins: int) -> dict[str, list[float]]:
    """Each is a first visit, by someone who takes a seat as soon as one is offered."""
    for party in parties.values():
        _host(party)
    times: dict[str, list[float]] = {name: [] for name in parties}
    for _ in range(joins):
        for name, party in parties.items():
            guest = party.arrive(prepare=script(IN_THE_PAGE, "window.seated = bench.sitAtOnce()"))
            times[name].append(guest.evaluate("seated"))
            guest.context.close()
    return times


def _start(party: Any, host: Page, guests: list[Page]) -> None:
    for page in (host, *guests):
        page.evaluate("bench.listen()")
    party.start(host, *guests)


def _moves(parties: dict[str, Any], moves: int) -> dict[str, list[float]]:
    """From the host's starting a round until the last of its guests has heard."""
    tables = {}
    for name, party in parties.items():
        host = _host(party)
        guests = [party.join(prepare=script(IN_THE_PAGE, NOTHING_AHEAD)) for _ in range(GUESTS)]
        _start(party, host, guests)
        tables[name] = (host, guests)
    times: dict[str, list[float]] = {name: [] for name in parties}
    for _ in range(moves):
        for name, (host, guests) in tables.items():
            for guest in guests:
                guest.evaluate("bench.awaitCountdown()")
            sent = host.evaluate("bench.startRound()")
            times[name].append(max(guest.evaluate("bench.countdown") for guest in guests) - sent)
            host.evaluate("bench.client.ask('stop').then(() => bench.client.ask('start'))")
            host.wait_for_timeout(300)
    return times


def _races(parties: dict[str, Any], slow_server_url: str, races: int) -> dict[str, float]:
    """The guest's round trip is made by a delaying proxy, in front of the TURN server or of Cluck's own."""
    figures = {}
    rng = Random(1)
    for name, party in parties.items():
        host = _host(party)
        if name == "site":
            guest = party.arrive(prepare=script(IN_THE_PAGE, ONLY_RELAYED))
        else:
            guest = party.open(prepare=script(IN_THE_PAGE, NOTHING_AHEAD))
            guest.goto(f"{slow_server_url}t/{party.code}")
        _start(party, host, [party.sit(guest)])
        suffix = "" if name == "site" else "_server"
        for who, quicker, slower in (("host", host, guest), ("guest", guest, host)):
            wins = [_race(host, quicker, slower, rng.uniform(*REACTION_MS)) for _ in range(races)]
            figures[f"quicker_{who}_wins{suffix}"] = mean(wins)
        figures[f"guest_round_trip{suffix}_ms"] = _round_trip(party)
        host.context.close()
        guest.context.close()
    return figures


def _race(host: Page, quicker: Page, slower: Page, reaction_ms: float) -> float:
    quicker.evaluate("(ms) => bench.raiseHand(ms)", reaction_ms)
    slower.evaluate("(ms) => bench.raiseHand(ms)", reaction_ms + QUICKER_BY_MS)
    host.evaluate("bench.startRound()")
    has_won, _ = (page.evaluate("bench.hasWon") for page in (quicker, slower))
    host.evaluate("bench.client.ask('redeal')")
    for page in (quicker, slower):
        page.locator('.ck[data-stage="ready"]').wait_for()
    return float(has_won)


def _round_trip(party: Any) -> float:
    """The guest's, as the table has measured it."""
    if isinstance(party, Evening):
        return float(party.server.value(f"registry.tables[{party.code!r}].table.devices.connected[2]"))
    return float(party.table.devices.connected[2])
