"""What a designer learns from a real game of Chicken Chicken. Its turns are rounds.

Its choices are `challenge`, and `wrong_slap`, which is a miscount or a bluff.
"""

from collections import Counter

from msgspec.structs import replace

from cluck.engine.essentials import FirstKeys, lasting_data
from cluck.engine.match import Match
from cluck.engine.playtest import Tally
from cluck.games.chicken import cards
from cluck.games.chicken.events import Scored
from cluck.games.chicken.parts.moves import Move
from cluck.games.chicken.parts.rule import Case
from cluck.games.chicken.rulebook import Rulebook, rulebook
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.state import Result, State

FIRST_KEYS: FirstKeys = {
    Rulebook: {"format", "game", "title", "bonus", "house_rules", "target", "pieces", "counters", "cards"},
    cards.Card: {"name", "picture", "copies", "cases", "ritual"},
    cards.Counter: {"name", "picture", "worth"},
    Case: {"if", "moves"},
    Move: {"from", "to", "n"},
}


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
    deck = {id: book.cards[id] for id in book.deck}
    counters = {}
    for chain in book.chains:
        for id in chain.counters_named & book.counters.keys():
            counters[id] = book.counters[id]
    house_rules = tuple(sorted(book.house_rules))
    book = replace(book, bonus=(), house_rules=house_rules, cards=deck, counters=counters)
    return lasting_data(book, rulebook(house_rules=house_rules), FIRST_KEYS)
