"""A class in the workshop, behind one address: is anybody refused, and how long does a first look take?"""

import asyncio
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import aiohttp

from cluck.engine.rules import JsonObject
from tools.benchmarks.command_line import main
from tools.benchmarks.process import serving

ROOMS = ["hallway", "kitchen", "living_room", "bathroom", "hallway", "kitchen", "living_room"]
LOOKS_ALONE = 9
SHARPEN_AFTER_SECONDS = 0.8
"""As on the page."""


class Pupil:
    """Asks what the page would, one request after another."""

    def __init__(self, http: aiohttp.ClientSession, number: int) -> None:
        self._http = http
        self._headers = {"Cluck-Device": str(number)}
        self._rng = Random(number)
        self.refusals = 0
        self.first_looks: list[float] = []
        self.print_seconds = 0.0
        self.pieces_searched = 0
        self.levels_sharpened = 0

    def new_variant(self) -> JsonObject:
        """Each costs about as much as the printed game, and nobody else has it."""
        return {"game": "kitchen", "board": ["front_hall", *self._rng.sample(ROOMS * 3, 19)]}

    async def post(self, path: str, body: JsonObject) -> Any:
        async with self._http.post(f"/api/{path}", json=body, headers=self._headers) as response:
            content = await response.read()
            if response.status != 200:
                self.refusals += 1
                return None
            return await response.json() if response.content_type == "application/json" else content

    async def first_look(self, variant: JsonObject) -> float:
        began = perf_counter()
        await self.post("report", {"variant": variant})
        return perf_counter() - began

    async def sharpen(self, variant: JsonObject) -> None:
        await asyncio.sleep(SHARPEN_AFTER_SECONDS)
        for level in count(1):
            answer = await self.post("report", {"variant": variant, "level": level})
            self.levels_sharpened += bool(answer)
            if not answer or level >= answer["last_level"]:
                return

    async def edit(self, seconds_between: float) -> None:
        """The next edit cuts the last one's sharpening short."""
        await asyncio.sleep(self._rng.uniform(0, seconds_between))
        while True:
            variant = self.new_variant()
            self.first_looks.append(await self.first_look(variant))
            sharpening = asyncio.create_task(self.sharpen(variant))
            try:
                await asyncio.sleep(seconds_between * self._rng.uniform(0.5, 1.5))
            finally:
                sharpening.cancel()

    async def search(self) -> None:
        variant = self.new_variant()
        sharpening = asyncio.create_task(self.sharpen(variant))
        wish = {"players": 4, "minutes": [8, 12], "variant": variant, "seed": self._rng.randrange(10**6)}
        samples: list[object] = []
        try:
            while found := await self.post("search", wish | {"samples": samples}):
                samples = [] if found["done"] else found["samples"]
                self.pieces_searched += 1
        finally:
            sharpening.cancel()

    async def print_kit(self) -> None:
        began = perf_counter()
        await self.post("print", {"game": "kitchen", "settings": {"variant": self.new_variant()}})
        self.print_seconds = perf_counter() - began


def measure(
    pupils: int = 30, searching: int = 10, seconds: float = 40.0, seconds_between_edits: float = 10.0
) -> dict[str, object]:
    """Some search, while all the others print at once and keep editing. The server has its usual limits."""
    with TemporaryDirectory() as folder, serving(Path(folder)) as server:
        return asyncio.run(_lesson(server.url, pupils, searching, seconds, seconds_between_edits))


async def _lesson(
    url: str, size: int, searching: int, seconds: float, seconds_between_edits: float
) -> dict[str, object]:
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0)) as http:
        teacher, *pupils = [Pupil(http, number) for number in range(size + 1)]
        # Every process is started, and has loaded all that it needs.
        await teacher.sharpen(teacher.new_variant())
        await teacher.print_kit()
        await asyncio.gather(*(teacher.first_look(teacher.new_variant()) for _ in range(LOOKS_ALONE)))
        alone = median([await teacher.first_look(teacher.new_variant()) for _ in range(LOOKS_ALONE)])

        same = teacher.new_variant()
        together = await asyncio.gather(*(pupil.first_look(same) for pupil in pupils))

        searchers = pupils[:searching]
        editors = pupils[searching:]
        busy = [asyncio.create_task(pupil.search()) for pupil in searchers]
        busy += [asyncio.create_task(pupil.edit(seconds_between_edits)) for pupil in editors]
        await asyncio.gather(asyncio.sleep(seconds), *(pupil.print_kit() for pupil in editors))
        for task in busy:
            task.cancel()
        await asyncio.wait(busy)

    looks = [look for pupil in editors for look in pupil.first_looks]
    return {
        "refused": sum(pupil.refusals for pupil in (teacher, *pupils)),
        "first_look_vs_alone": median(looks) / alone,
        "first_look_p90_vs_alone": quantiles(looks, n=10, method="inclusive")[-1] / alone,
        "slowest_first_look_vs_alone": max(looks) / alone,
        "same_variant_vs_alone": max(together) / alone,
        "first_look_alone_ms": 1000 * alone,
        "first_looks": len(looks),
        "slowest_print_seconds": max(pupil.print_seconds for pupil in editors),
        "pieces_searched": sum(pupil.pieces_searched for pupil in searchers),
        "levels_sharpened": sum(pupil.levels_sharpened for pupil in pupils),
    }


if __name__ == "__main__":
    main(measure)
