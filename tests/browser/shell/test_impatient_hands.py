"""Children tap twice, and slap wherever their hand falls."""

from playwright.sync_api import expect

from tests.browser.chicken.rounds import at_stage, deal, slaps_heard, turn_to
from tests.browser.party import control, press


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_again(page, locator):
    """The second half of a double tap, which happens to land on this."""
    page.mouse.move(*centre(locator))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def test_a_double_tap_opens_one_table(party):
    page = party.open()
    opened = []
    page.on("request", lambda request: request.url.endswith("api/tables") and opened.append(request))
    control(page, "table.home.host").first.evaluate("(button) => [button.click(), button.click()]")
    expect(page.locator(".pawns")).to_be_visible()
    assert len(opened) == 1
    page.go_back()
    control(page, "table.home.host").first.click()
    expect(page.locator(".pawns")).to_be_visible()


def test_a_double_tap_does_not_answer_the_dialog_that_it_opened_or_reach_behind_one_that_it_closed(party):
    host = party.host("chicken")
    party.add_bot(host, "easy")
    press(host, "table.add_bot")
    expect(control(host, "bot.hard")).to_be_visible()
    tap_again(host, control(host, "bot.hard"))
    press(host, "bot.medium")
    expect(host.locator("main .seat-tile")).to_have_count(3)
    tap_again(host, control(host, "table.start"))
    party.add_bot(host, "easy")
    assert [seat.bot for seat in party.table.saved.seats] == [None, "easy", "medium", "easy"]


def test_a_slap_counts_where_it_lands_on_the_mark_of_a_missed_quack(party):
    phone = party.host("chicken", settings={"bonus": ["duck"]}, has_touch=True)
    party.add_player(phone)
    party.start(phone)
    deal(party, "duck egg", phone, upto=1)
    turn_to(party, 2, phone)
    phone.touchscreen.tap(*centre(phone.locator(".ck-pad .ck-bubbles .bad").first))
    slaps_heard(party, phone)


def test_a_slap_counts_where_it_lands_on_an_egg_in_the_yard(party):
    phone = party.lesson("chicken", has_touch=True)
    press(phone, "chicken.do.start")
    at_stage("countdown", phone)
    turn_to(party, 1, phone)
    phone.touchscreen.tap(*centre(phone.locator(".ck-nest > b")))
    slaps_heard(party, phone)


def test_a_tap_on_the_end_screen_does_not_leave_the_table_unasked(party):
    page = party.host("kitchen", settings={"eggs_to_win": 3})
    party.add_bot(page, "wary")
    party.start(page)
    party.finish(page)
    press(page, "table.leave")
    expect(page.get_by_role("dialog")).to_contain_text("Leave this table?")
    press(page, "table.leave")
    expect(page.locator(".home")).to_be_visible()
