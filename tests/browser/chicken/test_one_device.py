import pytest
from playwright.sync_api import expect

from tests.browser.chicken.rounds import (
    FIVE_EGGS,
    at_stage,
    deal,
    go_on,
    heard,
    running,
    slaps_heard,
    turn_to,
)
from tests.browser.party import LAPTOP, PHONE, SMALL_PHONE, TABLET, press, resize
from tests.matrices import wide

# A grid of fingers over each zone's colour. Its rounded corners are left out.
DEAD_SPOTS = """() => [...document.querySelectorAll(".ck-zone")].flatMap((zone) => {
    const { left, right, top, bottom } = zone.querySelector(".ck-mat").getBoundingClientRect(), dead = [];
    for (let x = left + 6; x < right - 5; x += 7)
        for (let y = top + 6; y < bottom - 5; y += 7) {
            const hit = document.elementFromPoint(x, y);
            if (!zone.contains(hit.closest("[data-action], .ck-yard"))) dead.push([x, y, hit.className]);
        }
    return dead.slice(0, 3);
})"""
SMALLEST_NUMBER = """() => Math.min(...[...document.querySelectorAll(".ck-nest > b")]
    .map((number) => parseFloat(getComputedStyle(number).fontSize)))"""


def zone(page, name):
    return page.get_by_role("group", name=name, exact=True)


def touch_together(page, *targets):
    boxes = [target.bounding_box() for target in targets]
    points = [
        {"id": finger, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for finger, box in enumerate(boxes)
    ]
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_hands_that_land_together_on_a_tablet_all_count_beside_a_phone(party):
    names = ["Ann", "Ben", "Cy", "Dee"]
    tablet = party.host("chicken", "Ann", settings={"bonus": ["duck"]}, size=TABLET, has_touch=True)
    for name in names[1:]:
        party.add_player(tablet, name)
    phone = party.join("Eve")
    party.start(tablet, phone)

    def buttons(action, some=names):
        return [zone(tablet, name).locator(f"[data-action={action}]") for name in some]

    deal(party, f"duck {FIVE_EGGS}", tablet, phone, upto=1)
    touch_together(tablet, *buttons("quack", names[:3]))
    heard(party, tablet, lambda pacing: sorted(pacing.state.quacks) == [0, 1, 2])

    turn_to(party, 6, tablet, phone)
    assert tablet.locator(".ck-pile").bounding_box()["height"] > 0.4 * TABLET[1]
    touch_together(tablet, *buttons("slap"))
    slaps_heard(party, tablet, 4)
    go_on(party, "challenging", tablet, phone)

    doubter, believer, third = (
        name for seat, name in enumerate(names) if seat != running(party).match.state.slapper
    )
    choices = [*buttons("challenge", [doubter]), *buttons("pass", [believer])]
    expect(choices[0]).to_be_enabled()
    touch_together(tablet, *choices)
    expect(tablet.locator(".ck-sealed")).to_have_count(2)
    sealed = [zone(tablet, name).locator(".ck-buttons").inner_html() for name in (doubter, believer)]
    assert sealed[0] == sealed[1]
    expect(buttons("challenge", [third])[0]).to_be_enabled()

    go_on(party, "result", tablet, phone)
    assert running(party).match.state.result.challengers == (names.index(doubter),)
    expect(phone.locator(".ck-photo li")).to_have_count(4)


def test_two_share_a_keyboard_and_a_late_slap_key_challenges_nobody(party):
    laptop = party.host("chicken", "Ann", size=LAPTOP)
    party.add_player(laptop, "Ben")
    party.start(laptop)
    deal(party, "egg egg", laptop)
    expect(laptop.locator("kbd")).to_have_text(["A", "L"])
    laptop.keyboard.down("l")
    slaps_heard(party, laptop)
    go_on(party, "challenging", laptop)
    challenge = zone(laptop, "Ann").locator("[data-action=challenge]")
    expect(challenge).to_be_enabled()
    laptop.keyboard.press("a")
    laptop.keyboard.press("Space")
    laptop.keyboard.press(challenge.get_attribute("aria-keyshortcuts"))
    at_stage("replay", laptop)
    assert [(entry.by, entry.what) for entry in running(party).match.inputs[-2:]] == [
        (1, "slap"),
        (0, "challenge"),
    ]


def share(party, players, **settings):
    device = party.host("chicken", "Ann", settings=settings, size=TABLET, has_touch=True)
    for _ in range(players - 1):
        party.add_player(device)
    party.start(device)
    return device


@pytest.mark.parametrize(
    ("players", "settings"), [(4, {"pace_ms": None}), *wide((4, {"pace_ms": 1500}), (7, {"pace_ms": None}))]
)
def test_all_of_a_zone_slaps_but_for_its_buttons(party, players, settings):
    tablet = share(party, players, **settings)
    deal(party, "egg", tablet)
    for size in (PHONE, LAPTOP, TABLET[::-1], TABLET):
        resize(tablet, size)
        assert tablet.evaluate(DEAD_SPOTS) == [], size

    for seat, mat in enumerate(tablet.locator(".ck-mat").all()[:4], start=1):
        box = mat.bounding_box()
        tablet.touchscreen.tap(box["x"] + box["width"] - 8, box["y"] + 8)
        slaps_heard(party, tablet, seat)


def test_a_child_can_read_the_yard_on_a_shared_phone(party):
    phone = share(party, 4, bonus=["ostrich_egg"])
    party.open_seat(phone, 1)
    press(phone, "table.yard", "switch")
    party.close_dialogs(phone)
    deal(party, "egg egg ostrich_egg", phone)
    expect(phone.locator(".ck-nest > b")).to_have_count(3)
    for size in (PHONE, SMALL_PHONE):
        resize(phone, size)
        assert phone.evaluate(SMALLEST_NUMBER) >= 12
        assert phone.evaluate(DEAD_SPOTS) == []
