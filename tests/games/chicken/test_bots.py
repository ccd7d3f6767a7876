from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from cluck.games.chicken.bots import Easy, Hard, Medium
from cluck.games.chicken.counting import beats
from cluck.games.chicken.events import RoundBegan, Turned
from cluck.games.chicken.rulebook import BONUS_CARDS, rulebook
from tests.games.playing import Played
from tests.games.variants import example, generated


def lost_count(kind, bonus=(), tempo=1500):
    """In how many of 400 piles of twelve cards the bot ends with the wrong count."""
    rng, wrong = Random(1), 0
    for _ in range(400):
        bot, cards = (
            kind(rng),
            rng.sample([card for card in rulebook(None, tuple(bonus)).deck if card != "rooster"], 12),
        )
        for number, card in enumerate(cards, 1):
            bot.observe(Turned(card, number))
        wrong += bot.choose(asked(phase="saying", tempo_ms=tempo)) != f"say:{beats(cards)[-1].count}"
    return wrong


def asked(**fields):
    return replace(Played("chicken", 2).view(0), **fields)


def test_bots_lose_count_more_when_weaker_and_as_cards_get_faster_and_stranger():
    assert 0 < lost_count(Hard) < lost_count(Medium) < lost_count(Easy)
    assert lost_count(Medium, tempo=3000) < lost_count(Medium) < lost_count(Medium, tempo=600)
    assert lost_count(Medium) < lost_count(Medium, bonus=BONUS_CARDS)


def test_bots_take_human_time_to_react():
    times = [
        [kind(Random(n)).delay(asked(phase="turning"), "slap") for n in range(99)] for kind in (Hard, Easy)
    ]
    assert 200 < min(times[0]) < median(times[0]) < median(times[1]) < 2000


def test_a_bot_challenges_by_its_own_count_and_so_is_sometimes_wrong():
    answers = []
    for seed in range(40):
        bot = Easy(Random(seed))
        for event in [RoundBegan(1, 0), *(Turned("egg", number) for number in range(1, 6))]:
            bot.observe(event)
        answers.append(bot.choose(asked(phase="challenging", top="egg")))
    assert 0 < answers.count("challenge") < answers.count("pass")


class Flawless(Hard):
    slip = 0


class Careless(Easy):
    slip = 1


def answers_to_a_pile(bot, variant, rng):
    """After each card, the position and what the bot does about it."""
    match = Played("chicken", 2, variant=variant)
    match.call("start")
    while not match.state.exhausted:
        match.call("turn")
        for event in match.draw(rng.choice(match.state.deck)):
            bot.observe(event)
        yield match.state, bot.choose(match.view(1))
        if match.state.phase == "choosing" and not match.state.exhausted:
            match.call("timeout")


def test_a_bot_that_never_slips_slaps_and_quacks_just_when_any_variant_says():
    variants = [example("badger-night"), example("first-sums"), *(generated("chicken", n) for n in range(40))]
    seen = set()
    for seed, variant in enumerate(variants):
        for state, answer in answers_to_a_pile(Flawless(Random(seed)), variant, Random(seed)):
            book = state.settings.rulebook
            beat = beats(state.pile, book)[-1]
            count, exact, target = beat.count, book.exactly, book.target + beat.target_raised
            due = state.ritual == "say_count" or count == target or (count > target and not exact)
            due = due and 1 not in state.sitting_out
            idle = "wait" if state.settings.calm else "quack" if state.ritual == "quack" else None
            assert answer == ("slap" if due else idle)
            seen.add((answer, state.ritual, exact and count > target))
    assert {("slap", "say_count", False), ("quack", "quack", False), (None, "none", True)} <= seen


def said(bot, pile, variant):
    for number, card in enumerate(pile, 1):
        bot.observe(Turned(card, number))
    return bot.choose(asked(phase="saying", variant=variant))


@pytest.mark.parametrize(("picture", "mistake"), [("🌟", "say:0"), ("cards/egg", "say:1")])
def test_a_new_card_is_overlooked_or_taken_for_one_that_looks_like_it(picture, mistake):
    variant = example("badger-night")
    variant["cards"]["golden"]["picture"] = picture
    answers = [said(Easy(Random(seed)), ["golden"], variant) for seed in range(100)]
    assert (set(answers), 15 < answers.count(mistake) < 45) == ({"say:3", mistake}, True)


def test_a_bot_that_has_lost_count_still_says_one_that_is_allowed():
    """A refused answer would leave a table with no clock waiting for ever."""
    cards = {"egg": {"copies": 5}, "shell": {"copies": 30, "picture": "cards/egg"}}
    assert said(Careless(Random(1)), ["shell"] * 30, {"cards": cards}) == "say:5"
