import json
import tomllib
from pathlib import Path

import numpy as np
import pytest

import cluck
from cluck.variants import example_variants

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("kichen", {}, 'Did you mean "kitchen"'),
        ("kitchen", {"players": 7}, "2 to 6 players, not 7"),
        ("kitchen", {"eggs": 3}, "eggs: there is no such key"),
        ("kitchen", {"board": ["kitchen"] * 9}, "one Front Hall"),
        ("chicken", {"bonus": ["cat"]}, '"cat" is not a bonus card'),
        ("chicken", {"bonus": "dog"}, "Give a list with any of farmer, dog, "),
        (
            "chicken",
            {"pace_ms": np.int64(1)},
            "pace_ms: 1 will not do. Give a whole number from 600 to 10000",
        ),
        ("chicken", {"house_rules": ["clam"]}, r'Did you mean "calm"\?$'),
        ("chicken", {"players": 2.0}, "players: 2.0 will not do"),
        ("chicken", {"players": 10**12}, "2 to 8 players"),
        ("chicken", {"variant": "pantry-raid"}, 'a variant of "kitchen"'),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why(name, options, message):
    with pytest.raises(cluck.BadInput, match=message):
        cluck.Game(name, **options)


@pytest.mark.parametrize(
    ("seat", "code"), [(1, "illegal"), (2, "no_such_seat"), (-1, "no_such_seat"), ("table", "no_such_seat")]
)
def test_a_refused_action_changes_nothing(seat, code):
    game = cluck.Game("kitchen", seed=1)
    before = game.view(0), game.events(0)
    with pytest.raises(cluck.Refusal) as refusal:
        game.play(seat, "roll")
    assert (refusal.value.code, game.view(0), game.events(0)) == (code, *before)


def test_simulate_names_a_setting_of_the_wrong_kind():
    with pytest.raises(cluck.BadInput, match=r"board: house\.txt will not do\. Give a list"):
        cluck.simulate("kitchen", ["wary", "bold"], board=Path("house.txt"))


@pytest.mark.parametrize("one", [np.int64(1), True])
def test_any_kind_of_integer_serves_as_a_seat_or_a_seed(one, tmp_path):
    plain, other = (cluck.Game("kitchen", seed=seed, first=1) for seed in (1, one))
    plain.play(1, "roll")
    other.play(one, "roll")
    other.save(tmp_path / "game.json")
    assert cluck.Game.load(tmp_path / "game.json").events(one) == plain.events(1)
    runs = [cluck.simulate("kitchen", ["wary", "bold"], games=3, seed=seed) for seed in (1, one)]
    assert runs[0] == runs[1]


def test_numpys_values_serve_as_settings_and_counts():
    plain = {"eggs_to_win": 3, "bathroom_redraw": True, "variant": {"dice": [4, 4]}}
    other = {"eggs_to_win": np.int8(3), "bathroom_redraw": np.True_, "variant": {"dice": np.array([4, 4])}}
    assert cluck.Game("kitchen", np.int64(3), **other).view() == cluck.Game("kitchen", 3, **plain).view()
    bots, five = ["wary", "bold"], np.int32(5)
    found = cluck.simulate("kitchen", bots, games=five, seed=1, jobs=np.int64(1), **other)
    assert json.dumps(found.rows()) == json.dumps(
        cluck.simulate("kitchen", bots, games=5, seed=1, **plain).rows()
    )


@pytest.mark.parametrize(
    ("name", "variant", "bot"), [("kitchen", "pantry-raid", "wary"), ("chicken", "first-sums", "hard")]
)
def test_a_variant_is_the_same_as_a_path_a_name_or_an_object_and_a_record_holds_it(
    name, variant, bot, tmp_path
):
    path = example_variants()[variant]
    ways = [path, str(path), variant, tomllib.loads(path.read_text(encoding="utf-8"))]
    assert len({cluck.simulate(name, [bot, bot], games=2, seed=1, variant=way) for way in ways}) == 1
    for way in ways:
        cluck.Game(name, variant=way).save(tmp_path / "game.json")
        assert cluck.Game.load(tmp_path / "game.json").view().variant == ways[-1]


def test_views_and_events_turn_into_what_the_wire_has():
    game = cluck.Game("kitchen", seed=7)
    game.play(0, "roll")
    view, moved = game.view(0).to_dict(), game.events()[0].to_dict()
    assert (view["game"], view["players"][0]["card"], moved["type"], moved["dice"]) == (
        "kitchen",
        "8D",
        "moved",
        [4],
    )
    assert json.loads(json.dumps(view)) == view


def test_a_seat_sees_only_its_own_secrets():
    game = cluck.Game("kitchen", 3, seed=1)
    assert [(event.type, event.seat) for event in game.events(1)] == [("dealt", 1)]
    assert game.events() == []


def test_a_round_of_chicken_chicken_saved_half_way_goes_on(tmp_path):
    game = cluck.Game("chicken", 3, seed=1)
    for seat, action in [(0, "start"), (0, "turn"), (2, "slap")]:
        game.play(seat, action)
    game.save(tmp_path / "half.json")
    game = cluck.Game.load(tmp_path / "half.json")
    assert (game.name, game.waiting) == ("chicken", (0, 1))
    game.timeout()
    assert game.view().scores == (0, 0, 1)


def test_saving_where_nothing_can_be_written_says_so_and_leaves_nothing(tmp_path):
    with pytest.raises(cluck.BadInput, match="Cannot write"):
        cluck.Game("kitchen").save(tmp_path / "missing" / "game.json")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("name", "weak"), [("kitchen", "random"), ("chicken", "easy")])
def test_each_example_bot_is_short_and_beats_the_weakest_bot(name, weak):
    example = EXAMPLES / f"{name}_bot.py"
    assert len(example.read_text().splitlines()) < 45
    assert cluck.simulate(name, [example, weak], games=40, seed=1, rotate=True).win_share[0] > 0.5


def test_a_game_is_saved_only_if_it_can_be_opened_again(tmp_path, monkeypatch):
    game, path = cluck.Game("kitchen", seed=1), tmp_path / "game.json"
    game.save(path)
    monkeypatch.setattr("cluck.api.game.MOST_BYTES", path.stat().st_size)
    game.save(path)
    game.play(0, "roll")
    with pytest.raises(cluck.BadInput, match="too long to save"):
        game.save(path)
    assert cluck.Game.load(path).events() == []
