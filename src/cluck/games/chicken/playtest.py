"""What a designer learns from a real game of Chicken Chicken. Its turns are rounds.

Its choices are `challenge`, and `wrong_slap`, which is a miscount or a bluff.
"""

from collections import Counter

from msgspec.structs import replace

from cluck.engine.match import Match
from cluck.engine.playtest import Tally
from cluck.games.chicken.events import Scored
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.state import Result, State


def tally(match: Match[State]) -> Tally:
    found = Tally(turns=[(0, None)], offered=Counter(), taken=Counter())
    for inputs_played, (_, step) in enumerate(match.history(), 1):
        for event in step.events:
            if not isinstance(event, Scored):
                continue
            _count_choices(found, event.result, step.state.seats)
            if step.state.phase != "over":
                found.turns.append((inputs_played, None))
    return found


def _count_choices(found: Tally, result: Result, seats: range) -> None:
    if result.slapper is None:
        return
    for seat in seats:
        if seat == result.slapper:
            choice = "wrong_slap"
            taken = not result.right
        else:
            choice = "challenge"
            taken = seat in result.challengers
        found.offered[choice, seat] += 1
        found.taken[choice, seat] += taken


def essentials(settings: Settings) -> object:
    """The rulebook without names, pictures and whatever is out of play."""
    book = settings.rulebook
    cards = {id: replace(book.cards[id], name="", picture="") for id in book.deck}
    counters = {}
    for chain in book.chains:
        for id in chain.counters_named & book.counters.keys():
            counters[id] = replace(book.counters[id], name="", picture="")
    house_rules = tuple(sorted(book.house_rules))
    return replace(
        book, title="", credit="", bonus=(), house_rules=house_rules, cards=cards, counters=counters
    )
