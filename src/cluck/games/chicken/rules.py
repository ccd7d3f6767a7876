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
from cluck.games.chicken.cards import Ritual
from cluck.games.chicken.counting import beats
from cluck.games.chicken.rulebook import Rulebook
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.state import MOST_QUACKS, Result, State

HIGHEST_SAID = 99
"""It stands for any higher count too."""
LOWEST_SCORE = -3
"""With the house rule `below_zero`."""


def start(settings: Settings, players: int) -> State:
    return State(settings, scores=(0,) * players, deck=settings.rulebook.deck)


# What may happen next


def chance(state: State) -> Chance | None:
    if state.phase == "drawing":
        return Chance("card", state.deck)
    if state.phase == "lot":
        return Chance("lot", state.chose("slap"))
    return None


def legal(state: State, seat: Seat) -> tuple[Action, ...]:
    actions: list[Action] = []
    match state.phase:
        case "turning" if state.pile and not state.settings.calm:
            actions.append("slap")
        case "choosing" if seat in state.unanswered:
            actions += ["slap", "wait"]
        case "saying" if seat == state.slapper:
            highest = min(state.settings.rulebook.highest_count, HIGHEST_SAID)
            actions += [f"say:{count}" for count in range(highest + 1)]
        case "challenging" if seat in state.unanswered:
            actions += ["challenge", "pass"]
    if may_quack(state, seat):
        actions.append("quack")
    if seat == state.farmer:
        actions += farmer_duties(state)
    return tuple(actions)


def may_quack(state: State, seat: Seat) -> bool:
    if state.phase not in ("turning", "choosing"):
        return False
    return state.ritual == "quack" and state.quacks.count(seat) < MOST_QUACKS


def farmer_duties(state: State) -> tuple[Action, ...]:
    if state.phase == "ready":
        return ("start",)
    if state.phase == "turning" and not state.exhausted:
        return ("turn",)
    return ()


def calls(state: State) -> tuple[Action, ...]:
    match state.phase:
        case "ready":
            return ("start",)
        case "turning":
            onward = "timeout" if state.exhausted else "turn"
            if state.settings.calm:
                return (onward, "redeal")
            voids = [f"void:{number}" for number in range(1, len(state.pile))]
            return (onward, "redeal", *voids)
        case "choosing" | "saying" | "challenging":
            return ("timeout", "redeal")
    return ()


def outcome(state: State) -> Outcome | None:
    if state.phase != "over":
        return None
    pieces = state.settings.rulebook.pieces
    winners = tuple(seat for seat in state.seats if state.scores[seat] >= pieces)
    return Outcome(winners, "whole_egg", state.scores)


# The three kinds of input: chance, a seat's action and the table's call


