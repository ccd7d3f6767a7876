"""The one file that a person gets: the PDF for home, or a zip file for a shop or for Tabletop Simulator."""

import struct
import zlib
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from cluck.locales import text
from cluck.printing import tabletop
from cluck.printing.kit import Kit
from cluck.printing.order import DPI, Order, Piece, Typeset

PNG_HEADER_BYTES = 33
"""Its signature, and its first chunk."""
INCHES_PER_METRE = 1 / 0.0254
READABLE_BY_ALL = 0o100644 << 16


def pack(kit: Kit, order: Order, typeset: Typeset) -> bytes:
    if kit.purpose == "home":
        return typeset.pdf
    images = {piece.name: _with_dpi(png) for piece, png in zip(typeset.pieces, typeset.images, strict=True)}
    if kit.purpose == "shop":
        files = {f"{name}.png": image for name, image in images.items()}
        copies = [_line_of_order(piece) for piece in typeset.pieces if piece.kind != "back"]
        instructions = [text(kit.lang, "print.shop.about"), "\n".join(copies)]
    else:
        # Tabletop Simulator keeps all games' images in one folder, so each kit's need names of their own.
        stem = f"cluck-{kit.game}-{sha256(order.contents.encode()).hexdigest()[:8]}"
        files = tabletop.files(stem, order, typeset.pieces, images, kit.lang)
        instructions = [text(kit.lang, "print.tabletop.about"), text(kit.lang, "print.tabletop.online")]
    readme = "\n\n".join([order.title, *instructions, "\n".join(order.credits)]) + "\n"
    return _zip({"README.txt": readme.encode(), "kit.pdf": typeset.pdf} | files)


def _line_of_order(piece: Piece) -> str:
    front = f"{piece.copies} × {piece.name}.png"
    return f"{front} / {piece.back}.png" if piece.back else front


def _with_dpi(png: bytes) -> bytes:
    """Neither typesetter says how large its pixels are, so a shop would have to guess."""
    per_metre = round(DPI * INCHES_PER_METRE)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    whole_chunk = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:PNG_HEADER_BYTES] + whole_chunk + png[PNG_HEADER_BYTES:]


def _zip(files: dict[str, bytes]) -> bytes:
    """They are compressed already. They have no date, so the same kit gives the same bytes."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for path, body in files.items():
            entry = ZipInfo(path)
            entry.external_attr = READABLE_BY_ALL
            archive.writestr(entry, body)
    return packed.getvalue()
