"""Photos and drawings, from the workshop to the table."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from cluck.engine.own_pictures.photos import shrink
from cluck.engine.variant.link import read_link
from tests.browser.checks import check_access, check_fit
from tests.browser.party import PHONE, SMALL_PHONE, control, press, words
from tests.browser.workshop.picturing import RED_PEN, draw_a_new_card, draw_line, photo_on_show, pick_photo
from tests.browser.workshop.test_page import workshop
from tests.engine.own_pictures.samples import DRAWING, SECRET, is_upright, noise, photo, with_pictures

SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => { window.sent = [file.name, await file.text()] };"""


def test_a_drawing_outlasts_a_stray_tap_and_a_reload_and_fits_in_a_link(party):
    page = workshop(party, {"game": "chicken"}, size=SMALL_PHONE)
    draw_a_new_card(page)
    press(page, "editor.picture")
    press(page, "editor.draw")
    draw_line(page, (0.5, 0.5))
    draw_line(page, (0.5, 0.8), (1.2, 0.8))
    expect(control(page, "editor.done")).to_be_in_viewport(ratio=1)
    check_access(page)
    check_fit(page, [SMALL_PHONE, PHONE[::-1]])
    page.keyboard.press("Escape")
    press(page, "editor.draw")
    press(page, "editor.draw.clear")
    press(page, "editor.draw.undo")
    press(page, "editor.done")
    expect(page.locator(".ed-preview path[stroke-width='14']")).to_have_count(3)

    page.wait_for_url(re.compile("#variant"))
    (text,) = read_link(page.evaluate("location.hash"))["pictures"].values()
    assert [len(stroke.split()) for stroke in text.split(";")] == [8, 4, 6]
    assert text.split()[-2] == "400"
    page.reload()
    press(page, "workshop.undo")
    expect(page.locator(f".ed {RED_PEN}").first).to_be_visible()
    expect(page.locator(".ed path[stroke='#3b2417'][stroke-width='14']")).to_have_count(0)


@pytest.mark.parametrize("format", ["JPEG", "HEIF"])
def test_a_photo_is_upright_and_tells_nothing(party, format):
    page = workshop(party, {"game": "kitchen"})
    control(page, "editor.new.rooms").last.click()
    pick_photo(page, b"no photo")
    expect(page.locator("dialog")).to_contain_text(words(page, "refusal.bad_picture"))
    pick_photo(page, photo(format, (768, 512)))
    data, image = photo_on_show(page)
    assert (image.size, is_upright(image), SECRET in data) == ((341, 512), True, False)


def test_a_photo_is_stored_once_and_shared_as_a_file(party):
    page = workshop(party, {"game": "chicken"})
    page.evaluate(SHARE_SHEET + "0")
    press(page, "editor.new.cards")
    pick_photo(page, noise(1))
    expect(page.locator(".ed-preview image")).to_be_visible()
    with page.expect_request("**/api/draft") as asked:
        control(page, "editor.copies", "group").get_by_role("button").last.click()
    text = page.locator(".ed-preview image").get_attribute("href")
    assert "base64" not in asked.value.post_data
    assert page.evaluate("JSON.stringify(localStorage)").count("base64") == 1

    press(page, "workshop.share")
    press(page, "table.share.send_file")
    name, content = page.wait_for_function("window.sent").json_value()
    assert name == "cluck-chicken.toml.txt"
    assert list(tomllib.loads(content)["pictures"].values()) == [text]

    press(page, "workshop.to_starts")
    page.reload()
    expect(page.locator(".workshop-start image")).to_be_visible()


def test_pictures_show_on_every_device_and_in_the_replay(party):
    variant = with_pictures(DRAWING, shrink(photo()), game="kitchen", table="rooms")
    variant["board"] = ["front_hall", "own0", "own1", *["kitchen", "bathroom"] * 3]
    ann = party.host("kitchen", "Ann", settings={"variant": variant})
    ben = party.join("Ben")
    party.start(ann, ben)
    expect(ben.locator(f".house-room {RED_PEN}")).to_be_attached()
    assert is_upright(photo_on_show(ben, ".house-room")[1])
    party.finish(ann)
    stranger = party.open(f"t/{party.code}/games/1")
    assert is_upright(photo_on_show(stranger, ".house-room")[1])
