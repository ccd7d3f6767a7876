"""What a designer learns from a real game of Chicken in the Kitchen.

Its choices are `accuse`, and each rule that may be declined, as `ROOM.start`, `ROOM.land` or its id.
"""

from collections import Counter

from msgspec.structs import replace

from cluck.engine.essentials import FirstKeys, lasting_data
from cluck.engine.match import Match
from cluck.engine.playtest import Tally
from cluck.engine.rules import Action, Seat
from cluck.games.kitchen import questions, rules
from cluck.games.kitchen.effects import Effect
from cluck.games.kitchen.parts import FullRule
from cluck.games.kitchen.rulebook import PRINTED, Accusation, Room, Rule, Rulebook
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import State

FIRST_KEYS: FirstKeys = {
    Rulebook: {
        *("format", "game", "title", "board", "eggs_to_win", "bathroom_redraw", "start_eggs"),
        *("dice", "red_cards", "black_cards", "rooms", "accusation"),
    },
    Room: {"name", "picture", "exposed", "pass_eggs", "start", "land"},
    Rule: {"effects", "if", "may", "pick"},
    Effect: {"do", "who", "n"},
    Accusation: {"right", "wrong"},
}


def tally(match: Match[State]) -> Tally:
    found = Tally([], Counter(), Counter())
    state = rules.start(match.state.settings, len(match.seats))
    if state.turns:
        found.turns.append((0, state.turn))
    # A rule that is passed over for another comes up again, and that is still the same offer.
    passed_over: set[tuple[str, Seat]] = set()
    for played, (entry, step) in enumerate(match.history(), 1):
        if entry.by == state.asked:
            for choice, actions in _offers(state).items():
                offer = (choice, state.asked)
                is_taken = entry.what in actions
                found.offered[offer] += offer not in passed_over
                found.taken[offer] += is_taken
                if is_taken or entry.what == questions.declining(state):
                    passed_over.discard(offer)
                else:
                    passed_over.add(offer)
        if step.state.turns > state.turns:
            found.turns.append((played, step.state.turn))
            passed_over.clear()
        state = step.state
    return found


def _offers(state: State) -> dict[str, list[Action]]:
    """The choices of whoever is asked, each with the actions that take it."""
    legal = rules.legal(state, state.asked)
    offers: dict[str, list[Action]] = {}
    for option in questions.options(state):
        if option.rule.may and option.action in legal:
            offers.setdefault(_choice(option.rule), []).append(option.action)
    return offers


def _choice(rule: FullRule) -> str:
    is_short = rule.id == f"rooms.{rule.room}.{rule.when}"
    return f"{rule.room}.{rule.when}" if is_short else rule.id


def essentials(settings: Settings) -> object:
    """The rules without their names and pictures. Games are comparable where this is equal."""
    book = settings.rulebook
    rooms = {id: book.rooms[id] for id in book.board}
    return lasting_data(replace(book, bathroom_redraw=False, rooms=rooms), PRINTED, FIRST_KEYS)
