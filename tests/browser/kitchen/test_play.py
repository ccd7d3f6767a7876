import re

from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.kitchen.turns import (
    OFFERED,
    board_of,
    expect_eggs,
    heard,
    moves_on,
    option,
    pawn,
    play_out,
    ranks,
)
from tests.browser.party import LAPTOP, control, press

QUICK = {"board": board_of(8), "eggs_to_win": 3}


def test_two_phones_and_a_bot_play_to_the_end_and_then_watch_the_replay(party):
    ann = party.host("kitchen", "Ann", settings=QUICK)
    ben = party.join("<b>Ben</b>", locale="fr")
    party.add_bot(ann, "bold")
    party.server.chance.script("AH", "2S", "3D", 1, 3, 2)
    party.start(ann, ben)
    played = set()

    def choose(page, actions):
        played.add(actions[0].partition(":")[0])
        moves_on(page, option(page, actions[0]).click)

    play_out(party, [ann, ben], choose)
    assert {"roll", "accuse"} <= played
    outcome = party.table.saved.ending.outcome
    assert max(outcome.scores) == 3

    press(ann, "table.end.replay", "link")
    expect(ranks(ann)).to_have_text(["A", "2", "3"])
    press(ann, "table.replay.next")
    expect(ann.locator(".kitchen-caption")).to_contain_text("rolls 1: Kitchen.")
    ann.get_by_role("slider").press("End")
    expect(ann.locator(".kitchen-caption")).to_contain_text("wins!")
    for seat, score in enumerate(outcome.scores):
        expect_eggs(ann, seat, score)
    check_access(ann)
    check_fit(ann)


def test_a_blind_friend_plays_a_whole_game_by_keyboard(party):
    page = party.host("kitchen", "Ann", settings=QUICK, size=LAPTOP)
    party.add_bot(page, "wary")
    party.server.chance.script("KH", "2S", 2)
    party.start(page)
    expect(heard(page)).to_contain_text("Your turn!")
    expect(option(page, "roll")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    expect(page.locator(".kitchen-hand [aria-live]")).to_contain_text("You are a chicken!")
    page.keyboard.press("Tab")
    moves_on(page, lambda: page.keyboard.press("Enter"))
    expect(heard(page)).to_contain_text(re.compile("rolls 2: Bathroom.*Show your card?"))

    def choose(page, actions):
        expect(option(page, actions[0])).to_be_focused()
        if actions[0].startswith("accuse"):
            page.keyboard.press("Tab")
            expect(option(page, "pass")).to_be_focused()
        moves_on(page, lambda: page.keyboard.press("Enter"))

    play_out(party, [page], choose)


def test_the_tutorial_is_played_and_ends_with_the_offer_of_a_real_game(party):
    page = party.lesson("kitchen", has_touch=True)
    coach = page.locator(".coach")
    expect(coach).to_contain_text("Press your blue card")
    control(page, "kitchen.card.peek").tap()
    expect(coach).to_contain_text("A red card makes you a chicken")
    check_access(page)
    taught = []

    def follow_the_coach(page, actions):
        suggested = page.locator(f"{OFFERED}.suggested")
        taught.append(suggested.get_attribute("data-action"))
        if taught[-1] in ("show", "swap:1", "accuse:1", "redraw"):
            check_access(page)
        moves_on(page, suggested.click)

    play_out(party, [page], follow_the_coach)
    assert taught == ["roll", "show", "roll", "swap:1", "roll", "accuse:1", "redraw", "roll"]
    expect(control(page, "table.home.solo")).to_be_visible()


def test_the_host_sets_the_game_up_and_the_turn_clock_rolls_for_a_dawdler(party):
    ann = party.host("kitchen", "Ann")
    ben = party.join("Ben")
    ann.get_by_role("radio", name="Ben").click()
    ann.get_by_role("radio", name="15 s").click()
    press(ann, "table.less")
    ann.get_by_role("switch", name="Bathroom redraw").click()
    party.open_variant(ann, b"Front Hall" + b"\nKitchen" * 20, name="ours.txt")
    summary = ben.locator(".kitchen-board-setting")
    expect(summary).to_contain_text(re.compile("21 spaces.*4 eggs.*trade it.*Ben starts.*15 seconds"))
    ann.get_by_role("switch", name="Allow hints").evaluate("(last) => last.scrollIntoView()")
    check_access(ann)

    party.server.chance.script("KH", "2S", 5)
    party.start(ann, ben)
    expect(option(ben, "roll")).to_be_visible()
    expect(ann.locator(".kitchen .clock > div")).to_be_attached()
    party.server.advance(15_000)
    expect(pawn(ann, 1)).to_have_attribute("data-space", "5")
    expect(option(ann, "roll")).to_be_visible()
