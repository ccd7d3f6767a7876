"""What house rules, and the hardest variants, cost the odds, beside the deck with every bonus card."""

from random import Random
from time import process_time

from cluck.engine.variant import Variant
from cluck.games.chicken.lab.odds import odds
from cluck.games.chicken.rulebook import BONUS_CARDS, CARDS, HOUSE_RULES, Rulebook, rulebook
from tools.benchmarks.figures import main


def tangled() -> Rulebook:
    """As many cards, kinds, counters, cases and moves as are allowed, in rounds that run long."""
    rng, ids = Random(1), [f"c{n}" for n in range(7)]

    def moves() -> list[object]:
        return [{"to": rng.choice(ids), "n": 5}, *({"from": rng.choice(ids), "to": id} for id in ids[:3])]

    cases = {f"k{n}": [{"if": id, "moves": moves()} for id in rng.sample(ids, 3)] for n in range(19)}
    cards = {id: {"copies": 6, "cases": [*each, {"moves": moves()}]} for id, each in cases.items()}
    printed = {id: {"copies": 0} for id in CARDS} | {CARDS[0]: {"copies": 6}}
    return rulebook(Variant({"counters": {id: {} for id in ids}, "cards": printed | cards}))


def measure(runs: int = 3) -> dict[str, object]:
    """CPU time, by turns, and the quickest of `runs` for each."""

    def seconds(book: Rulebook, exact: bool) -> float:
        began = process_time()
        assert odds(book).exact == exact
        return process_time() - began

    box, ruled = rulebook(None, BONUS_CARDS), rulebook(None, BONUS_CARDS, HOUSE_RULES)
    times = [(seconds(box, True), seconds(ruled, True), seconds(tangled(), False)) for _ in range(runs)]
    plain, with_rules, largest = map(min, zip(*times, strict=True))
    # The printed deck that has the most states must stay within the budget.
    heaviest = rulebook(None, BONUS_CARDS, tuple(rule for rule in HOUSE_RULES if rule != "lazy_farmer"))
    return {
        "house_rules_vs_none": with_rules / plain,
        "heaviest_rules_vs_none": seconds(heaviest, True) / plain,
        "largest_variant_vs_none": largest / plain,
        "every_bonus_card_seconds": plain,
    }


if __name__ == "__main__":
    main(measure)
