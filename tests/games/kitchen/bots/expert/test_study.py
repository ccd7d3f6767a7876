import pickle

import pytest

from cluck.engine.bot import UnfinishedStudy
from cluck.games.kitchen.bots.expert import duel, study
from cluck.games.kitchen.bots.expert.bot import Expert
from cluck.games.kitchen.bots.expert.standings import MOST_STANDINGS, find_standings
from cluck.games.kitchen.settings import Settings
from tests.games.kitchen.bots.strength import IDEAS, idea
from tests.games.variants import generated, largest_kitchen


def busiest_kitchen():
    """The largest, with every rule that may be listed, and each as slow to try as can be."""
    effects = [
        {"do": "move", "per": "eggs"},
        {"do": "add", "token": "pebble", "per": "roll"},
        {"do": "go", "who": "chicken", "to": "r9"},
        {"do": "surprise"},
    ]
    rules = [
        {"when": when, "may": True, "pick": "anyone", "if": "pebble", "effects": effects}
        for when in ["start", "roll", "pass", "land", "after_move", "end"] * 2
    ]
    drawn = {"may": True, "effects": [*effects[:3], {"do": "act"}]}
    surprises = {f"s{n}": {"rules": [drawn] * 2} for n in range(12)}
    cards = {f"k{n}": {"ranks": [str(n)], "rules": [rules[n]]} for n in range(2, 10)}
    return largest_kitchen() | {
        "rules": rules,
        "surprises": surprises,
        "cards": cards,
        "tokens": {"pebble": {}},
    }


def test_a_study_that_travels_between_its_slices_finds_what_a_whole_one_does(monkeypatch):
    monkeypatch.setattr(study, "SLICE_WORK", 200_000)
    slices = [Expert.begin_study(Settings(), 2)]
    while isinstance(slices[-1], UnfinishedStudy):
        slices.append(pickle.loads(pickle.dumps(slices[-1])).resume())
    assert len(slices) > 3
    assert pickle.loads(pickle.dumps(slices[-1])) == Expert.study(Settings(), 2)


@pytest.mark.parametrize("variant", [largest_kitchen(), busiest_kitchen()])
def test_the_heaviest_study_soon_gives_way(variant):
    paused = Expert.begin_study(Settings(variant=variant), 6)
    assert isinstance(paused, UnfinishedStudy)
    assert paused.work < 2 * study.SLICE_WORK


@pytest.mark.wide
@pytest.mark.parametrize("variant", [largest_kitchen(), busiest_kitchen()])
def test_the_heaviest_study_stops_when_its_work_is_spent(variant):
    studying = study.Studying(Settings(variant=variant), 6)
    while studying.resume() is studying:
        assert studying.work < 3 * (study.ROUND_WORK + 2 * duel.MAX_WORK)


def test_a_rival_who_misses_turns_is_taken_to_be_slower():
    def chance_after_my_turn(*effects):
        hallway = {"land": {"effects": [{"do": effect} for effect in effects]}}
        variant = {
            "board": ["front_hall", *["hallway"] * 7],
            "rooms": {"hallway": hallway},
            "eggs_to_win": 8,
        }
        notes = Expert.study(Settings(variant=variant), 2)
        return notes.outlooks[0].anywhere[notes.standings.usual_counts_number(0, 0)]

    # Both lose the same turns, so the race stays even.
    assert chance_after_my_turn("eggs", "miss_turn") == pytest.approx(chance_after_my_turn("eggs"), abs=0.1)


@pytest.mark.parametrize(
    ("rule", "chickens_gain"),
    [
        ({"when": "right", "effects": [{"do": "eggs", "n": 3}]}, False),
        ({"when": "right", "who": "them", "effects": [{"do": "eggs", "n": 3}]}, True),
        ({"when": "wrong", "effects": [{"do": "eggs", "who": "them", "n": 3}]}, False),
        ({"when": "accuse", "who": "them", "if": "chicken", "effects": [{"do": "eggs", "n": 3}]}, True),
    ],
)
def test_it_weighs_the_rules_that_come_up_in_an_accusation(rule, chickens_gain):
    def chickens_edge_in_a_kitchen(variant):
        standings, outlooks = Expert.study(Settings(variant=variant), 2)
        chances = outlooks[0].resting[4]
        by_sort = {
            sort.chicken: chances[standings.first_with(number, "unknown")]
            for number, sort in enumerate(standings.sorts)
        }
        return by_sort[True] - by_sort[False]

    change = chickens_edge_in_a_kitchen({"rules": [rule]}) - chickens_edge_in_a_kitchen(None)
    assert (change if chickens_gain else -change) > 0.05


def test_no_variant_has_too_many_standings():
    for variant in [busiest_kitchen(), *(generated("kitchen", seed) for seed in range(20))]:
        assert len(find_standings(Settings(variant=variant), 2)) <= MOST_STANDINGS


def test_it_owns_up_to_what_it_cannot_weigh():
    assert not any(study.is_rough(Settings(variant=idea(name))) for name in IDEAS)
    assert study.is_rough(Settings(variant={"tokens": {"pebble": {}}}))
    assert study.is_rough(Settings(variant={"win": {"if": {"eggs": {"at_least": 30}}}}))
    assert study.is_rough(Settings(variant=largest_kitchen()))
