from playwright.sync_api import expect

from tests.browser.checks import check_fit
from tests.browser.party import SMALL_PHONE, control, press

ON_ITS_SIDE = (667, 320)
BROKEN_WORDS = """(within) => {
    const texts = document.createTreeWalker(document.querySelector(within), NodeFilter.SHOW_TEXT);
    const range = new Range(), found = [];
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (text.parentElement.closest(".sr-only, svg, .game-area")) continue;
        for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            if (range.getClientRects().length > 1) found.push(word);
        }
    }
    return found;
}"""


def check(page, shown, within="main"):
    """It fits, with no word split over two lines, at the usual size of text and at twice that."""
    expect(page.locator(shown).first).to_be_visible()
    for text_size in ("200%", ""):
        page.evaluate("(size) => { document.documentElement.style.fontSize = size }", text_size)
        for width, height in (ON_ITS_SIDE, SMALL_PHONE):
            page.set_viewport_size({"width": width, "height": height})
            check_fit(page, [(width, height)])
            assert page.evaluate(BROKEN_WORDS, within) == [], (text_size, width)


def test_the_ending_a_replay_the_home_page_printing_and_the_lab(party):
    page = party.solo("chicken", "hard", locale="fr", size=SMALL_PHONE)
    page.route("**/api/report", lambda route: None)
    expect(control(page, "table.pause")).to_be_visible()
    party.finish(page)
    check(page, ".standings")
    press(page, "table.end.replay", "link")
    check(page, ".playback", "#page")
    page.goto(party.url)
    check(page, ".past")
    control(page, "table.home.print").first.click()
    press(page, "table.print.backs", "switch")
    check(page, ".stepper", "dialog")
    page.goto(f"{party.url}lab")
    check(page, ".workshop-start")
    press(page, "game.kitchen")
    check(page, ".editor-space")
