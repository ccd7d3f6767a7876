from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.kitchen.turns import OFFERED, answer, eggs, moves_on, option, pawn, ranks
from tests.browser.party import LAPTOP, TV_4K, control, press


def peek(page):
    page.locator(".kitchen-peek").hover()
    page.mouse.down()
    return page.locator(".kitchen-peeked")


def test_a_shared_device_goes_round_with_a_phone_and_shows_one_card_at_a_time(party):
    tablet = party.host("kitchen", "Ann")
    party.add_player(tablet, "Ben")
    phone = party.join("Cy")
    party.server.chance.script("KH", "2S", "7D", 2, 4, 2)
    party.start(tablet, phone)
    asked = tablet.locator(".kitchen-ask h2")
    expect(asked).to_contain_text("Ann")
    expect(tablet.locator(".kitchen-card")).to_have_count(0)
    expect(peek(tablet)).to_have_text("K K You are a chicken!")
    tablet.mouse.up()

    answer(tablet, "roll")
    expect(asked).to_contain_text("Ben")
    assert tablet.locator(".kitchen-card").count() == 0
    expect(peek(tablet)).to_have_text("2 2 You are not a chicken.")
    tablet.mouse.up()
    expect(tablet.locator(".kitchen-card")).to_have_count(0)

    answer(tablet, "roll")
    answer(phone, "roll")
    expect(phone.locator(".kitchen-ask")).to_contain_text("If not: nothing to lose")
    expect(tablet.locator(OFFERED)).to_have_count(0)
    moves_on(phone, pawn(phone, 1).click)
    expect(tablet.locator(".kitchen-caption")).to_contain_text("wrongly accuses")
    expect(ranks(tablet)).to_have_text("2")


def test_the_bathroom_the_tv_and_a_watcher_look_the_same_whoever_is_a_chicken(party):
    def visit_the_bathroom(*cards):
        ann = party.host("kitchen", "Ann")
        party.add_bot(ann, "bold")
        tv = party.screen(size=LAPTOP)
        party.server.chance.script(*cards, 1)
        party.start(ann, tv)
        watcher = party.watch()
        answer(ann, "roll")
        looks = []
        for page in (ann, tv, watcher):
            expect(page.locator(".kitchen-caption")).to_contain_text("Bathroom")
            looks += page.locator(".kitchen-board, .kitchen-prompt, .kitchen-history").evaluate_all(
                "(parts) => parts.map((part) => part.outerHTML)"
            )
        return ann, tv, watcher, looks

    *pages, as_a_chicken = visit_the_bathroom("KH", "2S")
    for page in pages:
        page.close()
    ann, tv, watcher, as_no_chicken = visit_the_bathroom("KS", "2H")
    assert as_a_chicken == as_no_chicken
    for page in (tv, watcher):
        expect(page.locator(".kitchen-card, .kitchen-peek, .kitchen-options")).to_have_count(0)
    check_access(tv)
    check_fit(tv, [LAPTOP, TV_4K])

    answer(ann, "show")
    expect(ann.locator("#toast")).to_have_text("Only a chicken gets an egg here.")
    expect(tv.locator(".kitchen-log")).to_contain_text("shows no card")
    expect(eggs(tv, 0)).to_have_count(0)


def test_a_hint_that_would_give_the_card_away_is_written_on_the_card(party, monkeypatch):
    studies, held_back = party.server.registry.services.studies, []
    study = studies.want
    monkeypatch.setattr(studies, "want", lambda *request: held_back.append(request))
    ann = party.host("kitchen", "Ann")
    party.add_bot(ann, "bold")
    ann.get_by_role("switch", name="Allow hints").click()
    party.server.chance.script("KS", "2H", 1)
    party.start(ann)
    expect(option(ann, "roll")).to_be_visible()
    expect(control(ann, "kitchen.hint.ask")).to_have_count(0)
    answer(ann, "roll")
    press(ann, "kitchen.hint.ask")
    expect(ann.locator(".kitchen-ask")).to_contain_text("The expert is thinking")
    party.server.call(study, *held_back[-1])
    expect(ann.locator(".kitchen-ask")).to_contain_text("Peek at your card to see the hint.")
    expect(ann.locator(".suggested")).to_have_count(0)
    expect(peek(ann)).to_contain_text("Hint: Carry on")
