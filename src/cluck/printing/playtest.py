"""The playtest sheet's contents: the questions that the page asks, and the rules as a QR code."""

from io import BytesIO

import segno

from cluck.catalog import GAMES
from cluck.engine.playtest import QUESTIONS
from cluck.engine.rules import JsonObject
from cluck.engine.variant.link import write_link
from cluck.printing.kit import Kit
from cluck.variants import as_variant

LARGEST_VERSION = 22
"""Of a QR code: 105 modules across, which leaves each half a millimetre on the sheet."""


def playtest_sheet(kit: Kit) -> JsonObject:
    fragment = write_link(as_variant(kit.game, kit.settings))
    code = _qr_code(kit.workshop + fragment) if kit.workshop and fragment else None
    return {
        "questions": QUESTIONS,
        "players": GAMES[kit.game].rules.players[-1],
        "qr": _as_svg(code) if code else None,
    }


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
