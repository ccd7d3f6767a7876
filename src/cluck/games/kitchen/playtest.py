"""What a designer learns from a real game of Chicken in the Kitchen.

Its choices are `accuse`, and each rule that may be declined, as `ROOM.start` or `ROOM.land`.
"""

from collections import Counter

from msgspec.structs import replace

from cluck.engine.match import Match
from cluck.engine.playtest import Tally
from cluck.games.kitchen import rules
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import State


def tally(match: Match[State]) -> Tally:
    found = Tally([], Counter(), Counter())
    state = rules.start(match.state.settings, len(match.seats))
    if state.turns:
        found.turns.append((0, state.turn))
    for played, (entry, step) in enumerate(match.history(), 1):
        if entry.by == state.turn:
            options = rules.legal(state, state.turn)
            decline = "roll" if state.phase == "roll" else "pass"
            if decline in options and len(options) > 1:
                choice = _choice(state)
                found.offered[choice, state.turn] += 1
                found.taken[choice, state.turn] += entry.what != decline
        if step.state.turns > state.turns:
            found.turns.append((played, step.state.turn))
        state = step.state
    return found


def _choice(state: State) -> str:
    if state.phase == "accuse":
        return "accuse"
    when = "start" if state.phase == "roll" else "land"
    return f"{state.room_id(state.turn)}.{when}"


def essentials(settings: Settings) -> object:
    """The rules without their names and pictures. Games are comparable where this is equal."""
    book = settings.rulebook
    rooms = {id: replace(book.rooms[id], name="", picture="") for id in book.board}
    return replace(book, title="", credit="", bathroom_redraw=False, rooms=rooms)
