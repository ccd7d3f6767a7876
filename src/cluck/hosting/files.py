"""The page's files, and the two that are put together from many."""

from pathlib import Path

import msgspec

from cluck.locales import FOLDER, page_catalogue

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
    files = sorted(WEB.glob("art/*/*.svg"))
    return msgspec.json.encode(
        {f"{file.parent.name}/{file.stem}": file.read_text(encoding="utf-8").strip() for file in files}
    )


def page_texts(language: str, *, site: bool = False) -> bytes:
    """A server leaves out those that only the static site needs."""
    unused = () if site else msgspec.json.decode((FOLDER / "en" / "site.json").read_bytes())
    texts = page_catalogue(language)
    return msgspec.json.encode({key: texts[key] for key in texts if key not in unused})
