import pytest
from playwright.sync_api import expect

from cluck.games.kitchen.board import MAX_SPACES, MIN_SPACES
from cluck.games.kitchen.board.floor_plan import floor_plan
from tests.browser.checks import check_access, check_fit
from tests.browser.kitchen.turns import answer, board_of, moves_on, option, pawn, take_device
from tests.browser.party import LAPTOP, PHONE, SMALL_PHONE
from tests.matrices import wide

LONG_NAMES = [f"{'W' * 19}{letter}" for letter in "ABCDEF"]
ON_ITS_SIDE = (667, 320)

HIDDEN_SHARE = """(space) => {
    const boxes = (name) => [...document.querySelectorAll(name)].map((e) => e.getBoundingClientRect());
    const { x, y, width, height } = boxes(".house-room")[space], pawns = boxes(".kitchen-figure");
    const points = Array.from({ length: 100 }, (_, at) =>
        [x + width * (at % 10 + 0.5) / 10, y + height * (Math.floor(at / 10) + 0.5) / 10]);
    const hidden = ([x, y]) => pawns.some((it) => it.left < x && x < it.right && it.top < y && y < it.bottom);
    return points.filter(hidden).length / 100;
}"""


def expect_room_in_sight(page, space):
    for width, height in (ON_ITS_SIDE, LAPTOP, PHONE, SMALL_PHONE):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert page.evaluate(HIDDEN_SHARE, space) < 0.35, f"at {width} by {height}"
        for part in (".kitchen-players", ".house", ".kitchen-prompt"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_page_draws_the_plans_that_are_printed(party):
    counts = list(range(MIN_SPACES, MAX_SPACES + 1))
    plans = party.open().evaluate(
        """async (counts) => {
            const { floorPlan } = await import("/static/games/kitchen/web/screen/floor_plan.js");
            return counts.map(floorPlan);
        }""",
        counts,
    )
    for count, plan in zip(counts, plans, strict=True):
        boxes = enumerate(plan["spaces"])
        drawn = {(box["x"] + x, box["y"], space) for space, box in boxes for x in range(box["w"])}
        assert drawn == {(cell.column, cell.row, cell.space) for cell in floor_plan(count).cells}


@pytest.mark.parametrize(("spaces", "locale"), [(20, "de"), *wide((8, "es"), (60, "it"))])
def test_six_long_names_with_ten_eggs_to_win_fit_and_no_crowd_hides_its_kitchen(party, spaces, locale):
    settings = {"board": board_of(spaces), "eggs_to_win": 10, "first": 0}
    page = party.host("kitchen", LONG_NAMES[0], settings=settings, size=SMALL_PHONE, locale=locale)
    for name in LONG_NAMES[1:]:
        party.add_player(page, name)
    party.server.chance.script("AH", "2H", "3S", "4S", "5D", "6D", *[1] * 6)
    party.start(page)
    take_device(page)
    answer(page, "roll")
    expect_room_in_sight(page, 1)
    for actions in (*[["roll", "pass"]] * 4, ["roll"]):
        take_device(page)
        answer(page, *actions)
    expect(page.locator(".house-space")).to_have_count(spaces)
    expect(pawn(page, 5)).to_have_attribute("data-space", "1")
    expect_room_in_sight(page, 1)
    check_fit(page, [SMALL_PHONE, ON_ITS_SIDE])
    # They stand too close for a finger, so only the buttons accuse.
    expect(page.locator(".kitchen-target")).to_have_count(0)

    answer(page, "accuse:2")
    if locale == "de":
        check_fit(page)
        check_access(page, dark=True)


def test_a_peeked_card_is_whole_and_leaves_the_coach_in_sight(party):
    page = party.lesson("kitchen")
    card = page.locator(".kitchen-peeked")
    page.locator(".kitchen-peek").dispatch_event("pointerdown")
    expect(card).to_be_in_viewport(ratio=1)
    box = card.bounding_box()
    assert box["y"] + box["height"] <= page.locator(".coach p").bounding_box()["y"]
    for width, height in (SMALL_PHONE, ON_ITS_SIDE):
        page.set_viewport_size({"width": width, "height": height})
        expect(card).to_be_in_viewport(ratio=0.99)


def test_the_middle_one_of_three_pawns_shows_its_head(party):
    page = party.host("kitchen")
    party.add_bot(page, "bold")
    party.add_bot(page, "bold")
    party.start(page)
    left, middle, right = (pawn(page, seat).locator(".kitchen-figure").bounding_box() for seat in range(3))
    assert min(left["y"], right["y"]) - middle["y"] > 0.4 * middle["height"]


def test_a_tap_on_a_room_picks_the_player_in_it(party):
    ann = party.host("kitchen", "Ann")
    ben = party.join("Ben")
    party.server.chance.script("KS", "2S", 4, 2)
    party.start(ann, ben)
    answer(ann, "roll")
    answer(ben, "roll")
    moves_on(ben, pawn(ben, 0).locator(".kitchen-target").click)
    expect(ann.locator(".kitchen-caption")).to_contain_text("Ben wrongly accuses Ann")
    expect(option(ann, "redraw")).to_be_visible()
