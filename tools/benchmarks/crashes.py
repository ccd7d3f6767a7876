"""Kill a real server in the middle of play, over and over, and count what it had promised but lost."""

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
from tools.benchmarks.device import Device, seat_players, session
from tools.benchmarks.figures import main
from tools.benchmarks.process import NO_LIMITS, serving

TABLES: list[tuple[str, dict[str, Any]]] = [
    ("kitchen", {}),
    ("kitchen", {"eggs_to_win": 3}),
    ("chicken", {"pace_ms": 600}),
    ("chicken", {"pace_ms": 600, "bonus": ["duck", "rooster"]}),
    ("chicken", {"pace_ms": None, "house_rules": ["calm"]}),
]
PLAYERS = 3


class Party:
    """The people at one table, who remember all that the server has acknowledged."""

    def __init__(self, devices: list[Device], rng: Random, tally: Counter[str]) -> None:
        self.devices = devices
        self.code: str = devices[0].table["code"]
        self.ids = [device.id for device in devices]
        self.rng = rng
        self.tally = tally
        self.promised: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
        """For each game and seat, its actions in order."""
        self.renames = 0
        self.games = 0
        self.has_acted = asyncio.Event()

    async def play(self) -> None:
        await asyncio.gather(*(self._play(seat) for seat in range(PLAYERS)))

    async def come_back(self, http: aiohttp.ClientSession, url: str, data: Path) -> bool:
        """Hold the restarted server to its word, in its records and at the table. False if that is gone."""
        stored = _stored_actions(data, self.code)
        for key, promised in self.promised.items():
            self.tally["lost"] += sum(stored[key][at : at + 1] != [what] for at, what in enumerate(promised))
        # An action may have been stored just before the kill, and never acknowledged.
        self.promised = stored
        for seat, device in enumerate(self.devices):
            if (await device.connect(http, url, self.code)).bye:
                self.tally["lost"] += 1
                return False
            self.tally["lost"] += (
                device.table["seats"][seat]["device"] != device.id or device.id != self.ids[seat]
            )
        table = self.devices[0].table
        self.tally["lost"] += max(0, self.renames - int(table["seats"][0]["name"] or 0))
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
        """A change to the table's own row, where moves change the game's record."""
        pawn = host.table["seats"][0]["pawn"]
        if await host.ask("rename", seat=0, name=str(self.renames + 1), pawn=pawn) is None:
            self.renames += 1
            self.tally["table_changes"] += 1

    async def _act(self, device: Device, seat: int) -> None:
        legal, game = device.view["legal"], device.view["game"]
        number = int(device.play["moment"].partition(":")[0])
        action = "replay_skip" if "replay_skip" in legal else self.rng.choice(legal)
        # Some rounds must last, so that kills also fall while cards are turning.
        if action == "slap" and self.rng.random() > 0.01:
            return
        if await device.act(action, ms=0) is None and action != "replay_skip":
            self.promised[number, seat].append(action)
            self.tally[f"{game}_actions"] += 1
            self.has_acted.set()


def _stored_actions(data: Path, code: str) -> defaultdict[tuple[int, int], list[str]]:
    stored: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
    with closing(sqlite3.connect(f"{(data / FILE).as_uri()}?mode=ro", uri=True)) as db:
        query = "SELECT number, inputs FROM moves WHERE code = ? ORDER BY number, place"
        for number, inputs in db.execute(query, (code,)):
            for by, what, *_ in msgspec.json.decode(inputs)["inputs"]:
                if isinstance(by, int):
                    stored[number, by].append(what)
    return stored


async def _kill_in_play(kill: Callable[[], None], parties: list[Party], life: float) -> None:
    """Until every table has had an action acknowledged, a kill would prove little."""
    for party in parties:
        await party.has_acted.wait()
    await asyncio.sleep(life)
    kill()


async def crash(
    data: Path, lives: list[float], rng: Random, after_kill: Callable[[], None] = lambda: None
) -> Counter[str]:
    """Let the server live for each of these numbers of seconds in turn."""
    tally: Counter[str] = Counter()
    parties: list[Party] = []
    for life in [*lives, None]:
        with serving(data, *NO_LIMITS) as (process, url, _):
            async with session() as http:
                parties = [party for party in parties if await party.come_back(http, url, data)]
                parties = parties or [
                    Party(await seat_players(http, url, game, PLAYERS, **settings), rng, tally)
                    for game, settings in TABLES
                ]
                if life is not None:
                    killer = asyncio.create_task(_kill_in_play(process.kill, parties, life))
                    await asyncio.gather(*(party.play() for party in parties))
                    if killer.cancel():
                        raise RuntimeError("The tables closed before the server was killed.")
                    tally["kills"] += 1
        if life is not None:
            after_kill()
    return tally


def measure(kills: int = 100, seed: int = 1) -> dict[str, Any]:
    """SIGKILL the server at random moments in both games, and count acknowledged actions that are lost."""
    rng = Random(seed)
    # A round that is cut off starts again with a countdown, so only a longer life sees any cards.
    lives = [
        COUNTDOWN_MS / 1000 + rng.uniform(0, 2) if kill % 3 == 0 else rng.uniform(0.01, 0.5)
        for kill in range(kills)
    ]
    with tempfile.TemporaryDirectory() as data:
        tally = asyncio.run(crash(Path(data), lives, rng))
    names = ("kills", "lost", "kitchen_actions", "chicken_actions", "table_changes", "games")
    return {name: tally[name] for name in names}


if __name__ == "__main__":
    main(measure)
