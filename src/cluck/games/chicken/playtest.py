"""What a designer learns from a real game of Chicken Chicken. Its turns are rounds.

Its choices are `challenge`, and `wrong_slap`, which is a miscount or a bluff.
"""

from collections import Counter

from msgspec.structs import replace

from cluck.engine.match import Match
from cluck.engine.playtest import Tally
from cluck.games.chicken.events import Scored
from cluck.games.chicken.rulebook import counters_of
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.state import State


def tally(match: Match[State]) -> Tally:
    found = Tally([(0, None)], Counter(), Counter())
    for played, (_, step) in enumerate(match.history(), 1):
        for result in (event.result for event in step.events if isinstance(event, Scored)):
            if step.state.phase != "over":
                found.turns.append((played, None))
            for seat in () if result.slapper is None else step.state.seats:
                choice = "wrong_slap" if seat == result.slapper else "challenge"
                found.offered[choice, seat] += 1
                found.taken[choice, seat] += (
                    not result.right if seat == result.slapper else seat in result.challengers
                )
    return found


def essentials(settings: Settings) -> object:
    book = settings.rulebook
    cards = {id: replace(book.cards[id], name="", picture="") for id in book.deck}
    used = {id for card in cards.values() for id in counters_of(card)}
    counters = {id: replace(book.counters[id], name="", picture="") for id in used}
    house_rules = tuple(sorted(book.house_rules))
    return replace(book, title="", bonus=(), house_rules=house_rules, cards=cards, counters=counters)
