"""What each kind of effect does to a position."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen.cards import is_chicken
from cluck.games.kitchen.events import Change, Discarded, Eggs, Placed, Shown, WillMissTurn
from cluck.games.kitchen.rulebook import Effect
from cluck.games.kitchen.state import State


class Progress(NamedTuple):
    state: State
    changes: tuple[Change, ...]
    left: tuple[Effect, ...]
    """The effects that must wait until a card has been dealt."""


def carry_out(state: State, effects: Sequence[Effect], them: Seat | None) -> Progress:
    """In order, for the player whose turn it is. Once the game is won, nobody draws or rolls for nothing."""
    changes: list[Change] = []
    for at, effect in enumerate(effects):
        if at and state.drawing is not None:
            return Progress(state, tuple(changes), tuple(effects[at:]))
        if at and all(each.do in ("redraw", "roll") for each in effects[at:]) and state.winner is not None:
            break
        state, *made = _apply(state, effect, state.turn, state.turn if them is None else them)
        changes += made
    return Progress(state, tuple(changes), ())


def _apply(state: State, effect: Effect, me: Seat, them: Seat) -> tuple[State, *tuple[Change, ...]]:
    who = them if effect.who == "them" else me
    player = state.players[who]
    match effect.do:
        case "eggs" if n := max(effect.n, -player.eggs):
            return state.change(who, eggs=player.eggs + n), Eggs(who, n)
        case "steal" if n := min(effect.n, state.players[them].eggs):
            state = state.change(them, eggs=state.players[them].eggs - n)
            return state.change(me, eggs=state.players[me].eggs + n), Eggs(them, -n), Eggs(me, n)
        case "show":
            return state.change(who, shown=True), Shown(who, state.hand(who), is_chicken(player.card))
        case "redraw":
            discards = (*state.discards, state.hand(who))
            return replace(state.change(who, card=None, shown=False), discards=discards), Discarded(who)
        case "swap":
            here, there = state.players[me].space, state.players[them].space
            return (
                state.change(me, space=there).change(them, space=here),
                Placed(me, there),
                Placed(them, here),
            )
        case "move" if effect.n:
            space = (player.space + effect.n) % len(state.settings.board)
            return state.change(who, space=space), Placed(who, space, effect.n)
        case "miss_turn":
            return state.change(who, misses_turn=True), WillMissTurn(who)
        case "roll":
            return (replace(state, phase="rolling"),)
    return (state,)
