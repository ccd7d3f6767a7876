"""Giving a card a picture of one's own, as a child would."""

from base64 import b64decode
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.party import press

RED_PEN = "path[stroke='#e0382a']"


def draw_line(page, *points):
    """The points are shares of the paper's width and height."""
    paper = page.locator(".ed-paper").bounding_box()
    first, *others = [(paper["x"] + x * paper["width"], paper["y"] + y * paper["height"]) for x, y in points]
    page.mouse.move(*first)
    page.mouse.down()
    for point in others:
        page.mouse.move(*point, steps=4)
    page.mouse.up()


def draw_a_new_card(page):
    press(page, "editor.new.cards")
    press(page, "editor.draw")
    page.get_by_role("button", name="Red", exact=True).click()
    draw_line(page, (0.1, 0.5), (0.5, 0.2), (0.9, 0.5))
    press(page, "editor.done")
    expect(page.locator(f".ed-preview {RED_PEN}")).to_be_visible()


def pick_photo(page, data, name="IMG_0001.jpg"):
    with page.expect_file_chooser() as chooser:
        press(page, "editor.photo")
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": data})


def photo_on_show(page, within=".ed-preview"):
    """Its bytes, and the image that they make."""
    data = b64decode(page.locator(f"{within} image").first.get_attribute("href").partition(",")[2])
    return data, Image.open(BytesIO(data))
