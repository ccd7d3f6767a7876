from random import Random
from statistics import median

from msgspec.structs import replace

from cluck.games.chicken.bots import Easy, Hard, Medium
from cluck.games.chicken.counting import beats
from cluck.games.chicken.events import RoundBegan, Turned
from cluck.games.chicken.rulebook import BONUS_CARDS, rulebook
from tests.games.playing import Played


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
