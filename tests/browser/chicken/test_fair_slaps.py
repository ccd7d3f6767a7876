"""From paint to press to verdict. Every clock here moves only when the test moves it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from cluck.hosting.heartbeat import FIRST_PINGS
from tests.browser.chicken.rounds import (
    FIVE_EGGS,
    PAINTED,
    at_stage,
    choose,
    deal,
    go_on,
    headline,
    running,
    slaps_heard,
    turn_to,
)
from tests.browser.party import control, press
from tests.hosting.server.live import Live, VirtualClock


@pytest.fixture
def server(tmp_path, warm_worker):
    with Live(tmp_path, network=VirtualClock()) as live:
        yield live


def slow_motion(page):
    page.add_init_script(path=Path(__file__).with_name("slow_motion.js"))


def held(page):
    while not page.evaluate("slow.held.length"):
        page.wait_for_timeout(10)


def measure(party, page, round_trip):
    """Answer the server's first pings this late, by its own clock."""
    for _ in range(FIRST_PINGS):
        held(page)
        party.server.call(party.server.network.advance, round_trip)
        page.evaluate("slow.letThrough()")
    page.evaluate("slow.holding = []")


@pytest.fixture
def cousins(party):
    near = party.host("chicken", "Near", prepare=slow_motion)
    measure(party, near, 20)
    far = party.join("Far", prepare=slow_motion)
    measure(party, far, 250)
    party.start(near, far)
    return near, far


def slaps(page):
    return [(act["moment"][-1], act["ms"]) for act in page.evaluate("slow.acts") if act["action"] == "slap"]


def test_the_quicker_hand_wins_from_the_slower_network_and_the_slower_phone(party, cousins):
    near, far = cousins
    deal(party, FIVE_EGGS, near, far, upto=4)
    for page in cousins:
        page.evaluate("slow.holding = ['play', 'act']")
    turn_to(party, 5)

    # In milliseconds since the fifth egg was sent: it arrives, it is painted, a hand comes down.
    for page, arrives, painted, pressed in ((near, 10, 26, 426), (far, 125, 175, 545)):
        held(page)
        page.evaluate(f"slow.now = {arrives}; slow.letThrough(); slow.now = {painted}")
        page.evaluate(PAINTED)
        page.evaluate(f"slow.now = {pressed}")
        page.locator(".ck-slap").hover()
        page.mouse.down()
    assert (slaps(near), slaps(far)) == ([("5", 400)], [("5", 370)])

    for count, (page, wait) in enumerate(((near, 426 + 10), (far, 545 + 125 - 436)), 1):
        party.server.advance(wait)
        page.evaluate("slow.holding = []; slow.letThrough()")
        slaps_heard(party, page, count)
    go_on(party, "challenging", near, far)
    expect(headline(far)).to_have_text("You slapped first!")
    expect(headline(near)).to_have_text("Far was quicker!")
    expect(near.locator(".ck-photo")).to_have_count(0)

    near.mouse.up()
    choose(near, "pass")
    expect(near.locator(".ck-photo li")).to_have_text(["Far370 ms", "Near400 ms"])


def test_a_slap_is_for_the_card_that_was_painted_and_is_sent_once(party, cousins):
    near, far = cousins
    near.evaluate("slow.frames = []")  # A hidden tab gets messages, but no frames.
    party.server.chance.script(*f"{FIVE_EGGS} hen".split())
    near.keyboard.press("Enter")
    at_stage("countdown", near)
    near.keyboard.press("Space")
    turn_to(party, 5, far)
    expect(near.locator(".ck-pile")).to_have_attribute("data-number", "5")
    near.keyboard.press("Space")
    assert slaps(near) == []

    # The far phone is so busy that it paints the hen before it hands over a press made on the egg.
    far.evaluate("slow.now = 1500")
    turn_to(party, 6, far)
    far.evaluate("slow.pressedAt = 1450")
    far.keyboard.press("Space")
    far.evaluate("slow.pressedAt = 1600")
    far.keyboard.press("Space")
    assert slaps(far) == [("5", 1450)]
    slaps_heard(party, far)
    go_on(party, "challenging", far)
    expect(far.locator(".ck-pile")).to_have_attribute("data-card", "egg")


@pytest.mark.parametrize("stamp", [0, 1_800_000_000_000, 40], ids=["none", "since 1970", "before a sleep"])
def test_a_slap_with_an_implausible_time_stamp_is_timed_by_its_arrival(party, stamp):
    page = party.host("chicken", prepare=slow_motion)
    party.add_bot(page, "easy")
    party.start(page)
    page.evaluate("slow.now = 60_000")
    deal(party, "egg", page)
    page.evaluate(f"slow.now = 60_420; slow.pressedAt = {stamp}")
    page.locator(".ck-slap").click()
    assert slaps(page) == [("1", 420)]


def test_a_late_slap_never_lands_on_challenge(party, cousins):
    near, far = cousins
    deal(party, FIVE_EGGS, near, far)
    area = far.locator(".ck-slap").bounding_box()
    far.evaluate("slow.timers = []")
    near.keyboard.press("Space")
    slaps_heard(party, near)
    go_on(party, "challenging", near, far)

    challenge = control(far, "chicken.do.challenge")
    button = challenge.bounding_box()
    assert button["y"] > area["y"] + area["height"]
    expect(challenge).to_be_disabled()
    middle = (button["x"] + button["width"] / 2, button["y"] + button["height"] / 2)
    far.mouse.click(*middle)
    far.keyboard.press("c")
    far.mouse.down()
    far.evaluate("slow.now = 700; slow.thaw('timers')")
    expect(challenge).to_be_enabled()
    far.mouse.up()
    expect(challenge).to_be_focused()
    far.keyboard.press("Space")
    far.mouse.click(area["x"] + area["width"] / 2, area["y"] + area["height"] - 3)
    assert far.evaluate("slow.acts") == []

    choose(far, "challenge")
    assert running(party).match.state.result.challengers == (1,)


def test_a_connection_too_slow_for_a_fair_race_is_pointed_out(party):
    host = party.host("chicken", prepare=slow_motion)
    measure(party, host, 20)
    measure(party, party.join(prepare=slow_motion), 400)
    expect(host.locator(".notice")).to_contain_text("Cow: this connection is too slow for fair slaps.")
    expect(host.get_by_role("button", name="Cow").get_by_role("img", name="Too slow")).to_be_visible()
    press(host, "table.close")
    expect(host.locator(".notice")).to_have_count(0)
