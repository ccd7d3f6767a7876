import pytest

from tests.games.variants import largest
from tools.benchmarks.device import Device, open_table


async def send(device, message):
    """As Python writes JSON by default, with spaces and escapes."""
    device.last_id += 1
    await device.socket.send_json(message | {"id": device.last_id})


@pytest.fixture
async def host(serve, http):
    server = serve()
    code, token = await open_table(http, server.url, "chicken", variant=largest() | {"title": "First"})
    return await Device(token).connect(http, server.url, code)


async def test_the_largest_variant_fits_in_a_message_to_a_default_server(host):
    await send(host, {"type": "choose", "game": "chicken", "settings": {"variant": largest()}})
    assert await host.ask("sit") is None
    assert host.table["settings"]["variant"] == largest()


async def test_large_variants_cannot_come_as_fast_as_small_messages(host):
    for _ in range(8):
        await send(host, {"type": "choose", "game": "chicken", "settings": {"variant": largest()}})
    assert await host.closed() == "too_fast"


async def test_no_other_message_may_be_as_long(host):
    await send(host, {"type": "choose", "game": "chicken", "settings": {"bonus": ["dog"] * 2000}})
    assert await host.closed() == "too_big"
