"""What is worth telling about a finished game of Chicken Chicken."""

from collections import Counter

from cluck.engine.match import Match
from cluck.engine.rules import Seat
from cluck.engine.spec import Fact, leader
from cluck.games.chicken.events import DuckPassed, Scored
from cluck.games.chicken.rulebook import Rulebook
from cluck.games.chicken.state import Result, State


def facts(match: Match[State]) -> list[Fact]:
    results = [event.result for event in match.events if isinstance(event, Scored)]
    right_challenges = Counter[Seat]()
    right_slaps = Counter[Seat]()
    for result in results:
        if not result.right:
            right_challenges.update(result.challengers)
        elif result.slapper is not None:
            right_slaps[result.slapper] += 1

    missed_quacks = Counter[Seat]()
    for event in match.events:
        if isinstance(event, DuckPassed):
            missed_quacks.update(event.missed)

    return [
        *_quickest_slap(match),
        *_best_bluff(match.state.settings.rulebook, results),
        *leader("sharpest_eye", right_challenges),
        *leader("surest_count", right_slaps),
        *leader("quietest_duck", missed_quacks),
    ]


def _quickest_slap(match: Match[State]) -> list[Fact]:
    winning_slaps = [entry.reactions[0] for entry in match.inputs if entry.reactions]
    if not winning_slaps:
        return []
    quickest = min(winning_slaps, key=lambda slap: slap.ms)
    return [Fact("quickest_slap", quickest.seat, quickest.ms)]


def _best_bluff(book: Rulebook, results: list[Result]) -> list[Fact]:
    """The wrong slap that nobody challenged, with the count furthest from the target."""
    bluffs = []
    for result in results:
        if result.slapper is None or result.right or result.challengers:
            continue
        last_card = book.cards[result.beats[-1].card]
        if last_card.ritual != "say_count":
            bluffs.append(Fact("best_bluff", result.slapper, result.count))
    if not bluffs:
        return []
    return [max(bluffs, key=lambda bluff: abs(bluff.value - book.target))]
