"""All of an evening, at a table in one phone's browser."""

import gzip
import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.chicken.rounds import PAINTED, at_stage, headline
from tests.browser.home.past_games import rows
from tests.browser.kitchen.turns import peek, ranks
from tests.browser.party import SMALL_PHONE, code_of, control, press, words
from tests.browser.site.peers.evening import ONLY_RELAYED, OWN_CANDIDATE_TYPES, link_on, script, seated
from tests.browser.site.visiting import until

VARIANT = 'game = "kitchen"\ntitle = "Pantry raid"\neggs_to_win = 3\n'
HEADER_BYTES = 300
AS_IN_SAFARI_15 = "delete window.DecompressionStream"


def scanned(page):
    picture = Image.open(io.BytesIO(page.locator("img.qr").first.screenshot()))
    return zxingcpp.read_barcode(picture).text


def fetched(evening, page):
    return [
        url.removeprefix(evening.url).partition("?")[0] for url in page.asked if url.startswith(evening.url)
    ]


def has_no_python(evening, page):
    heavy = [path for path in fetched(evening, page) if path.startswith(("runtime/", "service_worker"))]
    return not heavy and not page.workers and not page.context.service_workers


@pytest.mark.wide
def test_a_phone_and_a_tv_play_both_games_and_look_back_on_them(evening):
    ann = evening.host("chicken", "Ann")
    assert re.fullmatch(rf"{evening.url}\?t/{evening.code}#invite=1&key=[\da-f]{{32}}", evening.link)
    assert scanned(ann) == evening.link
    expect(ann.get_by_text(words(ann, "site.invite.keep_open"))).to_be_visible()
    check_fit(ann, [SMALL_PHONE])
    ben = evening.join("Ben", locale="de", service_workers="allow")
    tv = a_tv_is_let_in_by_its_code(evening, ann)

    the_guest_wins_a_slap(evening, ann, ben, tv)
    evening.finish(ann)
    the_guest_answers_and_sees_the_replay(evening, ann, ben)
    the_guest_takes_the_crown_and_opens_a_variant(evening, ann, ben, tv)
    assert has_no_python(evening, ben)
    assert has_no_python(evening, tv)
    secret = evening.link[-32:]
    assert not [url for page in (ann, ben, tv) for url in page.asked if secret in url.partition("#")[0]]

    ann.close()
    the_guest_has_its_past_game_with_the_host_away(evening, ben)


def a_tv_is_let_in_by_its_code(evening, ann):
    tv = evening.knock(evening.code, service_workers="allow")
    expect(tv.locator(".check-number")).to_be_visible()
    assert "Ann" not in tv.locator("body").inner_text()
    check_access(tv)
    evening.let_in(ann, tv)
    press(tv, "table.be_screen")
    expect(seated(tv)).to_have_count(2)
    assert scanned(tv) == evening.link
    return tv


def the_guest_wins_a_slap(evening, ann, ben, tv):
    evening.add_bot(ann, "easy")
    evening.start(ann, ben, tv)
    evening.server.run("registry._rng.script(*['egg'] * 5)")
    press(ann, "chicken.do.start")
    at_stage("countdown", ann, ben, tv)
    evening.run_clock_until("len(game.match.state.pile) == 5")
    expect(ben.locator(".ck-pile")).to_have_attribute("data-number", "5")
    assert kilobytes(evening, ben) < 190
    ben.evaluate(PAINTED)
    ben.locator(".ck-slap").click()
    until(ann, lambda: evening.server.value("len(game.pacing.race.slaps)"), "the slap")
    evening.run_clock_until("game.pacing.pace().stage == 'challenging'")
    expect(headline(ann)).to_contain_text("Ben")


def kilobytes(evening, page):
    """The files, from a server that gzips. The benchmark counts the messages too."""
    files = evening.files
    bodies = [
        files.changed.get(path) or (files.folder / path).read_bytes() for path in fetched(evening, page)
    ]
    return sum(len(gzip.compress(body)) + HEADER_BYTES for body in bodies) / 1000


def the_guest_answers_and_sees_the_replay(evening, ann, ben):
    press(ann, "table.menu")
    press(ann, "table.questions", "switch")
    evening.close_dialogs(ann)
    press(ben, "table.end.questions")
    ben.get_by_role("textbox").fill("Noch mal")
    press(ben, "playtest.done")
    expect(ben.get_by_text(words(ben, "playtest.thanks"))).to_be_visible()
    assert evening.server.value(f"registry.store.feedback({evening.code!r}, 1).answers[0].note") == "Noch mal"
    press(ben, "table.end.replay", "link")
    expect(ben.locator("main.replay")).to_be_visible(timeout=90_000)
    expect(control(ben, "history.delete_game")).to_have_count(0)
    press(ben, "table.replay.back", "link")


def the_guest_takes_the_crown_and_opens_a_variant(evening, ann, ben, tv):
    press(ann, "table.end.lobby")
    seated(ann).nth(1).click()
    press(ann, "table.hand_over")
    press(ann, "table.hand_over")
    evening.open_variant(ben, VARIANT.encode("utf-16"))
    expect(tv.get_by_text("Pantry raid").first).to_be_visible()
    evening.start(ben, ann, tv)
    evening.run_clock_until("True")
    for seat, page in enumerate((ann, ben)):
        rank = evening.server.value(f"game.match.state.hand({seat})")[:-1]
        expect(ranks(peek(page))).to_have_text([rank])
    ben.mouse.up()
    expect(tv.locator(".kitchen-peek")).to_have_count(0)


def the_guest_has_its_past_game_with_the_host_away(evening, ben):
    ben.goto(evening.url)
    contacts = len(evening.signalling.ids)
    expect(rows(ben, "games")).to_have_count(1)
    expect(rows(ben, "tables")).to_contain_text("Pantry raid")
    assert has_no_python(evening, ben)
    assert len(evening.signalling.ids) == contacts
    rows(ben, "games").get_by_role("link").click()
    expect(ben.locator("main.replay")).to_be_visible(timeout=90_000)


def test_through_turn_alone_the_seventh_child_sits_at_the_next_table(evening, turn):
    ann = evening.host("kitchen", "Ann", prepare=script(ONLY_RELAYED))
    for _ in range(5):
        evening.add_bot(ann, "bold")
    ben = evening.join("Ben", prepare=script(ONLY_RELAYED, AS_IN_SAFARI_15))
    expect(seated(ben)).to_have_count(1)
    assert set(ben.evaluate(OWN_CANDIDATE_TYPES)) == {"relay"}
    assert code_of(ben) != evening.code
    ben.reload()
    expect(seated(ben)).to_contain_text("Ben")

    cy = evening.sit(evening.open(link_on(ben)), "Cy")
    expect(seated(cy)).to_have_count(2)
    tv = evening.knock(code_of(ben))
    evening.let_in(ann, tv, "site.door.as_screen")
    expect(seated(tv)).to_have_count(2)
    expect(tv.locator("html.tv")).to_be_attached()
