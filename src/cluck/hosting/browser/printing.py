"""Prints a kit with typst for the browser, which the page fetches and runs in a worker of its own."""

import msgspec
from msgspec import Struct

from cluck.hosting.browser.page_channel import PageChannel
from cluck.hosting.errors import RequestError
from cluck.printing.kit import Kit, NoFont
from cluck.printing.order import Typeset, order_for
from cluck.printing.packing import pack


class _Unprintable(Struct):
    key: str
    character: str


class _Answer(Struct):
    """It has one of them, or with neither, typst has failed."""

    typeset: Typeset | None = None
    unprintable: _Unprintable | None = None


async def print_kit(page: PageChannel, kit: Kit) -> bytes:
    order = order_for(kit)
    data = await page.ask("typeset", msgspec.json.encode(order).decode())
    if data is None:
        raise RequestError("no_download")
    answer = msgspec.json.decode(data, type=_Answer)
    if answer.unprintable:
        key = answer.unprintable.key
        raise NoFont(key, order.own_texts[key], answer.unprintable.character)
    if answer.typeset is None:
        raise RequestError("job_failed")
    return pack(kit, order, answer.typeset)
