"""Things that happen at many of these tests' tables."""

from cluck.hosting.heartbeat import FIRST_PINGS
from tools.benchmarks.device import Device, seat_players


async def start_game(http, server, game="kitchen", players=2, **settings):
    devices = await seat_players(http, server.url, game, players, **settings)
    assert await devices[0].ask("start") is None
    await catch_up(*devices)
    return devices


async def catch_up(*devices):
    """Messages keep their order, so once each has had an answer, it has heard all that came before."""
    for device in devices:
        assert await device.ask("stand", seat=99) == "no_such_seat"


async def settle_pings(*devices):
    for _ in range(FIRST_PINGS + 1):
        await catch_up(*devices)


async def take_turn(devices):
    mover = next(device for device in devices if device.view["legal"])
    assert await mover.act(mover.view["legal"][0]) is None
    await catch_up(*devices)


async def play_out(devices):
    while devices[0].table["phase"] == "playing":
        await take_turn(devices)


async def come_back(http, server, device, code):
    """The same phone on a new connection. The old one is left as it is."""
    return await Device(device.token).connect(http, server.url, code)


async def leave(*devices):
    for device in devices:
        await device.send({"type": "leave", "id": 9999})
        await device.closed()


def expire(server, code):
    """The table has had its days. Its finished games stay."""
    server.call(server.registry.tables[code].close)
    server.call(server.registry.store.db.execute, "DELETE FROM tables WHERE code = ?", (code,))


async def answer(request):
    """An error's status and code."""
    async with request as response:
        return response.status, (await response.json()).get("code")
