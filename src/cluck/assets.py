"""Where texts and drawings are: some are shared, and the rest are in each game's folder.

Any such folder has its texts in `locales/LANGUAGE/PART.json`, and its drawings in `web/art/KIND/NAME.svg`.
Keys and names are global, so a variant of one game may use a drawing of another.
"""

from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parent

# The games in the package are here before the catalog adds them, since their rules need their texts and
# drawings while they are being imported.
_folders = (PACKAGE, *sorted(texts.parent for texts in PACKAGE.glob("games/*/locales")))


def folders() -> tuple[Path, ...]:
    """The shared folder comes first."""
    return _folders


def add_folder(folder: Path) -> None:
    """The catalog adds each game's folder, wherever it lies."""
    global _folders
    if folder not in _folders:
        _folders = (*_folders, folder)


def idea_files() -> dict[str, Path]:
    """The rule ideas of every game, by name. A build copies them from `examples/` into the package."""
    built = PACKAGE.glob("ideas/*.toml")
    in_checkout = PACKAGE.parent.parent.glob("examples/ideas/*.toml")
    return {file.stem: file for file in sorted(built) or sorted(in_checkout)}


@cache
def drawings_in(folder: Path) -> dict[str, Path]:
    files = folder.glob("web/art/*/*.svg")
    return {f"{file.parent.name}/{file.stem}": file for file in sorted(files)}


def drawing_files() -> dict[str, Path]:
    """Every drawing's file, by its name, in the order of the alphabet.

    >>> drawing_files()["pawns/owl"].name
    'owl.svg'
    """
    return _drawing_files(_folders)


@cache
def _drawing_files(searched: tuple[Path, ...]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for folder in searched:
        files |= drawings_in(folder)
    return dict(sorted(files.items()))
