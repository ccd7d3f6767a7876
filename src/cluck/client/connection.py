"""Carries a guest's messages over a WebSocket, and brings it back when the connection drops."""

import asyncio
import re
from contextlib import suppress
from time import perf_counter

import aiohttp
import msgspec

from cluck import wire
from cluck.client.guest import Guest
from cluck.core.errors import BadInput

RETRY_SECONDS = (0.0, 0.5, 1, 2, 4, 8, 15, 30)
SILENCE_SECONDS = 30.0
GOODBYE_SECONDS = 2.0


def socket_url(link: str) -> str:
    found = re.fullmatch(r"(https?://)?([^\s?#]+/t/[A-Za-z]+)/?([?#].*)?", link.strip())
    if not found:
        raise _no_link(link)
    return f"{found[1] or 'http://'}{found[2]}/ws"


def _no_link(link: str) -> BadInput:
    return BadInput(f'"{link}" is not a table\'s link. One looks like http://localhost:8558/t/BCDFG.')


async def visit(link: str, guest: Guest, games: int | None = None) -> None:
    """Stay until that many games have been played, or the bot is sent away."""
    url, failures = socket_url(link), 0
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=None, connect=10)) as session:
        while failures < len(RETRY_SECONDS):
            await asyncio.sleep(RETRY_SECONDS[failures])
            known = guest.info
            try:
                async with session.ws_connect(url, heartbeat=SILENCE_SECONDS) as socket:
                    if await _converse(socket, guest, games):
                        return
            except aiohttp.InvalidURL:
                raise _no_link(link) from None
            except (aiohttp.ClientError, OSError) as error:
                if guest.info is None:
                    raise BadInput(f"Cannot reach a table at {link}: {error}") from None
            failures = failures + 1 if guest.info is known else 0
    raise BadInput(f"The table at {link} has stopped answering.")


async def _converse(socket: aiohttp.ClientWebSocketResponse[bool], guest: Guest, games: int | None) -> bool:
    """Whether the visit is over, as opposed to cut off."""

    async def send(*messages: wire.FromDevice) -> None:
        for message in messages:
            await socket.send_str(msgspec.json.encode(message).decode())

    await send(guest.hello())
    cut_off = False
    try:
        while not guest.dismissed and (games is None or guest.games_played < games):
            wait = max(0.001, (guest.plan.due - _now()) / 1000) if guest.plan else None
            with suppress(TimeoutError):
                frame = await socket.receive(wait)
                if cut_off := frame.type != aiohttp.WSMsgType.TEXT:
                    return False
                await send(*guest.hear(frame.data, _now()))
            await send(*guest.act(_now()))
        return True
    finally:
        # Leaving puts a stand-in on the seat at once, so a failed or stopped bot holds nobody up.
        if not (cut_off or guest.dismissed):
            with suppress(aiohttp.ClientError, OSError):
                await send(guest.leave())
                # Hanging up on unread messages resets the connection, and the last one sent may be lost.
                async with asyncio.timeout(GOODBYE_SECONDS):
                    async for _ in socket:
                        pass


def _now() -> float:
    return perf_counter() * 1000
