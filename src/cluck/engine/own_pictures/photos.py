"""Shrinks a photo, as a camera made it, to a variant's picture. Pillow does the work.

`web/lib/photo.js` does the same with a canvas, in the same steps.
"""

import warnings
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from cluck.engine.input.plain_data import BadKey
from cluck.engine.own_pictures import MOST_BYTES_EACH, MOST_PHOTO_BYTES, MOST_PHOTO_PIXELS, stored_photo
from cluck.engine.own_pictures.jpeg import LONGEST_SIDE
from cluck.locales.phrase import Phrase

FORMATS = ("JPEG", "PNG", "HEIF", "AVIF", "WEBP", "GIF", "BMP")
QUALITIES = (85, 70, 55, 40)
"""The first that fits is taken. If none does, the picture gets smaller."""
SMALLER = 0.8

_TOO_LARGE = Phrase(
    "fault.picture.too_large", mb=MOST_PHOTO_BYTES // 2**20, pixels=MOST_PHOTO_PIXELS // 10**6
)

register_heif_opener()


def shrink(data: bytes, most_bytes: int = MOST_BYTES_EACH) -> str:
    """Its stored text, of at most so many bytes. Raises `BadKey`, with no key."""
    picture = _upright_and_small(data)
    while True:
        for quality in QUALITIES:
            encoded = BytesIO()
            picture.save(encoded, "JPEG", quality=quality, optimize=True)
            text = stored_photo(encoded.getvalue())
            if len(text) <= most_bytes:
                return text
        side = int(max(picture.size) * SMALLER)
        picture.thumbnail((side, side), Image.Resampling.LANCZOS)


def _upright_and_small(data: bytes) -> Image.Image:
    if len(data) > MOST_PHOTO_BYTES:
        raise BadKey("", _TOO_LARGE)
    try:
        # Pillow warns of damaged metadata, which is dropped anyway.
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=FORMATS) as photo:
            # So far only its header has been read.
            if photo.width * photo.height > MOST_PHOTO_PIXELS:
                raise Image.DecompressionBombError
            return _decoded(photo)
    except Image.DecompressionBombError:
        raise BadKey("", _TOO_LARGE) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise BadKey("", Phrase("fault.picture.unreadable")) from None


def _decoded(photo: Image.Image) -> Image.Image:
    """A new image, which has none of the photo's metadata. What is transparent turns white."""
    photo.draft("RGB", (2 * LONGEST_SIDE, 2 * LONGEST_SIDE))  # A JPEG can be decoded at a smaller size.
    ImageOps.exif_transpose(photo, in_place=True)
    profile = photo.info.get("icc_profile")
    if photo.mode == "I;16":
        photo = photo.point(lambda value: value / 256)
    small = photo.convert("RGBA")
    small.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)

    picture = Image.new("RGB", small.size, "white")
    picture.paste(small, mask=small)
    if profile:
        # A phone's colours are wider than sRGB. A profile that cannot be used is passed over.
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(picture, BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    return picture
