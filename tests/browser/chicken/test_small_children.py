"""Calm mode, and hands that tap twice or count on the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_access
from tests.browser.chicken.rounds import (
    at_stage,
    deal,
    go_on,
    headline,
    heard,
    running,
    slaps_heard,
    turn_to,
)
from tests.browser.chicken.test_one_device import zone
from tests.browser.keys import double_press
from tests.browser.party import TABLET, centre, control, double_tap, press

NOTE_ACTIONS = """window.sent = [];
window.WebSocket = class extends WebSocket {
    send(text) {
        const { action } = JSON.parse(text);
        if (action && !action.endsWith("reading")) sent.push(action);
        super.send(text);
    }
}"""
LOSE_A_SLAP = """window.sockets = 0;
window.WebSocket = class extends WebSocket {
    number = ++window.sockets;
    send(text) {
        if (this.number === 1 && JSON.parse(text).action === "slap") this.close();
        else super.send(text);
    }
}"""
ANGLE = """(turned) => {
    const { a, b } = new DOMMatrix(getComputedStyle(turned).transform);
    return Math.round(Math.atan2(b, a) * 180 / Math.PI);
}"""


@pytest.fixture
def touch():
    return {"has_touch": True, "prepare": lambda page: page.add_init_script(NOTE_ACTIONS)}


def sent(page):
    """The actions that the page has sent since it was last asked."""
    return page.evaluate("sent.splice(0)")


def test_a_calm_round_on_a_tablet_waits_for_everyone_and_shows_its_lot(party, touch):
    tablet = party.host("chicken", "Ann", settings={"bonus": ["rooster"]}, size=TABLET, **touch)
    party.add_player(tablet, "Ben")
    phone = party.join("Cy", **touch)
    control(tablet, "house_rule.calm", "switch").click()
    expect(phone.locator(".ck-summary")).to_contain_text("Calm mode")
    expect(phone.locator(".ck-summary")).not_to_contain_text("Turn by hand")
    assert party.table.saved.settings["chicken"]["pace_ms"] is None
    party.start(tablet, phone)

    def button(name, action):
        return zone(tablet, name).locator(f"[data-action={action}]")

    deal(party, "egg rooster", tablet, phone, upto=1)
    button("Ben", "wait").tap()
    press(phone, "chicken.do.wait")
    expect(phone.locator(".ck-heading p")).to_have_text("Waiting for Ann")
    expect(headline(phone)).to_have_text("Chosen")
    with double_tap(button("Ann", "wait")):
        heard(party, tablet, lambda pacing: pacing.eager_turn)
        expect(headline(phone)).to_have_text("Everyone waits.")
        expect(button("Ann", "turn")).to_have_count(0)
        turn_to(party, 2, tablet, phone)
    assert sent(tablet) == ["start", "wait", "wait", "turn"]

    party.open_seat(tablet, 1)
    press(tablet, "table.more")
    expect(tablet.locator("dialog output")).to_have_text("0.2 s")
    party.close_dialogs(tablet)
    button("Ann", "wait").tap()
    button("Ben", "slap").tap()
    phone.locator(".ck-slap").tap()
    expect(phone.locator(".ck-heading p")).to_have_text("Head start: Ben goes first!")
    expect(phone.locator(".ck-lot")).to_have_accessible_name("Slapped together: Ben and Cy")
    facing = [
        part.locator("> div").evaluate(ANGLE) for part in (tablet.locator(".ck-keypad"), zone(tablet, "Ben"))
    ]
    assert facing == [180, 180]
    assert not party.server.skip()

    tablet.get_by_role("button", name="1", exact=True).tap()
    press(phone, "chicken.do.pass")
    expect(phone.locator(".ck-heading p")).to_have_text("Waiting for Ann")
    assert not party.server.skip()
    check_access(phone)


def test_a_calm_farmer_who_reloads_after_waiting_can_still_turn_the_card(party):
    ann = party.host("chicken", "Ann", settings={"house_rules": ["calm"], "pace_ms": None})
    ben = party.join("Ben")
    party.start(ann, ben)
    deal(party, "egg", ann, ben)
    press(ann, "chicken.do.wait")
    expect(headline(ann)).to_have_text("Chosen")
    ann.reload()
    expect(headline(ann)).to_have_text("Chosen")
    press(ben, "chicken.do.wait")
    press(ann, "chicken.do.turn")
    heard(party, ann, lambda pacing: pacing.eager_turn)


def test_the_winner_of_a_lot_is_told_so_and_a_double_tap_on_challenge_leaves_the_replay_alone(party, touch):
    settings = {"house_rules": ["calm"], "pace_ms": None}
    ann = party.host("chicken", "Ann", settings=settings, **touch)
    ben = party.join("Ben")
    party.start(ann, ben)
    deal(party, "egg", ann, ben)
    party.server.chance.script(1)
    for page in (ann, ben):
        page.locator(".ck-slap").click()
    expect(headline(ben)).to_have_text("Luck picked you!")
    challenge = control(ann, "chicken.do.challenge")
    expect(challenge).to_be_enabled()
    with double_tap(challenge, drift=(30, 0)):  # Onto Skip.
        at_stage("replay", ann)
    assert sent(ann) == ["start", "slap", "challenge"]


def test_two_quick_quacks_and_a_slap_on_their_heels_all_count_but_the_yard_is_no_slap(party, touch):
    ann = party.host("chicken", "Ann", settings={"bonus": ["duck"], "pace_ms": None}, **touch)
    ben = party.join("Ben")
    party.start(ann, ben)
    party.open_seat(ann, 0)
    press(ann, "table.yard", "switch")
    party.close_dialogs(ann)
    deal(party, "duck duck egg", ann, ben, upto=1)

    def quack_twice():
        with double_tap(control(ann, "chicken.do.quack"), gap_ms=90):
            heard(party, ann, lambda pacing: pacing.state.quacks == (0,))
        heard(party, ann, lambda pacing: pacing.state.quacks == (0, 0))

    expect(headline(ann)).to_have_text("A duck! Quack!")
    quack_twice()
    party.server.advance(2000)
    with double_tap(control(ann, "chicken.do.turn")):
        turn_to(party, 2, ann, ben)
    expect(headline(ann)).to_have_text("Second duck! Quack! Quack!")
    expect(ann.locator(".ck-heading p")).to_have_text("Missed the quack: Ben")
    quack_twice()
    ann.touchscreen.tap(*centre(ann.locator(".ck-help")))
    assert sent(ann) == ["start", "quack", "quack", "turn", "quack", "quack"]

    # The finger comes down on the yard's edge, and at once again just below it, as the next card shows.
    yard = ann.locator(".ck-help .ck-tally")
    with double_tap(yard.locator("b"), drift=(0, yard.bounding_box()["height"] / 2 + 8)):
        ann.keyboard.press("t")
        heard(party, ann, lambda pacing: pacing.eager_turn)
        turn_to(party, 3, ann)
    slaps_heard(party, ann)
    assert [slap.move.seat for slap in running(party).pacing.race.slaps] == [0]


def test_a_double_tap_costs_no_try_in_the_trainer(party, touch):
    page = party.lesson("trainer", **touch)
    party.server.chance.script("egg", "egg")
    with double_tap(control(page, "chicken.do.start")):
        at_stage("asking", page)
    with double_tap(page.get_by_role("button", name="1", exact=True), gap_ms=350):
        at_stage("right", page)
        go_on(party, "asking", page)
    go_on(party, "missed", page)
    carry_on = control(page, "chicken.trainer.carry_on")
    expect(carry_on).to_be_enabled()
    with double_tap(carry_on):
        at_stage("asking", page)
    assert sent(page) == ["start", "say:1", "carry_on"]


def test_a_key_pressed_twice_answers_one_card_and_enter_twice_meets_one(party, touch):
    settings = {"bonus": ["dog", "worm"], "house_rules": ["calm"], "pace_ms": None}
    ann = party.host("chicken", "Ann", settings=settings, **touch)
    party.add_bot(ann, "easy")
    party.start(ann)
    introduced = ann.locator(".ck-new-cards h3")
    expect(introduced).to_contain_text("Dog")
    expect(control(ann, "chicken.got_it")).to_be_focused()
    with double_press(ann, "Enter"):
        expect(introduced).to_contain_text("Worm")
    expect(introduced).to_contain_text("Worm")

    deal(party, "egg egg egg", ann, upto=1)
    party.server.advance(1000)
    with double_press(ann, "w", gap_ms=300):
        expect(ann.locator(".ck-pile")).to_have_attribute("data-number", "2")
        expect(control(ann, "chicken.do.wait")).to_be_enabled()
    assert sent(ann) == ["start", "wait", "turn"]
    with double_press(ann, "w", gap_ms=450):
        heard(party, ann, lambda pacing: 0 not in pacing.state.unanswered)
        party.server.advance(1000)
        expect(ann.locator(".ck-pile")).to_have_attribute("data-number", "3")
        expect(control(ann, "chicken.do.wait")).to_be_enabled()
    assert sent(ann) == ["wait", "turn", "wait"]


def drop_with_a_slap_on_its_way(party, settings):
    """Ann has the yard, so that the round outlasts the break."""
    ann = party.host(
        "chicken", "Ann", settings=settings, prepare=lambda page: page.add_init_script(LOSE_A_SLAP)
    )
    party.add_bot(ann, "easy")
    party.start(ann)
    party.open_seat(ann, 0)
    press(ann, "table.yard", "switch")
    party.close_dialogs(ann)
    deal(party, "egg", ann)
    ann.locator(".ck-slap").click()
    ann.wait_for_function("() => window.sockets === 2")
    return ann


def test_a_calm_slap_that_is_lost_in_a_network_drop_still_counts(party):
    ann = drop_with_a_slap_on_its_way(party, {"house_rules": ["calm"], "pace_ms": None})
    heard(party, ann, lambda pacing: (0, "slap") in pacing.state.sealed)


def test_a_slap_that_is_lost_in_a_race_can_be_made_again(party):
    ann = drop_with_a_slap_on_its_way(party, {"pace_ms": None})
    expect(ann.locator(".ck-slap")).to_be_enabled()
    assert running(party).pacing.race.slaps == []
    ann.locator(".ck-slap").click()
    slaps_heard(party, ann)
