"""One visit, and then an evening with the file server stopped."""

import json
import re

from playwright.sync_api import expect

from cluck import catalog
from cluck.engine.record import parse_record
from cluck.locales import text
from cluck.variants import example_variants
from tests.browser.checks import check_access, check_fit
from tests.browser.chicken.rounds import PAINTED, at_stage
from tests.browser.kitchen.turns import answer, option
from tests.browser.party import PATIENCE_MS, SMALL_PHONE, control, press, words
from tests.browser.site.visiting import until

COUNT_WAKE_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })"""
VARIANT = "eggs_to_win = 3\n" + example_variants()["pantry-raid"].read_text(encoding="utf-8")
BOARD = "#board=1&rooms=kblrhkb&eggs=3&redraw=0"


def saved(page, gesture):
    with page.expect_download() as download:
        gesture()
    return download.value.path()


def open_file(page, key, file):
    with page.expect_file_chooser() as chooser:
        press(page, key)
    chooser.value.set_files(file)


def test_after_one_visit_everything_works_with_no_network(family, party):
    family.files.runtime.clear()
    page = family.visit(offline_copy=True, prepare=lambda page: page.add_init_script(COUNT_WAKE_LOCKS))
    # The home page is of use before Python has come, and whoever cannot wait sees how far it is.
    press(page, "table.home.screen")
    expect(page.locator("dialog")).to_contain_text(words(page, "site.lacks.devices"))
    wheel = re.search(r"^pipx install --force \S+/([^/]+\.whl)", page.locator("dialog pre").inner_text())[1]
    assert (family.files.folder / wheel).is_file()
    check_fit(page, [SMALL_PHONE])
    family.close_dialogs(page)
    press(page, "table.home.trainer")
    expect(page.get_by_role("progressbar")).to_be_visible()
    check_access(page)
    family.files.runtime.set()
    expect(page.locator(".game-area > div > *").first).to_be_visible(timeout=3 * PATIENCE_MS)
    expect(page.get_by_role("progressbar")).to_have_count(0)
    family.open()
    family.wait_until_kept()
    expect(page.get_by_text(words(page, "site.offline"))).to_be_in_viewport()
    assert [name for name, _ in family.files.sent].count("runtime/python.bin") == 1
    check_fit(page)
    family.files.stop()
    page.reload()
    family.take_clock()

    play_chicken(family, page)
    assert len(page.workers) == 1, "the second Python is started only for slow work"
    record = play_kitchen(family, page)
    see_that_game_in_the_workshop(family, page)
    pass_a_record_to_a_server_and_back(family, party, page, record)
    pass_a_link_from_a_server_and_back(family, party, page)
    in_the_tables_python = family.server.value("list(__import__('sys').modules)")
    assert not [name for name in in_the_tables_python if name.startswith("cluck.games.kitchen.lab")]
    read_in_two_languages(family, page)


def play_chicken(family, page):
    family.solo("chicken", "easy")
    family.until(control(page, "chicken.do.start"))
    assert page.evaluate("locks") == 1
    family.server.run("registry._rng.script(*['egg'] * 5)")
    press(page, "chicken.do.start")
    at_stage("countdown", page)
    family.run_clock_until("len(game.match.state.pile) == 5")
    expect(page.locator(".ck-pile")).to_have_attribute("data-number", "5")
    page.evaluate(PAINTED)
    page.locator(".ck-slap").click()
    until(page, lambda: family.server.value("len(game.pacing.race.slaps)"), "the slap")
    family.run_clock_until("game.pacing.pace().stage == 'result'")
    at_stage("result", page)
    family.finish(page)
    family.open()
    assert page.evaluate("locks") == 0


def play_kitchen(family, page):
    """A variant from a file, against the expert, whose study is done in the second Python."""
    family.host("kitchen", "Ann")
    expect(page.get_by_text(words(page, "site.lacks.devices"))).to_be_visible()
    family.open_variant(page, VARIANT.encode("utf-8-sig"))
    expect(page.get_by_text("Pantry raid").first).to_be_visible()
    family.add_bot(page, "expert")
    family.start(page)
    family.until(option(page, "roll"))
    answer(page, "roll")
    family.call_stand_ins(page)
    for _ in range(PATIENCE_MS // 50):
        family.advance_unseen(family.code, 60_000)
        if family.server.value(f"registry.tables[{family.code!r}].table.saved.phase") == "over":
            break
        page.wait_for_timeout(150)
    expect(page.locator("main.ending")).to_be_visible()
    assert family.server.value("len(registry.services.studies._cache)") == 1
    record = saved(page, control(page, "table.download").click)
    assert catalog.replay(parse_record(record.read_bytes())).outcome
    return record


def see_that_game_in_the_workshop(family, page):
    """One Python stores the answer, and the other reads it for the figures."""
    press(page, "table.end.questions")
    page.get_by_role("textbox").fill("More cheese")
    press(page, "playtest.done")
    expect(page.locator("dialog")).to_have_count(0)
    press(page, "table.end.workshop")
    expect(page.locator("dialog .real q")).to_have_text("More cheese", timeout=3 * PATIENCE_MS)
    family.close_dialogs(page)


def pass_a_record_to_a_server_and_back(family, party, page, record):
    family.open()
    past = page.get_by_role("region", name=words(page, "table.past.games")).get_by_role("link")
    expect(past).to_have_count(2)
    assert re.search(r"/\?t/\w+/games/1$", past.first.evaluate("(link) => link.href"))
    past.first.click()
    expect(page.locator("main.replay")).to_be_visible()
    expect(control(page, "table.replay.share")).to_have_count(0)

    served = party.open("replay")
    open_file(served, "table.replay.pick", record)
    record = saved(served, control(served, "table.download").click)
    family.open()
    press(page, "table.home.record", "link")
    open_file(page, "table.replay.pick", record)
    expect(page.locator("main.replay")).to_be_visible()
    damaged = json.loads(record.read_bytes())
    damaged["inputs"][4] = [0, "fly"]
    family.open()
    press(page, "table.home.record", "link")
    file = {"name": "a.json", "mimeType": "", "buffer": json.dumps(damaged).encode()}
    open_file(page, "table.replay.pick", file)
    expect(page.get_by_text(words(page, "table.replay.bad_move", move=5))).to_be_visible()


def paste(page, link):
    page.locator(".code-form input").fill(link)
    page.keyboard.press("Enter")


def pass_a_link_from_a_server_and_back(family, party, page):
    paste(family.open(), f"{party.url}lab{BOARD}")
    save = page.get_by_role("button", name=words(page, "workshop.save"), exact=True)
    assert "eggs_to_win = 3" in saved(page, save.click).read_text(encoding="utf-8")
    press(page, "workshop.share")
    link = page.locator("dialog input").input_value()
    assert link.startswith(f"{family.url}?lab#")
    family.open()
    served = party.open(prepare=lambda page: page.route("**/api/report", lambda route: None))
    paste(served, link)
    expect(control(served, "house_rule.eggs_to_win", "group")).to_contain_text("3")


def read_in_two_languages(family, page):
    for language in ("it", "en"):
        press(page, "table.preferences")
        page.locator(f"dialog label:has([lang={language}])").click()
        page.language = language
        family.close_dialogs(page)
        expect(page.get_by_text(text(language, "site.offline"))).to_be_visible()
    press(page, "table.rules")
    expect(page.locator("dialog")).to_contain_text(text("en", "card.fox"))
