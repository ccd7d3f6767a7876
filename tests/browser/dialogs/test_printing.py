from io import BytesIO
from zipfile import ZipFile

from PIL import Image
from playwright.sync_api import expect

from tests.browser.party import control, press
from tests.engine.own_pictures.samples import DRAWING, with_pictures
from tests.printing.paper import sheets_of


def test_a_variant_is_printed_from_its_lobby_under_a_plain_file_name(party):
    ann = party.host("chicken", "Ann")
    party.open_variant(ann, 'game = "chicken"\ntitle = "../Léo’s <b>egg"\ncards.fox.copies = 0'.encode())
    expect(ann.locator(".variant")).to_be_visible()
    press(ann, "table.home.print")
    expect(control(ann, "table.print.make")).to_be_in_viewport(ratio=1)
    control(ann, "table.print.blank.chicken", "group").get_by_role("button", name="More").click()
    with ann.expect_download() as download:
        press(ann, "table.print.make")
    assert download.value.suggested_filename.startswith("cluck-léo-s-b-egg-en-")
    cover = sheets_of(download.value.path().read_bytes())[0]
    assert all(cover.says(words) for words in ("../Léo’s <b>egg", "25 cards", "A blank card"))


def test_the_dialog_says_which_character_cannot_be_printed_and_where(party):
    party.expected_errors.append("400")
    variant = {"game": "chicken", "cards": {"cat": {"name": "Cat \U000e1234"}}}
    ann = party.host("chicken", "Ann", settings={"variant": variant})
    press(ann, "table.home.print")
    press(ann, "table.print.make")
    problem = ann.locator("dialog .problem")
    expect(problem).to_contain_text("“\U000e1234” (U+E1234) in “Cat \U000e1234” cannot be printed.")
    expect(problem).to_be_in_viewport()


def test_the_lobby_prints_a_kit_with_its_house_rules(party):
    page = party.host("kitchen", settings={"eggs_to_win": 7})
    press(page, "table.home.print")
    page.route("**/api/print", lambda route: route.fulfill(body=b"%PDF"))
    with page.expect_request("**/api/print") as asked:
        press(page, "table.print.make")
    assert asked.value.post_data_json["settings"]["eggs_to_win"] == 7


def test_a_tables_own_pictures_go_into_the_zip_file_for_a_shop(party):
    ann = party.host("chicken", "Ann", settings={"variant": with_pictures(DRAWING)})
    expect(ann.locator(".differences path[stroke='#e0382a']")).to_be_attached()
    press(ann, "table.home.print")
    press(ann, "table.print.for.shop", "radio")
    with ann.expect_download() as download:
        press(ann, "table.print.make_zip")
    assert download.value.suggested_filename == "cluck-chicken-en-shop.zip"
    with ZipFile(download.value.path()) as archive:
        card = Image.open(BytesIO(archive.read("card-own0.png")))
    assert card.getpixel((407, 492))[:3] == (224, 56, 42)
