"""Who meets whom, and on which dice.

A *deal* is one seed's dice. A *meeting* is a table of bots that plays some deals, each once for every turn of
the seats. In a *round* every bot has as many meetings as every other, and all are on the same deals.
"""

from collections.abc import Iterator
from itertools import combinations, permutations
from math import ceil
from typing import NamedTuple

from cluck.bots.random_streams import Dice
from cluck.lab.run import batches

FEWEST_MEETINGS = 5
"""Of each pair, if there are the games for it: a tournament that is stopped early has whole rounds."""
MOST_DEALS = 50
"""In one meeting. Its bots are loaded once for each turn of the seats."""


class Round(NamedTuple):
    deals: range
    tables: list[tuple[int, ...]]


def rounds(bots: int, players: int, games: int) -> Iterator[Round]:
    """Until every two bots have met in that many games. A table is short where there are too few bots."""
    deals = ceil(games / players)
    if players == 2 or bots <= players:
        return _every_table(bots, players, deals)
    return _cyclic_tables(bots, players, deals)


def _every_table(bots: int, players: int, deals: int) -> Iterator[Round]:
    deals_a_meeting = min(ceil(deals / FEWEST_MEETINGS), MOST_DEALS)
    tables = list(combinations(range(bots), min(bots, players)))
    # Tables with the same sum, round the ring, share no bot. So duels played at once need no second process.
    tables.sort(key=lambda table: sum(table) % bots)
    for some_deals in batches(deals, deals_a_meeting):
        yield Round(some_deals, tables)


def _cyclic_tables(bots: int, players: int, deals: int) -> Iterator[Round]:
    """Every set of four from thirty would be 27,405 tables. A cyclic design needs far fewer.

    The bots stand in a ring, and each round moves a pattern of places once round it. So two bots have met
    as often as any other two at the same distance. Short meetings make for varied company.
    """
    deals_a_meeting = min(ceil(deals / FEWEST_MEETINGS**2), MOST_DEALS)
    met_by_distance = [0] * bots
    dice = Dice(0)
    first_deal = 0
    while min(met_by_distance[1:]) * deals_a_meeting < deals:
        pattern = _next_pattern(met_by_distance, players, dice)
        for distance in _distances(pattern, bots):
            met_by_distance[distance] += 1
        tables = [tuple((start + place) % bots for place in pattern) for start in range(bots)]
        yield Round(range(first_deal, first_deal + deals_a_meeting), tables)
        first_deal += deals_a_meeting


def _next_pattern(met_by_distance: list[int], players: int, dice: Dice) -> list[int]:
    """Places in the ring, at the distances that have met least."""
    pattern = [0]
    while len(pattern) < players:
        free = [place for place in range(len(met_by_distance)) if place not in pattern]
        costs = {place: _unevenness(met_by_distance, [*pattern, place]) for place in free}
        if len(pattern) == 1:
            # Above all, the first pair is at a distance that has met least, so that the schedule ends.
            for place in free:
                costs[place] += met_by_distance[place] * 4**players
        least = min(costs.values())
        pattern.append(dice.choice([place for place in free if costs[place] == least]))
    dice.shuffle(pattern)
    return pattern


def _unevenness(met_by_distance: list[int], pattern: list[int]) -> int:
    """How much this pattern would add to the sum of the squares of the meetings at each distance."""
    distances = _distances(pattern, len(met_by_distance))
    return sum(2 * met_by_distance[distance] + distances.count(distance) for distance in distances)


def _distances(pattern: list[int], ring: int) -> list[int]:
    return [(one - other) % ring for one, other in permutations(pattern, 2)]
