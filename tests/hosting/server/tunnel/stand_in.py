"""Stands in for `cloudflared` and for Cloudflare's edge, on loopback. It follows cloudflared's source:

- It logs to standard error, with the address in a box before it has connected.
- Its metrics server answers `/quicktunnel`, and `/ready` with 503 or 200.
- When it gets no tunnel, it prints the error with no level, and exits with 1.
- The rules of a configuration file win over `--url`.
- After SIGTERM it carries on for its grace period.
- It passes on the visitor's headers, `Host` too. The edge sets `CF-Connecting-IP`, and adds to the end of
  any `X-Forwarded-For`.

Each run leaves `PID.json` in the folder `STAND_IN_FOLDER`. A file there named `offline` or `blocked` changes
what it does. A request says in `X-Test-Address` where it is supposed to come from.
"""

import argparse
import asyncio
import json
import os
import signal
import socket
import sys
from pathlib import Path

import aiohttp
from aiohttp import web
from yarl import URL

HOSTNAME = "four-odd-little-words.trycloudflare.test"
ONE_HOP = ("Connection", "Upgrade", "Transfer-Encoding", "Content-Length", "Sec-WebSocket-Extensions")


def log(message):
    print(f"2026-01-01T00:00:00Z INF {message}", file=sys.stderr, flush=True)


def without_hops(headers):
    passed = headers.copy()
    for name in ONE_HOP:
        passed.popall(name, None)
    return passed


def forwarded(request):
    headers = without_hops(request.headers)
    address = headers.pop("X-Test-Address", "203.0.113.1")
    headers["CF-Connecting-IP"] = address
    headers["X-Forwarded-For"] = ",".join([*headers.getall("X-Forwarded-For", ()), address])
    headers["X-Forwarded-Proto"] = "https"
    return headers


async def pump(source, sink):
    async for message in source:
        await sink.send_str(message.data)
    await sink.close()


def edge(origin, client, has_own_rules):
    async def forward(request):
        if has_own_rules:
            return web.Response(status=404)
        url = URL(origin + request.raw_path, encoded=True)
        if request.headers.get("Upgrade") == "websocket":
            near = await client.ws_connect(url, headers=forwarded(request))
            far = web.WebSocketResponse()
            await far.prepare(request)
            await asyncio.gather(pump(near, far), pump(far, near), return_exceptions=True)
            return far
        body = await request.read() or None
        async with client.request(request.method, url, headers=forwarded(request), data=body) as answer:
            headers = without_hops(answer.headers)
            return web.Response(status=answer.status, headers=headers, body=await answer.read())

    return forward


def metrics(folder):
    async def answer(request):
        if request.path == "/quicktunnel":
            return web.Response(text=json.dumps({"hostname": HOSTNAME}))
        status = 503 if (folder / "blocked").exists() else 200
        return web.json_response({"status": status, "readyConnections": int(status == 200)}, status=status)

    return answer


async def listen(handler, port):
    runner = web.ServerRunner(web.Server(handler))
    await runner.setup()
    listener = socket.create_server(("127.0.0.1", port))
    await web.SockSite(runner, listener).start()
    return listener.getsockname()[1]


async def main(options, folder):
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.test/tunnel": no such host')
    log(f"|  https://{HOSTNAME}  |")
    # More than a pipe holds, as a long evening's log is.
    log("Settings: " + "x" * 200_000)

    loop = asyncio.get_running_loop()
    grace_seconds = float(options.grace_period.removesuffix("s"))
    loop.add_signal_handler(signal.SIGTERM, loop.call_later, grace_seconds, os._exit, 0)

    connector = aiohttp.TCPConnector(limit=0)
    client = aiohttp.ClientSession(connector=connector, auto_decompress=False)
    has_own_rules = options.config != os.devnull or "TUNNEL_NAME" in os.environ
    edge_port = await listen(edge(options.url, client, has_own_rules), 0)
    (folder / f"{os.getpid()}.json").write_text(json.dumps({"edge": edge_port, "origin": options.url}))
    await listen(metrics(folder), int(options.metrics.rpartition(":")[2]))
    log("Registered tunnel connection connIndex=0")
    await asyncio.Event().wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--metrics", required=True)
    parser.add_argument("--config", default="~/.cloudflared/config.yml")
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"])
    parser.add_argument("--grace-period", default="30s")
    parser.add_argument("--no-autoupdate", action="store_true")
    asyncio.run(main(parser.parse_args(), Path(os.environ["STAND_IN_FOLDER"])))
