from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.chicken.rounds import at_stage, choose, go_on, headline, heard, slap, turn_to
from tests.browser.chicken.test_access import check_whole
from tests.browser.party import control, press, words

# As a share of the pile's width, which changes as the coach's words come and go.
OFF_CENTRE = """() => {
    const [card, pile] = [".ck-pile .shown", ".ck-pile"]
        .map((part) => document.querySelector(part).getBoundingClientRect());
    return (card.left + card.right - pile.left - pile.right) / 2 / pile.width;
}"""


def coached(page, advice):
    expect(page.locator(".coach p")).to_have_text(words(page, f"chicken.coach.{advice}"))


def turn_by_hand(party, page, *numbers):
    for number in numbers:
        press(page, "chicken.do.turn")
        heard(party, page, lambda pacing: pacing.eager_turn)
        turn_to(party, number, page)


def begin(party, page):
    press(page, "chicken.do.start")
    at_stage("countdown", page)
    turn_to(party, 1, page)


def test_a_learner_plays_the_tutorial_and_is_offered_a_real_game(party):
    page = party.lesson("chicken", locale="es")
    coached(page, "start")
    begin(party, page)
    turn_by_hand(party, page, 2)
    first_hen = page.evaluate(OFF_CENTRE)
    turn_by_hand(party, page, 3)
    assert abs(page.evaluate(OFF_CENTRE) - first_hen) > 0.05
    page.reload()
    coached(page, "hen_leaves")
    expect(page.locator(".ck-help .ck-tally")).to_have_text("0")
    expect(page.locator(".notice")).to_have_count(0)
    check_access(page)
    check_whole(page, (667, 320))
    turn_by_hand(party, page, *range(4, 10))
    coached(page, "slap")
    expect(control(page, "chicken.do.turn")).to_be_disabled()
    slap(party, page)
    go_on(party, "replay", page)
    coached(page, "replay")
    go_on(party, "result", page)
    coached(page, "right")

    go_on(party, "ready", page)
    begin(party, page)
    go_on(party, "challenging", page)
    coached(page, "challenge")
    choose(page, "challenge")
    go_on(party, "ready", page)
    coached(page, "caught")

    begin(party, page)
    expect(page.locator(".ck-tally")).to_have_count(0)
    turn_by_hand(party, page, 2, 3, 4, 5, 6, 7)
    slap(party, page)
    party.until(page.locator("main.ending"))
    page.locator(".next-steps button").first.click()
    calm, easy = control(page, "house_rule.calm", "switch"), control(page, "bot.easy")
    assert calm.bounding_box()["y"] < easy.bounding_box()["y"]
    calm.click()
    easy.click()
    expect(page.locator(".ck-seats li")).to_have_count(3)
    expect(page.locator(".coach")).to_have_count(0)
    press(page, "chicken.do.start")
    expect(control(page, "chicken.do.wait")).to_be_visible()


def test_a_learner_who_slaps_too_soon_still_turns_the_cards(party):
    page = party.lesson("chicken")
    begin(party, page)
    slap(party, page)
    go_on(party, "ready", page)
    coached(page, "early")
    begin(party, page)
    turn_by_hand(party, page, 2)
    coached(page, "hen")
    assert not party.server.skip()


def test_the_trainer_shows_where_the_count_was_lost_and_keeps_the_best(party):
    page = party.lesson("trainer", locale="it")
    party.server.chance.script("egg", "egg", "hen")
    press(page, "chicken.do.start")
    at_stage("asking", page)
    for count in "12":
        page.keyboard.press(count)
        at_stage("right", page)
        go_on(party, "asking", page)
    page.get_by_role("button", name="2", exact=True).click()
    expect(headline(page)).to_have_text(words(page, "chicken.trainer.lost_count", number=3))
    expect(page.locator(".ck-miss .ck-tally")).to_have_text(["2", "1"])
    check_access(page)
    check_fit(page)

    for _ in range(2):
        press(page, "chicken.trainer.carry_on")
        at_stage("asking", page)
        go_on(party, "missed", page)
    press(page, "chicken.trainer.carry_on")
    expect(page.locator(".ck-heading p")).to_have_text(words(page, "chicken.trainer.record"))
    press(page, "chicken.trainer.again")
    expect(control(page, "chicken.do.start")).to_be_focused()
    page.reload()
    expect(page.locator(".ck-buttons button")).to_contain_text(["Record: 2", "Record: 0"])
