import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from cluck.engine.input.plain_data import BadKey
from cluck.engine.own_pictures import MOST_PICTURES, jpeg, stored_photo, without_pictures
from cluck.engine.variant import MOST_BYTES, Variant, is_too_large
from cluck.engine.variant.file import parse_variant
from cluck.engine.variant.link import read_link, write_link
from cluck.engine.variant.writer import write_variant
from cluck.games.chicken.rulebook import rulebook
from cluck.variants import load_variant
from tests.engine.own_pictures.samples import (
    DRAWING,
    bytes_of,
    is_clean,
    is_upright,
    opened,
    photo,
    saved,
    strangers_variant,
    with_pictures,
)

FIXTURE = Path(__file__).parent.parent / "variant" / "fixtures" / "variant-chicken-2.toml"
SMALL = Image.radial_gradient("L").resize((40, 30)).convert("RGB")


def long_drawing(number, points=2900):
    return f"drawing:#{number:06x} 6" + " 100 200" * points


def test_a_strangers_photo_keeps_its_pixels_and_nothing_else():
    given = strangers_variant()
    variant = Variant.of(given)
    assert is_clean(variant["pictures"])
    ((id, text),) = variant["pictures"].items()
    (original,) = given["pictures"].values()
    assert opened(text).tobytes() == opened(original).tobytes()
    assert (opened(text).info, opened(text).applist) == ({}, [])
    assert variant["cards"]["own0"]["picture"] == f"own:{id}"
    assert given == strangers_variant()


@pytest.mark.parametrize(
    "options", [{}, {"optimize": True}, {"subsampling": 0}, {"restart_marker_blocks": 2}]
)
@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_a_picture_is_the_same_however_often_it_is_passed_on(mode, options):
    text = stored_photo(saved(SMALL.convert(mode), "JPEG", **options))
    once = Variant.of(with_pictures(text, DRAWING))
    assert Variant.of(dict(once)) == once
    assert Variant.of(parse_variant(write_variant(once).encode())) == once
    assert Variant.of(read_link(write_link(once))) == once
    own = once["pictures"][once["cards"]["own0"]["picture"].removeprefix("own:")]
    assert opened(own).tobytes() == opened(text).tobytes()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "https://example.org/snake.jpg",
        "data:image/svg+xml,<svg onload='alert(1)'/>",
        "data:image/jpeg;base64,???",
        stored_photo(saved(SMALL, "PNG")),
        stored_photo(saved(SMALL, "JPEG")[:-9]),
        stored_photo(saved(SMALL, "JPEG", progressive=True)),
        stored_photo(saved(Image.new("L", (513, 8)), "JPEG")),
        "drawing:",
        "drawing:#ff0000 8 10",
        "drawing:#ff0000 8 10 401",
        'drawing:red" onload="x 8 10 10',
        5,
    ],
    ids=lambda text: str(text)[:30],
)
def test_anything_else_is_refused(text):
    with pytest.raises(BadKey, match="is damaged"):
        Variant.of(with_pictures(text))


def test_a_damaged_jpeg_is_refused_or_comes_out_in_its_stored_form():
    rng = Random(1)
    sound = photo(size=(32, 16))
    for _ in range(3000):
        damaged = bytearray(sound)
        damaged[rng.randrange(len(sound))] = rng.choice([0, 1, 0xFF, rng.randrange(256)])
        rewritten = None
        with suppress(ValueError):
            rewritten = jpeg.rewrite(bytes(damaged))
        assert rewritten is None or jpeg.rewrite(rewritten) == rewritten


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ([long_drawing(0, 3100)], "24 KB for each"),
        ([long_drawing(number) for number in range(16)], "360 KB for all"),
        ([long_drawing(number, 1) for number in range(MOST_PICTURES + 1)], "32 pictures"),
    ],
)
def test_each_limit_is_named(texts, cause):
    with pytest.raises(BadKey, match=cause):
        Variant.of(with_pictures(*texts))


def test_pictures_have_room_that_nothing_else_may_take():
    full = Variant.of(with_pictures(*map(long_drawing, range(15))))
    assert not is_too_large(json.dumps(full).encode())
    assert Variant.of(parse_variant(write_variant(full).encode())) == full
    assert Variant.of(read_link(write_link(full))) == full
    assert is_too_large(b"[]" * MOST_BYTES)


def test_the_rules_do_without_the_pictures_and_one_that_nothing_names_is_dropped():
    variant = Variant.of(with_pictures(DRAWING))
    assert variant["format"] == 2
    assert rulebook(variant) == rulebook(Variant.of(without_pictures(variant)))
    assert Variant.of({"game": "chicken", "pictures": variant["pictures"]}) == {"game": "chicken"}


def test_a_file_of_format_2_opens_whole():
    variant = load_variant(FIXTURE)
    assert variant == parse_variant(FIXTURE.read_bytes())
    texts = {id: variant["pictures"][card["picture"][4:]] for id, card in variant["cards"].items()}
    assert texts["scribble"] == DRAWING
    assert is_upright(opened(texts["snake"]))
    assert bytes_of(texts["snake"]).startswith(jpeg.START)
    assert variant["credit"] == "Made at the kitchen table"
