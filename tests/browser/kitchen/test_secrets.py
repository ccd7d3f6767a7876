from playwright.sync_api import expect

from cluck.games.kitchen.bots.expert.bot import Expert
from cluck.games.kitchen.pacing import HAND_OVER_MS
from cluck.table.bot_seats import BotSeats
from tests.browser.checks import check_access, check_fit
from tests.browser.kitchen.turns import (
    OFFERED,
    answer,
    expect_eggs,
    expect_hand_over,
    option,
    peek,
    take_device,
)
from tests.browser.party import LAPTOP, TV_4K, control, double_tap, press
from tests.games.variants import example


def test_a_shared_phone_shows_nothing_until_the_next_player_has_said_who_they_are(party):
    phone = party.host("kitchen", "Ann", has_touch=True)
    party.add_player(phone, "Ben")
    party.add_bot(phone, "wary")
    party.server.chance.script("KH", "2S", "7S", 2, 1, 6)
    party.start(phone)
    asked = phone.locator(".kitchen-ask h2")
    expect_hand_over(phone, "Ann")
    check_access(phone)
    phone.locator(".kitchen-hold").hover()
    phone.mouse.down()
    expect(asked).to_have_text("Ann, your turn!")
    phone.mouse.up()
    expect(peek(phone)).to_have_text("K K You are a chicken!")
    phone.mouse.up()

    with double_tap(option(phone, "roll")):
        expect_hand_over(phone, "Ben")
    phone.locator(".kitchen-hold").tap()
    phone.keyboard.press("Escape")
    expect_hand_over(phone, "Ben")
    take_device(phone)
    answer(phone, "roll")
    expect(asked).to_have_text("Ben, show your card?")
    expect(peek(phone)).to_have_text("2 2 You are not a chicken.")
    phone.reload()
    phone.mouse.up()
    expect_hand_over(phone, "Ben")
    take_device(phone)
    press(phone, "table.pause")
    press(phone, "table.resume")
    expect_hand_over(phone, "Ben")

    take_device(phone)
    answer(phone, "pass")
    expect(asked).to_contain_text("’s turn")
    expect(phone.locator(".kitchen-peek")).to_have_count(0)
    party.until(phone.locator(".kitchen-hold"))
    expect_hand_over(phone, "Ann")


def test_the_accused_gets_a_look_of_their_own_and_neither_clock_nor_stand_in_shows_a_card(party):
    phone = party.host("kitchen", "Ann", settings={"turn_seconds": 15})
    party.add_player(phone, "Ben")
    party.add_player(phone, "Cy")
    party.server.chance.script("KH", "2S", "7D", 4, 2, "9C", 2)
    party.start(phone)
    for actions in (["roll"], ["roll", "accuse:0"]):
        take_device(phone)
        answer(phone, *actions)
    expect_hand_over(phone, "Ann")
    expect(phone.locator(".kitchen-ask")).to_contain_text("Ann has a new card.")
    take_device(phone)
    expect(peek(phone)).to_have_text("9 9 You are not a chicken.")
    phone.mouse.up()
    expect(phone.locator(OFFERED)).to_have_count(0)
    press(phone, "kitchen.card.done")
    expect_hand_over(phone, "Cy")

    take_device(phone)
    expect(peek(phone)).to_have_text("7 7 You are a chicken!")
    party.server.advance(70_000)  # The look, the hand-over, and the clock on both of Cy's questions.
    expect(phone.locator(".kitchen-hold")).to_be_visible()
    phone.mouse.up()
    expect_hand_over(phone, "Ann")

    party.open_seat(phone, 0)
    press(phone, "table.stand_in", "switch")
    party.close_dialogs(phone)
    expect(control(phone, "table.pause")).to_be_visible()
    expect(phone.locator(".kitchen-ask h2")).to_have_text("Ann’s turn")
    expect(phone.locator(f"{OFFERED}, .kitchen-peek, .kitchen-hold")).to_have_count(0)


def stop_time(page):
    page.clock.install(time=0)
    page.clock.pause_at(1)


def test_a_look_that_nobody_takes_gives_way_before_the_next_players_clock_starts(party):
    phone = party.host("kitchen", "Ann", settings={"turn_seconds": 15})
    party.add_player(phone, "Ben")
    party.add_player(phone, "Cy")
    party.server.chance.script("KH", "2S", "7D", 4, 2, "9C")
    party.start(phone)
    for _ in "Ann", "Ben":
        take_device(phone)
        answer(phone, "roll")
    expect(option(phone, "accuse:0")).to_be_visible()
    stop_time(phone)
    option(phone, "accuse:0").dispatch_event("click")
    expect_hand_over(phone, "Ann")
    phone.clock.run_for(HAND_OVER_MS - 1)
    expect_hand_over(phone, "Ann")
    phone.clock.run_for(1)
    expect_hand_over(phone, "Cy")


def test_a_card_that_is_drawn_as_a_turn_ends_is_guarded_and_so_is_one_that_is_left_lying(party):
    phone = party.host("kitchen", "Ann", settings={"variant": example("midnight-feast")})
    party.add_player(phone, "Ben")
    party.server.chance.script("KS", "2S", 3, "9H")
    party.start(phone)
    take_device(phone)
    answer(phone, "roll", "show")
    expect_hand_over(phone, "Ann")
    stop_time(phone)
    take_device(phone)
    expect(phone.locator(".kitchen-ask h2")).to_have_text("Ann, your new card")
    phone.clock.run_for(10_000)
    expect_hand_over(phone, "Ann")


def test_the_bathroom_looks_the_same_for_a_chicken_who_carries_on_and_anyone_else_who_presses_show(party):
    def visit_the_bathroom(action, *cards):
        ann = party.host("kitchen", "Ann")
        party.add_bot(ann, "bold")
        tv = party.screen(size=LAPTOP)
        party.server.chance.script(*cards, 1)
        party.start(ann, tv)
        looks = []
        for step, caption in ("roll", "Bathroom"), (action, "shows no card"):
            answer(ann, step)
            for page in (ann, tv):
                expect(page.locator(".kitchen-caption")).to_contain_text(caption)
                looks += page.locator(".kitchen > :not(.kitchen-players), #toast").evaluate_all(
                    "(parts) => parts.map((part) => part.outerHTML.replace(/ style=.[^>]*/g, ''))"
                )
                looks.append(page.locator("#announcer p").last.text_content())
        return ann, tv, looks

    *pages, as_a_chicken = visit_the_bathroom("pass", "KH", "2S")
    for page in pages:
        page.close()
    _, tv, as_no_chicken = visit_the_bathroom("show", "KS", "2H")
    assert as_a_chicken == as_no_chicken
    expect_eggs(tv, 0, 0)
    for page in (tv, party.watch()):
        expect(page.locator(".kitchen-board")).to_be_visible()
        expect(page.locator(".kitchen-card, .kitchen-peek, .kitchen-options")).to_have_count(0)
    check_access(tv)
    check_fit(tv, [LAPTOP, TV_4K])


def test_a_hint_that_would_give_the_card_away_is_written_on_the_card_and_a_weak_one_says_so(
    party, monkeypatch
):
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
    monkeypatch.setattr(BotSeats, "weakened", lambda bots, kind: kind is Expert)
    party.server.call(study, *held_back[-1])
    expect(ann.locator(".kitchen-ask")).to_contain_text("Peek at your card to see the hint.")
    expect(ann.locator(".kitchen-ask")).to_contain_text("From a simpler bot")
    expect(ann.locator(".suggested")).to_have_count(0)
    expect(peek(ann)).to_contain_text("Hint: Carry on")
