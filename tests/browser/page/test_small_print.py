"""Words and names stay whole on the narrowest phone, and in the reader's language."""

from playwright.sync_api import expect

from tests.browser.party import SMALL_PHONE, press

SPLIT_WORDS = r"""() => {
    const found = [], word = new Range();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (text.parentElement.closest(".sr-only")) continue;
        for (const { 0: letters, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
            word.setStart(text, index);
            word.setEnd(text, index + letters.length);
            if (word.getClientRects().length > 1) found.push(letters);
        }
    }
    return found;
}"""
CUT_NAMES = (
    "(names) => names.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.innerText)"
)


def check_whole(page, shown):
    expect(page.locator(shown).first).to_be_visible()
    assert page.evaluate(SPLIT_WORDS) == []
    assert page.locator(".name").evaluate_all(CUT_NAMES) == []


def test_no_german_word_is_split_and_a_name_of_nine_letters_is_not_cut(party):
    page = party.host("kitchen", "Charlotte", size=SMALL_PHONE, locale="de")
    for _ in range(2):
        party.add_bot(page, "bold")
    check_whole(page, ".kitchen-first")
    press(page, "table.to_workshop")
    check_whole(page, ".editor-space")
    press(page, "workshop.trip.back", "link")
    party.start(page)
    check_whole(page, ".kitchen-players")
    page.goto(party.url)
    check_whole(page, ".home")


def test_the_english_account_of_a_damaged_record_is_folded_away_and_said_to_be_english(party):
    party.expected_errors = ["400"]
    page = party.open("replay", locale="de")
    with page.expect_file_chooser() as chooser:
        press(page, "table.replay.pick")
    chooser.value.set_files({"name": "spiel.json", "mimeType": "application/json", "buffer": b"{"})
    expect(page.locator("summary")).to_contain_text("auf Englisch")
    expect(page.locator("main [lang=en]")).to_be_hidden()
    page.locator("summary").click()
    expect(page.get_by_text("This is not a Cluck record")).to_be_visible()
