"""Photos as phones make them, and variants that hold pictures."""

from base64 import b64decode
from io import BytesIO
from random import Random

from PIL import ExifTags, Image
from pillow_heif import register_heif_opener

from cluck.engine.own_pictures import PHOTO, stored_photo

SECRET = b"12 Hen Lane"
RED, BLUE = (220, 30, 30), (30, 30, 220)
DRAWING = "drawing:#e0382a 44 40 200 360 200;#2f7fe0 44 200 60"
TURN_RIGHT = 6

register_heif_opener()


def photo(format="JPEG", size=(1200, 800)):
    """It lies on its side, and tells where it was taken. Upright, it is red above blue."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = TURN_RIGHT
    exif[ExifTags.Base.Artist] = SECRET.decode()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = SECRET
    return saved(image, format, exif=exif.tobytes(), comment=SECRET, xmp=SECRET)


def noise(seed, side=512):
    """No photo is harder to compress."""
    return saved(Image.frombytes("RGB", (side, side), Random(seed).randbytes(3 * side * side)), "BMP")


def saved(image, format, **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def bytes_of(text):
    return b64decode(text.removeprefix(PHOTO))


def opened(text):
    return Image.open(BytesIO(bytes_of(text)))


def is_near(pixel, colour):
    return all(abs(one - other) < 40 for one, other in zip(pixel, colour, strict=False))


def is_upright(image):
    x = image.width // 2
    top, bottom = image.getpixel((x, image.height // 4)), image.getpixel((x, 3 * image.height // 4))
    return is_near(top, RED) and is_near(bottom, BLUE)


def with_pictures(*texts, game="chicken", table="cards"):
    """As a stranger might write it: the ids are no hashes."""
    ids = [f"{number:016x}" for number in range(len(texts))]
    things = {f"own{n}": {"name": f"Own {n}", "picture": f"own:{id}"} for n, id in enumerate(ids)}
    return {"game": game, table: things, "pictures": dict(zip(ids, texts, strict=True))}


def strangers_variant():
    """Its photo is small enough to be stored, but is as the camera made it, with more behind it."""
    return with_pictures(stored_photo(photo(size=(96, 64)) + SECRET))


def is_clean(pictures):
    (text,) = pictures.values()
    return SECRET not in bytes_of(text) and opened(text).size == (96, 64)
