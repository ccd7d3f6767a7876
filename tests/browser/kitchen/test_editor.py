from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit, check_large_text
from tests.browser.party import LAPTOP, SMALL_PHONE, control, press
from tests.browser.workshop.editing import Editor
from tests.games.variants import example

PRINTED = {"game": "kitchen"}
ROOMS = ["kitchen", "bathroom", "living_room", "roll_again", "hallway", "kitchen", "bathroom", "living_room"]
SMALL = PRINTED | {"board": ["front_hall", *ROOMS]}


class House(Editor):
    def space(self, at):
        return self.page.locator(f".editor-space[data-at='{at}']")

    def centre(self, at):
        box = self.space(at).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def paint(self, key):
        return control(self.page, key).and_(self.page.locator(".editor-paints *"))

    @property
    def initials(self):
        return "".join(room[0] for room in self.variant["board"][1:])


def test_a_room_that_steals_an_egg_takes_four_taps(party):
    editor = House(party, SMALL, size=SMALL_PHONE)
    page = editor.page
    editor.tap("New room", "Pantry", "Make something happen", "Steal an egg")
    expect(editor.sentence).to_have_text(
        "When you land here, pick another player and steal an egg from them."
    )
    pantry = {"name": "Pantry", "picture": "🥫", "land": {"pick": "anyone", "effects": [{"do": "steal"}]}}
    assert (editor.variant["rooms"], editor.initials) == ({"pantry": pantry}, "pkblrhkbl")

    editor.tap("Only if", "If you are a chicken")
    expect(page.locator(".ed-odd")).to_contain_text("must show their card")
    editor.tap("And then", "Roll again", "And then")
    check_access(page)
    editor.tap("Show your card")
    assert [each["do"] for each in editor.variant["rooms"]["pantry"]["land"]["effects"]] == [
        "steal",
        "show",
        "roll",
    ]
    page.get_by_role("switch", name="You may say no").click()
    expect(page.locator(".ed-odd")).to_have_count(0)
    check_access(page)
    check_fit(page, [SMALL_PHONE])
    check_large_text(page)

    editor.done()
    editor.open("rooms.living_room")
    editor.tap("Only a player who is in a living room", "Pantry")
    editor.done()
    editor.open("rooms.pantry")
    editor.tap("Remove this room")
    swap = {"may": True, "pick": "anyone", "effects": [{"do": "swap"}]}
    assert (editor.variant["rooms"], editor.initials) == ({"living_room": {"land": swap}}, "kblrhkbl")


def test_the_rest_of_the_rules_are_one_tap_further_and_can_be_put_back(party):
    editor = Editor(party, PRINTED)
    page = editor.page
    editor.step("Eggs to start with", 4)
    expect(page.get_by_role("group", name="Eggs to win").get_by_role("button").first).to_be_disabled()
    page.get_by_role("switch").first.click()
    editor.unfold("Dice and secret cards")
    editor.step("Dice", 1)
    editor.step("Sides of die 2", -2)
    editor.step("Black cards", -1)
    editor.unfold("Accusing")
    page.get_by_role("group", name="A wrong accusation").get_by_role("button", name="Lose an egg").click()
    editor.tap("Miss your next turn")
    assert editor.variant == PRINTED | {
        "start_eggs": 4,
        "bathroom_redraw": True,
        "dice": [6, 4],
        "black_cards": 25,
        "accusation": {"wrong": [{"do": "miss_turn"}]},
    }
    editor.tap(*["Back to the original"] * 3)
    assert editor.variant == PRINTED | {"bathroom_redraw": True}


def test_a_board_is_built_with_the_mouse_or_the_keyboard_and_the_front_hall_stays(party):
    house = House(party, SMALL, size=LAPTOP)
    page = house.page
    house.space(2).click()
    house.paint("room.kitchen").click()
    assert house.initials == "kklrhkbl"
    press(page, "editor.tool.add")
    press(page, "editor.tool.forward")
    assert house.initials == "kklhrhkbl"
    house.space(1).drag_to(house.space(9))
    assert house.initials == "klhrhkblk"
    press(page, "editor.tool.remove_space")
    press(page, "editor.tool.remove_space")
    control(page, "editor.tool.remove_space").click(force=True)
    expect(page.locator("#toast")).to_have_text("A board has 8 to 60 spaces.")
    assert house.initials == "klhrhkb"
    press(page, "editor.usual")
    assert house.variant == PRINTED

    page.evaluate("(variant) => change(variant)", SMALL)
    house.settle()
    house.space(1).click()
    house.space(1).focus()
    for key in ("ArrowRight", "4", "+", "Shift+ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft"):
        page.keyboard.press(key)
    assert house.initials == "hkrlrhkbl"
    expect(page.locator("#announcer")).to_contain_text("Hallway, space 1. 10 spaces")
    for key in ("ArrowLeft", "Delete", "1", "ArrowLeft", "Delete"):
        page.keyboard.press(key)
    assert house.initials == "hkrlrhkb"
    expect(house.space(8)).to_be_focused()


def test_every_part_fits_in_the_longest_language_and_a_board_is_built_by_touch(party):
    house = House(party, example("pantry-raid"), size=SMALL_PHONE, has_touch=True, locale="de")
    page = house.page
    house.unfold_all()
    check_access(page)
    check_fit(page, [SMALL_PHONE])
    check_large_text(page)

    page.evaluate("(variant) => change(variant)", SMALL)
    house.settle()
    house.space(3).tap()
    house.paint("room.hallway").tap()
    assert house.initials == "kbhrhkbl"
    house.space(5).scroll_into_view_if_needed()
    finger = page.context.new_cdp_session(page)

    def touch(kind, *points):
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    touch("Start", house.centre(4))
    expect(page.locator(".dragging")).to_be_visible()
    touch("Move", house.centre(5))
    touch("Move", house.centre(6))
    touch("End")
    assert house.initials == "kbhhkrbl"

    # With the page's timers stopped, no finger rests long enough to pick a space up.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)
    page.evaluate("scrollTo(0, 0)")
    start = house.centre(6)
    touch("Start", start)
    for up in range(20, 160, 20):
        touch("Move", start | {"y": start["y"] - up})
    touch("End")
    page.wait_for_function("() => scrollY > 50")
    assert house.initials == "kbhhkrbl"
    sizes = "(numbers) => numbers.map((number) => parseFloat(getComputedStyle(number).fontSize))"
    assert min(page.locator(".editor-space span").evaluate_all(sizes)) >= 12
