"""Who wins a slap when one player is near the server and the other far, over real sockets."""

import asyncio
from collections.abc import Awaitable
from contextlib import AsyncExitStack
from itertools import chain
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

import aiohttp

from cluck.games.kitchen.board import ROOMS
from cluck.hosting.server.launch import allow_many_sockets
from tools.benchmarks.command_line import main
from tools.benchmarks.device import Device, open_table, session
from tools.benchmarks.lag import Line, delayed
from tools.benchmarks.process import NO_LIMITS, Served, serving

# Times are in seconds. ROUND_TRIPS has the near player's and the far one's. PAINT and REACTION are ranges.
ROUND_TRIPS = (0.020, 0.250)
JITTER = 0.020
PAINT = (0.016, 0.050)
REACTION = (0.300, 0.600)
QUICKER_BY = 0.030
NEAR, FAR = 0, 1
CONTESTS = {"quicker_near_wins": NEAR, "quicker_far_wins": FAR, "equal_far_wins": None}
"""Who is quicker in each, if anyone."""


class Round(NamedTuple):
    winner: int
    first_to_arrive: int


def measure(rounds: int = 2000, tables: int = 80, seed: int = 1, busy: int = 0) -> dict[str, float]:
    """Fair slaps: `rounds` for each figure, played on that many `tables` side by side.

    Meanwhile, `busy` other people ask for one kit and one lab report after another.
    """
    allow_many_sockets(5000)
    with TemporaryDirectory() as data, serving(Path(data), *NO_LIMITS) as served:
        return asyncio.run(_beside_slow_work(served, busy, contests(served.port, rounds, tables, seed)))


async def _beside_slow_work(
    served: Served, people: int, race: Awaitable[dict[str, float]]
) -> dict[str, float]:
    jobs = 0

    async def keep_asking() -> None:
        nonlocal jobs
        while True:
            board = ["front_hall", *Random(jobs).choices(ROOMS[1:], k=19)]
            slow_work = {
                "print": {"game": "kitchen", "settings": {"board": board}},
                "report": {"variant": {"game": "kitchen", "board": board}, "level": 1},
            }
            for route, body in slow_work.items():
                async with http.post(f"{served.url}api/{route}", json=body) as response:
                    response.raise_for_status()
                    await response.read()
                jobs += 1

    async with session() as http, asyncio.TaskGroup() as group:
        askers = [group.create_task(keep_asking()) for _ in range(people)]
        shares = await race
        for asker in askers:
            asker.cancel()
    return shares | {"slow_jobs_meanwhile": jobs}


async def contests(port: int, rounds: int, tables: int, seed: int) -> dict[str, float]:
    async with session() as http:
        races = [_contest(http, port, name, rounds, tables, Random(f"{seed} {name}")) for name in CONTESTS]
        figures: dict[str, float] = {"rounds": rounds}
        for shares in await asyncio.gather(*races):
            figures |= shares
        return figures


async def _contest(
    http: aiohttp.ClientSession, port: int, name: str, rounds: int, tables: int, rng: Random
) -> dict[str, float]:
    quicker = CONTESTS[name]
    plays = []
    for table in range(tables):
        its_rounds = len(range(table, rounds, tables))
        plays.append(_table(http, port, quicker, its_rounds, Random(rng.random())))
    played = list(chain.from_iterable(await asyncio.gather(*plays)))
    watched_seat = FAR if quicker is None else quicker
    return {
        name: mean(float(each.winner == watched_seat) for each in played),
        f"{name}_by_arrival": mean(float(each.first_to_arrive == watched_seat) for each in played),
    }


async def _table(
    http: aiohttp.ClientSession, port: int, quicker: int | None, rounds: int, rng: Random
) -> list[Round]:
    await asyncio.sleep(rng.uniform(0, 3))
    code, token = await open_table(http, f"http://127.0.0.1:{port}/", "chicken")
    async with AsyncExitStack() as stack:
        lines = []
        devices = []
        for seat, round_trip in enumerate(ROUND_TRIPS):
            line = Line(round_trip, JITTER, Random(rng.random()))
            await stack.enter_async_context(delayed(line, port))
            device = Device(token if seat == NEAR else None)
            await device.connect(http, line.url, code)
            stack.push_async_callback(device.close)
            await device.ask("sit")
            lines.append(line)
            devices.append(device)
        await devices[NEAR].ask("start")
        return [await _round(devices, lines, quicker, rng) for _ in range(rounds)]


async def _round(devices: list[Device], lines: list[Line], quicker: int | None, rng: Random) -> Round:
    reactions = [rng.uniform(*REACTION), rng.uniform(*REACTION)]
    if quicker is not None:
        reactions[1 - quicker] = reactions[quicker] + QUICKER_BY
    await devices[NEAR].act("start")
    hands = [_slap(device, rng.uniform(*PAINT), reactions[seat]) for seat, device in enumerate(devices)]
    refusals = await asyncio.gather(*hands)
    winner = refusals.index(None)
    first = min((NEAR, FAR), key=lambda seat: lines[seat].last_command_at)
    await devices[NEAR].ask("redeal")
    return Round(winner, first)


async def _slap(device: Device, paint: float, reaction: float) -> str | None:
    """As the page does it: timed from the paint to the press, on the device's own clock."""
    clock = asyncio.get_running_loop().time
    await device.until(lambda: device.play and "slap" in device.view["legal"])
    await asyncio.sleep(paint)
    painted = clock()
    await asyncio.sleep(reaction)
    return await device.act("slap", ms=(clock() - painted) * 1000)


if __name__ == "__main__":
    main(measure)
