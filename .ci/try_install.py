"""Use the `cluck` that is installed beside this Python as a family would: its page, a game, and its commands.

The one argument is the package's folder in the checkout, which has every file that the install should.
"""

import asyncio
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import aiohttp
import pillow_heif
from PIL import Image

from cluck.catalog import GAMES
from cluck.hosting.minify import read_minified
from tools.benchmarks.device import Device, seat_players, session
from tools.benchmarks.process import NO_LIMITS, serving

HUNG_SECONDS = 120

VARIANT = """
game = "chicken"
title = "Zoë’s geese"
cards.goose = { name = "Goose", picture = "🦢" }
cards.gosling = { name = "Gosling", picture = "gosling.heic" }
"""

# Between them they use each dependency that the server does not, and the package's own files.
COMMANDS = (
    "variant geese.toml",
    "variant moo",
    "print chicken --variant geese.toml -o chicken.pdf",
    "print kitchen -o kitchen.pdf",
    "print --variant geese.toml --for shop -o chicken.zip",
    "simulate kitchen --bots expert,wary --games 20 --jobs 2",
)


async def check_page(http: aiohttp.ClientSession, url: str, files: dict[str, Path]) -> None:
    async def get(path: str) -> bytes:
        async with http.get(url + path, raise_for_status=True) as response:
            return await response.read()

    assert b"<script" in await get("")
    assert json.loads(await get("locales/de.json"))["table.rules"] == "Regeln"
    art = json.loads(await get("art.json"))
    for game in GAMES:
        art |= json.loads(await get(f"art/{game}.json"))
    for name, file in files.items():
        if "web/art/" in name and file.suffix == ".svg":
            drawing = name.partition("web/art/")[2].removesuffix(".svg")
            assert drawing in art, name
        elif file.suffix in (".js", ".css", ".json"):
            assert await get(f"static/{name}") == read_minified(file), name


async def play_game(http: aiohttp.ClientSession, url: str) -> None:
    devices = await seat_players(http, url, "kitchen", players=2, eggs_to_win=3)
    assert await devices[0].ask("start") is None
    await asyncio.gather(*map(play_seat, devices))


async def play_seat(device: Device) -> None:
    """Take the first choice at every question, until the game is over."""

    def is_over() -> bool:
        return bool(device.table["phase"] == "over")

    while True:
        await device.until(lambda: is_over() or (device.play and device.view["legal"]))
        if is_over():
            return
        await device.act(device.view["legal"][0])


async def visit(url: str, files: dict[str, Path]) -> None:
    async with asyncio.timeout(HUNG_SECONDS), session() as http:
        await check_page(http, url, files)
        await play_game(http, url)


def run_commands(folder: Path) -> None:
    cluck = Path(sys.executable).with_name("cluck")
    (folder / "geese.toml").write_text(VARIANT, encoding="utf-8")
    pillow_heif.from_pillow(Image.new("RGB", (64, 48), "yellow")).save(folder / "gosling.heic")
    for command in COMMANDS:
        subprocess.run([cluck, *command.split()], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    for kit in ("chicken.pdf", "kitchen.pdf"):
        assert (folder / kit).read_bytes().startswith(b"%PDF"), kit


def main() -> None:
    package = Path(sys.argv[1])
    files = {file.relative_to(package).as_posix(): file for file in package.glob("**/web/**/*.*")}
    with tempfile.TemporaryDirectory() as scratch:
        with serving(Path(scratch, "data"), *NO_LIMITS) as server:
            asyncio.run(visit(server.url, files))
        run_commands(Path(scratch))


if __name__ == "__main__":
    main()
