"""The photos that a typed variant names, as in `picture = "snake.jpg"`, taken into the variant itself."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from cluck.engine import own_pictures
from cluck.engine.errors import quote
from cluck.engine.input.plain_data import BadKey
from cluck.engine.own_pictures import MOST_BYTES_EACH, MOST_BYTES_TOGETHER, MOST_PHOTO_BYTES, MOST_PICTURES
from cluck.engine.rules import JsonObject
from cluck.locales.phrase import Phrase

SMALLEST_SHARE = 4096
"""With fewer bytes than this, a photo is not worth looking at."""

_FILE_NAME = re.compile(r".*\.[A-Za-z][A-Za-z0-9]{1,4}", re.DOTALL)


def is_file_name(picture: str) -> bool:
    """No emoji and no drawing's name has an ending."""
    return _FILE_NAME.fullmatch(picture.strip()) is not None


def take_in_photos(variant: JsonObject, folder: Path) -> None:
    """Put each photo that it names in its table of pictures. Raises `BadKey`."""
    things = [
        (key, thing) for key, thing in own_pictures.pictured_things(variant) if is_file_name(thing["picture"])
    ]
    if not things:
        return
    pictures = own_pictures.checked_pictures(variant, variant.get(own_pictures.TABLE, {}))
    files = {}
    for key, thing in things:
        with _refused_at(key, thing["picture"]):
            files[key] = _file_within(folder, thing["picture"].strip())

    count = len(set(files.values()))
    bytes_left = MOST_BYTES_TOGETHER - sum(map(len, pictures.values()))
    share = min(MOST_BYTES_EACH, bytes_left // count)
    if len(pictures) + count > MOST_PICTURES or share < SMALLEST_SHARE:
        raise BadKey(own_pictures.TABLE, own_pictures.TOO_MANY)

    shrunk: dict[Path, str] = {}
    for key, thing in things:
        file = files[key]
        if file not in shrunk:
            with _refused_at(key, thing["picture"]):
                shrunk[file] = _shrink(file, share)
        id, text = own_pictures.checked_picture(key, shrunk[file])
        thing["picture"] = own_pictures.OWN + id
        pictures[id] = text
    variant[own_pictures.TABLE] = pictures


@contextmanager
def _refused_at(key: str, name: str) -> Iterator[None]:
    try:
        yield
    except BadKey as error:
        raise BadKey(key, Phrase("fault.at", place=f'"{quote(name)}"', cause=error.cause)) from None
    except (OSError, ValueError):
        cause = Phrase("fault.at", place=f'"{quote(name)}"', cause=Phrase("fault.picture.missing"))
        raise BadKey(key, cause) from None


def _file_within(folder: Path, name: str) -> Path:
    """Either kind of slash parts folders. Links are followed, and must not lead out."""
    typed = PureWindowsPath(name)
    outside = BadKey("", Phrase("fault.picture.outside"))
    # On Windows, even looking for a file on another computer would contact it.
    if typed.anchor:
        raise outside
    folder = Path(os.path.realpath(folder))
    file = Path(os.path.realpath(folder.joinpath(*typed.parts)))
    if not file.is_relative_to(folder):
        raise outside
    if not file.is_file():
        raise FileNotFoundError
    return file


def _shrink(file: Path, most_bytes: int) -> str:
    # Few variants name a file, and the others need not wait for Pillow.
    from cluck.engine.own_pictures.photos import shrink

    with file.open("rb") as opened:
        return shrink(opened.read(MOST_PHOTO_BYTES + 1), most_bytes)
