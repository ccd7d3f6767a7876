"""The kernel and the real rules are fed the same chance, from one seed, and must play the same games."""

from collections import Counter
from random import Random

import pytest

from cluck.games.kitchen.board import ROOMS
from cluck.games.kitchen.effects.definitions import DEFINITIONS
from cluck.games.kitchen.effects.eggs import MOST_EGGS
from cluck.games.kitchen.lab.kernel import play_games
from cluck.games.kitchen.lab.run import REFERENCE_BOTS, KitchenRun, outcome_within, play_kitchen
from cluck.games.kitchen.parts.conditions import WORDS
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.spec import RULES
from cluck.lab.run import seatings
from cluck.lab.simulation import simulate
from tests.games.kitchen.lab.ideas import IDEAS
from tests.games.variants import example, generated
from tests.lab.simulating import totals_of


def random_run(rng):
    players, weights = rng.randint(2, 6), [rng.random() for _ in ROOMS[1:]]
    first = rng.choice([0, None, players - 1])
    if rng.random() < 0.75:
        settings = Settings(first=first, variant=generated("kitchen", rng.randrange(10**6)))
    else:
        board = ("front_hall", *rng.choices(ROOMS[1:], weights, k=rng.randint(7, 59)))
        settings = Settings(board, rng.randint(3, 10), rng.random() < 0.5, first)
    names = tuple(rng.choices(list(REFERENCE_BOTS), k=players))
    bots = tuple(REFERENCE_BOTS[name] for name in names)
    # A short limit stops games half way, so that positions in mid-game are compared too.
    limit = rng.choice([rng.randint(1, 40), 150])
    return KitchenRun(settings, bots, names, rng.randint(-(2**63), 2**63), rng.random() < 0.5, limit)


def mixed_table(variant, turn_limit):
    bots = tuple(REFERENCE_BOTS.values())
    return KitchenRun(Settings(variant=variant), bots, tuple(REFERENCE_BOTS), 1, True, turn_limit)


def inputs(match):
    """Outcomes of chance, and decisions with more than one option: what the benchmark counts."""
    before, counted = RULES.start(match.settings, len(match.seats)), 0
    for entry, step in match.history():
        counted += entry.by == "chance" or len(RULES.legal(before, entry.by)) > 1
        before = step.state
    return counted


def cards_in(deck, names):
    return tuple(names[card] for card in deck.cards[: deck.size])


def play_on_both(run, number):
    """Check that the kernel ends one game where the rules do, and give the rules' match."""
    orders = seatings(len(run.entrants), run.rotate)
    bots = [run.entrants[at] for at in orders[number % len(orders)]]
    match = play_kitchen(run.settings, bots, run.seed, number, turn_limit=run.turn_limit)
    totals, game = play_games(run, range(number, number + 1))

    state, outcome, where = match.state, outcome_within(match, run.turn_limit), (run, number)
    winners = tuple(seat for seat, won in enumerate(totals.seat_wins) if won)
    assert winners == (outcome.winners if outcome else ()), where
    assert totals.lengths == ({state.turns: 1} if outcome else {}), where
    told = [event.type for event in match.events if event.type not in ("dealt", "reshuffled")]
    if not outcome and told[-1] != "turn_began":
        return match  # The rules have gone on into the next turn by themselves.

    book = run.settings.rulebook
    for seat, player in enumerate(state.players):
        for field in ("space", "eggs", "shown", "given_away", "misses_turn", "plays_again"):
            assert getattr(game.players[seat], field) == getattr(player, field), (field, where)
        assert game.players[seat].known_to == sum(1 << knower for knower in {seat, *player.seen_by}), where
    for token, piles in enumerate(state.tokens):
        assert tuple(game.piles[token].each[: len(piles)]) == piles, where
    assert cards_in(game.surprises, list(book.surprises)) == state.surprises, where
    if state.drawing is None:  # The rules do not deal a card that is owed as the game ends.
        hands = [book.deck[player.card] for player in game.players[: len(bots)]]
        assert hands == [player.card for player in state.players], where
        assert cards_in(game.deck, book.deck) == state.deck, where
        assert cards_in(game.discards, book.deck) == state.discards, where
        assert game.inputs == inputs(match), where
    return match


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.wide) for seed in range(1, 16))])
def test_generated_variants_and_boards_give_the_same_games(seed):
    rng, met = Random(seed), Counter()
    for _ in range(150):
        run = random_run(rng)
        match = play_on_both(run, rng.randrange(10**9))
        met.update({event.type for event in match.events})
        met.update(unfinished=not outcome_within(match, run.turn_limit))
    kinds = ("reshuffled", "declined", "accused", "surprised", "rolled", "saw", "turn_missed", "won")
    assert min(met[kind] for kind in (*kinds, "unfinished")) >= 3


