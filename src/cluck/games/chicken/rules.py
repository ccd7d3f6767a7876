"""The rules of Chicken Chicken.

Actions: the Head Farmer's `start` and `turn`; `slap`, `quack`, `say:COUNT`, `challenge` and `pass`; and
`wait` in calm mode. `quack` also says any other word that a card asks of everyone. The table may call
`start`, `turn`, `timeout`, `redeal` and `void:NUMBER`.

Who was quickest is not decided here. The rules hear only that a seat slapped the card on top, after
`void` has taken back any that were turned while the slap was on its way.
"""

from typing import Any

from msgspec.structs import replace

from cluck.engine.rules import Action, Chance, Outcome, Seat, Step, split_action
from cluck.games.chicken import events
from cluck.games.chicken.scoring import counts_to_say, settle, sitting_out
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.so_far import MOST_QUACKS, SoFar
from cluck.games.chicken.state import State


def start(settings: Settings, players: int) -> State:
    book = settings.rulebook
    return open_round(State(settings, (0,) * players, book.deck, SoFar.of(book)))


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
        case "turning" if state.pile and not state.settings.calm and seat not in state.sitting_out:
            actions.append("slap")
        case "choosing" if seat in state.unanswered:
            actions += ["wait"] if seat in state.sitting_out else ["slap", "wait"]
        case "saying" if seat == state.slapper:
            actions += [f"say:{count}" for count in counts_to_say(state.settings.rulebook)]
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
    if state.phase != "over" or state.result is None:
        return None
    winners = state.result.winners
    has_whole_egg = all(state.scores[seat] >= state.settings.rulebook.pieces for seat in winners)
    return Outcome(winners, "whole_egg" if has_whole_egg else "winning_rule", state.scores)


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
        so_far=state.so_far.after(state.settings.rulebook, drawn),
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
            passed = pass_card(state)
            return Step(replace(passed.state, phase="drawing", quacks=()), passed.events)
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
    so_far = SoFar.of(state.settings.rulebook, kept)
    state = replace(state, pile=kept, so_far=so_far, deck=state.deck + taken_back, quacks=())
    return Step(state, (events.Voided(number),))


def time_out(state: State) -> Step[State]:
    if state.phase == "turning":
        return end_unslapped(state)
    if state.phase == "saying":
        return say(state, None)
    return unseal(state)


def pass_card(state: State) -> Step[State]:
    """The card on top has gone by. A missed quack is pointed out, and a quack too many is no miss."""
    due = state.quacks_due
    if not due:
        return Step(state)
    missed = tuple(seat for seat in state.seats if state.quacks.count(seat) < due)
    if state.settings.rulebook.minds_forgetting:
        state = replace(state, forgetful=tuple(sorted({*state.forgetful, *missed})))
    return Step(state, (events.DuckPassed(missed),))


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
    passed = pass_card(state)
    return score(passed.state).after(*passed.events)


# From one round to the next


def score(state: State) -> Step[State]:
    """End the round, and the game too if someone has won."""
    result = settle(state)
    state = replace(gather_cards(state), scores=result.scores, result=result, sitting_out=())
    if result.winners:
        state = replace(state, phase="over")
    else:
        state = open_round(replace(state, round=state.round + 1, sitting_out=result.sitting_out))
    return Step(state, (events.Scored(result),))


def open_round(state: State) -> State:
    """Settle who sits it out. If that would be everyone, nobody does, so that somebody can always slap."""
    out = {*state.sitting_out, *sitting_out(state.so_far.latest, state.players)}
    return replace(state, sitting_out=tuple(sorted(out)) if len(out) < len(state.seats) else ())


def gather_cards(state: State) -> State:
    """The same round and scores, ready to start with a whole deck."""
    book = state.settings.rulebook
    return State(
        state.settings,
        scores=state.scores,
        deck=book.deck,
        so_far=SoFar.of(book),
        round=state.round,
        deal=state.deal + 1,
        sitting_out=state.sitting_out,
    )
