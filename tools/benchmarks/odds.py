"""What house rules, and the hardest variants, cost the odds, beside the deck with every bonus card."""

from math import inf
from random import Random
from time import process_time

from cluck.engine.variant import Variant
from cluck.games.chicken.lab.odds import odds
from cluck.games.chicken.rulebook import BONUS_CARDS, CARDS, HOUSE_RULES, Rulebook, rulebook
from tools.benchmarks.command_line import main


def tangled() -> Rulebook:
    """As many cards, kinds, counters, cases and moves as are allowed, in rounds that run long."""
    rng = Random(1)
    counters = [f"c{number}" for number in range(7)]

    def moves() -> list[object]:
        adding = {"to": rng.choice(counters), "n": 5}
        shifting = [{"from": rng.choice(counters), "to": counter} for counter in counters[:3]]
        return [adding, *shifting]

    def conditional_cases() -> list[object]:
        return [{"if": counter, "moves": moves()} for counter in rng.sample(counters, 3)]

    cards: dict[str, object] = {card: {"copies": 0} for card in CARDS}
    cards[CARDS[0]] = {"copies": 6}
    new_cards = {f"k{number}": conditional_cases() for number in range(19)}
    for card, cases in new_cards.items():
        otherwise = {"moves": moves()}
        cards[card] = {"copies": 6, "cases": [*cases, otherwise]}
    return rulebook(Variant({"counters": {counter: {} for counter in counters}, "cards": cards}))


def measure(runs: int = 3) -> dict[str, object]:
    """CPU time, by turns, and the quickest of `runs` for each."""

    def seconds(book: Rulebook, exact: bool) -> float:
        began = process_time()
        assert odds(book).exact == exact
        return process_time() - began

    every_card = rulebook(None, BONUS_CARDS)
    every_rule = rulebook(None, BONUS_CARDS, HOUSE_RULES)
    plain = with_rules = largest = inf
    for _ in range(runs):
        plain = min(plain, seconds(every_card, exact=True))
        with_rules = min(with_rules, seconds(every_rule, exact=True))
        largest = min(largest, seconds(tangled(), exact=False))
    # The printed deck that has the most states must stay within the budget.
    heaviest_rules = tuple(rule for rule in HOUSE_RULES if rule != "lazy_farmer")
    heaviest = rulebook(None, BONUS_CARDS, heaviest_rules)
    return {
        "house_rules_vs_none": with_rules / plain,
        "heaviest_rules_vs_none": seconds(heaviest, exact=True) / plain,
        "largest_variant_vs_none": largest / plain,
        "every_bonus_card_seconds": plain,
    }


if __name__ == "__main__":
    main(measure)
