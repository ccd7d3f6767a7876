from itertools import combinations

import pytest
from playwright.sync_api import expect

from cluck.games.kitchen.board import MAX_SPACES, MIN_SPACES
from tests.browser.checks import check_access, check_fit
from tests.browser.kitchen.turns import answer, board_of, moves_on, option, pawn, ranks
from tests.browser.party import SMALL_PHONE

LONG_NAMES = [f"{'W' * 19}{letter}" for letter in "ABCDEF"]
STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def cells(box):
    return [(box["x"] + x, box["y"] + y) for x in range(box["w"]) for y in range(box["h"])]


def test_every_size_of_board_is_one_clockwise_way_round_a_house(party):
    counts = list(range(MIN_SPACES, MAX_SPACES + 1))
    plans = party.open().evaluate(
        "async (counts) => counts.map((await import('/static/kitchen/floor_plan.js')).floorPlan)", counts
    )
    for count, plan in zip(counts, plans, strict=True):
        spaces = plan["spaces"]
        assert len(spaces) == count
        taken = [cell for box in (*spaces, plan["middle"]) for cell in cells(box)]
        assert len(set(taken)) == len(taken) > count
        assert all(0 <= x < plan["cols"] and 0 <= y < plan["rows"] for x, y in taken)
        assert (spaces[0]["y"], spaces[0]["exit"]) == (plan["rows"] - 1, "left")
        for space, following in zip(spaces, [*spaces[1:], spaces[0]], strict=True):
            right, down = STEPS[space["exit"]]
            assert (space["x"] + right, space["y"] + down) in cells(following)
            assert STEPS[following["entry"]] == (-right, -down)


@pytest.mark.parametrize(("spaces", "locale"), [(8, "es"), (21, "de"), (60, "it")])
def test_six_long_names_in_one_kitchen_fit_and_each_pawn_can_be_tapped(party, spaces, locale):
    settings = {"board": board_of(spaces), "eggs_to_win": 10, "first": 0}
    page = party.host("kitchen", LONG_NAMES[0], settings=settings, size=SMALL_PHONE, locale=locale)
    for name in LONG_NAMES[1:]:
        party.add_player(page, name)
    party.server.chance.script("AH", "2H", "3S", "4S", "5D", "6D", *[1] * 6)
    party.start(page)
    answer(page, "roll", *["roll", "pass"] * 4, "roll")
    expect(page.locator(".house-space")).to_have_count(spaces)
    expect(pawn(page, 5)).to_have_attribute("data-space", "1")

    boxes = [pawn(page, seat).bounding_box() for seat in range(5)]
    assert min(box["width"] for box in boxes) >= 24
    for one, other in combinations(boxes, 2):
        assert max(abs(one["x"] - other["x"]), abs(one["y"] - other["y"])) >= one["width"] - 1
    expect(option(page, "pass")).to_be_in_viewport(ratio=1)
    check_fit(page)

    moves_on(page, pawn(page, 2).click)
    expect(ranks(page)).to_have_text("3")
    if locale == "de":
        check_fit(page)
        check_access(page)