@pytest.mark.parametrize("name", IDEAS)
def test_each_idea_gives_the_same_games(name):
    for number in range(3):
        play_on_both(mixed_table(IDEAS[name], 80), number)


def house_where(*rules):
    surprises = {"egg": {"rules": [{"effects": [{"do": "eggs"}]}]}, "nothing": {"copies": 2}}
    tokens = {"coin": {"start": 1}}
    return {"rules": list(rules), "start_eggs": 1, "dice": [2, 3], "surprises": surprises, "tokens": tokens}


@pytest.mark.parametrize("verb", DEFINITIONS)
def test_the_kernel_does_and_values_each_effect_as_its_definition_does(verb):
    """The move beside it tips the bots' choice only if both put the same worth on it."""
    definition = DEFINITIONS[verb]
    effect = {"do": verb}
    if definition.takes_token:
        effect["token"] = "coin"
    elif definition.takes_place:
        effect["to"] = "kitchen"
    # Something for `reset` and `shuffle` to undo.
    stir = {"when": "start", "effects": [{"do": "add", "token": "coin"}, {"do": "surprise"}]}
    used = 0
    for number, nudge in enumerate([0, -3, -1, 1, 3] * 2):
        if number == 5 and definition.affects == "either":
            effect |= {"who": "them"}
        effects = [{"do": "move", "n": nudge}, effect]
        rule = {"when": "roll", "may": number % 5 < 4, "pick": "anyone", "effects": effects}
        rule["if"] = {"roll": {"at_most": 4}}  # With no way out, `roll` and `act` would be refused.
        match = play_on_both(mixed_table(house_where(stir, rule), 9), number)
        used += sum(event.type == "used" and event.rule == "rules.2" for event in match.events)
    assert used >= 5


NUMBER_TESTS = ("odd", "most", "fewest", "joint_most", "joint_fewest", "more", "different", {"at_most": 1})


@pytest.mark.parametrize(
    "test",
    [*WORDS, "bathroom", ["shown", "chicken"], *({"eggs": test} for test in NUMBER_TESTS)],
    ids=str,
)
def test_the_kernel_asks_each_test_as_its_class_does(test):
    rule = {"when": "end", "effects": [{"do": "add", "token": "coin", "who": test}]}
    matches = [play_on_both(mixed_table(house_where(rule), 20), number) for number in range(3)]
    assert any(match.state.tokens != ((1, 1, 1),) for match in matches)


def test_eggs_that_double_without_end_stop_at_the_same_number():
    doubling = {"when": "end", "effects": [{"do": "eggs", "n": 5, "per": "eggs"}]}
    never = {"if": ["enough_eggs", {"coin": {"at_least": 2}}]}
    match = play_on_both(mixed_table(house_where(doubling) | {"win": never}, 100), 0)
    assert max(player.eggs for player in match.state.players) == MOST_EGGS


@pytest.mark.parametrize(
    ("name", "turns", "shares"),
    [
        ("pantry-raid", 10.12, (0.540, 0.460)),
        ("pantry-raid", 12.79, (0.302, 0.263, 0.234, 0.201)),
        ("slippery-stairs", 15.07, (0.541, 0.459)),
        ("slippery-stairs", 23.98, (0.283, 0.258, 0.239, 0.219)),
    ],
)
def test_the_examples_give_the_figures_of_another_implementation(name, turns, shares):
    bots = ["random"] * len(shares)
    results = simulate(KitchenRun, bots, games=100_000, seed=1, settings={"variant": example(name)})
    assert results.kernel
    assert results.mean_turns == pytest.approx(turns, abs=0.12)
    assert results.win_share == pytest.approx(shares, abs=0.008)


def test_a_win_as_the_turn_after_the_last_begins_is_too_late():
    perch = {"start": {"effects": [{"do": "eggs", "n": 5}]}}
    settings = {"variant": {"board": ["front_hall", *["perch"] * 7], "rooms": {"perch": perch}}}
    for games in (10, 500):
        results = simulate(KitchenRun, ["bold"] * 2, games=games, seed=1, settings=settings, turn_limit=2)
        assert (results.kernel, results.unfinished) == (games == 500, games)


def test_one_game_leaves_nothing_behind_for_the_next():
    rng = Random(2)
    for _ in range(10):
        run = random_run(rng)
        plain, (compiled, _) = totals_of(run, range(3, 13)), play_games(run, range(3, 13))
        assert (compiled.wins, compiled.seat_wins) == (plain.wins, plain.seat_wins)
        assert compiled.lengths == plain.lengths
