"""A proxy on loopback that delays what passes through it, as a slow network would."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random

LONGEST_PONG = 48
"""In bytes, with its frame. Anything longer from a device is a command."""


@dataclass
class Line:
    """One player's way to the server. Times are in seconds."""

    round_trip: float
    jitter: float
    rng: Random
    url: str = ""
    last_command_at: float = 0
    """When the server was last handed a command."""

    def one_way(self) -> float:
        return max(0, self.round_trip + self.rng.uniform(-self.jitter, self.jitter)) / 2


@asynccontextmanager
async def delayed(line: Line, port: int) -> AsyncIterator[Line]:
    """Sets `line.url` to an address that leads to the server on that port."""
    carriers: list[asyncio.Task[None]] = []

    async def join(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        carriers.append(asyncio.create_task(_carry(line, reader, to_server, upwards=True)))
        carriers.append(asyncio.create_task(_carry(line, from_server, writer, upwards=False)))

    proxy = await asyncio.start_server(join, "127.0.0.1", 0)
    line.url = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/"
    try:
        yield line
    finally:
        proxy.close()
        for carrier in carriers:
            carrier.cancel()
        await asyncio.gather(*carriers, return_exceptions=True)


async def _carry(
    line: Line, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, upwards: bool
) -> None:
    loop = asyncio.get_running_loop()
    due = 0.0

    def deliver(data: bytes) -> None:
        if not writer.is_closing():
            writer.write(data)
            if upwards and len(data) > LONGEST_PONG:
                line.last_command_at = loop.time()

    try:
        while data := await reader.read(65536):
            # As on TCP, nothing overtakes what was sent before it.
            due = max(due + 1e-6, loop.time() + line.one_way())
            loop.call_at(due, deliver, data)
        await asyncio.sleep(due + 0.001 - loop.time())
    finally:
        writer.close()
