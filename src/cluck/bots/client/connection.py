"""Carries a client's messages over a WebSocket, and brings it back when the connection drops."""

import asyncio
import re
from contextlib import suppress
from time import perf_counter

import aiohttp
import msgspec

from cluck import protocol
from cluck.bots.client.conversation import BotClient
from cluck.engine.errors import BadInput, quote

RETRY_SECONDS = (0.0, 0.5, 1, 2, 4, 8, 15, 30)
SILENCE_SECONDS = 30.0
GOODBYE_SECONDS = 2.0
NO_LINK = '"{}" is not a table\'s link. One looks like http://localhost:8558/t/BCDFH.'


def socket_url(link: str) -> str:
    found = re.fullmatch(r"(https?://)?([^\s?#]+/t/[A-Za-z]+)/?([?#].*)?", link.strip())
    if not found:
        raise BadInput(NO_LINK.format(quote(link, 200)))
    scheme = found[1] or "http://"
    return f"{scheme}{found[2]}/ws"


async def join_table(link: str, client: BotClient, games: int | None = None) -> None:
    """Stay until that many games have been played, or the bot is sent away."""
    url = socket_url(link)
    shown = quote(link, 200)
    failures = 0
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=None, connect=10)) as session:
        while failures < len(RETRY_SECONDS):
            await asyncio.sleep(RETRY_SECONDS[failures])
            info_before = client.info
            try:
                async with session.ws_connect(url, heartbeat=SILENCE_SECONDS) as socket:
                    if await _converse(socket, client, games):
                        return
            except aiohttp.InvalidURL:
                raise BadInput(NO_LINK.format(shown)) from None
            except (aiohttp.ClientError, OSError) as error:
                if client.info is None:
                    raise BadInput(f"Cannot reach a table at {shown}: {quote(error, 200)}") from None
            heard_nothing = client.info is info_before
            failures = failures + 1 if heard_nothing else 0
    raise BadInput(f"The table at {shown} has stopped answering.")


async def _converse(
    socket: aiohttp.ClientWebSocketResponse[bool], client: BotClient, games: int | None
) -> bool:
    """Whether the stay is over, as opposed to cut off."""

    async def send(*messages: protocol.FromDevice) -> None:
        for message in messages:
            await socket.send_str(msgspec.json.encode(message).decode())

    await send(client.hello())
    cut_off = False
    try:
        while not client.dismissed and (games is None or client.games_played < games):
            with suppress(TimeoutError):
                frame = await socket.receive(_seconds_until_its_move(client))
                if frame.type != aiohttp.WSMsgType.TEXT:
                    cut_off = True
                    return False
                await send(*client.hear(frame.data, _now()))
            await send(*client.act(_now()))
        return True
    finally:
        # Leaving puts a stand-in on the seat at once, so a failed or stopped bot holds nobody up.
        if not (cut_off or client.dismissed):
            with suppress(aiohttp.ClientError, OSError):
                await send(client.leave())
                # Hanging up on unread messages resets the connection, and the last one sent may be lost.
                async with asyncio.timeout(GOODBYE_SECONDS):
                    async for _ in socket:
                        pass


def _seconds_until_its_move(client: BotClient) -> float | None:
    if client.pending is None:
        return None
    # To aiohttp, a timeout of 0 is no timeout.
    return max(0.001, (client.pending.due - _now()) / 1000)


def _now() -> float:
    """In milliseconds."""
    return perf_counter() * 1000
