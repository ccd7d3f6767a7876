"""What is worth telling about a finished game of Chicken in the Kitchen."""

from collections import Counter

from cluck.engine.match import Match
from cluck.engine.rules import Seat
from cluck.engine.spec import Fact, leader
from cluck.games.kitchen.effects.changes import Placed, Shown
from cluck.games.kitchen.events import Accused, Used
from cluck.games.kitchen.state import State


def facts(match: Match[State]) -> list[Fact]:
    caught_a_chicken: Counter[Seat] = Counter()
    wrongly_accused: Counter[Seat] = Counter()
    showed_a_chicken: Counter[Seat] = Counter()
    swapped: Counter[Seat] = Counter()
    for event in match.events:
        if isinstance(event, Accused):
            if not event.right:
                wrongly_accused[event.seat] += 1
            elif event.chicken:
                caught_a_chicken[event.by] += 1
        elif isinstance(event, Used):
            for change in event.changes:
                if change.seat != event.seat:
                    continue
                if isinstance(change, Shown) and change.chicken:
                    showed_a_chicken[change.seat] += 1
                if isinstance(change, Placed) and not change.steps:
                    swapped[change.seat] += 1
    return [
        *leader("best_detective", caught_a_chicken),
        *leader("most_wronged", wrongly_accused),
        *leader("proudest_chicken", showed_a_chicken),
        *leader("most_swaps", swapped),
    ]
