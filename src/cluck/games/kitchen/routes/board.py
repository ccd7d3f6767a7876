"""Reading a board file for the page."""

from msgspec import Struct

from cluck.engine.errors import pick_name
from cluck.games.kitchen.board.file import BoardError, parse_board_file
from cluck.hosting.errors import RequestError
from cluck.locales import LANGUAGES


class BoardFile(Struct):
    data: bytes
    lang: str = "en"


def read_board(file: BoardFile) -> object:
    language = pick_name(file.lang, LANGUAGES, "a language")
    try:
        spaces, notes = parse_board_file(file.data, language)
    except BoardError as error:
        raise RequestError("bad_board", str(error)) from None
    return {"spaces": spaces, "notes": notes}
