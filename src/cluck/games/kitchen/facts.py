"""What is worth telling about a finished game of Chicken in the Kitchen."""

from collections import Counter

from cluck.engine.match import Match
from cluck.engine.spec import Fact, leader
from cluck.games.kitchen.events import Accused, Placed, Shown, Used
from cluck.games.kitchen.state import State


def facts(match: Match[State]) -> list[Fact]:
    events = match.events
    accusations = [event for event in events if isinstance(event, Accused)]
    own = [change for e in events if isinstance(e, Used) for change in e.changes if change.seat == e.seat]
    return [
        *leader("best_detective", Counter(e.by for e in accusations if e.chicken)),
        *leader("most_wronged", Counter(e.seat for e in accusations if not e.chicken)),
        *leader("proudest_chicken", Counter(c.seat for c in own if isinstance(c, Shown) and c.chicken)),
        *leader("most_swaps", Counter(c.seat for c in own if isinstance(c, Placed) and not c.steps)),
    ]
