"""Tables of four playing the real Kitchen game on a real server, with storage on."""

import asyncio
import gc
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.device import Device, Message, seat_players, session
from benchmarks.meter import Cost, Load, Meter
from benchmarks.process import NO_LIMITS, serving


class Four:
    def __init__(self, devices: list[Device], rng: Random) -> None:
        self.devices, self.rng = devices, rng
        self.missing = 0
        self.all_told = asyncio.Event()
        for device in devices:
            device.heard = self._heard

    def _heard(self, message: Message) -> None:
        if message["type"] == "play":
            self.missing -= 1
            if not self.missing:
                self.all_told.set()

    async def tell_all(self, sender: Device, kind: str, **fields: object) -> None:
        self.missing = len(self.devices)
        self.all_told.clear()
        if refusal := await sender.ask(kind, **fields):
            raise RuntimeError(f"The server refused {kind}: {refusal}")
        await self.all_told.wait()

    async def keep_moving(self, rate: float, latencies: list[float]) -> None:
        """One move at a random moment of each interval. Rematches are paid for, but not counted as moves."""
        host, slot = self.devices[0], perf_counter()
        while True:
            if host.table["phase"] != "playing":
                await self.tell_all(host, "start")
            await asyncio.sleep(slot + self.rng.random() / rate - perf_counter())
            slot += 1 / rate
            mover, sent = self.devices[host.view["turn"]], perf_counter()
            action = self.rng.choice(mover.view["legal"])
            await self.tell_all(
                mover, "act", seat=mover.view["seat"], action=action, moment=mover.play["moment"]
            )
            latencies.append(perf_counter() - sent)


async def run_cluck(load: Load) -> tuple[Cost, float]:
    """What it cost, and the milliseconds within which 99% of moves reached all four players."""
    latencies: list[float] = []
    with TemporaryDirectory() as data, serving(Path(data), *NO_LIMITS) as served:
        meter = Meter(served.process.pid)
        async with session() as http:
            tables = [
                Four(await seat_players(http, served.url, "kitchen", 4), Random(n))
                for n in range(load.tables)
            ]
            for table in tables:
                await table.tell_all(table.devices[0], "start")
            gc.disable()  # A collection in the clients would be put down to the server.
            async with asyncio.TaskGroup() as group:
                movers = [group.create_task(table.keep_moving(load.rate, latencies)) for table in tables]
                cost = await meter.read(load, lambda: len(latencies))
                for mover in movers:
                    mover.cancel()
            gc.enable()
    measured = latencies[-round(cost.moves_per_second * load.seconds) :]
    return cost, quantiles(measured, n=100)[-1] * 1000
