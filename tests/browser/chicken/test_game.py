from playwright.sync_api import expect

from cluck.games.chicken.rulebook import BONUS_CARDS
from tests.browser.checks import check_access
from tests.browser.chicken.rounds import (
    FIVE_EGGS,
    at_stage,
    choose,
    deal,
    go_on,
    headline,
    pieces,
    running,
    slap,
    turn_to,
)
from tests.browser.party import LAPTOP, control, press


def drawn(page):
    """All of the game's screen but the signal marks, which come when the pings do."""
    return page.locator(".ck").evaluate(
        """(screen) => {
            const copy = screen.cloneNode(true);
            for (const marks of copy.querySelectorAll(".marks")) marks.remove();
            return copy.innerHTML;
        }"""
    )


def tally(page):
    return page.locator(".ck-tally b")


def test_two_people_and_a_bot_play_to_the_end_and_step_through_it_again(party):
    ann = party.host("chicken", "Ann", reduced_motion="no-preference")
    ben = party.join("<b>Ben</b>", size=LAPTOP)
    party.add_bot(ann, "easy")
    party.start(ann, ben)
    expect(headline(ben)).to_have_text("Ann is Head Farmer.")

    deal(party, "egg egg hen fox egg egg egg", ann, ben)
    slap(party, ann, ben)
    choose(ben, "challenge")
    go_on(party, "replay", ann, ben)
    expect(control(ben, "chicken.do.replay_skip")).to_have_count(0)
    press(ann, "chicken.do.replay_pause")
    for count in "1212":
        press(ann, "chicken.do.replay_next")
        expect(tally(ann)).to_have_text(count)
    expect(ben.locator(".ck-heading p")).to_have_text("The fox chases a hen off her egg.")
    press(ann, "chicken.do.replay_back")
    expect(ben.locator(".ck-yard")).to_have_accessible_name("1 egg and 1 sitting hen")
    assert pieces(ben) == [0, 0, 0]
    press(ann, "chicken.do.replay_skip")
    expect(headline(ben)).to_have_text("Ann was right!")
    assert pieces(ben) == [1, 0, 0]

    go_on(party, "ready", ann, ben)
    expect(headline(ann)).to_have_text("<b>Ben</b> is Head Farmer.")
    deal(party, FIVE_EGGS, ben, ann)
    slap(party, ann, ben)
    go_on(party, "result", ann, ben)

    party.server.chance.script(*FIVE_EGGS.split())
    turn_to(party, 5, ann, ben)
    slap(party, ann, ben)
    go_on(party, "result", ann, ben)
    assert pieces(ben)[0] == 3
    party.until(ben.locator("main.ending"))
    expect(ben.locator("main.ending")).to_contain_text("Ann")

    press(ben, "table.end.replay", role="link")
    told = ben.locator(".ck-heading p")
    seen = []
    while not seen or "was right" not in seen[-1]:
        press(ben, "table.replay.next")
        seen.append(told.inner_text())
    assert any("<b>Ben</b>: Challenge" in sentence for sentence in seen)
    expect(tally(ben)).to_have_text("5")
    check_access(ben)


def test_a_tv_and_a_watcher_see_a_round_of_bonus_cards_but_no_secret(party):
    settings = {"bonus": ["duck", "rooster"], "house_rules": ["below_zero"]}
    ann = party.host("chicken", "Ann", settings=settings)
    ben = party.join("Ben")
    party.add_bot(ann, "easy")  # The challenges stay open until it has answered too.
    tv, watcher = party.screen(), party.watch()
    party.start(ann, ben, tv, watcher)
    expect(tv.locator(".ck-new-cards h3")).to_have_text(["New card: Duck!", "New card: Rooster!"])
    press(ann, "chicken.got_it")
    ann.reload()
    expect(ann.locator(".ck-new-cards h3")).to_have_text("New card: Rooster!")
    expect(control(ann, "chicken.do.start")).to_have_count(0)

    deal(party, "egg duck egg rooster", ann, ben, tv, upto=2)
    for page in (ben, tv):
        expect(page.locator(".ck-heading p")).to_be_empty()
    press(ann, "chicken.do.quack")
    ann.keyboard.press("q")
    expect(tv.get_by_role("img", name="Quack!")).to_have_count(2)
    turn_to(party, 3, tv)
    expect(tv.locator(".ck-heading p")).to_contain_text("Missed the quack: Ben")

    turn_to(party, 4, ben)
    slap(party, ben, tv, then="saying")
    press(ben, "chicken.other_numbers")
    expect(ben.locator(".ck-numbers span")).to_have_text(["11", "12", "13", "14", "15"])
    ben.keyboard.press("2")
    ben.keyboard.press("Enter")
    for page in (tv, watcher):
        expect(headline(page)).to_have_text("Ben says 2 eggs.")
    shown = [drawn(page) for page in (tv, watcher)]
    choose(ann, "challenge")
    assert [drawn(page) for page in (tv, watcher)] == shown
    expect(tv.locator(".ck button")).to_have_count(0)
    expect(watcher.locator(".ck button")).to_have_count(0)
    expect(tv.locator(".ck-tally")).to_have_count(0)

    go_on(party, "result", tv)
    expect(tv.get_by_role("img", name="Egg pieces: -1 of 3")).to_be_visible()
    check_access(tv)


def test_the_host_sets_the_game_up_and_a_guest_reads_what_is_in_it(party):
    ann = party.host("chicken", "Ann")
    ben = party.join("Ben", locale="fr")
    control(ann, "house_rule.calm", "switch").click()
    expect(ben.locator(".ck-summary")).to_contain_text("Mode calme")
    control(ann, "chicken.preset.everything", "radio").click()
    expect(ben.locator(".ck-summary li")).to_have_count(1 + len(BONUS_CARDS))
    control(ann, "chicken.preset.little_ones", "radio").click()
    expect(ben.locator(".ck-summary li")).to_contain_text(["Mode calme"])
    expect(control(ann, "chicken.preset.little_ones", "radio")).to_be_checked()
    for fold in ann.locator(".ck-settings summary").all():
        fold.click()
    control(ann, "chicken.settings.by_hand", "switch").click()
    expect(ben.locator(".ck-summary")).to_contain_text("3 s par carte")
    press(ann, "table.less")
    expect(ben.locator(".ck-summary")).to_contain_text("2,5 s par carte")
    control(ann, "card.dog", "switch").click()
    expect(ben.locator(".ck-summary")).to_contain_text("Chien")
    ann.evaluate("scrollTo(0, document.body.scrollHeight)")  # Out from under the Start button.
    check_access(ann)

    party.start(ann, ben)
    at_stage("ready", ann)
    chosen = running(party).match.settings
    assert (chosen.bonus, chosen.house_rules, chosen.pace_ms, chosen.patience) == (
        ("dog",),
        ("calm",),
        2500,
        2,
    )
