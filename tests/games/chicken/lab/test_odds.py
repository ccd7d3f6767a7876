import tracemalloc
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from cluck.engine.input.plain_data import BadKey
from cluck.engine.variant import Variant
from cluck.games.chicken.counting import asks_for_count, carry_out, first_yard, net_count
from cluck.games.chicken.lab.odds import BUDGET, Odds, odds, quick_budget
from cluck.games.chicken.rulebook import BONUS_CARDS, CARDS, HOUSE_RULES, PRINTED, rulebook
from cluck.games.chicken.settings import Settings
from tests.games.chicken.test_ideas import idea
from tests.games.variants import example, generated, largest
from tools.benchmarks.odds import tangled


def turn_every_card(book):
    """The slow and obvious way: follow each card that could come next."""
    ends, open_rounds = Counter(), {(first_yard(book), book.deck): Fraction(1)}
    for number in range(1, len(book.deck) + 1):
        open_rounds, before = Counter(), open_rounds
        for (yard, left), chance in before.items():
            for card in set(left):
                after, deeds = carry_out(book, book.at_card[card], yard)
                at = left.index(card)
                share = chance * left.count(card) / len(left)
                if book.worth_a_slap(net_count(book, after)):
                    ends[number] += share
                elif asks_for_count(deeds):
                    ends["stopped"] += share
                else:
                    open_rounds[after, left[:at] + left[at + 1 :]] += share
    stopped = ends.pop("stopped", 0)
    return Odds(dict(ends), stopped, sum(open_rounds.values()))


def with_deck(cards, variant):
    own = variant.get("cards", {})
    copies = {id: own.get(id, {}) | {"copies": cards.count(id)} for id in (*CARDS, *own)}
    return Settings(variant=variant | {"cards": copies}).rulebook


def test_the_base_deck_always_reaches_five_on_the_thirteenth_card_or_so():
    found = odds(PRINTED)
    assert sum(found.first_five.values()) == 1
    assert found.first_five[5] == Fraction(39, 4216)
    assert found.mean_card == pytest.approx(13.215275, abs=1e-6)


@pytest.mark.parametrize(
    ("name", "chance", "mean", "never"),
    [
        ("badger-night", 0.010627530364, 14.094053477, 5.6003e-8),
        ("first-sums", 0.329670329670, 5.104895105, 0),
    ],
)
def test_the_examples_agree_with_a_second_implementation(name, chance, mean, never):
    found = odds(Settings(variant=example(name)).rulebook)
    assert (found.exact, min(found.first_five)) == (True, 3)
    assert (found.first_five[3], found.mean_card) == pytest.approx((chance, mean), abs=1e-9)
    assert found.never == pytest.approx(never, abs=1e-12)


@pytest.mark.parametrize("house_rules", [[], ["exactly_five"]])
def test_small_generated_decks_agree_with_turning_every_card(house_rules):
    books = []
    for seed in range(60):
        variant = generated("chicken", seed)
        variant["house_rules"] = [*variant.get("house_rules", []), *house_rules]
        kinds = ["egg", "hen", "fox", "ostrich_egg", *variant["cards"], *variant["cards"]]
        with suppress(BadKey):
            books.append(with_deck(["egg"] * 3 + Random(seed).choices(kinds, k=7), variant))
    assert len(books) > 30
    for book in books:
        assert odds(book) == turn_every_card(book)


@pytest.mark.parametrize("house_rules", [(), HOUSE_RULES])
def test_one_of_every_card_agrees_with_turning_every_card(house_rules):
    book = with_deck([*CARDS, "egg", "egg", "egg", "hen"], {"house_rules": house_rules})
    assert odds(book) == turn_every_card(book)


def test_a_target_that_is_always_jumped_over_is_never_reached():
    found = odds(with_deck(["ostrich_egg"] * 10, {"house_rules": ["exactly_five"]}))
    assert (found.first_five, found.never, found.mean_card) == ({}, 1, None)


def test_the_whole_box_agrees_with_shuffling_it():
    book = rulebook(None, BONUS_CARDS)
    counted, sampled = odds(book), odds(book, budget=50_000)
    assert (counted.exact, sampled.exact, counted.never) == (True, False, 0)
    assert counted.first_five[3] == Fraction(3 * 2 * 20, 50 * 49 * 48)  # Both ostrich eggs and an egg.
    assert sampled.stopped == pytest.approx(counted.stopped, abs=0.02)
    for number, chance in counted.first_five.items():
        assert sampled.first_five.get(number, 0) == pytest.approx(chance, abs=0.015)


def test_sampling_gives_the_same_answer_every_time():
    assert odds(PRINTED, budget=10) == odds(PRINTED, budget=10) != odds(PRINTED)


def test_the_largest_variants_stay_within_a_small_budget():
    assert odds(Settings(variant=largest()).rulebook).first_five == {1: Fraction(1, 20)}
    tracemalloc.start()
    found = odds(tangled(), budget=2000, progress=lambda percent: None)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (found.samples, peak < 2_000_000) == (250, True)


def test_a_deck_whose_states_are_slow_gets_fewer_of_them():
    slow = rulebook(Variant(idea("three-in-a-row")), BONUS_CARDS)
    assert (quick_budget(PRINTED), quick_budget(slow)) == (BUDGET, BUDGET // 6)


def test_a_rule_that_repeats_costs_no_more_than_its_deck_can_feed():
    def effort(elves):
        variant = idea("three-in-a-row")
        for card in variant["cards"].values():
            card["copies"] = elves
        return Settings(variant=variant).rulebook.effort

    assert (PRINTED.effort, effort(3), effort(10), effort(20)) == (1, 2, 6, 6)


def test_progress_only_rises_and_ends_at_a_hundred():
    told = []
    odds(PRINTED, progress=told.append)
    assert (told == sorted(told), told[-1], len(told) > 10) == (True, 100, True)
