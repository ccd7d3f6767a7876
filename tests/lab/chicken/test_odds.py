from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from cluck.games.chicken.counting import Yard, play, worth_a_slap
from cluck.games.chicken.rulebook import BONUS_CARDS, CARDS, HOUSE_RULES, rulebook
from cluck.lab.chicken.odds import odds


def turn_every_card(cards, house_rules):
    """The slow and obvious way: follow each card that could come next."""
    ends, open_rounds = Counter(), {(Yard(), tuple(sorted(cards))): Fraction(1)}
    for number in range(1, len(cards) + 1):
        open_rounds, before = Counter(), open_rounds
        for (yard, left), chance in before.items():
            for card in set(left):
                after, at = play(yard, card, house_rules)[0], left.index(card)
                share = chance * left.count(card) / len(left)
                if worth_a_slap(after.count, house_rules):
                    ends[number] += share
                elif card == "rooster":
                    ends["rooster"] += share
                else:
                    open_rounds[after, left[:at] + left[at + 1 :]] += share
    rooster = ends.pop("rooster", 0)
    return dict(ends), rooster, sum(open_rounds.values())


def test_the_base_deck_always_reaches_five_on_the_thirteenth_card_or_so():
    found = odds(rulebook().deck)
    assert sum(found.first_five.values()) == 1
    assert found.first_five[5] == Fraction(39, 4216)
    assert found.mean_card == pytest.approx(13.215275, abs=1e-6)


@pytest.mark.parametrize("seed", range(12))
def test_small_decks_agree_with_turning_every_card(seed):
    rng = Random(seed)
    cards = ["egg"] * 5 + ["hen", "fox"] + rng.sample(CARDS * 2, 5)
    house_rules = rng.sample(HOUSE_RULES[:4], rng.randint(0, 4))
    assert odds(cards, house_rules) == turn_every_card(cards, house_rules)


@pytest.mark.parametrize("house_rules", [(), HOUSE_RULES])
def test_one_of_every_card_agrees_with_turning_every_card(house_rules):
    cards = [*CARDS, "egg", "egg", "egg", "hen"]
    assert odds(cards, house_rules) == turn_every_card(cards, house_rules)


def test_a_deck_with_too_few_eggs_never_gets_there():
    found = odds(["egg", "hen", "duck"])
    assert (found.first_five, found.never, found.mean_card) == ({}, 1, None)


def test_the_whole_box_agrees_with_shuffling_it():
    cards, rng, ends = list(rulebook(None, BONUS_CARDS).deck), Random(1), Counter()
    found = odds(cards)
    for _ in range(5000):
        rng.shuffle(cards)
        yard = Yard()
        for number, card in enumerate(cards, 1):
            yard = play(yard, card)[0]
            if card == "rooster" or yard.count >= 5:
                ends[card if card == "rooster" else number] += 1 / 5000
                break
    assert found.never == 0
    assert found.first_five[3] == Fraction(3 * 2 * 20, 50 * 49 * 48)  # Both ostrich eggs and an egg.
    for end, chance in [*found.first_five.items(), ("rooster", found.rooster)]:
        assert ends[end] == pytest.approx(chance, abs=0.015)


def test_progress_is_told_after_each_size_of_pile():
    told = []
    odds(["egg", "egg", "hen", "fox"], progress=told.append)
    assert told == [25, 50, 75, 100]
