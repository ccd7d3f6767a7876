from random import Random

import pytest

from cluck.bots.setup import cached_study
from cluck.games.kitchen import events
from cluck.games.kitchen.board import HOUSE, ROOMS
from cluck.games.kitchen.bots.expert.bot import Expert
from cluck.games.kitchen.bots.reference import Bold, RandomBot, Wary
from cluck.games.kitchen.lab.run import play_kitchen
from cluck.games.kitchen.settings import Settings
from cluck.lab.statistics import share, stands_out
from tests.games.kitchen.bots.strength import IDEAS, idea, lead
from tests.games.kitchen.positions import KITCHEN, LAST_LIVING_ROOM, LIVING_ROOM, roll, table
from tests.games.variants import example, generated
from tests.matrices import wide


def choice(match, *heard):
    """What the expert in seat 0 does."""
    expert = Expert()
    expert.learn(cached_study(Expert.study, match.settings, len(match.seats)))
    for event in heard:
        expert.observe(event)
    return expert.choose(match.view(0))


def passes_in_a_bathroom(seat):
    declined = events.Declined(seat, "room", "bathroom", ("rooms.bathroom.land",))
    return events.Moved(seat, 0, 1, "bathroom", (1,), 1, ()), declined


def wins(rivals, games):
    won = 0
    for number in range(games):
        seat = number % (len(rivals) + 1)
        match = play_kitchen(Settings(), [*rivals[:seat], Expert, *rivals[seat:]], 1, number)
        won += seat in match.outcome.winners
    return share(won, games)


def test_it_takes_the_winning_egg():
    assert choice(roll(table("AH AS", eggs=(4, 4)), 1)) == "show"


def test_it_swaps_forwards_and_not_backwards():
    assert choice(roll(table(spaces=(0, LAST_LIVING_ROOM)), 2)) == "swap:1"
    assert choice(roll(table(spaces=(14, LIVING_ROOM)), 1)) == "pass"


@pytest.mark.parametrize("hidden", ["2H", "2S"])
def test_it_accuses_by_what_it_has_seen_and_not_by_the_hidden_card(hidden):
    match = roll(table(f"AS {hidden}", spaces=(0, KITCHEN), eggs=(2, 2)), 2)
    assert choice(match) == "accuse:1"
    assert choice(match, *passes_in_a_bathroom(1)) == "pass"


def test_of_two_shown_chickens_it_catches_the_one_about_to_win():
    match = table("AS 2H 3H", spaces=(0, KITCHEN, KITCHEN), eggs=(2, 1, 4))
    match.state = match.state.change(1, shown=True).change(2, shown=True)
    assert choice(roll(match, 2)) == "accuse:2"


def test_it_skips_the_bathroom_where_being_known_would_lose_the_game():
    trap = ("front_hall", "bathroom", *["kitchen"] * 6, *["hallway"] * 12)
    # This rival has spared someone who passed in a bathroom, and so is seen to pay attention.
    spared = [*passes_in_a_bathroom(0), events.Moved(0, 0, 2, "kitchen", (2,), 2, ())]
    heard = [*spared, *[events.Declined(1, "accuse", rules=("accuse",))] * 3]
    assert choice(roll(table("AH AS", eggs=(1, 4), board=trap), 1), *heard) == "pass"
    assert choice(roll(table("AH AS", eggs=(1, 4), board=HOUSE[:2] + trap[8:]), 1), *heard) == "show"


def test_in_a_crowd_it_keeps_a_chicken_because_the_game_will_be_short():
    assert choice(table("AH AS 2S 3S", spaces=(KITCHEN,), eggs=(1, 1, 1, 1))) == "roll"


def test_it_beats_random_more_often_than_wary_does():
    assert wins([RandomBot], 600).low > 0.80


@pytest.mark.parametrize(("rival", "players", "games"), [(Wary, 2, 80), (Bold, 2, 120), (Wary, 4, 150)])
def test_it_wins_more_than_its_share(rival, players, games):
    assert wins([rival] * (players - 1), games).low > 1 / players


def boards():
    rng = Random(1)
    yield from (("front_hall", *[room] * 7) for room in ROOMS[1:])
    yield from (("front_hall", *rng.choices(ROOMS[1:], k=size - 1)) for size in (8, 13, 31, 60))


@pytest.mark.parametrize(("number", "board"), list(enumerate(boards())))
def test_it_plays_any_board_to_its_end_and_the_same_way_twice(number, board):
    settings = Settings(board, eggs_to_win=10 if number == 5 else 3, bathroom_redraw=bool(number % 2))
    bots = [Expert, RandomBot, Expert, Wary, Bold, Expert][: 2 + number % 5]
    first, second = (play_kitchen(settings, bots, number) for _ in range(2))
    assert first.outcome
    assert first.inputs == second.inputs


@pytest.mark.parametrize("seed", [0, 1, 3, 4, 7, *wide(2, 5, 6, 8, 9)])
def test_it_plays_a_generated_variant_the_same_way_twice(seed):
    settings = Settings(variant=generated("kitchen", seed))
    bots = [Expert, RandomBot, Expert, Wary, Bold, Expert][: 2 + seed % 5]
    first, second = (play_kitchen(settings, bots, seed, turn_limit=12) for _ in range(2))
    assert first.outcome or first.state.turns >= 12
    assert first.inputs == second.inputs


