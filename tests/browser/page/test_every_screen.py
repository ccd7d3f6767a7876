"""Each screen passes axe-core, the main ones in both themes, and fits in German with eight long names."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit, check_large_text
from tests.browser.party import LAPTOP, SMALL_PHONE, TV_4K, control, press, words

GERMAN = {"locale": "de", "size": SMALL_PHONE}
LONG_NAMES = [f"Wüstenwühlmäusewurm{number}" for number in range(8)]


def check(page, shown, sizes=None, dark=False):
    expect(page.locator(shown).last).to_be_visible()
    check_access(page, dark=dark)
    check_fit(page, sizes)


def check_dialog(party, page, opener, shown="dialog"):
    opener.click()
    # A dialog is a fixed number of rems wide, so only a narrow window can squeeze it.
    check(page, shown, [SMALL_PHONE])
    check_large_text(page)
    party.close_dialogs(page)


def says(page, key):
    return f"h1:text-is('{words(page, key)}')"


def test_the_checks_can_fail(party):
    page = party.open()
    page.locator(".hero p").evaluate("(p) => p.append(Object.assign(new Image(), { width: 900, height: 9 }))")
    with pytest.raises(AssertionError, match="image-alt"):
        check_access(page)
    with pytest.raises(AssertionError, match="scrolls sideways"):
        check_fit(page, [SMALL_PHONE])


def test_home_and_its_dialogs(party):
    page = party.open(**GERMAN)
    check(page, ".home", [SMALL_PHONE, LAPTOP, TV_4K], dark=True)
    check_dialog(party, page, control(page, "table.rules"), ".rules")
    check_dialog(party, page, control(page, "table.preferences"))
    check_dialog(party, page, control(page, "table.home.solo").first)
    control(page, "table.home.print").first.click()
    check_dialog(party, page, control(page, "table.print.backs", "switch"), ".stepper")
    press(page, "table.home.record", "link")
    check(page, ".message")
    page.goto(f"{party.url}t/BBBBB")
    check(page, says(page, "table.bye.unknown_table"))


def test_a_crowded_lobby_and_those_it_turns_away(party):
    host = party.host("chicken", LONG_NAMES[0], **GERMAN)
    guest = party.arrive(**GERMAN)
    check(guest, ".pawns")
    check_large_text(guest)
    party.sit(guest, LONG_NAMES[1])
    for name in LONG_NAMES[2:]:
        party.add_player(host, name)
    check(host, ".lobby", [SMALL_PHONE, LAPTOP, TV_4K, (667, 320)], dark=True)
    cut = (
        "(names) => names.filter((n) => n.scrollWidth > n.clientWidth || n.scrollHeight > n.clientHeight + 2)"
    )
    assert host.locator(".seat-tile .name").evaluate_all(cut) == []
    check_large_text(host)
    check(guest, ".lobby")
    check_dialog(party, host, control(host, "table.invite.trouble"))
    check_dialog(party, host, host.locator(".seat-tile").nth(1))
    tv = party.screen(size=LAPTOP, locale="de")
    check(tv, ".game-setup .stack > *", [TV_4K])
    assert tv.evaluate("document.documentElement.scrollHeight <= innerHeight"), "nobody can scroll a TV"
    tv.close()

    late = party.arrive(**GERMAN)
    check(late, says(late, "table.arrive.full"))
    press(host, "table.menu")
    press(host, "table.lock", "switch")
    check(host, "dialog .seat-tiles", [SMALL_PHONE])
    check_large_text(host)
    expect(late.locator(says(late, "table.arrive.locked"))).to_be_visible()
    stranger = party.arrive(**GERMAN)
    check(stranger, says(stranger, "table.arrive.locked"), [SMALL_PHONE])

    host.locator("dialog .seat-tile").nth(1).click()
    press(host, "table.remove")
    check(host, "dialog .danger", [SMALL_PHONE], dark=True)
    press(host, "table.remove")
    check(guest, says(guest, "table.bye.removed"), [SMALL_PHONE])


def test_a_pause_an_ending_and_a_replay(party):
    host = party.host("chicken", LONG_NAMES[0], **GERMAN)
    for name in LONG_NAMES[1:]:
        party.add_bot(host, "hard")
        party.server.call(setattr, party.table.saved.seats[-1], "name", name)
    party.start(host)
    press(host, "table.pause")
    check(host, ".paused")
    press(host, "table.resume")
    party.finish(host)
    check(host, ".ending", [SMALL_PHONE, LAPTOP, TV_4K], dark=True)
    tv = party.screen(size=LAPTOP, locale="de")
    check(tv, ".ending", [TV_4K])
    assert tv.evaluate("document.documentElement.scrollHeight <= innerHeight"), "nobody can scroll a TV"
    press(host, "table.end.replay", "link")
    press(host, "table.replay.next")
    check(host, ".playback")
