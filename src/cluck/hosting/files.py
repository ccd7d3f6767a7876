"""The page's files, and the two that are put together from many."""

from pathlib import Path

import msgspec

from cluck.assets import drawing_files
from cluck.catalog import GAMES
from cluck.locales import Text, part_of_catalogue

PACKAGE = Path(__file__).parents[1]
WEB = PACKAGE / "web"


def web_folders() -> dict[str, Path]:
    """The shared page's folder and each game's, by their paths under `static/`."""
    return {folder.relative_to(PACKAGE).as_posix(): folder for folder in [WEB, *PACKAGE.glob("games/*/web")]}


def web_files() -> dict[str, Path]:
    """Every file of the page, by its path under `static/`."""
    return {
        f"{prefix}/{file.relative_to(folder).as_posix()}": file
        for prefix, folder in web_folders().items()
        for file in folder.rglob("*.*")
    }


def drawings() -> bytes:
    files = drawing_files()
    return msgspec.json.encode(
        {name: file.read_text(encoding="utf-8").strip() for name, file in files.items()}
    )


def page_texts(language: str, *, site: bool = False) -> bytes:
    """A server leaves out those that only the static site needs."""
    parts = ["table", "refusals", "home", *GAMES]
    if site:
        parts.append("site")
    texts: dict[str, Text] = {}
    for part in parts:
        texts |= part_of_catalogue(language, part)
    return msgspec.json.encode(texts)
