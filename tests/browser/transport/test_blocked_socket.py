import asyncio
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.chromium import HOST
from tests.browser.party import SMALL_PHONE, control


class Proxy:
    """Passes bytes to the server on loopback, with `swapped` in the place of one header."""

    def __init__(self, server):
        self.server = server
        self.header, self.swapped = b"Upgrade", b""
        self.writers = []

    async def start(self):
        self.listener = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        self.url = f"http://{HOST}:{self.listener.sockets[0].getsockname()[1]}/"

    def hang_up(self):
        for writer in self.writers:
            writer.close()

    async def _carry(self, from_page, to_page):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server.port)
        self.writers += [to_page, to_server]
        await asyncio.gather(
            self._copy(from_page, to_server), self._copy(from_server, to_page), return_exceptions=True
        )

    async def _copy(self, reader, writer):
        while data := await reader.read(2**16):
            writer.write(re.sub(b"\r\n" + self.header + b": [^\r]*", self.swapped, data))
        writer.close()


@pytest.fixture
def proxy(server):
    proxy = Proxy(server)
    server.run(proxy.start())
    yield proxy
    server.call(proxy.listener.close)
    server.call(proxy.hang_up)


def test_a_proxy_that_drops_upgrade_is_named_and_the_page_recovers_once_it_is_mended(party, proxy):
    party.expected_errors = ["WebSocket connection"]
    page = party.open()
    page.goto(proxy.url)
    control(page, "table.home.host").first.click()
    expect(page.get_by_role("heading", name="Something blocks the game")).to_be_visible()
    expect(page.get_by_role("list")).to_contain_text(re.compile("Private Relay.*VPN.*proxy"))
    check_access(page)
    check_fit(page, [SMALL_PHONE])

    proxy.header = b"Nothing"
    party.sit(page)
    proxy.header = b"Upgrade"
    party.server.call(proxy.hang_up)
    expect(page.locator(".notice")).to_contain_text("Something blocks the live connection.")


def test_a_guest_behind_a_proxy_that_changes_the_host_is_told_what_cluck_lacks(party, proxy):
    party.expected_errors = ["WebSocket connection", "403"]
    proxy.header, proxy.swapped = b"Host", b"\r\nHost: 127.0.0.1"
    page = party.open()
    page.goto(f"{proxy.url}t/BCDFH")
    expect(page.get_by_role("heading")).to_contain_text("--public-url")
