import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_fit
from tests.browser.party import LAPTOP, SMALL_PHONE, control, press

FIXTURES = Path(__file__).parents[2] / "release" / "fixtures"
LINK = (FIXTURES / "browser-lab-link.txt").read_text().strip()


class Lab:
    """The editor, with its requests for figures left waiting until the test answers them."""

    def __init__(self, party, fragment=LINK, **device):
        self.asked = []
        self.page = party.open(f"lab{fragment}", prepare=self._hold, **{"size": LAPTOP} | device)
        expect(self.space(0)).to_be_visible()

    def _hold(self, page):
        page.route("**/api/report", lambda route: self.asked.append(route))

    def space(self, at):
        return self.page.locator(f".editor-space[data-at='{at}']")

    def centre(self, at):
        box = self.space(at).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def has(self, rooms):
        expect(self.page).to_have_url(re.compile(f"rooms={rooms}&"))

    def request(self, number):
        for _ in range(3000):
            if len(self.asked) > number:
                return self.asked[number]
            self.page.evaluate("new Promise(requestAnimationFrame)")
        pytest.fail(f"request {number} was never made")

    def load(self, name, content):
        with self.page.expect_file_chooser() as chooser:
            press(self.page, "editor.load")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_a_board_is_built_with_the_mouse_and_every_step_can_be_undone(party):
    lab = Lab(party)
    page = lab.page
    lab.space(2).click()
    press(page, "room.kitchen")
    lab.has("kklrhkbl")
    press(page, "editor.tool.add")
    press(page, "editor.tool.forward")
    lab.has("kklhrhkbl")
    lab.space(1).drag_to(lab.space(9))
    lab.has("klhrhkblk")
    press(page, "editor.tool.remove")
    press(page, "editor.tool.remove")
    control(page, "editor.tool.remove").click(force=True)
    expect(page.locator("#toast")).to_have_text("A board has 8 to 60 spaces.")
    lab.has("klhrhkb")
    for _ in range(6):
        press(page, "editor.tool.undo")
    lab.has("kblrhkbl")
    press(page, "editor.tool.redo")
    page.goto(f"{party.url}lab")
    lab.has("kklrhkbl")


def test_a_board_is_built_by_touch(party):
    lab = Lab(party, size=SMALL_PHONE, has_touch=True, locale="de")
    lab.space(3).tap()
    control(lab.page, "room.hallway").tap()
    lab.has("kbhrhkbl")
    lab.space(5).scroll_into_view_if_needed()
    finger = lab.page.context.new_cdp_session(lab.page)

    def touch(kind, *points):
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    touch("Start", lab.centre(4))
    expect(lab.page.locator(".dragging")).to_be_visible()
    touch("Move", lab.centre(5))
    touch("Move", lab.centre(6))
    touch("End")
    lab.has("kbhhkrbl")
    check_fit(lab.page)

    # With the page's timers stopped, no finger rests long enough to pick a space up.
    lab.page.clock.pause_at(lab.page.evaluate("Date.now()") / 1000 + 3)
    lab.page.evaluate("scrollTo(0, 0)")
    start = lab.centre(6)
    touch("Start", start)
    for up in range(20, 160, 20):
        touch("Move", start | {"y": start["y"] - up})
    touch("End")
    lab.page.wait_for_function("() => scrollY > 50")
    lab.has("kbhhkrbl")
    sizes = "(numbers) => numbers.map((number) => parseFloat(getComputedStyle(number).fontSize))"
    assert min(lab.page.locator(".editor-space span").evaluate_all(sizes)) >= 12


def test_a_board_is_built_by_keyboard_and_the_front_hall_stays(party):
    lab = Lab(party)
    lab.space(1).focus()
    for key in ("ArrowRight", "4", "+", "Shift+ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft"):
        lab.page.keyboard.press(key)
    lab.has("hkrlrhkbl")
    expect(lab.page.locator("#announcer")).to_contain_text("Hallway, space 1. 10 spaces")
    for key in ("ArrowLeft", "Delete", "1", "ArrowLeft", "Delete"):
        lab.page.keyboard.press(key)
    lab.has("hkrlrhkb")
    lab.page.keyboard.press("Control+z")
    lab.has("hkrlrhkbl")
    expect(lab.space(9)).to_be_focused()
