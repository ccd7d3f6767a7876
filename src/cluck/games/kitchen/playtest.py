"""What a designer learns from a real game of Chicken in the Kitchen.

Its choices are `accuse`, and each rule that may be declined, as `ROOM.start`, `ROOM.land` or its id.
"""

from collections import Counter

from msgspec.structs import replace

from cluck.engine.match import Match
from cluck.engine.playtest import Tally
from cluck.games.kitchen import questions, rules
from cluck.games.kitchen.parts import FullRule
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import State


def tally(match: Match[State]) -> Tally:
    found = Tally([], Counter(), Counter())
    state = rules.start(match.state.settings, len(match.seats))
    if state.turns:
        found.turns.append((0, state.turn))
    for played, (entry, step) in enumerate(match.history(), 1):
        if entry.by == state.asked:
            seat = state.asked
            legal = rules.legal(state, seat)
            usable = [option for option in questions.options(state) if option.action in legal]
            for choice in dict.fromkeys(_choice(option.rule) for option in usable if option.rule.may):
                actions = [option.action for option in usable if _choice(option.rule) == choice]
                found.offered[choice, seat] += 1
                found.taken[choice, seat] += entry.what in actions
        if step.state.turns > state.turns:
            found.turns.append((played, step.state.turn))
        state = step.state
    return found


def _choice(rule: FullRule) -> str:
    is_short = rule.id == f"rooms.{rule.room}.{rule.when}"
    return f"{rule.room}.{rule.when}" if is_short else rule.id


def essentials(settings: Settings) -> object:
    """The rules without their names and pictures. Games are comparable where this is equal."""
    book = settings.rulebook
    rooms = {id: replace(book.rooms[id], name="", picture="") for id in book.board}
    others = {}
    for table in ("cards", "surprises", "tokens"):
        others[table] = {
            id: replace(thing, name="", picture="") for id, thing in getattr(book, table).items()
        }
    return replace(book, title="", credit="", bathroom_redraw=False, rooms=rooms, **others)
