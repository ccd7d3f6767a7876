import re
import struct
import zlib

import pytest
from PIL import Image

from cluck.assets import PACKAGE
from cluck.engine import own_pictures
from cluck.engine.input.plain_data import BadKey
from cluck.engine.own_pictures import jpeg, photos, strokes
from cluck.engine.own_pictures.photos import shrink
from tests.engine.own_pictures.samples import (
    SECRET,
    bytes_of,
    is_near,
    is_upright,
    noise,
    opened,
    photo,
    saved,
)


def png_that_claims(width, height):
    small = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


@pytest.mark.parametrize("format", ["JPEG", "HEIF", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_and_shrunk_and_tells_nothing(format):
    original = photo(format, size=(768, 512))
    assert SECRET in original
    text = shrink(original)
    assert opened(text).size == (341, 512)
    assert is_upright(opened(text))
    assert SECRET not in bytes_of(text)


def test_any_photo_comes_within_its_share():
    assert 3000 < len(shrink(noise(1), 5000)) <= 5000


@pytest.mark.parametrize(
    ("image", "colour"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), (255, 255, 255)),
        (Image.new("I;16", (9, 9), 2**15), (128, 128, 128)),
        (Image.new("1", (2000, 1)), (0, 0, 0)),
    ],
)
def test_other_kinds_of_image_keep_their_look(image, colour):
    assert is_near(opened(shrink(saved(image, "PNG"))).getpixel((0, 0)), colour)


@pytest.mark.parametrize("side", [8001, 10_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    with pytest.raises(BadKey, match="64 million pixels"):
        shrink(png_that_claims(side, side))


@pytest.mark.parametrize(
    "data",
    [b"", b"<svg/>", b"%!PS-Adobe-3.0 EPSF-3.0", photo()[:3000], photo("HEIF", (64, 64))[:300]],
    ids=["empty", "svg", "eps", "half a JPEG", "half a HEIC"],
)
def test_what_is_no_photo_is_refused(data):
    with pytest.raises(BadKey, match="not a photo"):
        shrink(data)


def test_the_page_has_the_same_limits():
    page = "".join(
        (PACKAGE / "web" / "lib" / name).read_text("utf-8") for name in ("photo.js", "own_pictures.js")
    )
    same = {
        "MOST_BYTES_EACH": own_pictures.MOST_BYTES_EACH,
        "MOST_PHOTO_BYTES": own_pictures.MOST_PHOTO_BYTES,
        "MOST_PHOTO_PIXELS": own_pictures.MOST_PHOTO_PIXELS,
        "LONGEST_SIDE": jpeg.LONGEST_SIDE,
        "DRAWING_SIDE": strokes.SIDE,
        "QUALITIES": [quality / 100 for quality in photos.QUALITIES],
    }
    assert {name: eval(re.search(f"const {name} = (.*);", page)[1]) for name in same} == same
