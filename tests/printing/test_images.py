"""The zip files for a print shop and for Tabletop Simulator."""

import json
import re
from collections import Counter
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import jsonschema
import pytest
from PIL import Image

from cluck.engine.own_pictures import stored_photo
from cluck.engine.own_pictures.photos import shrink
from cluck.locales import text
from cluck.printing.typesetter import make_file
from tests.engine.own_pictures.samples import (
    DRAWING,
    SECRET,
    bytes_of,
    is_near,
    is_upright,
    photo,
    with_pictures,
)
from tests.platforms import needs_typst
from tests.printing.paper import cards, kit_of, sheets_of

pytestmark = needs_typst
SAVED_OBJECT = json.loads(Path(__file__).with_name("tabletop.schema.json").read_bytes())
CREDIT = "By [b]class 4B[/b] #panic()"
OURS = {
    "chicken": with_pictures(shrink(photo()), DRAWING) | {"title": "Ours", "credit": CREDIT},
    "kitchen": {"game": "kitchen", "dice": [6, 5], "red_cards": 3, "black_cards": 5},
}
CARD_WITH_BLEED = (815, 1110)
PICTURE_ON_A_CARD = (130, 215, 685, 770)


@cache
def zipped(game, purpose):
    return ZipFile(BytesIO(make_file(kit_of(game, variant=OURS[game], purpose=purpose))))


def image_in(archive, name):
    return Image.open(BytesIO(archive.read(name)))


def saved_object(archive):
    (name,) = (name for name in archive.namelist() if name.endswith(".json"))
    assert name.startswith("Saves/Saved Objects/")
    return json.loads(archive.read(name))


def test_a_shop_gets_each_card_at_its_size_with_bleed_and_is_told_how_many():
    archive = zipped("chicken", "shop")
    for id in ("egg", "hen", "fox", "own0", "own1"):
        image = image_in(archive, f"card-{id}.png")
        assert (image.size, round(image.info["dpi"][0])) == (CARD_WITH_BLEED, 300)
    back = image_in(archive, "back.png")
    assert is_near(back.getpixel((0, 0))[:3], (217, 67, 47))
    assert "15 × card-egg.png / back.png" in archive.read("README.txt").decode()


def test_own_pictures_are_on_their_cards():
    archive = zipped("chicken", "shop")
    assert is_upright(image_in(archive, "card-own0.png").convert("RGB").crop(PICTURE_ON_A_CARD))
    drawn = image_in(archive, "card-own1.png").convert("RGB").crop(PICTURE_ON_A_CARD).resize((400, 400))
    assert is_near(drawn.getpixel((200, 200)), (224, 56, 42))
    assert is_near(drawn.getpixel((200, 60)), (47, 127, 224))
    assert SECRET not in archive.read("kit.pdf")


def test_a_variants_credit_is_on_the_cover_beside_the_designers():
    archive = zipped("chicken", "shop")
    cover = sheets_of(archive.read("kit.pdf"))[0]
    for words in (CREDIT, text("en", "rules.credit.chicken")):
        assert cover.says(words)
        assert words in archive.read("README.txt").decode()


def test_a_picture_that_is_missing_or_garbled_stops_no_kit():
    sound = bytes_of(shrink(photo()))
    garbled = stored_photo(sound[:-600] + b"\xff\x00" * 20 + b"\xff\xd9")
    variant = with_pictures(garbled)
    variant["cards"]["lost"] = {"name": "Lost lamb", "picture": "own:" + "f" * 16}
    sheets = sheets_of(make_file(kit_of("chicken", variant=variant)))
    assert any(sheet.says("LL", card) for sheet, card in cards(sheets))


def test_a_shop_gets_the_board_with_its_sky_and_lawn_in_the_bleed():
    board = image_in(zipped("kitchen", "shop"), "board.png").convert("RGB")
    assert [round(side / 300 * 25.4) for side in board.size] == [188, 275]
    assert board.getpixel((0, 0)) == (216, 239, 251)
    assert board.getpixel((0, board.height - 2)) == (143, 203, 107)


@pytest.mark.parametrize("game", OURS)
def test_a_saved_object_has_the_documented_format_and_every_image_that_it_names(game):
    archive = zipped(game, "tabletop")
    saved = saved_object(archive)
    jsonschema.validate(saved, SAVED_OBJECT)
    for address in re.findall(r'URL": "([^"]*)"', json.dumps(saved)):
        cached = re.sub(r"[\W_]", "", address)
        assert archive.read(f"Mods/Images/{cached}.png") == archive.read(f"images/{address}")
    for deck in (thing for thing in saved["ObjectStates"] if "DeckIDs" in thing):
        assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
        for id in deck["DeckIDs"]:
            sheet = deck["CustomDeck"][str(id // 100)]
            assert id % 100 < sheet["NumWidth"] * sheet["NumHeight"]
    places = [(thing["Transform"]["posX"], thing["Transform"]["posZ"]) for thing in saved["ObjectStates"]]
    assert len(set(places)) == len(places)


def test_a_saved_object_has_the_variants_deck_without_bleed_or_markup():
    archive = zipped("chicken", "tabletop")
    deck = saved_object(archive)["ObjectStates"][0]
    names = Counter(card["Nickname"] for card in deck["ContainedObjects"])
    assert names == {"Egg": 15, "Hen": 10, "Fox": 10, "Own 0": 1, "Own 1": 1}
    assert image_in(archive, f"images/{deck['CustomDeck']['1']['FaceURL']}").size == (744, 1039)
    assert "By (b)class 4B(/b)" in deck["Description"]


def test_the_kitchens_saved_object_has_all_that_a_family_would_bring():
    things = saved_object(zipped("kitchen", "tabletop"))["ObjectStates"]
    kinds = Counter(thing["Name"] for thing in things)
    assert kinds == {"Custom_Tile": 1, "DeckCustom": 2, "Die_6": 2, "Infinite_Bag": 1, "Figurine_Custom": 8}
    assert [thing["Nickname"] for thing in things if thing["Name"] == "Die_6"] == ["", "Over 5? Roll again."]
    secrets = Counter(card["Nickname"] for card in things[1]["ContainedObjects"])
    assert secrets == {"You are a chicken!": 3, "You are not a chicken.": 5}
