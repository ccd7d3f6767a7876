"""Rules made of parts, at a table."""

import pytest
from playwright.sync_api import expect

from cluck.variants import load_variant
from tests.browser.checks import check_access, check_fit
from tests.browser.kitchen.turns import (
    OFFERED,
    answer,
    expect_eggs,
    expect_hand_over,
    option,
    pawn,
    peek,
    take_device,
)
from tests.browser.party import press
from tests.games.variants import KITCHEN_IDEAS, house_with
from tests.matrices import wide


def passed_phone(party, variant, *chance):
    phone = party.host("kitchen", "Ann", settings={"variant": variant})
    party.add_player(phone, "Ben")
    party.server.chance.script(*chance)
    party.start(phone)
    take_device(phone)
    return phone


def test_several_rules_are_offered_alike_whatever_the_card_and_each_is_read_before_it_is_used(party):
    phone = passed_phone(party, load_variant("face-cards") | {"start_eggs": 1}, "KS", "2H", "3H", 2)
    offered = phone.locator(OFFERED)
    # The queen has nobody to swap with, until the pawns have parted.
    expect(offered).to_contain_text(["Roll", "Jack", "King"])
    check_access(phone)
    option(phone, "open cards.king.1").click()
    expect(phone.locator(".kitchen-ask p")).to_contain_text("King: If you have this card, you may pick")
    answer(phone, "cards.king.1:1")
    expect_eggs(phone, 0, 2)
    answer(phone, "roll")

    expect_hand_over(phone, "Ben")
    take_device(phone)
    expect(offered).to_have_count(4)


def test_a_question_and_a_peek_out_of_turn_each_wait_for_a_hand_over(party):
    effects = [{"do": "remove", "token": "spyglass"}, {"do": "peek"}]
    spy = {"when": "roll", "who": "others", "if": "spyglass", "may": True, "effects": effects}
    variant = {"game": "kitchen", "tokens": {"spyglass": {"start": 1}}, "rules": [spy]}
    phone = passed_phone(party, variant, "KH", "2S", 1)
    answer(phone, "roll")
    expect_hand_over(phone, "Ben")
    take_device(phone)
    expect(phone.locator(".kitchen-ask h2")).to_have_text("Ben, your choice!")
    answer(phone, "rules.1")
    expect(phone.locator(".kitchen-ask h2")).to_have_text("Ben, a secret for you")
    expect(phone.locator(".badge .kitchen-pile b")).to_have_text(["1", "0"])
    expect(phone.locator(".kitchen-medal")).to_have_count(0)
    expect(peek(phone)).to_contain_text("Ann: A chicken")
    phone.mouse.up()
    press(phone, "kitchen.card.done")

    expect_hand_over(phone, "Ann")
    take_device(phone)
    expect(peek(phone)).not_to_contain_text("Ben")


@pytest.mark.wide
def test_a_card_that_is_peeked_at_and_discarded_in_one_move_is_still_seen(party):
    spy = {"pick": "anyone", "effects": [{"do": "peek"}, {"do": "redraw", "who": "them"}]}
    phone = passed_phone(party, house_with(land=spy), "2S", "KH", 1, "3S")
    answer(phone, "roll", "peek:1")
    take_device(phone)
    expect(peek(phone)).to_contain_text("Ben’s old card: A chicken")


def test_going_backwards_past_the_front_hall_earns_nothing(party):
    phone = passed_phone(party, load_variant("either-way"), "KH", "2S", 3)
    answer(phone, "roll")
    expect(phone.locator(".kitchen-caption")).to_have_text("Ann rolls 3.")
    expect(option(phone, "rules.1")).to_have_text("Go backwards instead")
    answer(phone, "rules.1")
    expect(pawn(phone, 0)).to_have_attribute("data-space", "17")
    expect(phone.locator(".kitchen-caption")).to_have_text("Ann moves 3 back: Bathroom.")
    expect_eggs(phone, 0, 0)


@pytest.mark.parametrize(
    "idea", ["surprises", *wide(*(name for name in KITCHEN_IDEAS if name != "surprises"))]
)
def test_an_idea_is_played_to_its_end_and_replayed(party, idea):
    phone = passed_phone(party, load_variant(idea) | {"eggs_to_win": 3}, "KH", "2S", 3)
    answer(phone, "roll")
    party.finish(phone)
    press(phone, "table.end.replay", "link")
    phone.get_by_role("slider").press("End")
    for seat, score in enumerate(party.table.saved.ending.outcome.scores):
        expect_eggs(phone, seat, score)
    check_fit(phone)
