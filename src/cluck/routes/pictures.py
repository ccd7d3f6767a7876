"""A variant's own pictures: naming a new one, and fetching those of a table."""

from msgspec import Struct

from cluck.engine import own_pictures
from cluck.engine.input.plain_data import BadKey
from cluck.engine.rules import JsonObject
from cluck.hosting.errors import RequestError
from cluck.hosting.store import reading_storage
from cluck.routes.context import Context


class NewPicture(Struct, forbid_unknown_fields=True):
    text: str
    beside: dict[str, str] = {}
    """The pictures that the draft has already."""


class TablePictures(Struct, forbid_unknown_fields=True):
    code: str
    ids: list[str]


def name_picture(new: NewPicture) -> JsonObject:
    """A photo that the page has shrunk, or a drawing, as a variant will hold it."""
    try:
        id, text = own_pictures.checked_picture("", new.text)
    except BadKey as error:
        raise RequestError("bad_picture", str(error)) from None
    try:
        own_pictures.check_room(new.beside | {id: text})
    except BadKey as error:
        raise RequestError("too_many_pictures", str(error)) from None
    return {"id": id, "text": text}


async def of_table(asked: TablePictures, context: Context) -> dict[str, str]:
    """Only those who have been let in are told a picture's id, and nobody can guess it."""
    code = await context.look_up(asked.code)
    with reading_storage():
        table = context.store.table(code)
    if table is None:
        raise RequestError("unknown_table")
    variant = table.settings[table.game].get("variant") or {}
    pictures = variant.get(own_pictures.TABLE, {})
    wanted = set(asked.ids)
    return {id: text for id, text in pictures.items() if id in wanted}
