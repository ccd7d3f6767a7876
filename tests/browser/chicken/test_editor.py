import re

from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit, check_large_text
from tests.browser.party import SMALL_PHONE
from tests.browser.workshop.editing import Editor
from tests.games.variants import example

PRINTED = {"game": "chicken"}
BADGER = [{"if": "dog", "moves": [{"from": "dog"}]}, {"moves": [{"from": "egg", "n": 2}]}]


def test_a_badger_takes_six_taps_and_is_tried_on_a_pile(party):
    editor = Editor(party, PRINTED | {"title": "Ours"}, size=SMALL_PHONE)
    page = editor.page
    for label in ("New card", "Badger", "Eat eggs", "More", "Unless", "If a dog is waiting"):
        editor.tap(label)
        editor.settle()
        assert not re.search(r"\b(id|case|counter)s?\b", page.locator("body").inner_text(), re.I)
    expect(editor.sentence).to_have_text(
        "If a dog is waiting, the dog leaves: the count stays the same. "
        "Otherwise, take away two eggs (or as many as there are): count one less for each."
    )
    badger = {"name": "Badger", "picture": "🦡", "copies": 3, "cases": BADGER}
    assert editor.variant == PRINTED | {"title": "Ours", "bonus": ["dog"], "cards": {"badger": badger}}

    count, hand = page.locator(".ck-tally"), page.locator(".ed-cards")
    for card, eggs in (("Egg", 1), ("Egg", 2), ("Egg", 3), ("Dog", 3), ("Badger", 3), ("Badger", 1)):
        hand.get_by_role("button", name=card).click()
        expect(page.locator(".ed-pile .art[role=img]").last).to_have_accessible_name(card)
        expect(count).to_have_text(str(eggs))
    page.locator(".ed-box").last.get_by_role("button", name="More").click()
    expect(count).to_have_text("0")
    editor.tap("Take the last card back")
    expect(count).to_have_text("3")
    check_access(page)
    check_fit(page, [SMALL_PHONE])
    check_large_text(page)

    editor.tap("Remove this card", "Dog × 2", "Remove this card")
    assert editor.variant == PRINTED | {"title": "Ours"}


def test_a_deck_that_cannot_reach_the_target_says_so_and_can_still_be_edited(party):
    editor = Editor(party, PRINTED, locale="fr")
    editor.open("cards.egg")
    editor.tap("Ajoute", "Enlève")
    expect(editor.refusal).to_contain_text("doit atteindre 5, mais ces cartes ne dépassent jamais 0")
    expect(editor.refusal).to_be_in_viewport()
    expect(editor.sentence).to_have_text("Il ne se passe rien.")
    assert editor.variant["cards"] == {"egg": {"cases": [{"moves": [{"from": "egg"}]}]}}
    editor.tap("Remettre comme")
    assert editor.variant == PRINTED
    expect(editor.refusal).to_be_empty()


def test_what_a_card_brings_follows_its_name_and_leaves_nothing_behind(party):
    editor = Editor(party, PRINTED)
    page = editor.page
    party.expected_errors.append("400")
    editor.tap("New card")
    page.get_by_label("Or type any emoji").fill("🦖🦖")
    editor.tap("Use it")
    expect(page.get_by_role("alert")).to_contain_text("not one emoji")
    page.get_by_label("Or type any emoji").fill(" 🦖")
    editor.tap("Use it")
    expect(editor.sentence).to_have_text("Nothing happens.")
    editor.tap("Stay in the yard")
    page.get_by_label("Name").fill(" <b>Rex ")
    editor.done()
    assert editor.variant["counters"] == {"my_card": {"name": "<b>Rex", "picture": "🦖", "worth": 2}}

    editor.open("cards.fox")
    editor.tap("Unless", "Rex")
    editor.done()
    editor.unfold_all()
    editor.open("counters.my_card")
    editor.tap("Remove it")
    assert editor.variant == PRINTED | {
        "cards": {"my_card": {"name": "<b>Rex", "picture": "🦖", "copies": 3}}
    }
    expect(page.locator(".ed-odd")).to_have_text("The card “<b>Rex” does nothing.")


def test_a_draft_from_elsewhere_takes_over_and_a_lost_connection_loses_nothing(party):
    editor = Editor(party, example("badger-night"), locale="de", size=SMALL_PHONE)
    page = editor.page
    editor.unfold_all()
    check_access(page)
    check_fit(page, [SMALL_PHONE])
    check_large_text(page)
    editor.open("cards.badger")
    page.evaluate("(variant) => change(variant)", PRINTED)
    expect(page.get_by_role("heading", name="Der Stapel: 35 Karten")).to_be_visible()

    party.expected_errors.append("ERR_FAILED")
    page.route("**/api/draft", lambda route: route.abort(), times=1)
    editor.tap("Bauer")
    # Until Python answers, the draft has the whole deck, which is long but loses nothing.
    assert editor.variant["cards"]["egg"]["copies"] == 20
    expect(page.get_by_role("heading", name="Der Stapel: 41 Karten")).to_be_visible()
    editor.refusal.get_by_role("button").click()
    expect(editor.refusal).to_be_empty()
    assert editor.variant == PRINTED | {"bonus": ["farmer"]}


def test_a_rule_is_put_together_from_its_parts(party):
    editor = Editor(party, PRINTED, size=SMALL_PHONE)
    page = editor.page
    editor.unfold("More rules")
    editor.tap("New rule", "Challenged and wrong", "Make something happen", "Get or lose pieces")
    editor.step("Pieces", -1)
    costly = {"when": "challenged_wrong", "who": "slapper", "points": -1}
    assert editor.variant == PRINTED | {"rules": [costly]}

    editor.tap("Only if", "If there is a free egg", "If there is a free egg", "And if")
    editor.tap(
        "If there is an ostrich egg", "If a hen is sitting", "If there is a free egg", "certain number"
    )
    editor.tap("at least", "at most", "Otherwise", "Make something happen", "Say a word")
    page.get_by_label("Say a word").first.fill(" Oh no! ")
    tests = {"egg": {"at_most": 2}, "hen": {"at_least": 1}}
    otherwise = {"who": "slapper", "say": "Oh no!"}
    assert editor.variant["rules"] == [costly | {"if": tests, "otherwise": otherwise}]
    expect(page.locator(".ed-told").first).to_have_text(
        "If the yard has at most two free eggs and a hen with her egg, the slapper loses a piece. "
        "Otherwise, the slapper says “Oh no!”."
    )
    check_access(page)
    check_fit(page, [SMALL_PHONE])