def draw(state: State, drawn: Any) -> Step[State]:
    if state.phase == "lot":
        state = replace(state, lot=state.chose("slap"))
        return slap(state, drawn)
    place = state.deck.index(drawn)
    state = replace(
        state,
        phase="choosing" if state.settings.calm else "turning",
        deck=state.deck[:place] + state.deck[place + 1 :],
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
    return seal(state, seat, action)


def call(state: State, action: Action) -> Step[State]:
    match split_action(action):
        case "start", _:
            state = replace(state, phase="turning", result=None)
            return Step(state, (events.RoundBegan(state.round, state.farmer),))
        case "turn", _:
            return Step(replace(state, phase="drawing", quacks=()), duck_passed(state))
        case "void", number:
            return void(state, number)
        case "redeal", _:
            return Step(gather_cards(state), (events.Redealt(),))
    return time_out(state)


# The steps of a round


def void(state: State, number: int) -> Step[State]:
    """The cards above this one go back into the deck."""
    kept = state.pile[:number]
    taken_back = state.pile[number:]
    state = replace(state, pile=kept, deck=state.deck + taken_back, quacks=())
    return Step(state, (events.Voided(number),))


def time_out(state: State) -> Step[State]:
    if state.phase == "turning":
        return end_unslapped(state)
    if state.phase == "saying":
        return say(state, None)
    return unseal(state)


def duck_passed(state: State) -> tuple[events.DuckPassed, ...]:
    """A missed quack is pointed out, but costs nothing. A quack too many is no miss."""
    due = state.quacks_due
    if not due:
        return ()
    missed = tuple(seat for seat in state.seats if state.quacks.count(seat) < due)
    return (events.DuckPassed(missed),)


def seal(state: State, seat: Seat, action: Action) -> Step[State]:
    """Keep a choice secret until everyone has made theirs."""
    state = replace(state, sealed=(*state.sealed, (seat, action)))
    step = Step(state) if state.unanswered else unseal(state)
    return step.after(events.Sealed(seat, action))


def unseal(state: State) -> Step[State]:
    """Open the sealed choices. Whoever gave none has waited, or has not challenged."""
    if state.phase == "challenging":
        return score(state)
    slappers = state.chose("slap")
    if len(slappers) > 1:
        return Step(replace(state, phase="lot"))
    if slappers:
        return slap(state, slappers[0])
    if state.exhausted:
        return end_unslapped(state)
    return Step(replace(state, phase="turning", sealed=()), (events.AllWaited(),))


def slap(state: State, seat: Seat) -> Step[State]:
    state = replace(
        state,
        phase="saying" if state.ritual == "say_count" else "challenging",
        slapper=seat,
        sealed=(),
    )
    return Step(state, (events.Slapped(seat, len(state.pile), state.lot),))


def say(state: State, count: int | None) -> Step[State]:
    assert state.slapper is not None
    return Step(replace(state, phase="challenging", said=count), (events.Said(state.slapper, count),))


def end_unslapped(state: State) -> Step[State]:
    """The round's last card has gone by."""
    return score(state).after(*duck_passed(state))


# Scoring


def is_right(book: Rulebook, ritual: Ritual, said: int | None, count: int) -> bool:
    """Whether a slap was right, on a card with this ritual."""
    if ritual == "say_count":
        return said == min(count, HIGHEST_SAID)
    return book.worth_a_slap(count)


def score(state: State) -> Step[State]:
    """End the round, and the game too if someone's egg is whole."""
    result = round_result(state)
    state = replace(gather_cards(state), scores=result.scores, result=result)
    if max(result.scores) >= state.settings.rulebook.pieces:
        state = replace(state, phase="over")
    else:
        state = replace(state, round=state.round + 1)
    return Step(state, (events.Scored(result),))


def round_result(state: State) -> Result:
    book = state.settings.rulebook
    pile = beats(state.pile, book)
    count = pile[-1].count
    right = state.slapper is not None and is_right(book, state.ritual, state.said, count)
    return Result(
        beats=pile,
        count=count,
        slapper=state.slapper,
        said=state.said,
        right=right,
        challengers=state.chose("challenge"),
        scores_before=state.scores,
        scores=scores_after(state, right),
    )


def scores_after(state: State, slap_was_right: bool) -> tuple[int, ...]:
    """An unchallenged slap scores, right or wrong. A challenge pays whoever was right."""
    scores = list(state.scores)
    challengers = state.chose("challenge")
    if state.slapper is not None and (slap_was_right or not challengers):
        scores[state.slapper] += 1
    lowest = LOWEST_SCORE if "below_zero" in state.settings.house_rules else 0
    for seat in challengers:
        if slap_was_right:
            scores[seat] = max(lowest, scores[seat] - 1)
        else:
            scores[seat] += 1
    return tuple(scores)


def gather_cards(state: State) -> State:
    """The same round and scores, ready to start with a whole deck."""
    return State(
        state.settings,
        scores=state.scores,
        deck=state.settings.rulebook.deck,
        round=state.round,
        deal=state.deal + 1,
    )
