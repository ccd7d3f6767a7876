"""These run on the system's own loop, so on Windows they meet the real Proactor."""

import asyncio
import socket
import struct
import subprocess
import sys

import pytest
from aiohttp import web

from cluck.hosting.server.windows_loop import accepting
from tools.benchmarks.process import serving


def windows_error(number):
    error = OSError(22, "The specified network name is no longer available")
    error.winerror = number
    return error


@pytest.fixture
async def address():
    async def hello(request):
        return web.Response(text="hello")

    listener = socket.create_server(("127.0.0.1", 0))
    async with accepting(listener, web.Server(hello)):
        yield listener.getsockname()
    assert listener.fileno() == -1


async def answer(http, address):
    url = "http://{}:{}/".format(*address)
    return await (await http.get(url, headers={"Connection": "close"})).text()


async def test_the_next_phone_gets_in_after_an_accept_has_failed(address, http, monkeypatch, caplog):
    loop, failures = asyncio.get_running_loop(), [windows_error(64), ConnectionAbortedError()]
    accept = loop.sock_accept

    async def unlucky_accept(listener):
        if failures:
            raise failures.pop()
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", unlucky_accept)
    assert [await answer(http, address) for _ in range(2)] == ["hello", "hello"]
    assert (failures, caplog.records) == ([], [])


async def test_cluck_serves_on_and_prints_nothing_when_connections_are_reset(tmp_path, http):
    abruptly = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    with serving(tmp_path, stderr=subprocess.PIPE) as served:
        for _ in range(50):
            with socket.create_connection(("127.0.0.1", served.port)) as phone:
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abruptly)
                phone.sendall(b"GET / HTTP/1.1\r\n")
        assert (await http.get(f"{served.url}healthz")).status == 200
        served.process.kill()
        assert served.process.communicate(timeout=60)[1] == ""


async def test_only_a_lost_peer_is_passed_over_in_silence(address, caplog):
    for error in (ConnectionResetError(), windows_error(64), windows_error(5), KeyError()):
        asyncio.get_running_loop().call_exception_handler({"message": "It failed.", "exception": error})
    assert [record.exc_info[0] for record in caplog.records] == [OSError, KeyError]
