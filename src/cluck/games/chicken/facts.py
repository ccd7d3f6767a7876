"""What is worth telling about a finished game of Chicken Chicken."""

from collections import Counter

from cluck.engine.match import Match
from cluck.engine.spec import Fact, leader
from cluck.games.chicken.events import DuckPassed, Scored
from cluck.games.chicken.state import State


def facts(match: Match[State]) -> list[Fact]:
    events = match.events
    results = [event.result for event in events if isinstance(event, Scored)]
    slaps = [
        Fact("quickest_slap", e.reactions[0].seat, e.reactions[0].ms) for e in match.inputs if e.reactions
    ]
    book = match.state.settings.rulebook
    bluffs = [
        Fact("best_bluff", result.slapper, result.count)
        for result in results
        if result.slapper is not None
        and not (
            result.right or result.challengers or book.cards[result.beats[-1].card].ritual == "say_count"
        )
    ]
    return [
        *sorted(slaps, key=lambda fact: fact.value)[:1],
        *sorted(bluffs, key=lambda fact: abs(fact.value - book.target), reverse=True)[:1],
        *leader("sharpest_eye", Counter(s for r in results if not r.right for s in r.challengers)),
        *leader("surest_count", Counter(r.slapper for r in results if r.right and r.slapper is not None)),
        *leader("quietest_duck", Counter(s for e in events if isinstance(e, DuckPassed) for s in e.short)),
    ]
