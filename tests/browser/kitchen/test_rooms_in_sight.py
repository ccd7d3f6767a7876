import pytest
from playwright.sync_api import expect

from tests.browser.party import PHONE, SMALL_PHONE, press
from tests.browser.workshop.test_page import workshop

IS_UNCOVERED = """(element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.mark.parametrize("size", [SMALL_PHONE, pytest.param(PHONE, marks=pytest.mark.wide)])
def test_a_tapped_space_and_all_its_rooms_are_in_sight_with_no_scrolling(party, size):
    page = workshop(party, {"game": "kitchen", "title": "Ours"}, size=size, has_touch=True)
    spaces = page.locator(".editor-space")
    expect(spaces).to_have_count(20)
    in_sight = [space for space in spaces.all() if space.evaluate(IS_UNCOVERED)]
    lowest = max(in_sight, key=lambda space: space.bounding_box()["y"])
    box = lowest.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(lowest).to_have_attribute("aria-current", "true")
    rooms = page.locator(".editor-paints button").all()
    assert [each.evaluate(IS_UNCOVERED) for each in (lowest, *rooms)] == [True] * 8

    press(page, "table.close")
    expect(page.locator(".editor-paints")).to_have_css("position", "static")
