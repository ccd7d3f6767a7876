"""The page's files, as a server sends them and the static site holds them.

Scripts and styles are under `static/`. Texts and drawings come in bundles, which are put together from the
shared ones and each game's.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec

from cluck import assets
from cluck.assets import PACKAGE
from cluck.catalog import GAMES
from cluck.engine.spec import GameSpec
from cluck.locales import LANGUAGES, Text, part_of_catalogue

WEB = PACKAGE / "web"

FIRST_TEXTS = ("table", "refusals", "home")
"""The parts of the catalogue that the page starts with. A game's `home` is what is needed before it loads."""
LATE_TEXTS = ("editor", "workshop", "playtest")
"""The parts that the page asks for when it needs them. So it does for the part named after each game."""
FIRST_DRAWINGS = ("icons/", "props/game_")
"""Of a game's drawings, the page starts with only its icons and its cover."""


def entry_module(game: GameSpec[object]) -> str:
    """The path under `static/` of the module that tells the page about a game."""
    return f"{_static_path(game)}/game.js"


def _static_path(game: GameSpec[object]) -> str:
    """As in the package, so that relative imports work. A game from outside is served as if it were in it."""
    if game.folder.is_relative_to(PACKAGE):
        return (game.folder / "web").relative_to(PACKAGE).as_posix()
    return f"games/{game.name}/web"


def web_folders() -> dict[str, Path]:
    """The shared page's folder and each game's, by their paths under `static/`."""
    folders = {"web": WEB}
    for game in GAMES.values():
        folders[_static_path(game)] = game.folder / "web"
    return folders


def web_file(path: str) -> Path:
    """Where a path under `static/` leads. Raises `FileNotFoundError` if that is in no folder of the page."""
    for prefix, folder in web_folders().items():
        if path.startswith(f"{prefix}/"):
            return folder / path.removeprefix(f"{prefix}/")
    raise FileNotFoundError(path)


def web_files() -> dict[str, Path]:
    """Every file of the page, by its path under `static/`."""
    files = {}
    for prefix, folder in web_folders().items():
        for file in folder.rglob("*.*"):
            files[f"{prefix}/{file.relative_to(folder).as_posix()}"] = file
    return files


def bundles(*, site: bool = False) -> dict[str, Callable[[], bytes]]:
    """What makes each bundle of texts or drawings, by its path. The static site has a few texts more."""
    first_texts = (*FIRST_TEXTS, "site") if site else FIRST_TEXTS
    makers: dict[str, Callable[[], bytes]] = {"art.json": _first_drawings}
    for name, game in GAMES.items():
        makers[f"art/{name}.json"] = partial(_late_drawings, game.folder)
    for language in LANGUAGES:
        makers[f"locales/{language}.json"] = partial(_texts, language, *first_texts)
        for part in (*LATE_TEXTS, *GAMES):
            makers[f"locales/{language}/{part}.json"] = partial(_texts, language, part)
    return makers


def _texts(language: str, *parts: str) -> bytes:
    texts: dict[str, Text] = {}
    for part in parts:
        texts |= part_of_catalogue(language, part)
    return msgspec.json.encode(texts)


def _first_drawings() -> bytes:
    shared = assets.drawings_in(PACKAGE)
    return _drawings(
        [name for name in assets.drawing_files() if name in shared or name.startswith(FIRST_DRAWINGS)]
    )


def _late_drawings(folder: Path) -> bytes:
    return _drawings([name for name in assets.drawings_in(folder) if not name.startswith(FIRST_DRAWINGS)])


def _drawings(names: list[str]) -> bytes:
    files = assets.drawing_files()
    return msgspec.json.encode({name: files[name].read_text(encoding="utf-8").strip() for name in names})
