"""The kernel and the real rules are fed the same chance, from one seed, and must play the same games."""

from collections import Counter
from random import Random

from cluck.games.kitchen.board import ROOMS
from cluck.games.kitchen.cards import is_chicken
from cluck.games.kitchen.game import RULES
from cluck.games.kitchen.settings import Settings
from cluck.lab.kitchen.kernel import play_games
from cluck.lab.kitchen.runner import REFERENCE_BOTS, KitchenRun, play_kitchen
from cluck.lab.run import seatings


def random_run(rng):
    players, weights = rng.randint(2, 6), [rng.random() for _ in ROOMS[1:]]
    settings = Settings(
        board=("front_hall", *rng.choices(ROOMS[1:], weights, k=rng.randint(7, 59))),
        eggs_to_win=rng.randint(3, 10),
        bathroom_redraw=rng.random() < 0.5,
        first=rng.choice([0, None, players - 1]),
    )
    names = tuple(rng.choices(list(REFERENCE_BOTS), k=players))
    bots = tuple(REFERENCE_BOTS[name] for name in names)
    # A short limit stops games half way, so that positions in mid-game are compared too.
    limit = rng.choice([rng.randint(1, 40), 300])
    return KitchenRun(settings, bots, names, rng.randint(-(2**63), 2**63), rng.random() < 0.5, limit)


def colours(cards):
    return sum(is_chicken(card) << at for at, card in enumerate(cards)), len(cards)


def steps(match):
    """Outcomes of chance, and decisions with more than one option: what the benchmark counts."""
    before, counted = RULES.start(match.settings, len(match.seats)), 0
    for entry, step in match.history():
        counted += entry.by == "chance" or len(RULES.legal(before, entry.by)) > 1
        before = step.state
    return counted


def test_random_boards_and_house_rules_give_the_same_games():
    rng, met = Random(1), Counter()
    for _ in range(300):
        run, number = random_run(rng), rng.randrange(10**9)
        orders = seatings(len(run.bots), run.rotate)
        bots = [run.bots[at] for at in orders[number % len(orders)]]
        match = play_kitchen(run.settings, bots, run.seed, number, turn_limit=run.turn_limit)
        tally, game = play_games(run, range(number, number + 1))

        state, where = match.state, (run, number)
        players = [(p.space, p.eggs, is_chicken(p.card), p.shown) for p in state.players]
        copied = zip(
            *(game[part][: len(bots)] for part in ("space", "eggs", "chicken", "shown")), strict=True
        )
        assert list(copied) == players, where
        assert (game["deck"], game["in_deck"]) == colours(state.deck), where
        assert (game["discards"], game["discarded"]) == colours(state.discards), where
        assert game["steps"] == steps(match), where
        winners = tuple(seat for seat, won in enumerate(tally.seat_wins) if won)
        assert winners == (match.outcome.winners if match.outcome else ()), where
        assert tally.lengths == ({state.turns: 1} if match.outcome else {}), where
        met.update({type(event).__name__ for event in match.events})
    assert min(met[kind] for kind in ("Reshuffled", "Redrew", "Swapped", "Showed", "Accused", "Won")) >= 20


def test_one_game_leaves_nothing_behind_for_the_next():
    rng = Random(2)
    for _ in range(10):
        run = random_run(rng)
        plain, (compiled, _) = run.play(range(3, 13)), play_games(run, range(3, 13))
        assert (compiled.wins, compiled.seat_wins) == (plain.wins, plain.seat_wins)
        assert compiled.lengths == plain.lengths
