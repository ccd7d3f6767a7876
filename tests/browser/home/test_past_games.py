import json
import re
from pathlib import Path

from playwright.sync_api import expect
from yarl import URL

from cluck.hosting.server.http import links
from tests.browser.checks import check_access, check_fit
from tests.browser.home.past_games import expect_games, play_unseen, rows
from tests.browser.party import BLOCK_STORAGE, control, press, words

STORED = (Path(__file__).parents[1] / "fixtures" / "storage-1.json").read_text(encoding="utf-8")


def take_off(row):
    row.get_by_role("button").click()
    press(row.page, "table.remove")


def storage(party, items):
    listed = [{"name": name, "value": value} for name, value in items.items()]
    return {"origins": [{"origin": party.url.rstrip("/"), "localStorage": listed}]}


def test_each_device_lists_the_games_that_it_was_at_and_no_others(party):
    host = party.host("kitchen", "Ann", settings={"eggs_to_win": 3})
    sleeper, tv = party.join("<b>Ben"), party.screen()
    party.start(host, sleeper, tv)
    for page in (sleeper, tv):
        page.goto("about:blank")
    party.finish(host)
    (winner,) = party.table.saved.ending.outcome.winners
    latecomer = party.watch()
    press(host, "table.end.rematch")
    expect(control(latecomer, "table.take_seat")).to_be_visible()
    expect(latecomer.locator("main.play")).to_be_visible()
    party.finish(host)

    for page, numbers in ((sleeper, (2, 1)), (tv, (1,)), (latecomer, (2,))):
        page.goto(party.url)
        expect_games(page, party.code, *numbers)
    first = rows(sleeper, "games").last
    for part in (f"{['Ann', '<b>Ben'][winner]} won", "Chicken in the Kitchen", "today, ", "Ann and <b>Ben"):
        expect(first).to_contain_text(part)
    expect(rows(tv, "tables").get_by_role("link")).to_have_attribute("href", f"t/{party.code}?screen")
    check_access(sleeper)
    check_fit(sleeper)

    take_off(rows(sleeper, "games").first)
    take_off(rows(sleeper, "tables"))
    expect(control(sleeper, "table.home.back", "link", code=party.code)).to_have_count(0)
    sleeper.goto(f"{party.url}t/{party.code}")
    expect(sleeper.locator("main.ending")).to_be_visible()
    sleeper.goto(party.url)
    expect_games(sleeper, party.code, 1)
    rows(sleeper, "games").get_by_role("link").click()
    expect(sleeper.get_by_role("slider")).to_be_visible()


def test_what_a_browser_has_stored_is_listed_until_the_server_has_deleted_it(party):
    token = play_unseen(party, 25)
    stored = json.loads(
        STORED.replace("KRZFW", party.code).replace("iX5XJEI7Zvqp3TaFfkQ6JhZYarD1dZo5", token)
    )
    stored |= {f"cluck.1.person.GONE{number}": '"token"' for number in range(150)}
    page = party.open(storage_state=storage(party, stored))
    expect_games(page, party.code, 25, 24, 23, 22)
    expect(rows(page, "tables")).to_have_count(0)
    assert not any("GONE" in key for key in page.evaluate("Object.keys(localStorage)"))
    press(page, "table.past.more")
    expect_games(page, party.code, *range(25, 2, -1), 1)
    expect(control(page, "table.past.more")).to_have_count(0)

    for deletion in ("tables", "games WHERE number > 3"):
        party.server.call(party.server.registry.store.db.execute, f"DELETE FROM {deletion}")
    page.reload()
    expect_games(page, party.code, 3, 1)
    kept = [f"cluck.1.{name}" for name in ("games", "last_table", f"tokens.{party.code}")]
    assert page.evaluate("Object.keys(localStorage).sort()") == kept


def test_with_storage_blocked_the_list_lasts_as_long_as_the_page_and_has_no_lesson(party):
    page = party.lesson("trainer", prepare=lambda page: page.add_init_script(BLOCK_STORAGE))
    expect(page.locator("main.play")).to_be_visible()
    page.go_back()
    control(page, "table.home.solo").last.click()
    press(page, "bot.bold")
    expect(control(page, "table.pause")).to_be_visible()
    party.code = page.url.rpartition("/")[2]
    party.finish(page)
    page.go_back()
    expect_games(page, party.code, 1)
    expect(rows(page, "tables")).to_have_text([re.compile(party.code)])


def test_a_replay_is_shared_from_the_servers_own_machine_and_pasted_on_a_phone(party, monkeypatch):
    monkeypatch.setattr(links, "network_urls", lambda host, port: [URL(party.url)])
    play_unseen(party, 1)
    replay = f"t/{party.code}/games/1"
    host = party.open()
    host.goto(party.server.url + replay)
    press(host, "table.replay.share")
    expect(host.get_by_role("textbox")).to_have_value(party.url + replay)
    expect(host.locator("img.qr")).not_to_have_js_property("naturalWidth", 0)
    press(host, "table.invite.copy")
    expect(host.locator("#toast")).to_have_text("Link copied.")
    check_access(host)

    phone = party.open()
    phone.get_by_label("Table code", exact=True).fill(f"Look who won ({party.url}{replay}).")
    press(phone, "table.join")
    expect(phone.get_by_role("slider")).to_be_visible()
    phone.goto(f"{party.url}{replay}).")
    expect(phone.get_by_role("slider")).to_be_visible()
    expect(phone).to_have_url(party.url + replay)


def test_a_game_that_was_gone_from_without_leaving_is_listed_and_carries_on(party):
    page = party.solo("kitchen", "bold")
    expect(control(page, "table.pause")).to_be_visible()
    page.go_back()
    expect(rows(page, "tables")).to_contain_text(words(page, "table.past.playing"))
    rows(page, "tables").get_by_role("link").click()
    expect(control(page, "table.pause")).to_be_visible()
