from playwright.sync_api import expect

from tests.browser.chicken.rounds import deal
from tests.browser.party import control, press

HALF_A_MINUTE = """{
    const plain = setTimeout;
    window.setTimeout = (call, ms) => plain(ms === 30000 ? (window.stalled = call) : call, ms);
}"""
"""`stalled()` ends that one wait. To move the page's whole clock would be a silence, and lose its socket."""


def notice(page, words):
    return page.locator(".notice", has_text=words)


def test_the_host_grants_help_and_everyone_sees_it(party):
    host = party.host("chicken")
    child = party.join()
    host.get_by_role("button", name="Cow").click()
    press(host, "table.more")
    expect(child.get_by_role("img", name="Head start: 0.2 s")).to_be_visible()
    press(host, "table.yard", "switch")
    expect(child.get_by_role("img", name="Sees the yard")).to_be_visible()

    press(host, "table.rename")
    host.get_by_role("dialog").get_by_role("radio", name="Frog").check()
    press(host, "table.save")
    expect(child.locator(".mine .name")).to_have_text("Frog")


def test_a_bot_changes_its_level_and_keeps_its_seat(party):
    host = party.host("chicken")
    party.add_bot(host, "easy")
    party.add_bot(host, "easy")
    host.get_by_role("button", name="Horse").click()
    press(host, "table.rename")
    host.get_by_role("dialog").get_by_role("radio", name="Frog").check()
    party.sit(host, "Hoppy")

    host.get_by_role("button", name="Hoppy").click()
    expect(control(host, "bot.easy")).to_have_attribute("aria-current", "true")
    press(host, "bot.hard")
    expect(host.get_by_role("button", name="Hoppy")).to_contain_text("Sharp")
    bots = [(seat.pawn, seat.bot) for seat in party.table.saved.seats[1:]]
    assert bots == [("frog", "hard"), ("owl", "easy")]


def test_the_host_pauses_calls_a_stand_in_and_hands_the_table_on(party):
    host = party.host("kitchen")
    guest = party.join()
    party.start(host, guest)
    press(host, "table.pause")
    expect(guest.locator(".paused")).to_contain_text("Waiting for Pig…")
    expect(control(host, "table.resume")).to_be_focused()
    host.keyboard.press("Enter")
    expect(guest.locator(".paused")).to_have_count(0)

    party.open_seat(host, 1)
    press(host, "table.stand_in", "switch")
    press(guest, "table.back")
    expect(control(host, "table.stand_in", "switch")).not_to_be_checked()

    press(host, "table.hand_over")
    expect(host.get_by_role("dialog", name="Make Cow the host?")).to_be_visible()
    press(host, "table.hand_over")
    expect(control(guest, "table.pause")).to_be_visible()
    expect(control(host, "table.stop")).to_have_count(0)


def test_a_child_calls_a_bot_for_each_of_two_who_have_gone_to_the_door(party):
    host = party.host("chicken", settings={"house_rules": ["calm"], "pace_ms": None})
    other = party.join()
    child = party.join(prepare=lambda page: page.add_init_script(HALF_A_MINUTE))
    party.start(host, other, child)
    press(child, "table.menu")
    expect(control(child, "table.leave")).to_be_visible()
    expect(control(child, "table.call_bot")).to_have_count(0)
    party.close_dialogs(child)

    def call_a_bot(name):
        party.server.advance(30_001)
        child.evaluate("stalled()")
        expect(notice(child, f"Still waiting for {name}.")).to_be_visible()
        press(child, "table.call_bot")

    call_a_bot("Pig")
    expect(control(host, "table.back")).to_be_visible()
    party.until(control(child, "chicken.do.wait").and_(child.locator("[aria-disabled=false]")))
    press(child, "chicken.do.wait")
    expect(control(child, "chicken.do.wait")).to_be_disabled()
    call_a_bot("Cow")
    expect(control(other, "table.back")).to_be_visible()


def test_a_table_of_stand_ins_says_why_it_waits_and_a_new_deal_is_offered_only_in_a_round(party):
    host = party.host("chicken")
    party.join()
    tv = party.screen()
    party.start(host, tv)
    press(host, "table.menu")
    expect(control(host, "table.stop")).to_be_visible()
    expect(control(host, "table.redeal")).to_have_count(0)
    party.close_dialogs(host)
    party.call_stand_ins(host)
    for page in host, tv:
        expect(notice(page, "Nobody is playing.")).to_be_visible()
    press(host, "table.back")
    expect(tv.locator(".notice")).to_have_count(0)

    deal(party, "egg", host)
    press(host, "table.menu")
    press(host, "table.redeal")
    expect(host.locator("[data-action=start]")).to_be_visible()


def test_a_weakened_bot_and_a_game_that_was_too_long_are_explained(party, monkeypatch):
    monkeypatch.setattr("cluck.table.bot_seats.BotSeats.weakened", lambda bots, kind: kind is not None)
    host = party.solo("kitchen", "wary")
    expect(notice(host, "Horse and Owl couldn’t study this board, and play less well.")).to_be_visible()
    press(host, "table.close")
    party.open_seat(host, 1)
    expect(host.locator(".portrait")).to_contain_text("a simpler bot plays instead")
    party.close_dialogs(host)
    expect(control(host, "table.pause")).to_be_visible()
    party.table.longest_game = 0
    press(host, "table.pause")
    expect(notice(host, "too long to be saved")).to_be_visible()
    expect(control(host, "table.start")).to_be_visible()


def test_the_host_is_offered_a_new_deal_when_someone_misses_cards(party):
    host = party.host("chicken")
    guest = party.join()
    party.start(host, guest)
    deal(party, "egg", host)
    guest.reload()

    expect(notice(guest, "You missed some cards.")).to_be_visible()
    expect(notice(host, "Cow missed some cards.")).to_be_visible()
    press(host, "table.redeal")
    expect(host.locator("[data-action=start]")).to_be_visible()
    expect(notice(guest, "You missed some cards.")).to_have_count(0)
