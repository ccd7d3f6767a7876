"""Kill a real server in the middle of play, over and over, and count what it acknowledged but lost."""

import asyncio
import sqlite3
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Any

import aiohttp
import msgspec

from cluck.games.chicken.pacing.timing import COUNTDOWN_MS
from cluck.hosting.server.storage.database import FILE
from tools.benchmarks.command_line import main
from tools.benchmarks.device import Device, seat_players, session
from tools.benchmarks.process import NO_LIMITS, serving

TABLES: list[tuple[str, dict[str, Any]]] = [
    ("kitchen", {}),
    ("kitchen", {"eggs_to_win": 3}),
    ("chicken", {"pace_ms": 600}),
    ("chicken", {"pace_ms": 600, "bonus": ["duck", "rooster"]}),
    ("chicken", {"pace_ms": None, "house_rules": ["calm"]}),
]
PLAYERS = 3

Actions = defaultdict[tuple[int, int], list[str]]
"""For each game's number and seat, its actions in order."""


class Party:
    """The people at one table, who remember all that the server has acknowledged."""

    def __init__(self, devices: list[Device], rng: Random, tally: Counter[str]) -> None:
        self.devices = devices
        self.code: str = devices[0].table["code"]
        self.ids = [device.id for device in devices]
        self.rng = rng
        self.tally = tally
        self.acknowledged: Actions = defaultdict(list)
        self.renames = 0
        self.games = 0
        self.has_acted = asyncio.Event()

    async def play(self) -> None:
        await asyncio.gather(*(self._play(seat) for seat in range(PLAYERS)))

    async def come_back(self, http: aiohttp.ClientSession, url: str, data: Path) -> bool:
        """Count what the restarted server has lost, on disk and at the table. False if the table is gone."""
        stored = _stored_actions(data, self.code)
        for key, actions in self.acknowledged.items():
            self.tally["lost"] += _count_missing(actions, stored[key])
        # An action may have been stored just before the kill, and never acknowledged.
        self.acknowledged = stored
        for seat, device in enumerate(self.devices):
            await device.connect(http, url, self.code)
            if device.bye:
                self.tally["lost"] += 1
                return False
            holder = device.table["seats"][seat]["device"]
            if holder != device.id or device.id != self.ids[seat]:
                self.tally["lost"] += 1
        table = self.devices[0].table
        stored_renames = int(table["seats"][0]["name"] or 0)
        self.tally["lost"] += max(0, self.renames - stored_renames)
        self.tally["lost"] += max(0, self.games - table["number"])
        return True

    async def _play(self, seat: int) -> None:
        device = self.devices[seat]
        with suppress(ConnectionError):
            while device.open:
                await asyncio.sleep(self.rng.uniform(0, 0.01))
                if seat == 0 and device.table["phase"] != "playing":
                    await self._start(device)
                elif seat == 0 and self.rng.random() < 0.05:
                    await self._rename(device)
                elif device.play and device.view["legal"]:
                    await self._act(device, seat)

    async def _start(self, host: Device) -> None:
        if await host.ask("start") is None:
            self.games = host.table["number"]
            self.tally["games"] += 1

    async def _rename(self, host: Device) -> None:
        """Unlike a move, this changes the table's own row. The name counts the renames."""
        pawn = host.table["seats"][0]["pawn"]
        if await host.ask("rename", seat=0, name=str(self.renames + 1), pawn=pawn) is None:
            self.renames += 1
            self.tally["table_changes"] += 1

    async def _act(self, device: Device, seat: int) -> None:
        legal = device.view["legal"]
        game = device.view["game"]
        number = int(device.play["moment"].partition(":")[0])
        action = "replay_skip" if "replay_skip" in legal else self.rng.choice(legal)
        # Some rounds must last, so that kills also fall while cards are turning.
        if action == "slap" and self.rng.random() > 0.01:
            return
        refusal = await device.act(action, ms=0)
        if refusal is None and action != "replay_skip":
            self.acknowledged[number, seat].append(action)
            self.tally[f"{game}_actions"] += 1
            self.has_acted.set()


def _count_missing(acknowledged: list[str], stored: list[str]) -> int:
    matching = sum(ours == theirs for ours, theirs in zip(acknowledged, stored, strict=False))
    return len(acknowledged) - matching


def _stored_actions(data: Path, code: str) -> Actions:
    stored: Actions = defaultdict(list)
    with closing(sqlite3.connect(f"{(data / FILE).as_uri()}?mode=ro", uri=True)) as db:
        query = "SELECT number, inputs FROM moves WHERE code = ? ORDER BY number, place"
        for number, inputs in db.execute(query, (code,)):
            for by, what, *_ in msgspec.json.decode(inputs)["inputs"]:
                if isinstance(by, int):
                    stored[number, by].append(what)
    return stored


async def _seat_parties(
    http: aiohttp.ClientSession, url: str, rng: Random, tally: Counter[str]
) -> list[Party]:
    parties = []
    for game, settings in TABLES:
        devices = await seat_players(http, url, game, PLAYERS, **settings)
        parties.append(Party(devices, rng, tally))
    return parties


async def _play_until_killed(kill: Callable[[], None], parties: list[Party], life: float) -> None:
    async def kill_later() -> None:
        # Until every table has had an action acknowledged, a kill would prove little.
        for party in parties:
            await party.has_acted.wait()
        await asyncio.sleep(life)
        kill()

    killer = asyncio.create_task(kill_later())
    await asyncio.gather(*(party.play() for party in parties))
    if killer.cancel():
        raise RuntimeError("The tables closed before the server was killed.")


async def crash(
    data: Path, lives: list[float], rng: Random, after_kill: Callable[[], None] = lambda: None
) -> Counter[str]:
    """Let the server live for each of these numbers of seconds in turn."""
    tally: Counter[str] = Counter()
    parties: list[Party] = []
    for life in lives:
        with serving(data, *NO_LIMITS) as server:
            async with session() as http:
                parties = [party for party in parties if await party.come_back(http, server.url, data)]
                if not parties:
                    parties = await _seat_parties(http, server.url, rng, tally)
                await _play_until_killed(server.process.kill, parties, life)
        tally["kills"] += 1
        after_kill()

    # One more start shows what the last kill lost.
    with serving(data, *NO_LIMITS) as server:
        async with session() as http:
            for party in parties:
                await party.come_back(http, server.url, data)
    return tally


def _life_in_seconds(kill: int, rng: Random) -> float:
    # A round that is cut off starts again with a countdown, so only a longer life sees any cards.
    if kill % 3 == 0:
        return COUNTDOWN_MS / 1000 + rng.uniform(0, 2)
    return rng.uniform(0.01, 0.5)


def measure(kills: int = 100, seed: int = 1) -> dict[str, Any]:
    """SIGKILL the server at random moments in both games, and count acknowledged actions that are lost."""
    rng = Random(seed)
    lives = [_life_in_seconds(kill, rng) for kill in range(kills)]
    with tempfile.TemporaryDirectory() as data:
        tally = asyncio.run(crash(Path(data), lives, rng))
    names = ("kills", "lost", "kitchen_actions", "chicken_actions", "table_changes", "games")
    return {name: tally[name] for name in names}


if __name__ == "__main__":
    main(measure)
