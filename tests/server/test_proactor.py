"""These run on the system's own loop, so on Windows they meet the real Proactor."""

import asyncio
import socket
import struct
import sys

import pytest
from aiohttp import web

from cluck.server.proactor import accepting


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


async def test_connections_that_are_reset_print_nothing(address, http, caplog):
    for _ in range(20):
        _, writer = await asyncio.open_connection(*address)
        abruptly = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
        writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abruptly)
        writer.write(b"GET / HTTP/1.1\r\n")
        writer.transport.abort()
    assert await answer(http, address) == "hello"
    assert caplog.records == []


async def test_only_a_lost_peer_is_passed_over_in_silence(address, caplog):
    for error in (ConnectionResetError(), windows_error(64), windows_error(5), KeyError()):
        asyncio.get_running_loop().call_exception_handler({"message": "It failed.", "exception": error})
    assert [record.exc_info[0] for record in caplog.records] == [OSError, KeyError]
