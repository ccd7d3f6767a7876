"""`play_out`: its games are those of the real rules, with the kernel or without it."""

from random import Random

import pytest

from cluck import BadInput, Game, Refusal, play_out
from cluck.games.kitchen.lab import play_outs
from tests.games.kitchen.lab.ideas import IDEAS
from tests.games.variants import generated
from tests.platforms import needs_kernel

SMALL_DECK = {"red_cards": 4, "black_cards": 4}


def positions(variant, seed, steps, players=3):
    """Every position of a random game, those that wait for chance included."""
    game, rng = (
        Game("kitchen", players, seed=seed, stop_at_chance=True, first=None, variant=variant),
        Random(seed),
    )
    for _ in range(steps):
        yield game
        if game.outcome:
            return
        if game.waiting:
            game.play(game.waiting[0], rng.choice(game.legal(game.waiting[0])))
        else:
            game.draw()


def check_both_ways(monkeypatch, variant, seed, steps):
    """The turn limit is short, so that a game's end still hangs on how it was taken up."""
    monkeypatch.setattr(play_outs, "TURN_LIMIT", 12)
    rng = Random(seed)
    for game in positions(variant | {"eggs_to_win": 3, "start_eggs": 2}, seed, steps):
        calls = [(game, {})]
        if game.waiting:
            seat = game.waiting[0]
            calls.append(
                (game.view(seat), {"events": game.events(seat), "action": rng.choice(game.legal(seat))})
            )
        for position, options in calls:
            found = []
            for kernel in (True, False):
                monkeypatch.setattr(play_outs, "has_kernel", lambda kernel=kernel: kernel)
                found.append(play_out(position, ["random", "bold", "wary"], games=3, seed=seed, **options))
            assert found[0] == found[1], (variant, game.view())


@needs_kernel
@pytest.mark.parametrize("name", ["surprises", "face-cards", "double-or-omelette"])
def test_the_kernel_takes_up_an_idea_at_any_point_of_a_turn(monkeypatch, name):
    check_both_ways(monkeypatch, dict(IDEAS[name]) | {"dice": [2, 3]}, 1, 40)


@needs_kernel
@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.wide) for n in range(4, 100))]
)
def test_the_kernel_takes_up_any_variant_at_any_point_of_a_turn(monkeypatch, seed):
    check_both_ways(monkeypatch, generated("kitchen", seed), seed, 40)


def about_to_accuse(variant, seed, after_turns=0):
    """Seat 0 may accuse seat 1, whose card is hidden. If that is right it wins, and if not it loses."""
    sudden_death = {"right": [{"do": "win"}], "wrong": [{"do": "win", "who": "them"}]}
    game = Game("kitchen", seed=seed, variant=variant | {"accusation": sudden_death})
    while "accuse:1" not in game.legal(0) or game.view().turns < after_turns:
        seat = game.waiting[0]
        game.play(seat, game.legal(seat)[-1])
    return game


def test_a_game_keeps_its_secrets_and_is_not_changed():
    game = about_to_accuse({}, 1)
    before = game.view(0), game.events(0)
    is_chicken = game.view(1).players[1].chicken
    assert play_out(game, action="accuse:1", games=20) == (is_chicken, not is_chicken)
    assert (game.view(0), game.events(0)) == before


@pytest.mark.parametrize("after_turns", [0, 12, 25])
def test_from_a_view_the_secrets_are_drawn_as_from_view_draws_them(after_turns):
    kitchens = {"board": ["front_hall", *["kitchen"] * 19], "eggs_to_win": 10}
    game = about_to_accuse(SMALL_DECK | kitchens, 2, after_turns)
    view, events = game.view(0), game.events(0)
    chickens = [Game.from_view(view, events, seed).view(1).players[1].chicken for seed in range(600)]
    shares = [play_out(view, events=events, action="accuse:1", games=200, seed=seed)[0] for seed in range(6)]
    assert 0 < sum(shares) / 6 == pytest.approx(sum(chickens) / 600, abs=0.08)


def test_a_seed_repeats_and_any_built_in_bot_can_play():
    game = Game("kitchen", seed=1, eggs_to_win=3)
    shares = play_out(game.view(), ["expert", "random"], games=20, seed=1)
    assert shares == play_out(game.view(), ["expert", "random"], games=20, seed=1)
    assert shares[0] > 0.5
    assert sum(shares) == pytest.approx(1)


def test_a_game_that_is_over_is_its_winners():
    *_, game = positions({"eggs_to_win": 3}, 1, 10_000, players=2)
    assert play_out(game, games=3)[game.outcome.winners[0]] == 1
    assert play_out(game.view(0), games=3)[game.outcome.winners[0]] == 1


@pytest.mark.parametrize(
    ("position", "options", "error", "words"),
    [
        (Game("chicken"), {}, BadInput, "cannot be played out"),
        ("kitchen", {}, BadInput, "is not a view"),
        (Game("kitchen"), {"bots": "wery"}, BadInput, "wary"),
        (Game("kitchen"), {"bots": ["wary"]}, BadInput, "each of the 2 seats"),
        (Game("kitchen"), {"games": 0}, BadInput, "1 or more"),
        (Game("kitchen"), {"action": "pass"}, Refusal, "it can be roll"),
        (Game("kitchen").view(0), {"events": None}, BadInput, "events: None will not do"),
        (Game("kitchen").view(1), {"action": "roll"}, Refusal, "no action is due"),
    ],
)
def test_bad_arguments_are_named(position, options, error, words):
    with pytest.raises(error, match=words):
        play_out(position, **options)
