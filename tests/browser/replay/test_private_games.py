from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.home.past_games import expect_games, rows
from tests.browser.party import SMALL_PHONE, control, press, words

SHORT = {"eggs_to_win": 3}


def test_a_locked_tables_replay_opens_for_its_guest_and_for_the_link_that_she_shares(party):
    party.expected_errors.append("403")
    host = party.host("kitchen", "Ann", settings=SHORT)
    guest = party.join("Ben")
    press(host, "table.menu")
    press(host, "table.lock", "switch")
    party.close_dialogs(host)
    party.start(host, guest)
    party.finish(host)
    replay = f"t/{party.code}/games/1"

    stranger = party.open(replay)
    expect(stranger.get_by_role("heading", name=words(stranger, "history.private"))).to_be_visible()
    guest.goto(party.url)
    rows(guest, "games").get_by_role("link").click()
    press(guest, "table.replay.share")
    expect(guest.locator("img.qr")).not_to_have_js_property("naturalWidth", 0)
    link = guest.get_by_role("textbox").input_value()
    assert link.startswith(f"{party.url}{replay}#key=")

    stranger.goto(link)
    expect(stranger.get_by_role("slider")).to_be_visible()
    stranger.reload()
    expect(stranger.get_by_role("slider")).to_be_visible()
    expect(control(stranger, "history.delete_game")).to_have_count(0)


def test_the_host_deletes_games_from_the_replay_and_the_list_and_then_the_table(party):
    host = party.host("kitchen", "Ann", settings=SHORT, size=SMALL_PHONE)
    guest = party.join("Ben")
    party.start(host, guest)
    party.finish(host)
    for _ in range(2):
        press(host, "table.end.rematch")
        party.finish(host)
    press(host, "table.end.replay", "link")
    expect(control(host, "history.delete_game")).to_be_visible()
    check_fit(host)
    press(host, "history.delete_game")
    check_access(host)
    press(host, "history.delete_game")
    expect(control(host, "table.start")).to_be_visible()
    expect(guest.locator("main.ending")).to_have_count(0)

    host.goto(party.url)
    expect_games(host, party.code, 2, 1)
    for answer in "table.cancel", "history.delete_game":
        rows(host, "games").first.get_by_role("button").click()
        press(host, answer)
    expect_games(host, party.code, 1)
    rows(host, "tables").get_by_role("button").click()
    press(host, "history.delete_table")
    expect(host.locator(".past")).to_have_count(0)
    expect(guest.get_by_role("heading", name=words(guest, "table.bye.unknown_table"))).to_be_visible()
    assert not party.server.call(party.server.registry.store.has_code, party.code)
