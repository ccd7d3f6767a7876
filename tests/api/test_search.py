"""Copies, stopping at chance, and the example that searches. test_from_view.py has the rest."""

import copy
import pickle
import tracemalloc
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import pytest

import cluck
from cluck import Game
from cluck.bots.loading import load_bot
from cluck.games.kitchen.lab import play_outs
from tests.games.variants import generated
from tests.platforms import needs_kernel

MONTE_CARLO = Path(__file__).parents[2] / "examples" / "monte_carlo_bot.py"
NAMES = ["kitchen", "chicken"]


def played(game, moves, seed=0):
    rng = Random(seed)
    for _ in range(moves):
        while game.chances:
            game.draw()
        if not game.outcome:
            seat = rng.choice(game.waiting)
            game.play(seat, rng.choice(game.legal(seat)))
    return game


def known(game):
    return [(game.view(seat), game.events(seat)) for seat in range(game.players)]


@pytest.mark.parametrize("name", NAMES)
def test_a_copy_and_its_original_do_not_touch_each_other_or_each_others_dice(name):
    game, alone = (played(Game(name, 3, seed=1), 9) for _ in range(2))
    twin, before = game.copy(), known(game)
    played(game.copy(), 20)
    assert known(played(game, 20)) == known(played(alone, 20))
    assert known(twin) == before


def test_a_copy_has_its_own_dice_which_a_seed_repeats():
    game = Game("kitchen", seed=1)
    futures = [played(game.copy(seed), 40).events() for seed in (5, np.int64(5), 6, None, None)]
    assert futures[0] == futures[1]
    assert len(set(map(tuple, futures))) == 4


def endless():
    return Game(
        "kitchen",
        seed=1,
        variant={
            "rooms": {"front_hall": {"pass_eggs": 0}},
            "red_cards": 0,
            "accusation": {"wrong": [{"do": "steal"}]},
            "start_eggs": 1,
        },
    )


def test_a_copy_of_a_long_game_takes_no_more_memory_than_one_of_a_short_game():
    def cost(game):
        tracemalloc.start()
        try:
            game.copy(1)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    long = played(endless(), 3000)
    assert len(long.events()) > 3000
    assert cost(long) < cost(played(endless(), 3)) + 500


def test_a_long_line_of_copies_saves_and_pickles_as_one_whole_game(tmp_path):
    game = endless()
    for seed in range(1500):
        game = played(game.copy(seed), 1, seed)
    game.save(tmp_path / "game.json")
    for same in (Game.load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert known(same) == known(game)


@pytest.mark.parametrize("name", NAMES)
def test_stopping_at_chance_and_drawing_gives_the_game_that_the_seed_gives(name):
    for seed in range(10):
        settings = {"seed": seed, "variant": generated(name, seed)}
        stopping = played(Game(name, 3, stop_at_chance=True, **settings), 40)
        stopping.stop_at_chance = False
        assert known(stopping) == known(played(Game(name, 3, **settings), 40))


def test_chance_lists_each_outcome_once_and_takes_no_other(tmp_path):
    game = Game("chicken", stop_at_chance=True)
    with pytest.raises(cluck.Refusal, match="has not stopped"):
        game.draw("egg")
    game.play(0, "start")
    game.play(0, "turn")
    assert (game.waiting, game.chances) == ((), {"egg": 15 / 35, "hen": 10 / 35, "fox": 10 / 35})
    for refused in (partial(game.draw, "dog"), partial(game.play, 1, "slap"), game.timeout):
        with pytest.raises(cluck.Refusal):
            refused()
    twin = game.copy()
    game.draw(np.str_("hen"))
    game.save(tmp_path / "game.json")
    assert (Game.load(tmp_path / "game.json").view().top, game.chances) == ("hen", {})
    assert (twin.stop_at_chance, len(twin.chances)) == (True, 3)


@needs_kernel
def test_the_monte_carlo_example_is_short_public_and_beats_random_play():
    lines = MONTE_CARLO.read_text().splitlines()
    assert len(lines) < 80
    assert not [line for line in lines if "cluck." in line or "._" in line.replace(".__", "")]
    bot = partial(load_bot(MONTE_CARLO), games=100)
    assert cluck.simulate("kitchen", [bot, "random"], games=30, seed=1, rotate=True).win_share[0] > 0.6
    assert cluck.simulate("kitchen", [bot] * 3, games=1, seed=1, variant="slippery-stairs").unfinished == 0


def test_pythons_own_copy_leaves_the_game_as_it_was():
    game = Game("kitchen", seed=7)
    before = game.view(0), game.events(0)
    copy.copy(game).play(0, "roll")
    assert (game.view(0), game.events(0)) == before


def test_a_refusal_says_what_the_game_is_waiting_for():
    def told(seat, action):
        with pytest.raises(cluck.Refusal) as refused:
            game.play(seat, action)
        return str(refused.value).partition(": ")[2]

    game = Game("kitchen", seed=7, stop_at_chance=True)
    assert "draw()" in told(0, "roll")
    game.stop_at_chance = False
    assert (told(0, "Roll"), told(1, "roll")) == ("it can play roll", "the game is waiting for seat 0")
    while not game.outcome:
        game.play(game.waiting[0], game.legal(game.waiting[0])[0])
    assert told(0, "roll") == "the game is over"


def test_the_kernel_is_made_ready_before_the_clock_of_a_bot_that_plays_out(monkeypatch, tmp_path):
    prepared = []
    monkeypatch.setattr(
        play_outs, "PLAY_OUTS", replace(play_outs.PLAY_OUTS, prepare=lambda: prepared.append(1))
    )
    bot = "class First(cluck.Bot):\n    def choose(self, view):\n        return view.legal[0]\n"
    for imports, expected in (("import cluck\n", []), ("import cluck\nfrom cluck import play_out\n", [1])):
        (tmp_path / "first.py").write_text(imports + bot)
        cluck.simulate("kitchen", [tmp_path / "first.py", "wary"], games=1, seed=1)
        assert prepared == expected
