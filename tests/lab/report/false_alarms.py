"""How often a comparison names a difference, at any of the workshop's looks.

`python -m tests.lab.report.false_alarms GAME` gives the figures of docs/reports.md. A full report takes
seconds, so each variant's rounds are played once, each on a seed of its own, and each comparison deals
them out to its two sides. No round is on both.
"""

import sys
from itertools import accumulate
from random import Random

from cluck.games.chicken.settings import Settings as Deck
from cluck.games.kitchen.settings import Settings
from cluck.host.routes.lab import FINDINGS
from cluck.lab.report.comparison import Comparison
from cluck.lab.report.findings import LAST_LEVEL

ROOMS = {"h": "hallway", "k": "kitchen", "b": "bathroom", "l": "living_room", "r": "roll_again"}
NEAR_THE_DEFAULT = Settings(("front_hall", *map(ROOMS.get, "hkblrhlkbbhlrkhlbhkrlbk")), 3, True)
"""Under these house rules, its seats and leaders fare within five points of the default board's."""


class Pool:
    def __init__(self, game, settings, rounds, keep=lambda batch: batch, seed=0):
        self.kind, self.settings = FINDINGS[game], settings
        side = self.kind("", settings)

        def play(batches, number):
            return side.play(settings, seed + number, *filter(None, map(keep, batches)))

        self.first_looks = [play(side.first_look(), number) for number in range(rounds)]
        self.rounds = [play(side.round(1, False), number) for number in range(rounds)]

    def deal(self, rng, hands):
        """For each hand, its findings at every look."""
        firsts, rounds = rng.sample(self.first_looks, hands), rng.sample(self.rounds, hands * LAST_LEVEL)
        levels = ([first, *rounds[at::hands]] for at, first in enumerate(firsts))
        return [[self.kind("", self.settings, totals=it) for it in accumulate(own)] for own in levels]


def named(first, second):
    return set().union(*(Comparison(sides, "en").differences for sides in zip(first, second, strict=True)))


def against_itself(pool, comparisons):
    rng = Random(1)
    return sum(bool(named(*pool.deal(rng, 2))) for _ in range(comparisons))


def against(pool, other, comparisons):
    """What each comparison named."""
    rng = Random(1)
    return [named(*pool.deal(rng, 1), *other.deal(rng, 1)) for _ in range(comparisons)]


if __name__ == "__main__":
    game, rounds = sys.argv[1], 24
    own, other = {
        "kitchen": (Settings(), Settings(eggs_to_win=6)),
        "chicken": (Deck(), Deck(bonus=("farmer",))),
    }[game]
    pool = Pool(game, own, rounds)
    print("Against itself:", against_itself(pool, 1000), "of 1000 name a difference.", flush=True)
    found = against(pool, Pool(game, other, 6, seed=rounds), 200)
    print("Against a small change:", sum(map(bool, found)), "of 200.")
    for key in sorted(set().union(*found)):
        print(" ", *key, sum(key in it for it in found))
