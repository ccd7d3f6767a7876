"""The playtest sheet's contents: the questions that the page asks, and the rules as a QR code."""

from io import BytesIO
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno

from cluck.catalog import GAMES
from cluck.engine.playtest import QUESTIONS
from cluck.engine.rules import JsonObject
from cluck.engine.variant.link import write_link
from cluck.printing.kit import Kit
from cluck.variants import as_variant

LARGEST_VERSION = 22
"""Of a QR code: 105 modules across, which leaves each half a millimetre on the sheet."""


_HOME_ENDINGS = (".local", ".localhost", ".localdomain", ".lan", ".home", ".internal", ".arpa", ".fritz.box")


def playtest_sheet(kit: Kit) -> JsonObject:
    """A sheet goes to strangers, so it gives no address that works only at home."""
    has_address = is_public(kit.workshop)
    fragment = write_link(as_variant(kit.game, kit.settings))
    code = _qr_code(kit.workshop + fragment) if has_address and fragment else None
    return {
        "questions": QUESTIONS,
        "players": GAMES[kit.game].rules.players[-1],
        "has_address": has_address,
        "qr": _as_svg(code) if code else None,
    }


def is_public(address: str) -> bool:
    """
    >>> is_public("https://example.org/lab"), is_public("http://192.168.1.5:8558/lab")
    (True, False)
    """
    try:
        hostname = (urlsplit(address).hostname or "").rstrip(".")
    except ValueError:
        return False
    try:
        return ip_address(hostname).is_global
    except ValueError:
        return "." in hostname and not f".{hostname}".endswith(_HOME_ENDINGS)


def _qr_code(link: str) -> segno.QRCode | None:
    # Capitals and digits take a third less room as a segment of their own.
    start, equals, packed = link.rpartition("=")
    try:
        code = segno.make_qr([start + equals, packed])  # type: ignore[arg-type]
    except segno.DataOverflowError:
        return None
    return code if int(code.version) <= LARGEST_VERSION else None


def _as_svg(code: segno.QRCode) -> str:
    svg = BytesIO()
    code.save(svg, kind="svg", xmldecl=False, omitsize=True)
    return svg.getvalue().decode()
