"""A guest who cannot get through is told why, and what to try."""

from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.chromium import HOST
from tests.browser.party import SMALL_PHONE, words
from tests.browser.site.peers.evening import ONLY_RELAYED, script, seated

LINK = f"?t/BCDFH#invite=1&key={'0' * 32}"


def expect_told(page, title, tip):
    expect(page.get_by_role("heading", name=words(page, title))).to_be_visible()
    expect(page.get_by_text(words(page, tip))).to_be_visible()


def test_nobody_is_there(evening):
    knocker = evening.knock("BCDFH", size=SMALL_PHONE)
    guest = evening.open(LINK)
    expect_told(guest, "refusal.host_away", "site.tip.open")
    check_access(guest)
    check_fit(guest, [SMALL_PHONE])
    expect(
        knocker.get_by_role("heading", name=words(knocker, "site.knock.nobody", code="BCDFH"))
    ).to_be_visible()
    check_fit(knocker, [SMALL_PHONE])


def test_a_page_that_cannot_use_webrtc_says_why_and_contacts_nobody(evening):
    old = evening.open(LINK, prepare=script("delete window.RTCPeerConnection"))
    expect_told(old, "table.bye.other", "refusal.no_webrtc")
    evening.files.host = HOST
    expect_told(evening.open(LINK, permissions=[]), "table.bye.other", "refusal.needs_https")
    assert evening.signalling.ids == []


def test_the_signalling_server_is_down_and_then_there_is_no_path(evening):
    evening.expected_errors.append("WebSocket connection")
    evening.signalling.kill()
    ann = evening.host("kitchen", "Ann")
    expect(ann.get_by_text(words(ann, "site.invite.no_signalling"))).to_be_visible()
    evening.add_player(ann, "Bo")
    ben = evening.arrive()
    expect_told(ben, "site.trouble.no_signalling", "site.tip.internet")

    evening.signalling.start()
    expect(ann.get_by_text(words(ann, "site.invite.keep_open"))).to_be_visible()
    # It may use only a relay, and has none.
    cy = evening.arrive(prepare=script(ONLY_RELAYED))
    evening.sit(ben, "Ben")
    expect(seated(ann)).to_have_count(3)
    expect_told(cy, "site.trouble.no_path", "site.tip.wifi")
