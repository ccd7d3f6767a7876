import json
import re
from pathlib import Path

from playwright.sync_api import expect

from cluck.engine.playtest import Answer
from cluck.engine.variant.link import write_link
from cluck.hosting.server.storage.database import FILE
from tests.browser.checks import check_access, check_fit, check_large_text
from tests.browser.party import SMALL_PHONE, control, press, words
from tests.hosting.server.storage.test_database import restore

QUICK = {"game": "kitchen", "title": "Quick", "eggs_to_win": 3}


def stored(party, number=1):
    return party.server.call(party.server.registry.store.feedback, party.code, number).answers


def test_each_player_of_a_shared_phone_answers_and_a_rematch_loses_nothing(party):
    host = party.host("kitchen", "Ann", settings={"variant": QUICK})
    expect(control(host, "table.questions", "switch")).to_be_checked()
    shared = party.join("Ben", size=SMALL_PHONE, locale="de")
    party.add_player(shared, "Cat")
    party.start(host)
    party.finish(host)

    press(shared, "table.end.questions")
    expect(shared.get_by_text(words(shared, "playtest.seen_by"))).to_be_visible()
    for reply in "fun.no", "fun.yes", "length.long", "luck.both":
        press(shared, f"playtest.{reply}", "radio")
    shared.get_by_role("textbox").fill("<b>Mehr</b> Eier")
    check_fit(shared)
    check_large_text(shared)
    check_access(shared)
    press(shared, "playtest.next", name="Cat")
    expect(shared.get_by_role("heading", name="Cat")).to_be_focused()
    expect(shared.get_by_role("textbox")).to_have_value("")
    press(shared, "playtest.skip")
    expect(shared.locator("dialog")).to_have_count(0)

    shared.reload()
    press(shared, "table.end.questions")
    expect(control(shared, "playtest.fun.yes", "radio")).to_be_checked()
    shared.get_by_role("textbox").fill("Half a thou")
    press(host, "table.end.rematch")
    expect(shared.get_by_text(words(shared, "playtest.thanks"))).to_be_visible()
    assert stored(party) == (Answer(1, "yes", "long", "both", "Half a thou"),)

    press(shared, "table.menu")
    press(shared, "table.leave")
    control(shared, "table.leave").click()
    shared.wait_for_url(party.url)
    shared.goto(f"{party.url}lab{write_link(QUICK | {'title': 'Renamed'})}")
    shared.locator(".workshop-strip").click()
    expect(shared.locator(".report .real q")).to_have_text("Half a thou")
    expect(shared.locator(".report .real .answer")).to_contain_text("In 1 Spiel waren Bots dabei")


def test_a_draft_is_played_at_its_size_of_table_and_the_end_leads_back_to_it(party):
    page = party.open(f"lab{write_link(QUICK)}")
    page.get_by_label(words(page, "workshop.title")).fill("Quicker")
    page.get_by_label(words(page, "workshop.players")).select_option("2")
    press(page, "workshop.play")
    press(page, "bot.bold")
    party.at_table(page)
    party.finish(page)
    press(page, "table.end.workshop")
    expect(page.locator("dialog .real thead").first).to_contain_text("2 players")
    press(page, "table.close")
    press(page, "workshop.undo")
    press(page, "workshop.play")
    expect(page.locator(".variant summary bdi")).to_have_text("Quick")


def test_an_answer_that_comes_late_shows_in_the_open_report(party):
    host = party.host("kitchen", "Ann", settings={"variant": QUICK})
    guest = party.join("Ben")
    party.start(host)
    party.finish(host)
    press(host, "table.end.workshop")
    expect(host.locator("dialog .real")).to_be_attached(timeout=120_000)
    press(guest, "table.end.questions")
    guest.get_by_role("textbox").fill("Better late")
    press(guest, "playtest.done")
    expect(host.locator("dialog .real q")).to_have_text("Better late", timeout=120_000)


def test_the_printed_game_asks_nothing_until_the_host_says_so(party):
    player = party.solo("kitchen", "bold", locale="en-GB")
    party.finish(player)
    expect(control(player, "table.end.rematch")).to_be_visible()
    expect(control(player, "table.end.questions")).to_have_count(0)
    press(player, "table.menu")
    press(player, "table.questions", "switch")
    party.close_dialogs(player)
    press(player, "table.end.questions")
    press(player, "playtest.luck.luck", "radio")
    press(player, "playtest.done")
    expect(player.locator("dialog")).to_have_count(0)
    assert stored(party) == (Answer(0, luck="luck"),)
    press(player, "table.end.replay", "link")
    expect(player.locator(".playback .when")).to_have_text(re.compile(r"\d\d/\d\d/\d{4}, \d\d:\d\d"))
    player.get_by_role("slider").press("End")
    seconds = round(
        sum(party.server.call(party.server.registry.store.game, party.code, 1).record.times.gaps_ms) / 1000
    )
    expect(player.locator(".playback .when")).to_have_text(f"{seconds // 60}:{seconds % 60:02}")


def test_the_tokens_that_a_browser_has_kept_still_open_a_stored_games_answers(party):
    party.server.stop()
    (party.server.options.data / FILE).unlink()
    restore(party.server.options.data, 2)
    party.server.start()
    kept = json.loads((Path(__file__).parents[1] / "fixtures" / "storage-1-tokens.json").read_bytes())
    items = [{"name": name, "value": value} for name, value in kept.items()]
    page = party.open(storage_state={"origins": [{"origin": party.url.rstrip("/"), "localStorage": items}]})
    ask = "async (variant) => (await import('./static/web/workshop/real_games.js')).realGames(variant)"
    assert page.evaluate(ask, QUICK | {"eggs_to_win": 4}) == []
    (game,) = page.evaluate(ask, QUICK)
    assert game["answers"][0]["note"] == "More eggs, please"
