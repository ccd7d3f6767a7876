"""The rules of Chicken in the Kitchen.

Actions: `roll`, `redraw`, `swap:SEAT`, `show`, `accuse:SEAT` and `pass`. The table may call `timeout`.
"""

from typing import Any

from msgspec.structs import replace

from cluck.core.errors import Refusal
from cluck.core.rules import Action, Chance, Outcome, Seat, Step, split_action
from cluck.games.kitchen import events
from cluck.games.kitchen.cards import Card, is_chicken
from cluck.games.kitchen.state import Player, Settings, State

DIE = Chance("die", (1, 2, 3, 4, 5, 6))


def start(settings: Settings, players: int) -> State:
    if settings.first is not None and settings.first >= players:
        raise Refusal("bad_settings", f"seat {settings.first} cannot start a game of {players}")
    state = State(settings, (Player(),) * players, "lot")
    return state if settings.first is None else begin_turn(state, settings.first).state


def chance(state: State) -> Chance | None:
    if state.drawing is not None:
        return Chance("card", state.deck or state.discards)
    if state.phase == "lot":
        return Chance("lot", range(len(state.players)))
    return DIE if state.phase == "rolling" else None


def legal(state: State, seat: Seat) -> tuple[Action, ...]:
    if seat != state.turn or state.drawing is not None:
        return ()
    match state.phase:
        case "roll":
            return ("roll", "redraw") if state.may_redraw else ("roll",)
        case "swap":
            return (*(f"swap:{other}" for other in swappable(state)), "pass")
        case "bathroom":
            return ("show", "pass") if is_chicken(state.hand(seat)) else ("pass",)
        case "accuse":
            return (*(f"accuse:{other}" for other in state.others_in("kitchen")), "pass")
    return ()


def calls(state: State) -> tuple[Action, ...]:
    return ("timeout",) if legal(state, state.turn) else ()


def outcome(state: State) -> Outcome | None:
    if state.phase != "over":
        return None
    return Outcome((state.turn,), "enough_eggs", tuple(player.eggs for player in state.players))


def draw(state: State, drawn: Any) -> Step[State]:
    if (seat := state.drawing) is not None:
        return deal(state, seat, drawn)
    return begin_turn(state, drawn) if state.phase == "lot" else move(state, drawn)


def act(state: State, seat: Seat, action: Action) -> Step[State]:
    match split_action(action):
        case "roll", _:
            return Step(replace(state, phase="rolling", may_redraw=False))
        case "redraw", _:
            return Step(replace(state.discard(seat), may_redraw=False), (events.Redrew(seat),))
        case "swap", other:
            return swap(state, other)
        case "show", _:
            return show(state)
        case "accuse", other:
            return accuse(state, other)
    step = end_turn(state) if state.phase == "accuse" else offer_accusation(state)
    return step.after(events.Declined(seat, state.phase))


def call(state: State, timeout: Action) -> Step[State]:
    """A player who runs out of time rolls, and declines anything else."""
    return act(state, state.turn, "roll" if state.phase == "roll" else "pass")


def deal(state: State, seat: Seat, card: Card) -> Step[State]:
    if not state.deck:
        return deal(replace(state, deck=state.discards, discards=()), seat, card).after(events.Reshuffled())
    at = state.deck.index(card)
    state = replace(state.change(seat, card=card), deck=state.deck[:at] + state.deck[at + 1 :])
    return Step(state, (events.Dealt(seat, card),))


def begin_turn(state: State, seat: Seat) -> Step[State]:
    in_kitchen = state.room(seat) == "kitchen"
    state = replace(state, phase="roll", turn=seat, turns=state.turns + 1, may_redraw=in_kitchen)
    return Step(state, (events.TurnBegan(seat, state.turns),))


def move(state: State, die: int) -> Step[State]:
    """Go clockwise. Landing on the Front Hall or passing it gives an egg, and the last egg wins there."""
    seat, board = state.turn, state.settings.board
    origin = state.players[seat].space
    egg = origin + die >= len(board)
    if egg:
        state = state.gain_egg(seat)
    end = 0 if state.won else (origin + die) % len(board)
    state = state.change(seat, space=end)
    step = win(state) if state.won else land(state)
    return step.after(events.Moved(seat, die, origin, end, board[end], egg))


def land(state: State) -> Step[State]:
    match state.room(state.turn):
        case "roll_again":
            return Step(state)
        case "bathroom":
            # Everyone pauses here, chicken or not: skipping the pause would give the card away.
            return Step(replace(state, phase="bathroom"))
        case "living_room" if swappable(state):
            return Step(replace(state, phase="swap"))
    return offer_accusation(state)


def swappable(state: State) -> list[Seat]:
    here = state.players[state.turn].space
    return [seat for seat in state.others_in("living_room") if state.players[seat].space != here]


def swap(state: State, other: Seat) -> Step[State]:
    """Change places. Nobody gets an egg for it, and neither acts on the new space."""
    seat, players = state.turn, state.players
    state = state.change(seat, space=players[other].space).change(other, space=players[seat].space)
    return offer_accusation(state).after(events.Swapped(seat, other))


def show(state: State) -> Step[State]:
    """A chicken shows their card and takes an egg. The card stays known until it is discarded."""
    seat, card = state.turn, state.hand(state.turn)
    state = state.gain_egg(seat).change(seat, shown=True)
    if state.won:
        return win(state).after(events.Showed(seat, card, discarded=False))
    discarded = state.settings.bathroom_redraw
    step = offer_accusation(state.discard(seat) if discarded else state)
    return step.after(events.Showed(seat, card, discarded))


def offer_accusation(state: State) -> Step[State]:
    return Step(replace(state, phase="accuse")) if state.others_in("kitchen") else end_turn(state)


def accuse(state: State, accused: Seat) -> Step[State]:
    """Show the accused player's card: a chicken costs them an egg, anything else costs the accuser one."""
    accuser, card = state.turn, state.hand(accused)
    chicken = is_chicken(card)
    loser = accused if chicken else accuser
    event = events.Accused(accuser, accused, card, chicken, lost=state.players[loser].eggs > 0)
    state = (state.gain_egg(accuser) if chicken else state).lose_egg(loser)
    step = win(state.change(accused, shown=True)) if state.won else end_turn(state.discard(accused))
    return step.after(event)


def end_turn(state: State) -> Step[State]:
    return begin_turn(state, (state.turn + 1) % len(state.players))


def win(state: State) -> Step[State]:
    return Step(replace(state, phase="over"), (events.Won(state.turn),))
