"""Print-and-play kits for the page."""

import msgspec

from cluck.engine.errors import quote
from cluck.engine.rules import JsonObject
from cluck.hosting.errors import RequestError
from cluck.printing.kit import Kit, NoFont
from cluck.routes.context import Context
from cluck.routes.route import File


async def print_kit(asked: JsonObject, context: Context) -> File:
    """With no settings in the request, the kit has those that this backend's tables start with."""
    asked.setdefault("settings", context.defaults.get(str(asked.get("game")), {}))
    try:
        kit = msgspec.convert(asked, Kit)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RequestError("bad_request", quote(error, 200)) from None
    try:
        body = await context.print_kit(kit)
    except NoFont as error:
        details = {"character": error.character, "code_point": error.code_point, "text": error.text}
        raise RequestError("no_font", str(error), details) from None
    # A variant's title is left out of the name, where it would have to be escaped for every browser.
    stem = f"cluck-{kit.game}-{kit.lang}"
    if kit.purpose == "home":
        return File(body, "application/pdf", f"{stem}-{kit.paper}.pdf")
    return File(body, "application/zip", f"{stem}-{kit.purpose}.zip")
