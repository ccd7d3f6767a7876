"""How light the page is: the bytes of a first visit, and how soon a slow phone paints a card."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import random
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Page, sync_playwright

from cluck.games.chicken.rulebook import BONUS_CARDS
from tests.browser.chromium import launch
from tests.browser.party import Party, control
from tests.hosting.server.live import Live
from tools.benchmarks.bare_page import BarePage
from tools.benchmarks.command_line import main

CPU_SLOWDOWN = 4
LONGEST_GAP_MS = 300
"""Longer waits at the table are cut to this, which leaves the page less rest than any real pace."""
BARE_GAP_MS = 80
FRAME_MS = 1000 / 60

# It listens before the page does, so all of the page's work on the message is counted. A message
# posted from a frame's callback arrives once that frame has been painted.
TIME_CARDS = """window.paints = [];
window.messages = [];
window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        this.addEventListener("message", ({ data, timeStamp }) => {
            const turned = JSON.parse(data).events?.find((event) => event.type === "turned");
            if (!turned) return;
            messages.push(data);
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => paints.push(performance.now() - timeStamp);
            const look = () => {
                const card = document.querySelector(`.ck-pile[data-number="${turned.number}"] .shown`);
                if (card) port2.postMessage(0);
                else requestAnimationFrame(look);
            };
            requestAnimationFrame(look);
        });
    }
}"""


# Nobody waits for what the page fetches ahead once it is up, so that is not counted.
NOTHING_AHEAD = """{
    const plain = fetch;
    window.fetch = async (path, init) => (path === "parts.json" ? new Response("[]") : plain(path, init));
}"""


class ByteCounter:
    """Counts what a page receives: bodies as they were compressed, headers, and WebSocket messages."""

    def __init__(self) -> None:
        self.bytes = 0

    def attach(self, page: Page) -> None:
        page.add_init_script(NOTHING_AHEAD)
        session = page.context.new_cdp_session(page)
        session.on("Network.loadingFinished", self._count_response)
        session.on("Network.webSocketFrameReceived", self._count_message)
        session.send("Network.enable")

    def _count_response(self, event: dict[str, Any]) -> None:
        self.bytes += event["encodedDataLength"]

    def _count_message(self, event: dict[str, Any]) -> None:
        self.bytes += len(event["response"]["payloadData"].encode())


def first_visit(party: Any, game: str, locale: str) -> float:
    """The longest way in: the home page, hosting, the lobby and a bot, up to the first card."""
    counter = ByteCounter()
    page = party.host(game, locale=locale, prepare=counter.attach)
    party.add_bot(page, "easy" if game == "chicken" else "bold")
    party.start(page)
    if game == "chicken":
        page.locator("[data-action=start]").click()
        party.until(page.locator('.ck-pile[data-number="1"]'))
    page.wait_for_load_state("networkidle")
    page.context.close()
    return counter.bytes / 1000


def card_paints(party: Any, bare: BarePage, cards: int) -> tuple[list[float], list[float]]:
    """On a phone at a table of eight, with every bonus card, and with sound and animation on.

    After each round the bare page is sent the same messages. Only the page being timed is slowed, since
    slowing one keeps a core busy.
    """
    device = {"device_scale_factor": 2, "reduced_motion": "no-preference"}
    page = party.host(
        "chicken",
        settings={"bonus": BONUS_CARDS},
        prepare=lambda page: page.add_init_script(TIME_CARDS),
        **device,
    )
    for _ in range(7):
        party.add_bot(page, "easy")
    party.start(page)
    floor = party.browser.new_page(viewport=page.viewport_size, **device)
    floor.add_init_script(TIME_CARDS)
    floor.goto(bare.url)
    while page.evaluate("paints.length") < cards:
        _start_round(party, page)
        # The page is left alone: a question put to it would run between a message and its paint.
        with _slowed(page):
            while ".countdown." in _moment(party) or ".turning." in _moment(party):
                gap_ms = party.server.clock.next_due() - party.server.clock.now()
                _rest(page, min(gap_ms, LONGEST_GAP_MS))
                party.server.skip()
        with _slowed(floor):
            for message in page.evaluate("messages.splice(0)"):
                _rest(floor, BARE_GAP_MS)
                bare.send(message)
            _rest(floor, BARE_GAP_MS)
    return page.evaluate("paints"), floor.evaluate("paints")


def _start_round(party: Any, page: Page) -> None:
    onward = page.locator("[data-action=meet], [data-action=start]").or_(control(page, "table.end.rematch"))
    while ".countdown." not in _moment(party):
        if not party.server.skip():
            onward.first.click()
            page.wait_for_timeout(100)
    page.locator(".ck-countdown").wait_for()


@contextmanager
def _slowed(page: Page) -> Iterator[None]:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


def _rest(page: Page, ms: float) -> None:
    """Wait this long and a random part of a frame, so that messages do not keep step with frames."""
    page.wait_for_timeout(ms + random() * FRAME_MS)


def _moment(party: Any) -> str:
    return str(party.table.game.moment)


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


def measure(cards: int = 160, locale: str = "de") -> dict[str, Any]:
    """Weigh a first visit to each game, and time cards with the CPU slowed four times, beside a bare page."""
    with (
        tempfile.TemporaryDirectory() as data,
        Live(Path(data)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        BarePage() as bare,
        Party(browser, server) as party,
    ):
        visits = {game: first_visit(party, game, locale) for game in ("chicken", "kitchen")}
        paints, floor = card_paints(party, bare, cards)
        if party.errors:
            raise SystemExit(f"The page reported errors: {party.errors}")
    return {
        "first_visit_kb": max(visits.values()),
        **{f"first_visit_{game}_kb": size for game, size in visits.items()},
        "card_paint_vs_floor": _p99(paints) / _p99(floor),
        "card_paint_p99_ms": _p99(paints),
        "card_paint_median_ms": median(paints),
        "floor_p99_ms": _p99(floor),
        "floor_median_ms": median(floor),
        "cards": len(paints),
    }


if __name__ == "__main__":
    main(measure)