@pytest.mark.parametrize("variant", [example("pantry-raid"), idea("either-way")])
def test_it_does_better_than_any_other_bot_at_variants_that_reward_thought(variant):
    assert lead(variant, ["bold"], 2500).low > 0


@pytest.mark.wide
def test_it_is_behind_the_best_other_bot_at_no_variant_and_ahead_over_all():
    tables = [["random"], ["bold"] * 3, ["wary"], ["random"] * 3, ["bold"], ["wary"] * 3]
    gaps = [lead(generated("kitchen", seed), tables[seed % 6], 1000, seed) for seed in range(7, 15)]
    assert not [gap for gap in gaps if gap.value < 0 and stands_out(gap, 0, among=len(gaps))]
    assert sum(gap.value for gap in gaps) > 0


def in_the_attic(*effects, **position):
    """Seat 0 has landed in a room with these effects, which it may decline."""
    rule = {"may": True, "pick": "anyone", "effects": list(effects)}
    variant = {"board": ["front_hall", "attic", *["hallway"] * 10], "rooms": {"attic": {"land": rule}}}
    return roll(table(variant=variant, **position), 1)


@pytest.mark.parametrize(
    ("effect", "action"),
    [
        ({"do": "steal"}, "steal:1"),
        ({"do": "eggs", "n": -1}, "pass"),
        ({"do": "miss_turn"}, "pass"),
        ({"do": "miss_turn", "who": "them"}, "miss_turn:1"),
        ({"do": "move", "n": 8}, "move:1"),
        ({"do": "move", "n": 8, "who": "them"}, "pass"),
        ({"do": "move", "n": -3}, "move:1"),  # Back past the Front Hall, which then pays again.
        ({"do": "roll"}, "roll:1"),
    ],
)
def test_it_finds_what_a_new_room_is_worth(effect, action):
    assert choice(in_the_attic(effect, eggs=(2, 2))) == action


def test_it_does_not_hand_another_player_the_winning_egg():
    gifts = {"do": "eggs", "n": 3}, {"do": "eggs", "who": "them"}
    assert choice(in_the_attic(*gifts, eggs=(1, 2))) == "eggs:1"
    assert choice(in_the_attic(*gifts, eggs=(1, 4))) == "pass"


def with_rule(**rule):
    return {"rules": [{"when": "start", "may": True} | rule]}


def test_it_goes_backwards_past_the_front_hall_to_be_paid_again():
    either_way = idea("either-way")
    assert choice(roll(table(spaces=(1,), variant=either_way), 2)) == "rules.1"
    assert choice(roll(table(spaces=(19,), variant=either_way), 1)) == "pass"


def test_it_takes_a_shortcut_to_a_bathroom_for_the_winning_egg():
    assert choice(roll(table("AH AS", eggs=(4, 4), variant=idea("shortcut")), 2)) == "go"


def test_it_saves_its_king_until_there_is_an_egg_to_steal():
    face_cards = idea("face-cards")
    assert choice(table("KH AS", eggs=(1, 0), variant=face_cards)) == "roll"
    assert choice(table("KH AS", eggs=(4, 1), variant=face_cards)) == "cards.king.1:1"


@pytest.mark.parametrize(("card", "action"), [("2S", "accuse:1"), ("2H", "pass")])
def test_it_accuses_of_what_the_room_says(card, action):
    match = table(f"AS {card}", spaces=(0, 5), eggs=(2, 3), variant=idea("bathroom-bluff"))
    match.state = match.state.change(1, seen_by=(0,))
    assert choice(roll(match, 6)) == action


def test_it_peeks_where_it_can_then_accuse():
    variant = with_rule(when="after_move", pick="anyone", effects=[{"do": "peek"}])
    assert choice(roll(table(spaces=(0, KITCHEN), eggs=(2, 2), variant=variant), 6)) == "rules.1:1"


@pytest.mark.parametrize(("n", "action"), [(2, "rules.1"), (-2, "roll")])
def test_it_weighs_the_surprises_that_are_left(n, action):
    surprises = {"one": {"rules": [{"effects": [{"do": "eggs", "n": n}]}]}, "none": {}}
    variant = with_rule(effects=[{"do": "surprise"}]) | {"surprises": surprises}
    assert choice(table(eggs=(2, 2), variant=variant)) == action


@pytest.mark.parametrize(("n", "action"), [(2, "rules.1"), (-2, "roll")])
def test_it_finds_what_a_token_is_for(n, action):
    variant = with_rule(effects=[{"do": "add", "token": "pebble"}]) | {"tokens": {"pebble": {}}}
    spent = [{"do": "remove", "token": "pebble"}, {"do": "eggs", "n": n}]
    variant["rules"].append({"when": "end", "if": "pebble", "effects": spent})
    assert choice(table(eggs=(2, 2), variant=variant)) == action


@pytest.mark.parametrize(("n", "action"), [(1, "rules.1"), (-1, "pass")])
def test_it_answers_in_somebody_elses_turn(n, action):
    match = table(eggs=(2, 2), first=1, variant=with_rule(who="others", effects=[{"do": "eggs", "n": n}]))
    assert (match.state.turn, match.state.asked) == (1, 0)
    assert choice(match) == action


@pytest.mark.wide
@pytest.mark.parametrize("name", IDEAS)
def test_it_does_better_than_any_other_bot_at_each_idea(name):
    assert lead(idea(name), ["bold"], 120_000).low > 0
