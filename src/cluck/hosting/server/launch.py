"""Running the server from a terminal: the port, the greeting, the browser and Ctrl-C."""

import asyncio
import errno
import gc
import io
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import AsyncExitStack, suppress

import segno
from rich.console import Console
from rich.text import Text

from cluck.engine.errors import BadInput
from cluck.hosting.errors import RequestError
from cluck.hosting.server.addresses import network_urls, own_url
from cluck.hosting.server.app import create_app, create_runner
from cluck.hosting.server.keep_awake import kept_awake
from cluck.hosting.server.listening import accept_on
from cluck.hosting.server.options import REGISTRY, STORE, Options
from cluck.hosting.server.storage.sqlite_store import SqliteStore
from cluck.hosting.server.tunnel.cloudflared import find_program
from cluck.hosting.server.tunnel.sharing import SHARING
from cluck.hosting.server.websocket import CONNECTIONS

DEFAULT_PORT = 8558
SPARE_PORTS = 50
GARBAGE_OBJECTS = 50_000
"""A collection stops every table while it walks them all, and play itself leaves hardly any cycles."""


class PortTaken(BadInput):
    pass


def serve(options: Options, port: int | None, browser: bool) -> None:
    if options.share:
        _check_can_share(options)
    logging.basicConfig(format="%(asctime)s cluck: %(message)s", datefmt="%H:%M:%S")
    # aiohttp prints a traceback for every request that is not HTTP, such as a phone trying https.
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
    factory = None
    if sys.platform != "win32":
        import uvloop

        factory = uvloop.new_event_loop
        allow_many_sockets(options.limits.connections)
    with asyncio.Runner(loop_factory=factory) as runner:
        runner.run(_run(options, port, browser))


def _check_can_share(options: Options) -> None:
    if options.is_behind_proxy:
        raise BadInput("--share opens a tunnel of its own. Leave out --public-url and --trust-proxy.")
    try:
        find_program()
    except RequestError as missing:
        raise BadInput(missing.message) from None


def listen_for(store: SqliteStore, hostname: str) -> socket.socket:
    """Listen on the data folder's own port. Browsers keep drafts and past games by address, port and all."""
    port = store.port()
    if port is not None:
        try:
            return listen(hostname, port)
        except PortTaken:
            raise BadInput(
                f"Another program is using port {port}, where browsers keep your drafts and past games. "
                "Close that program, or choose another port with --port to play without them for now."
            ) from None
    listener = listen(hostname, None)
    # On a full disk, which the store reports, the next start tries again.
    with suppress(RequestError):
        store.keep_port(listener.getsockname()[1])
    return listener


def listen(hostname: str, port: int | None) -> socket.socket:
    """Listen on the port asked for, or on the first free one from the default up."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + SPARE_PORTS) if port is None else [port]
    family = socket.AF_INET6 if ":" in hostname else socket.AF_INET
    dual_stack = hostname == "::" and socket.has_dualstack_ipv6()
    for candidate in ports:
        try:
            return socket.create_server(
                (hostname, candidate), family=family, backlog=1024, dualstack_ipv6=dual_stack
            )
        except (OSError, TypeError) as error:
            number = getattr(error, "errno", None)
            if number not in (errno.EADDRINUSE, errno.EACCES):
                raise BadInput(
                    f'Cannot listen on "{hostname}": it is not an address of this machine.'
                ) from None
            if port is not None:
                why = "is already in use" if number == errno.EADDRINUSE else "is not open to this user"
                raise PortTaken(f"Port {port} {why}. Choose another with --port, or leave it out.") from None
    raise BadInput(f"Ports {ports[0]} to {ports[-1]} are all in use. Choose another with --port.")


def greeting(options: Options, port: int, draw: bool) -> str:
    shared = [options.public_url] if options.public_url else network_urls(options.host, port)
    lines = ["Cluck is ready.", "", f"  On this computer:  {own_url(options.host, port)}"]
    for index, url in enumerate(shared):
        label = "On phones:" if index == 0 else "or:"
        lines.append(f"  {label:<19}{url}")
    if shared and draw:
        code = io.StringIO()
        segno.make_qr(str(shared[0])).terminal(code, compact=True, border=2)
        lines += ["", *(f"  {line}" for line in code.getvalue().splitlines())]
    if not shared and not options.share:
        lines.append("  Phones cannot join: Cluck is not listening on any network.")
    return "\n".join([*lines, "", f"Games are saved in {options.data}", "Press Ctrl-C to stop."])


async def _run(options: Options, port: int | None, browser: bool) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers. There, Ctrl-C cancels this task.
        with suppress(NotImplementedError):
            loop.add_signal_handler(number, stop.set)
    app = create_app(options)
    runner = create_runner(app)
    await runner.setup()
    # The listening socket is closed last, after all that uses it has stopped.
    async with AsyncExitStack() as sockets, AsyncExitStack() as running:
        running.push_async_callback(runner.cleanup)
        await app[REGISTRY].services.queue.drain()
        listener = listen_for(app[STORE], options.host) if port is None else listen(options.host, port)
        sockets.enter_context(listener)
        port = listener.getsockname()[1]
        await accept_on(runner, listener, running)
        running.enter_context(kept_awake(lambda: bool(app[CONNECTIONS])))
        _greet(options, port)
        if options.share:
            await app[SHARING].start()
        if browser and _has_screen():
            url = str(own_url(options.host, port))
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        # What has been imported stays for good, so the collector need never pause a race to look at it.
        gc.freeze()
        gc.set_threshold(GARBAGE_OBJECTS)
        with suppress(asyncio.CancelledError):
            await stop.wait()
    print("\nCluck has stopped. Tables carry on when it is started again.")


def _greet(options: Options, port: int) -> None:
    console = Console()
    encoding = console.encoding
    plain = greeting(options, port, draw=encoding.startswith("utf"))
    text = Text(plain.encode(encoding, "replace").decode(encoding))
    # The blocks are the code's light parts, so they must be light on any terminal.
    text.highlight_regex("[█▀▄].*", "bright_white on black")
    console.print(text, soft_wrap=True)


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser over the greeting."""
    has_display = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return has_display or sys.platform != "linux"


def allow_many_sockets(connections: int) -> None:
    """The usual limits on open files, 256 on macOS and 1,024 on Linux, are far below ours."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # The first that the system allows will do.
        for wanted in (connections * 2 + 256, hard, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
