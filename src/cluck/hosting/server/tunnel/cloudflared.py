"""The `cloudflared` program: finding it, running a quick tunnel, and asking it how that is going.

It logs the tunnel's address before it has connected, and if it never can, it goes on trying. So its log is
only kept to say why it stopped. The address, and whether it works, come from its metrics server.
"""

import asyncio
import os
import re
import shutil
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp
import msgspec
from yarl import URL

from cluck.engine.errors import quote
from cluck.hosting.errors import RequestError
from cluck.hosting.server.tunnel import watchdog

DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"
INSTALL_COMMANDS = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}
CONNECT_SECONDS = 45
ASK_AGAIN_SECONDS = 0.2
ANSWER_SECONDS = 3
KEPT_LOG_BYTES = 4096
_HOSTNAME = re.compile(r"[a-z\d-]+(\.[a-z\d-]+)+", re.ASCII)


class TunnelFailed(Exception):
    """Its text is the cause, in cloudflared's own words where it gave any."""


class _QuickTunnel(msgspec.Struct):
    hostname: str


def find_program(platform: str = sys.platform) -> str:
    """Its path. Where it is missing, the `RequestError` says how to get it on this system."""
    program = shutil.which("cloudflared")
    if program:
        return program
    command = INSTALL_COMMANDS.get(platform, "")
    if command:
        advice = f"Install it with:\n\n  {command}\n\nor get it from {DOWNLOADS}"
    else:
        advice = f"Install the package for your system (.deb, .rpm or the plain program) from\n{DOWNLOADS}"
    message = f"Inviting someone far away needs cloudflared, a free program, on the PATH.\n{advice}"
    raise RequestError("no_cloudflared", message, {"command": command, "downloads": DOWNLOADS})


class Cloudflared:
    """One run of the program. Every method raises `TunnelFailed` once it has stopped."""

    def __init__(self, process: asyncio.subprocess.Process, metrics: aiohttp.ClientSession) -> None:
        self._process = process
        self._metrics = metrics
        self._last_words = asyncio.create_task(self._read_log())

    async def address(self) -> URL:
        """Wait until the tunnel is connected."""
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                while not await self.is_connected():
                    await self.wait(ASK_AGAIN_SECONDS)
        except TimeoutError:
            raise TunnelFailed("It could not reach Cloudflare. A firewall may block port 7844.") from None
        hostname = ""
        with suppress(msgspec.DecodeError):
            answer = await self._ask("/quicktunnel")
            hostname = msgspec.json.decode(answer or b"", type=_QuickTunnel).hostname.removeprefix("https://")
        if not _HOSTNAME.fullmatch(hostname):
            raise TunnelFailed("It gave no address. A newer cloudflared may.")
        return URL.build(scheme="https", host=hostname, path="/")

    async def is_connected(self) -> bool:
        return await self._ask("/ready") is not None

    async def wait(self, seconds: float) -> None:
        """Let it run for so long."""
        await asyncio.wait([self._last_words], timeout=seconds)
        if self._last_words.done():
            raise TunnelFailed(self._last_words.result())

    async def stop(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        await asyncio.wait([self._last_words], timeout=watchdog.PARTING_SECONDS + ANSWER_SECONDS)
        self._last_words.cancel()

    async def _ask(self, path: str) -> bytes | None:
        """None unless it answers 200. Its metrics server starts only after the address has been given out."""
        with suppress(aiohttp.ClientError, TimeoutError):
            async with self._metrics.get(path) as response:
                if response.status == 200:
                    return await response.read()
        return None

    async def _read_log(self) -> str:
        """To its end, or the program would stall on a full pipe. Returns why it stopped."""
        assert self._process.stderr
        log = b""
        while more := await self._process.stderr.read(KEPT_LOG_BYTES):
            log = (log + more)[-KEPT_LOG_BYTES:]
        status = await self._process.wait()
        last_line = log.decode(errors="replace").strip().rpartition("\n")[2]
        # Routine lines are marked INF. The error that ends it comes last, with no mark.
        if last_line and " INF " not in last_line:
            return quote(last_line, 300)
        return "It was told to stop." if status == 0 else "It ended without saying why."


@asynccontextmanager
async def quick_tunnel(program: str, port: int) -> AsyncIterator[Cloudflared]:
    """Run a tunnel to this port of this machine."""
    metrics_address = f"127.0.0.1:{_free_port()}"
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", watchdog.__file__),
        *_command(program, port, metrics_address),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
        # These variables would each set one of its options, such as a named tunnel to run instead.
        env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
        # Or Ctrl-C would reach it before Cluck, which would then report that the tunnel had died.
        start_new_session=True,
    )
    timeout = aiohttp.ClientTimeout(total=ANSWER_SECONDS)
    async with aiohttp.ClientSession(f"http://{metrics_address}", timeout=timeout) as metrics:
        running = Cloudflared(process, metrics)
        try:
            yield running
        finally:
            await running.stop()


def _command(program: str, port: int, metrics_address: str) -> list[str]:
    command = [program, "tunnel", "--url", f"http://127.0.0.1:{port}", "--metrics", metrics_address]
    # The rules in a user's own configuration would win over --url, and could lead to another program.
    command += ["--config", os.devnull]
    # Some versions otherwise insist on UDP, which many schools block.
    command += ["--protocol", "auto"]
    command += ["--grace-period", "0s", "--no-autoupdate"]
    return command


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
    return port
