"""The rules of Chicken Chicken.

Actions: the Head Farmer's `start` and `turn`; `slap`, `quack`, `say:COUNT`, `challenge` and `pass`; and
`wait` in calm mode. The table may call `start`, `turn`, `timeout`, `redeal` and `void:NUMBER`.

Who was quickest is not decided here. The rules hear only that a seat slapped the card on top, after
`void` has taken back any that were turned while the slap was on its way.
"""

from typing import Any

from msgspec.structs import replace

from cluck.engine.rules import Action, Chance, Outcome, Seat, Step, split_action
from cluck.games.chicken import events
from cluck.games.chicken.counting import beats
from cluck.games.chicken.rulebook import Ritual, Rulebook
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.state import MOST_QUACKS, Result, State

HIGHEST_SAID = 99
"""It stands for any higher count too."""
LOWEST_SCORE = -3


def start(settings: Settings, players: int) -> State:
    return State(settings, (0,) * players, settings.rulebook.deck)


def chance(state: State) -> Chance | None:
    if state.phase == "drawing":
        return Chance("card", state.deck)
    return Chance("lot", state.chose("slap")) if state.phase == "lot" else None


def legal(state: State, seat: Seat) -> tuple[Action, ...]:
    duties = farmer_duties(state) if seat == state.farmer else ()
    quack = ("quack",) if state.ritual == "quack" and state.quacks.count(seat) < MOST_QUACKS else ()
    match state.phase:
        case "ready":
            return duties
        case "turning":
            return (("slap",) if state.pile and not state.settings.calm else ()) + quack + duties
        case "choosing":
            return (("slap", "wait") if seat in state.unanswered else ()) + quack
        case "saying" if seat == state.slapper:
            highest = min(state.settings.rulebook.highest_count, HIGHEST_SAID)
            return tuple(f"say:{count}" for count in range(highest + 1))
        case "challenging" if seat in state.unanswered:
            return ("challenge", "pass")
    return ()


def farmer_duties(state: State) -> tuple[Action, ...]:
    if state.phase == "ready":
        return ("start",)
    return ("turn",) if state.phase == "turning" and not state.exhausted else ()


def calls(state: State) -> tuple[Action, ...]:
    match state.phase:
        case "ready":
            return farmer_duties(state)
        case "turning":
            voids = () if state.settings.calm else (f"void:{n}" for n in range(1, len(state.pile)))
            return (*(farmer_duties(state) or ("timeout",)), "redeal", *voids)
        case "choosing" | "saying" | "challenging":
            return ("timeout", "redeal")
    return ()


def outcome(state: State) -> Outcome | None:
    if state.phase != "over":
        return None
    pieces = state.settings.rulebook.pieces
    return Outcome(tuple(s for s in state.seats if state.scores[s] >= pieces), "whole_egg", state.scores)


def draw(state: State, drawn: Any) -> Step[State]:
    if state.phase == "lot":
        return slap(replace(state, lot=state.chose("slap")), drawn)
    at = state.deck.index(drawn)
    state = replace(
        state,
        phase="choosing" if state.settings.calm else "turning",
        deck=state.deck[:at] + state.deck[at + 1 :],
        pile=(*state.pile, drawn),
    )
    return Step(state, (events.Turned(drawn, len(state.pile)),))


def act(state: State, seat: Seat, action: Action) -> Step[State]:
    match split_action(action):
        case "quack", _:
            return Step(replace(state, quacks=(*state.quacks, seat)), (events.Quacked(seat),))
        case "say", count:
            return say(state, count)
        case "slap", _ if state.phase == "turning":
            return slap(state, seat)
        case "start" | "turn", _:
            return call(state, action)
    state = replace(state, sealed=(*state.sealed, (seat, action)))
    step = Step(state) if state.unanswered else unseal(state)
    return step.after(events.Sealed(seat, action))


def call(state: State, action: Action) -> Step[State]:
    match split_action(action):
        case "start", _:
            state = replace(state, phase="turning", result=None)
            return Step(state, (events.RoundBegan(state.round, state.farmer),))
        case "turn", _:
            return Step(replace(state, phase="drawing", quacks=()), duck_passed(state))
        case "void", number:
            state = replace(state, pile=state.pile[:number], deck=state.deck + state.pile[number:], quacks=())
            return Step(state, (events.Voided(number),))
        case "redeal", _:
            return Step(gather(state), (events.Redealt(),))
    if state.phase == "turning":
        return score(state).after(*duck_passed(state))
    return say(state, None) if state.phase == "saying" else unseal(state)


def duck_passed(state: State) -> tuple[events.DuckPassed, ...]:
    """More quacks than are due are no miss, and a miss is free."""
    if not state.quacks_due:
        return ()
    off = tuple(seat for seat in state.seats if state.quacks.count(seat) != state.quacks_due)
    return (events.DuckPassed(off, tuple(s for s in off if state.quacks.count(s) < state.quacks_due)),)


def unseal(state: State) -> Step[State]:
    """Open the sealed choices. Whoever gave none has waited, or has not challenged."""
    if state.phase == "challenging":
        return score(state)
    match state.chose("slap"):
        case () if state.exhausted:
            return score(state).after(*duck_passed(state))
        case ():
            return Step(replace(state, phase="turning", sealed=()), (events.AllWaited(),))
        case (seat,):
            return slap(state, seat)
    return Step(replace(state, phase="lot"))


def slap(state: State, seat: Seat) -> Step[State]:
    state = replace(state, phase="saying" if state.ritual == "say_count" else "challenging")
    return Step(replace(state, slapper=seat, sealed=()), (events.Slapped(seat, len(state.pile), state.lot),))


def say(state: State, count: int | None) -> Step[State]:
    assert state.slapper is not None
    return Step(replace(state, phase="challenging", said=count), (events.Said(state.slapper, count),))


def is_right(book: Rulebook, ritual: Ritual, said: int | None, count: int) -> bool:
    """Whether a slap was right, on a card with this ritual."""
    return said == min(count, HIGHEST_SAID) if ritual == "say_count" else book.worth_a_slap(count)


def score(state: State) -> Step[State]:
    """An unchallenged slap scores, right or wrong. A challenge pays whoever was right."""
    book, slapper, challengers = state.settings.rulebook, state.slapper, state.chose("challenge")
    told = beats(state.pile, book)
    count = told[-1].count
    right = is_right(book, state.ritual, state.said, count)
    lowest = LOWEST_SCORE if "below_zero" in book.house_rules else 0
    scores = list(state.scores)
    if slapper is not None and (right or not challengers):
        scores[slapper] += 1
    for seat in challengers:
        scores[seat] = max(lowest, scores[seat] + (-1 if right else 1))
    right = right and slapper is not None
    result = Result(told, count, slapper, state.said, right, challengers, state.scores, tuple(scores))
    state = replace(gather(state), scores=result.scores, result=result)
    state = (
        replace(state, phase="over") if max(scores) >= book.pieces else replace(state, round=state.round + 1)
    )
    return Step(state, (events.Scored(result),))


def gather(state: State) -> State:
    return State(state.settings, state.scores, state.settings.rulebook.deck, state.round, state.deal + 1)
