import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.kitchen.turns import board_of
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


def test_figures_sharpen_level_by_level_and_edits_never_pile_up_requests(party):
    lab = Lab(party)
    page, report = lab.page, lab.page.locator(".editor-report")

    def reply(number, words):
        level = lab.request(number).request.post_data_json["level"]
        html = f"<details><summary>{words}</summary></details>"
        lab.request(number).fulfill(json={"html": html, "level": level, "last_level": 1})
        expect(report).to_have_text(words)
        return level

    lab.request(0)
    for _ in range(5):
        press(page, "editor.tool.add")
    assert len(lab.asked) == 1
    reply(0, "stale")
    expect(report).to_have_attribute("aria-busy", "true")
    assert len(lab.request(1).request.post_data_json["board"]) == 14
    assert reply(1, "rough") == 0
    report.locator("summary").click()

    party.expected_errors.append("503")
    lab.request(2).fulfill(status=503, json={"code": "busy"})
    press(page, "editor.retry")
    assert reply(3, "sharp") == 1
    expect(report.locator("details")).to_have_attribute("open", "")
    expect(page.locator(".editor-status")).to_have_text("All the games have been played.")


def test_the_servers_figures_stand_beside_the_default_boards(party):
    def first_level_only(page):
        page.route("**/api/report", lambda route: route.request.post_data_json["level"] or route.continue_())

    page = party.open(f"lab{LINK}", size=LAPTOP, prepare=first_level_only)
    # The worker has the lowest priority, so other tests can keep it waiting.
    both = re.compile("Your board.*Default board", re.S)
    expect(page.locator(".editor-report")).to_contain_text(both, timeout=120_000)
    check_access(page)
    check_fit(page)


def test_a_board_is_saved_loaded_shared_and_played_on(party):
    lab = Lab(party)
    page = lab.page
    with page.expect_download() as download:
        press(page, "editor.save")
    saved = Path(download.value.path()).read_bytes()
    assert saved.decode().splitlines() == (FIXTURES / "browser-lab-board.txt").read_text().splitlines()

    press(page, "editor.usual")
    party.expected_errors.append("400")
    lab.load("<i>typo.csv", saved.replace(b"Hallway", b"Kichen"))
    expect(page.locator("dialog")).to_contain_text(re.compile("<i>typo.csv.*7.*Kichen.*Kitchen"))
    press(page, "table.close")
    lab.has("blrkblbklrblkblrbkl")
    lab.load("titled.txt", b"Our house\n" + saved)
    expect(page.locator("dialog")).to_contain_text('Line 1: "Our house" was taken as a title')
    press(page, "table.close")
    press(page, "editor.usual")
    lab.load("mine.txt", saved)
    lab.has("kblrhkbl")

    press(page, "table.more")
    press(page, "table.share")
    link = page.get_by_label("Link to this board")
    expect(link).to_have_value(f"{party.url}lab#board=1&rooms=kblrhkbl&eggs=6&redraw=0")
    press(page, "table.invite.copy")
    expect(page.locator("#toast")).to_have_text("Link copied.")
    check_access(page)
    press(page, "table.close")

    press(page, "editor.print")
    page.route("**/api/print", lambda route: route.fulfill(body="%PDF"))
    with page.expect_request("**/api/print") as printing:
        page.locator("dialog .button.go, dialog .button.primary").click()
    assert printing.value.post_data_json["board"] == board_of(9)
    page.keyboard.press("Escape")

    press(page, "editor.play")
    party.sit(page)
    expect(page.locator(".kitchen-board-setting")).to_contain_text("A board of your own: 9 spaces")
    expect(page.get_by_role("group", name="Eggs to win")).to_contain_text("6")


def test_a_damaged_link_gets_a_message_and_loses_nothing(party):
    lab = Lab(party)
    page = lab.page
    expect(page.get_by_role("group", name="Eggs to win")).to_contain_text("7")
    expect(page.get_by_role("switch")).to_be_checked()
    damage = [("kbl", "kxl"), ("rhkbl", ""), ("kbl", "k" * 60), ("eggs=7", "eggs=2"), ("=1&r", "=%&r")]
    for fragment in [LINK[:-1], LINK[:23], *(LINK.replace(*swap) for swap in damage)]:
        page.evaluate("(fragment) => { location.hash = fragment }", fragment)
        expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
        expect(page).to_have_url(f"{party.url}lab{LINK}")
    page.evaluate("location.hash = 'board=2'")
    expect(page.get_by_role("alert")).to_contain_text("needs a newer Cluck")
    press(page, "editor.tool.add")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_friends_link_takes_the_place_of_ones_own_draft_only_when_asked_to(party):
    lab = Lab(party)
    page, friends = lab.page, f"{party.url}lab{LINK.replace('kblrhkbl', 'hhhkkkbb')}"
    press(page, "editor.tool.add")
    page.goto(friends)
    expect(control(page, "editor.tool.undo")).to_be_disabled()
    press(page, "editor.tool.add")
    page.reload()
    lab.has("hhhhkkkbb")
    press(page, "editor.borrowed.back")
    lab.has("khblrhkbl")

    page.goto(f"{friends}).")
    press(page, "editor.borrowed.keep")
    press(page, "editor.borrowed.keep")
    page.goto(f"{party.url}lab")
    lab.has("hhhkkkbb")
    expect(control(page, "editor.borrowed.back")).to_have_count(0)


def test_a_board_that_is_tested_in_the_lab_comes_back_to_its_table(party):
    host = party.host("kitchen", prepare=lambda page: page.route("**/api/report", lambda route: None))
    guest, table = party.join(), host.url
    press(host, "kitchen.setting.edit")
    press(host, "editor.to_lab", "link")
    expect(host.get_by_role("heading", name="Board lab")).to_be_visible()
    press(host, "editor.tool.add")
    host.reload()
    control(host, "editor.play_at", code=party.code).first.click()
    expect(host).to_have_url(table)
    expect(guest.locator(".kitchen-board-setting")).to_contain_text("A board of your own: 21 spaces")
    expect(control(host, "table.start")).to_be_enabled()
