"""A guest who cannot get through is told why, and what to try."""

import json

from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.chromium import HOST
from tests.browser.party import SMALL_PHONE, control, press, words
from tests.browser.site.peers.evening import (
    ONLY_RELAYED,
    script,
    seated,
    skip_the_wait_for_an_answer,
    with_clock,
)
from tests.browser.site.visiting import until

LINK = f"?t/BCDFH#invite=1&key={'0' * 32}"
LONGEST_RETRY_MS = 8000
DIAL_MS = 12_000


def expect_told(page, title, tip):
    expect(page.get_by_role("heading", name=words(page, title))).to_be_visible()
    expect(page.get_by_text(words(page, tip))).to_be_visible()


def test_nobody_is_there(evening):
    knocker = evening.knock("BCDFH", size=SMALL_PHONE, prepare=with_clock())
    skip_the_wait_for_an_answer(knocker)
    guest = evening.open(LINK, prepare=with_clock())
    skip_the_wait_for_an_answer(guest)
    expect_told(guest, "refusal.host_away", "site.tip.open")
    check_access(guest)
    check_fit(guest, [SMALL_PHONE])
    expect(
        knocker.get_by_role("heading", name=words(knocker, "site.knock.nobody", code="BCDFH"))
    ).to_be_visible()
    check_fit(knocker, [SMALL_PHONE])


def test_a_known_guest_is_not_urged_to_knock_and_goes_back_to_waiting_if_nobody_answers(evening):
    kept = json.dumps({"secret": "0" * 32, "hostKey": "key", "hostName": "Ann", "oldSecrets": []})
    remembers = f"localStorage['cluck.1.invitation.BCDFH'] = '{kept}'"
    guest = evening.open(LINK, size=SMALL_PHONE, prepare=with_clock(remembers))
    waiting = guest.get_by_role("heading", name=words(guest, "site.trouble.waiting_for", name="Ann"))
    skip_the_wait_for_an_answer(guest)
    expect(waiting).to_be_visible()
    expect(control(guest, "site.knock.ask")).to_be_hidden()

    guest.get_by_text(words(guest, "site.knock.new_link")).click()
    check_access(guest)
    press(guest, "site.knock.ask")
    expect(guest.get_by_text(words(guest, "site.knock.asking"))).to_be_visible()
    for _dialled in "the door", "the link":
        skip_the_wait_for_an_answer(guest)
    expect(waiting).to_be_visible()
    assert not guest.evaluate("history.state.knock")


def test_a_page_that_cannot_use_webrtc_says_why_and_contacts_nobody(evening):
    old = evening.open(LINK, prepare=script("delete window.RTCPeerConnection"))
    expect_told(old, "table.bye.other", "refusal.no_webrtc")
    evening.files.host = HOST
    expect_told(evening.open(LINK, permissions=[]), "table.bye.other", "refusal.needs_https")
    assert evening.signalling.ids == []


def test_the_signalling_server_is_down_and_then_there_is_no_path(evening):
    evening.expected_errors.append("WebSocket connection")
    evening.signalling.kill()
    ann = evening.host("kitchen", "Ann", prepare=with_clock())
    expect(ann.get_by_text(words(ann, "site.invite.no_signalling"))).to_be_visible()
    evening.add_player(ann, "Bo")
    ben = evening.arrive()
    expect_told(ben, "site.trouble.no_signalling", "site.tip.internet")

    evening.signalling.start()
    ann.clock.fast_forward(LONGEST_RETRY_MS)
    expect(ann.get_by_text(words(ann, "site.invite.keep_open"))).to_be_visible()
    # It may use only a relay, and has none.
    cy = evening.arrive(prepare=with_clock(ONLY_RELAYED))
    evening.sit(ben, "Ben")
    expect(seated(ann)).to_have_count(3)
    until(cy, lambda: cy.evaluate("connections.some((each) => each.remoteDescription)"), "the host's answer")
    cy.clock.fast_forward(DIAL_MS)
    expect_told(cy, "site.trouble.no_path", "site.tip.wifi")
