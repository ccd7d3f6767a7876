"""From a designer's link, through a stranger's game, back to the designer."""

import json
from random import Random

from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit, check_large_text
from tests.browser.party import SMALL_PHONE, control, press, words
from tests.browser.workshop.test_page import device_with, one_more_egg, open_file, workshop
from tests.games.variants import example, largest
from tests.lab.playtests.testers import HANDOUT_LINK, thirty_files

SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => { window.shared = [file.name, await file.text()] };"""
NOTE = "<b>Thanks</b> for trying it!\nSend the file to Jo."


def box(page, key, **values):
    return page.get_by_label(words(page, key, **values))


def test_a_stranger_plays_and_the_designer_reads_their_answers(party):
    designer = workshop(party, example("pantry-raid"))
    press(designer, "workshop.share")
    press(designer, "playtest.share")
    box(designer, "playtest.share.note").fill(NOTE)
    box(designer, "playtest.share.question", number=2).fill("Is the pantry too mean?")
    designer.go_back()
    press(designer, "workshop.share")
    press(designer, "playtest.share")
    box(designer, "versions.name").fill("Mean pantry")
    check_access(designer)
    check_fit(designer, [SMALL_PHONE])
    press(designer, "playtest.share.make")
    expect(box(designer, "playtest.share.link")).to_be_visible()
    link = box(designer, "playtest.share.link").input_value()
    party.close_dialogs(designer)

    tester = party.open(link.removeprefix(party.url), prepare=lambda page: page.add_init_script(SHARE_SHEET))
    expect(tester.get_by_role("heading", level=1)).to_have_text("Pantry raid")
    expect(tester.locator("blockquote")).to_have_text(NOTE)
    expect(tester.locator("main")).to_contain_text("steal an egg")
    expect(control(tester, "workshop.play")).to_be_in_viewport()
    check_access(tester)
    check_fit(tester, [SMALL_PHONE])
    check_large_text(tester)
    press(tester, "workshop.play")
    press(tester, "table.home.host")
    party.sit(party.at_table(tester), "Annabel")
    friend = party.join("Benedict", locale="it")
    party.start(tester)
    party.finish(tester)
    press(friend, "table.end.questions")
    press(friend, "playtest.fun.yes", "radio")
    friend.get_by_label("Is the pantry too mean?").fill("Un poco")
    press(friend, "playtest.done")
    expect(friend.locator("dialog")).to_have_count(0)

    press(tester, "table.end.send")
    expect(tester.locator(".send-contents")).to_contain_text("Is the pantry too mean? Un poco")
    box(tester, "playtest.send.name").fill("The Smiths")
    check_access(tester)
    press(tester, "table.share.send_file")
    name, sent = tester.wait_for_function("() => window.shared").json_value()
    assert not any(player in sent for player in ("Annabel", "Benedict"))
    press(friend, "table.end.replay", "link")
    press(friend, "table.end.send")
    with friend.expect_download() as download:
        press(friend, "table.share.save_file")

    press(designer, "playtest.results")
    files = {name: sent.encode(), "friend.json": download.value.path().read_bytes()}
    open_files(designer, "playtest.results.open", files)
    summary = designer.locator(".results section")
    for told in ("Pantry raid · Mean pantry", "1 game.", "Un poco", "Sent by The Smiths"):
        expect(summary).to_contain_text(told, timeout=120_000)
    party.close_dialogs(designer)

    one_more_egg(designer)
    press(designer, "workshop.share")
    press(designer, "playtest.share")
    box(designer, "versions.name").fill("Mean pantry")
    press(designer, "playtest.share.make")
    expect(designer.get_by_role("alert")).to_have_text(words(designer, "playtest.share.name_taken"))


def open_files(page, key, files):
    with page.expect_file_chooser() as chooser:
        press(page, key)
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])


def test_thirty_files_open_at_once_and_stay(party):
    party.expected_errors.append("400")
    page = workshop(party, locale="de")
    open_files(page, "workshop.open_file", thirty_files())
    status, versions = page.locator(".results [role=status]"), page.locator(".results section")
    expect(status).to_contain_text(words(page, "playtest.results.added", count=25), timeout=120_000)
    expect(status).to_contain_text(words(page, "playtest.results.repeated", count=2))
    expect(status.locator("li b")).to_have_text(["cut.json", "handout.json", "newer.json"])
    check_access(page)
    check_fit(page, [SMALL_PHONE])

    page.reload()
    press(page, "playtest.results")
    expect(versions.locator("h3")).to_have_text(["Quick eggs · Long", "Quick eggs · Short"])
    versions.first.get_by_role("button").click()
    press(page, "table.remove")
    expect(versions).to_have_count(1)
    expect(versions).to_contain_text(words(page, "playtest.results.games", count=15))


def test_a_playtest_too_large_for_a_link_goes_as_a_file_and_a_cut_link_says_so(party):
    variant, rng = largest() | {"title": "Huge"}, Random(1)
    for things in (variant["cards"], variant["counters"]):
        for id, given in things.items():
            things[id] = given | {"name": "".join(chr(rng.randrange(0x20000, 0x2A6D0)) for _ in range(60))}
    stored = json.dumps({"format": 1, "time": 1, "variant": variant, "past": []})
    page = workshop(party, **device_with(party, {"draft.1": stored}))
    press(page, "workshop.share")
    press(page, "playtest.share")
    press(page, "playtest.share.make")
    expect(page.locator("dialog")).to_contain_text(f"{party.url}playtest")
    with page.expect_download() as download:
        press(page, "table.share.save_file")

    party.expected_errors.append("400")
    tester = party.open(f"playtest{HANDOUT_LINK[:-9]}")
    expect(tester.locator("main")).to_contain_text(words(tester, "workshop.link.damaged"))
    open_file(tester, "huge.json.txt", download.value.path().read_bytes())
    expect(tester.get_by_role("heading", level=1)).to_have_text("Huge")
    tester.reload()
    expect(control(tester, "workshop.play")).to_be_visible()
