"""Who meets whom, and on which dice.

A *deal* is one seed's dice. A *meeting* is a table of bots that plays some deals, each once for every turn of
the seats. In a *round* every bot has as many meetings as every other, and all are on the same deals.
"""

from collections.abc import Iterator
from itertools import combinations, permutations
from math import ceil
from typing import NamedTuple

from cluck.lab.dice import Dice
from cluck.lab.run import Seating, seatings

FEWEST_MEETINGS = 5
"""Of each pair, if there are the games for it: a tournament that is stopped early has whole rounds."""
MOST_DEALS = 50
"""In one meeting. Its bots are loaded once for all of them."""


class Round(NamedTuple):
    deals: range
    tables: list[tuple[int, ...]]


def rounds(bots: int, players: int, games: int) -> Iterator[Round]:
    """Until every two bots have met in that many games. A table is short where there are too few bots."""
    deals = ceil(games / players)
    if players == 2 or bots <= players:
        size = min(ceil(deals / FEWEST_MEETINGS), MOST_DEALS)
        tables = list(combinations(range(bots), min(bots, players)))
        for first in range(0, deals, size):
            yield Round(range(first, min(first + size, deals)), tables)
        return
    # Every set of four from thirty would be 27,405 tables. A cyclic design needs far fewer: the bots stand
    # in a ring, and a pattern of places is moved once round it. Short meetings make for varied company.
    size = min(ceil(deals / FEWEST_MEETINGS**2), MOST_DEALS)
    met, first, dice = [0] * bots, 0, Dice(0)
    while min(met[1:]) * size < deals:
        places = _next_pattern(met, players, dice)
        tables = [tuple((start + place) % bots for place in places) for start in range(bots)]
        yield Round(range(first, first + size), tables)
        first += size


def _next_pattern(met: list[int], players: int, dice: Dice) -> list[int]:
    """Places in the ring at the distances that have met least. `met` counts by distance, and is added to."""
    ring = len(met)
    places = [0]
    while len(places) < players:
        costs = {
            place: _cost(met, [*places, place]) + (len(places) == 1) * met[place] * 4**players
            for place in range(ring)
            if place not in places
        }
        least = min(costs.values())
        places.append(dice.choice([place for place, cost in costs.items() if cost == least]))
    for one, other in permutations(places, 2):
        met[(one - other) % ring] += 1
    dice.shuffle(places)
    return places


def _cost(met: list[int], places: list[int]) -> int:
    """How much these places would add to the sum of the squares of `met`."""
    distances = [(one - other) % len(met) for one, other in permutations(places, 2)]
    return sum(2 * met[distance] + distances.count(distance) for distance in distances)


def seatings_of(deal: int, players: int) -> list[Seating]:
    """Every bot once in every seat. From deal to deal they change neighbours."""
    orders = seatings(players, rotate=True)
    first = deal * players % len(orders)
    return orders[first : first + players]
