"""Nobody loses a seat or the crown by accident."""

from playwright.sync_api import expect

from cluck.games.kitchen import pacing
from tests.browser.kitchen.turns import expect_hand_over
from tests.browser.party import control, press


def ask_for(page, name):
    page.locator(".claims").get_by_role("button", name=name).click()


def test_a_seat_and_its_wins_are_not_thrown_away_unasked(party):
    host = party.host("chicken")
    party.server.call(setattr, party.table.saved.seats[0], "wins", 2)
    party.join()
    expect(host.locator(".wins")).to_be_visible()

    def asks_first(key):
        press(host, key)
        expect(host.get_by_role("dialog").last).to_contain_text(
            "Pig will lose their seat. 2 wins will be lost"
        )
        press(host, "table.cancel")

    press(host, "table.menu")
    asks_first("table.be_screen")
    asks_first("table.leave")
    host.locator("dialog .seat-tile").first.click()
    asks_first("table.stand")
    assert [seat.wins for seat in party.table.saved.seats] == [2, 0]


def test_a_host_whose_phone_died_asks_at_the_door_and_her_phone_can_take_all_back(party):
    host = party.host("kitchen", "Ann")
    guest = party.join()
    party.start(host, guest)
    watcher = party.watch()
    press(host, "table.menu")
    press(host, "table.lock", "switch")
    expect(watcher.locator(".notice")).to_contain_text("You’re watching. This table is locked.")
    host.goto("about:blank")

    borrowed = party.arrive()
    expect(borrowed.locator(".joining")).to_contain_text("Ask Pig to unlock it")
    expect(control(borrowed, "table.watch")).to_have_count(0)
    ask_for(borrowed, "Pig")
    press(guest, "table.decline")
    expect(borrowed.locator("#toast")).to_have_text("Your request for Pig’s seat was turned down.")
    ask_for(borrowed, "Pig")
    expect(guest.locator(".notice")).to_contain_text("Someone asks for Ann’s seat.")
    assert guest.locator(".notice").bounding_box()["y"] < guest.locator(".game-area").bounding_box()["y"] - 44
    press(guest, "table.give")
    press(guest, "table.give")
    expect(control(guest, "table.pause")).to_be_visible()
    expect(watcher.locator("#toast")).to_have_text(
        "Ann’s seat has moved to another device. It has a new secret card."
    )

    host.go_back()
    expect(host.get_by_role("heading", name="Your seat has moved")).to_be_visible()
    press(host, "table.lost.take_back")
    expect(control(host, "table.pause")).to_be_visible()

    outside = party.arrive()
    expect(outside.get_by_role("heading", name="This table is locked")).to_be_visible()
    press(host, "table.menu")
    press(host, "table.lock", "switch")
    expect(control(outside, "table.watch")).to_be_visible()


def test_a_request_reaches_its_judge_behind_a_dialog_and_in_the_replay(party):
    host = party.host("kitchen", settings={"eggs_to_win": 3})
    party.add_bot(host, "bold")
    party.start(host)
    party.finish(host)
    phone = party.arrive()
    phone.locator(".claims summary").click()
    for key, role, shown in ("table.rules", "button", "dialog"), ("table.end.replay", "link", "slider"):
        press(host, key, role)
        expect(host.get_by_role(shown)).to_be_visible()
        ask_for(phone, "Pig")
        expect(host.get_by_role("dialog").last).to_contain_text("Someone asks for Pig’s seat.")
        press(host, "table.decline")
        expect(host.get_by_text("Someone asks for Pig’s seat.")).to_have_count(0)
        party.close_dialogs(host)


def test_the_shared_screen_asks_before_it_gives_up_the_crown_and_can_have_it_back(party):
    laptop = party.open()
    control(laptop, "table.home.host").first.click()
    party.at_table(laptop)
    press(laptop, "table.be_screen")
    expect(laptop.get_by_role("dialog")).to_contain_text("will no longer run the table")
    press(laptop, "table.be_screen")
    expect(laptop.locator("main.lobby")).to_be_visible()
    expect(control(party.join(), "table.start")).to_be_visible()
    press(laptop, "table.menu")
    press(laptop, "table.be_player")
    expect(control(party.sit(laptop), "table.start")).to_be_visible()


def test_a_seat_leaves_a_player_who_is_there_only_by_their_own_hand(party):
    host = party.host("kitchen")
    guest, gone = party.join(), party.join()
    party.start(host, guest, gone)
    press(gone, "table.menu")
    press(gone, "table.leave")
    press(gone, "table.leave")
    expect(gone.locator(".home")).to_be_visible()
    phone = party.arrive()
    phone.locator(".claims summary").click()
    expect(phone.locator(".claims button")).to_have_text(["Pig", "Cow"])

    party.open_seat(host, 1)
    expect(control(host, "table.remove")).to_be_visible()
    expect(control(host, "table.this_device")).to_have_count(0)
    ask_for(phone, "Cow")
    expect(phone.locator(".notice")).to_have_text("Say yes on Cow’s device.")
    press(guest, "table.give")
    expect(host.locator(".notice")).to_have_count(0)
    expect(guest.get_by_role("dialog")).to_contain_text("any secret card")
    press(guest, "table.give")
    expect(phone.locator("#toast")).to_have_text("Cow’s seat is now on this device.")


def test_a_game_is_not_offered_to_more_players_than_it_takes(party):
    host = party.host("chicken")
    for _ in range(6):
        party.add_bot(host, "hard")
    expect(host.get_by_role("radio", name="Chicken in the Kitchen")).to_be_disabled()
    party.start(host)
    party.finish(host)
    expect(control(host, "table.end.rematch")).to_be_visible()
    expect(control(host, "table.end.other", game="Chicken in the Kitchen")).to_have_count(0)


def test_a_player_who_asks_for_a_seat_is_named_and_is_not_left_holding_it_for_its_owner(party, monkeypatch):
    monkeypatch.setattr(pacing, "LONGEST_STORY_MS", 10_000)
    ann = party.host("kitchen", "Ann")
    ben, cy = party.join("Ben"), party.join("Cy")
    party.start(ann, ben, cy)
    ann.goto("about:blank")
    press(ben, "table.menu")
    press(ben, "table.add_player")
    ask_for(ben, "Ann")
    expect(cy.locator(".notice")).to_contain_text("Ben asks for Ann’s seat.")
    press(cy, "table.give")
    press(cy, "table.give")
    expect_hand_over(ben, "Ann")

    ann.go_back()
    press(ann, "table.lost.take_back")
    expect(ben.locator("#toast")).to_contain_text("Ann’s seat has moved to another device.")
    ben.evaluate("new Promise(requestAnimationFrame)")
    assert "Pass to Ann" not in ben.locator(".kitchen-ask").inner_text()
