"""How often a comparison names a difference, at any of the workshop's looks.

`python -m tests.lab.report.false_alarms GAME` gives the figures of docs/design/reports.md.

A full report takes seconds, so its batches are played once, in small pieces on seeds of their own, and each
comparison deals a report's worth of pieces to either side. No piece is on both.
"""

import sys
from collections import Counter
from dataclasses import replace
from itertools import accumulate
from random import Random

from cluck.games.chicken.settings import Settings as Deck
from cluck.games.kitchen.settings import Settings
from cluck.lab.report.batches import LAST_LEVEL
from cluck.lab.report.comparison import Comparison
from cluck.lab.report.findings import Findings

ROOMS = {"h": "hallway", "k": "kitchen", "b": "bathroom", "l": "living_room", "r": "roll_again"}
NEAR_THE_DEFAULT = Settings(("front_hall", *map(ROOMS.get, "hkblrhlkbbhlrkhlbhkrlbk")), 3, True)
"""Under these house rules, its seats and leaders fare within five points of the default board's."""


class Pool:
    """Enough pieces of each batch for so many rounds, and for as many first looks."""

    def __init__(self, game, settings, rounds, keep=lambda batch: batch, seed=0, cuts=5):
        self.side = Findings(game, "", settings)
        self.cuts = cuts
        playing = self.side.playing

        def pieces(batch):
            if batch.kind == "odds":  # It is counted, and so the same on every seed.
                return [playing.play(seed, batch)] * rounds * cuts
            piece = batch._replace(budget=batch.budget // cuts)
            return [playing.play(seed + number, piece) for number in range(rounds * cuts)]

        self.first_look = [pieces(batch) for batch in map(keep, playing.first_look()) if batch]
        self.round = [pieces(batch) for batch in map(keep, playing.round(1, False)) if batch]

    def deal(self, rng, hands):
        """For each hand, its findings at every look."""
        added = [[Counter() for _ in range(LAST_LEVEL + 1)] for _ in range(hands)]
        for batches, levels in ((self.first_look, slice(1)), (self.round, slice(1, None))):
            places = [totals for hand in added for totals in hand[levels]] * self.cuts
            for pieces in batches:
                for totals, piece in zip(places, rng.sample(pieces, len(places)), strict=True):
                    totals.update(piece)
        return [[replace(self.side, totals=totals) for totals in accumulate(hand)] for hand in added]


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
    game, rounds = sys.argv[1], 9
    own, other = {
        "kitchen": (Settings(), Settings(eggs_to_win=6)),
        "chicken": (Deck(), Deck(bonus=("farmer",))),
    }[game]
    pool = Pool(game, own, rounds)
    print("Against itself:", against_itself(pool, 500), "of 500 name a difference.", flush=True)
    found = against(pool, Pool(game, other, 5, seed=1000), 100)
    print("Against a small change:", sum(map(bool, found)), "of 100.")
    for key in sorted(set().union(*found)):
        print(" ", *key, sum(key in it for it in found))
