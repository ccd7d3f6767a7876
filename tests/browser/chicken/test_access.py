import re

from playwright.sync_api import expect

from cluck.games.chicken.rulebook import BONUS_CARDS
from tests.browser.checks import OVERFLOWS, check_access
from tests.browser.chicken.rounds import (
    at_stage,
    go_on,
    heard,
    running,
    slaps_heard,
    start,
    turn_to,
)
from tests.browser.party import LAPTOP, PHONE, SMALL_PHONE, TV_4K, control, press, resize

LONG_NAMES = [f"{number} Urgroßmutter Wwwww" for number in range(7)]
PHONE_ON_ITS_SIDE = (568, 320)

LISTEN = """window.spoken = [];
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
        if (target.ariaLive) spoken.push(...[...addedNodes].map((node) => node.textContent));
}).observe(document, { childList: true, subtree: true })"""

# The game's frame hides what overflows, so the page's own scrollbars would not tell.
CUT_OFF = """() => [...document.querySelectorAll(
    ".ck :is(button, .badge, h2, h3, p, .ck-pile, .ck-tally, .ck-nest, .ck-photo li)")].filter((part) => {
    const at = part.getBoundingClientRect();
    const room = part.closest(".ck-centre, .ck-zone, .ck-table").getBoundingClientRect();
    return at.width && Math.max(room.top - at.top, at.bottom - room.bottom, room.left - at.left,
        at.right - room.right) > 2;
}).map((part) => `${part.className} ${part.textContent}`)"""

IS_WHOLE = "(name) => name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight + 2"


def check_whole(page, large):
    for size, text in ((large, ""), (PHONE_ON_ITS_SIDE, ""), (PHONE, "200%"), (SMALL_PHONE, "")):
        page.evaluate("(size) => { document.documentElement.style.fontSize = size }", text)
        resize(page, size)
        if not text:
            assert page.evaluate(OVERFLOWS) == [], size
        assert page.evaluate(CUT_OFF) == [], size


def test_calm_mode_is_played_to_the_end_by_keyboard_and_ear_with_no_count_given_away(party):
    settings = {"house_rules": ["calm"], "pace_ms": None}
    page = party.host("chicken", "Ann", settings=settings, prepare=lambda page: page.add_init_script(LISTEN))
    party.add_bot(page, "hard")
    party.start(page)

    def wait(number):
        expect(control(page, "chicken.do.wait")).to_be_enabled()
        page.keyboard.press("w")
        heard(party, page, lambda pacing: 0 not in pacing.state.unanswered)
        while running(party).match.state.phase == "choosing":
            party.server.skip()
        if running(party).match.state.farmer == 0:
            heard(party, page, lambda pacing: pacing.eager_turn or len(pacing.state.pile) > number)
        turn_to(party, number + 1, page)

    def slap_in_turn():
        expect(page.locator(".ck-slap")).to_be_focused()
        page.keyboard.press("Space")
        heard(party, page, lambda pacing: 0 not in pacing.state.unanswered)

    # Ann bluffs on the third card and is caught. The bot does nothing rash, so it wins in three rounds.
    for round_number in (1, 2, 3):
        party.server.chance.script("egg", "egg", "hen")
        if round_number != 2:
            go_on(party, "ready", page)
            expect(control(page, "chicken.do.start")).to_be_focused()
            page.keyboard.press("Enter")
            at_stage("countdown", page)
        turn_to(party, 1, page)
        page.evaluate("spoken.length = 0")
        wait(1)
        wait(2)
        slap_in_turn()
        go_on(party, "challenging", page)
        spoken = page.evaluate("spoken")
        assert [words for words in spoken if words in ("Egg", "Hen")] == ["Egg", "Hen"]
        assert not re.search(r"\d eggs?", " ".join(spoken) + page.locator(".ck").aria_snapshot())

        go_on(party, "replay", page)
        expect(control(page, "chicken.do.replay_pause")).to_be_focused()
        page.keyboard.press("ArrowRight")
        expect(page.locator("#urgent p").last).to_have_text("One more egg. 1 egg")
        for key in ("Tab", "Tab", "Space"):
            page.keyboard.press(key)
        expect(page.locator("#announcer")).to_contain_text(f"Horse: Egg pieces: {round_number} of 3")
    party.until(page.locator("main.ending"))


def test_every_stage_is_accessible_and_fits_with_eight_long_names_in_german(party):
    settings = {"bonus": BONUS_CARDS, "pace_ms": None}
    shared = party.host("chicken", LONG_NAMES[0], settings=settings, locale="de", has_touch=True)
    for name in LONG_NAMES[1:]:
        party.add_player(shared, name)
    own = party.join("Anne-Charlotte", locale="de")
    party.start(shared, own)

    def check(*, access=(own,), large=LAPTOP, dark=False):
        for page in (own, shared):
            check_whole(page, large)
        for page in access:
            check_access(page, dark=dark)

    check()
    assert own.locator(".ck-seats .name").last.evaluate(IS_WHOLE)
    party.server.chance.script("duck", "ostrich_egg", "rooster")
    start(shared, own)
    at_stage("countdown", own)
    check_access(own)
    turn_to(party, 1, shared, own)
    check(access=(own, shared), dark=True)
    for number in (2, 3):
        press(shared, "chicken.do.turn")
        heard(party, shared, lambda pacing: pacing.eager_turn)
        turn_to(party, number, shared, own)
    own.keyboard.press("Space")
    slaps_heard(party, own)
    party.server.advance(10)
    for key in "asdgjkl":
        shared.keyboard.press(key)
    slaps_heard(party, shared, 8)
    go_on(party, "saying", own, shared)
    expect(control(own, "chicken.other_numbers")).to_be_enabled()
    check()
    go_on(party, "challenging", own, shared)
    challenges = shared.locator("[data-action=challenge]")
    expect(challenges.first).to_be_enabled()
    check(access=(own, shared))
    for key in "qwetui":
        shared.keyboard.press(key)
    expect(challenges).to_have_count(1)
    go_on(party, "replay", own, shared)
    check(access=(shared,))
    go_on(party, "result", own, shared)
    check(large=TV_4K)
    go_on(party, "ready", own, shared)
    check(access=())
