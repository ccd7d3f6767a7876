import re

import pytest
from playwright.sync_api import expect

from cluck.games.kitchen.cards import BLACK_CARDS
from tests.browser.checks import check_access, check_fit
from tests.browser.kitchen.turns import (
    OFFERED,
    answer,
    expect_eggs,
    expect_hand_over,
    moves_on,
    option,
    pawn,
    peek,
    play_out,
    take_device,
)
from tests.browser.party import SMALL_PHONE, press
from tests.games.variants import example, house_with
from tests.matrices import wide


def logged(page):
    return page.locator(".kitchen-log p > span")


def test_a_pantry_is_raided_on_a_passed_phone_through_a_reload_to_the_end_and_the_replay(party):
    variant = example("pantry-raid") | {"eggs_to_win": 3}
    variant["rooms"]["pantry"]["name"] = "<b>x</b>"
    phone = party.host("kitchen", "Ann", settings={"variant": variant})
    party.add_player(phone, "Ben")
    party.server.chance.script("KH", "2S", 2, 2, "3H", 6)
    party.start(phone)
    expect(phone.locator(".kitchen-caption")).to_contain_text("Everyone starts with an egg.")
    expect_eggs(phone, 1, 1)
    expect(phone.locator(".house-space.exposed .house-sign")).to_have_count(4)
    expect(phone.locator(".house-room").nth(2)).to_have_text("🥫")

    take_device(phone)
    answer(phone, "roll")
    expect(phone.locator(".kitchen-ask p")).to_contain_text(re.compile("<b>x</b>: .*chicken"))
    check_access(phone)
    answer(phone, "show:1")
    expect(logged(phone)).to_have_text(
        ["Ann rolls 2: <b>x</b>.", "<b>x</b>: Ann is a chicken!", "Ann takes an egg from Ben."]
    )
    phone.reload()
    expect_hand_over(phone, "Ben")
    expect_eggs(phone, 0, 2)
    take_device(phone)
    answer(phone, "roll", "show:0")
    expect(phone.locator(".kitchen-caption")).to_have_text("Ben does not use the room.")
    expect(phone.locator(".kitchen-ask p").last).to_contain_text("If their card is black")
    answer(phone, "accuse:0")
    expect_eggs(phone, 0, 1)

    party.finish(phone)
    press(phone, "table.end.replay", "link")
    press(phone, "table.replay.next")
    press(phone, "table.replay.next")
    expect(phone.locator(".kitchen-caption")).to_have_text(
        "<b>x</b>: Ann is a chicken! Ann takes an egg from Ben."
    )
    phone.get_by_role("slider").press("End")
    for seat, score in enumerate(party.table.saved.ending.outcome.scores):
        expect_eggs(phone, seat, score)
    check_fit(phone)


def test_two_dice_slippery_stairs_and_a_missed_turn_are_shown_in_a_whole_game(party):
    variant = example("slippery-stairs") | {"eggs_to_win": 3}
    page = party.host("kitchen", "Ann", settings={"variant": variant}, size=SMALL_PHONE)
    party.add_bot(page, "bold")
    party.server.chance.script("KH", "2S", 1, 4, 1, 1, 1, 2)
    party.start(page)
    expect(option(page, "roll").locator("polygon")).to_have_count(2)
    answer(page, "roll")
    expect(page.locator(".kitchen-story .kitchen-dice text")).to_have_text(["1", "4"])
    answer(page, "eggs")
    expect(pawn(page, 0).locator(".kitchen-hourglass")).to_be_visible()
    party.until(page.locator(".kitchen-caption", has_text="Ann misses this turn."))
    expect(logged(page)).to_contain_text(
        [re.compile("Stairs: .* goes back 3 spaces."), "Bedroom: Ann gets an egg."]
    )
    expect(pawn(page, 1)).to_have_attribute("data-space", "11")
    expect(page.locator(".kitchen-hourglass")).to_have_count(0)
    play_out(party, [page], lambda page, actions: moves_on(page, option(page, actions[0]).click))


def test_whoever_a_rule_is_for_everyone_is_asked_the_same_and_declining_looks_the_same(party):
    effects = [{"do": "show"}, {"do": "steal"}]
    rule = {"if": "not_chicken", "pick": "anyone", "may": True, "effects": effects}
    variant = house_with(land=rule, start=rule | {"if": "chicken"})
    variant["rooms"]["front_hall"] = {"start": rule}

    def play(card, *actions):
        page = party.host("kitchen", "Ann", settings={"variant": variant})
        party.add_bot(page, "random")
        party.server.chance.script(card, "2H", 1, 2)
        party.start(page)
        looks = []
        for action in (*actions, None):
            party.until(page.locator(OFFERED))
            looks.append(
                page.locator(".kitchen-prompt, .kitchen-board, #toast").evaluate_all(
                    "(parts) => parts.map((part) => part.outerHTML.replace(/ style=.[^>]*/g, ''))"
                )
            )
            if action:
                answer(page, action)
        return page, looks

    page, as_no_chicken = play("KS", "roll", "pass")
    answer(page, "show:1")
    expect(page.locator(".kitchen-caption")).to_contain_text("Ann rolls")
    page.close()
    assert play("KH", "show:1", "show:1")[1] == as_no_chicken


@pytest.mark.parametrize("who", ["them", *wide("me")])
def test_a_new_card_gets_a_private_look_though_a_reshuffle_brings_the_same_one_back(party, who):
    redraws = [{"do": "redraw", "who": who}] * 4
    variant = house_with(land={"pick": "anyone", "effects": redraws}) | {"red_cards": 0, "black_cards": 8}
    phone = party.host("kitchen", "Ann", settings={"variant": variant})
    for name in ("Ben", "Cy", "Di", "Ed"):
        party.add_player(phone, name)
    deck = BLACK_CARDS[:8]
    seat = ["me", "them"].index(who)
    party.server.chance.script(*deck[:5], 1, *deck[5:], deck[seat])
    party.start(phone)
    take_device(phone)
    answer(phone, "roll", "redraw:1")
    expect_hand_over(phone, ["Ann", "Ben"][seat])
    take_device(phone)
    expect(phone.locator(".kitchen-ask")).to_contain_text("You have a new card.")
    expect(peek(phone)).to_contain_text(deck[seat][:-1])


def test_a_lobby_goes_back_to_a_variants_own_board(party):
    variant = example("pantry-raid")
    page = party.host("kitchen", "Ann", settings={"variant": variant, "board": [*variant["board"], "pantry"]})
    rooms = page.locator(".kitchen-board-setting .house-room")
    expect(rooms.filter(has_text="🥫")).to_have_count(3)
    setting = page.locator(".kitchen-board-setting")
    expect(setting).to_contain_text("A board of your own")
    press(page, "kitchen.setting.variant_board")
    expect(rooms).to_have_count(len(variant["board"]))
    expect(setting.locator(".stack")).to_have_text(f"The variant’s board: {len(variant['board'])} spaces")

    # The button that takes boards knows a variant under any name.
    ours = 'game = "kitchen"\nboard = ["Kitchen", "Front Hall"' + ', "Living Room"' * 8 + "]"
    party.open_variant(page, ours.encode("utf-8-sig"), name="ours.txt")
    expect(setting.locator(".stack")).to_have_text("The variant’s board: 10 spaces")
