from random import Random

from cluck.games.chicken.counting import beats
from cluck.games.chicken.settings import Settings
from tests.games.variants import generated


def test_no_pile_of_any_variant_counts_outside_the_bounds():
    lowest = 0
    for seed in range(60):
        book = Settings(variant=generated("chicken", seed)).rulebook
        rng = Random(seed)
        for _ in range(5):
            for beat in beats(rng.sample(book.deck, len(book.deck)), book):
                assert book.lowest_count <= beat.count <= book.highest_count
                assert beat.count - beat.target_raised <= book.highest_net_count
                lowest = min(lowest, beat.count)
    assert lowest < 0
