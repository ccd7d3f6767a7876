"""The rules of Chicken in the Kitchen. They apply a rulebook, and know none of its rooms.

Actions: `roll`, `accuse:SEAT` and `pass`; and a room's rule by the name of its first effect, with the seat
that it picks: `redraw`, `show`, `swap:SEAT`. The table may call `timeout` and `new_card:SEAT`.
"""

from typing import Any

from msgspec.structs import replace

from cluck.engine.errors import Refusal
from cluck.engine.rules import Action, Chance, Outcome, Seat, Step, split_action
from cluck.games.kitchen import events, released
from cluck.games.kitchen.cards import BLACK_CARDS, RED_CARDS, Card, is_chicken
from cluck.games.kitchen.effects import carry_out
from cluck.games.kitchen.rulebook import ANYONE, Effect, Rule, Rulebook, When
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Player, State, Use

THEY_SHOW, THEY_REDRAW = Effect("show", "them"), Effect("redraw", "them")


def start(settings: Settings, players: int) -> State:
    if settings.first is not None and settings.first >= players:
        raise Refusal("bad_settings", f"seat {settings.first} cannot start a game of {players}")
    book = settings.rulebook
    state = State(settings, (Player(eggs=book.start_eggs),) * players, book.deck)
    return state if settings.first is None else begin_turn(state, settings.first).state


def chance(state: State) -> Chance | None:
    if state.drawing is not None:
        return Chance("card", state.deck or tuple(card for card in state.discards if card != state.withheld))
    if state.phase == "rolling":
        return Chance("die", range(1, state.settings.rulebook.dice[len(state.rolled)] + 1))
    return Chance("lot", range(len(state.players))) if state.phase == "lot" else None


def legal(state: State, seat: Seat) -> tuple[Action, ...]:
    if seat != state.turn or state.drawing is not None:
        return ()
    match state.phase:
        case "roll":
            rule = state.room(seat).start
            options = ways_to_use(state, rule) if state.start_offered else ()
            return options if options and not rule.may else ("roll", *options)
        case "land":
            rule = state.room(seat).land
            options = ways_to_use(state, rule)
            # After `new_card`, a rule that cannot be declined may have stopped applying.
            return options if options and not rule.may else (*options, "pass")
        case "accuse":
            return (*(f"accuse:{other}" for other in accusable(state)), "pass")
    return ()


def offered(state: State) -> tuple[Action, ...]:
    """Where the card decides what is legal: what would be, for a player to whom the rule applies."""
    if not (state.phase == "land" or (state.phase == "roll" and state.start_offered)):
        return ()
    rule = state.room(state.turn).rule("land" if state.phase == "land" else "start")
    if rule.only is None:
        return ()
    card = (RED_CARDS if rule.only == "chicken" else BLACK_CARDS)[0]
    return legal(state.change(state.turn, card=card), state.turn)


def calls(state: State) -> tuple[Action, ...]:
    if not legal(state, state.turn):
        return ()
    hidden = [seat for seat, player in enumerate(state.players) if not player.shown]
    return ("timeout", *(f"new_card:{seat}" for seat in hidden))


def outcome(state: State) -> Outcome | None:
    if state.phase != "over" or (winner := state.winner) is None:
        return None
    return Outcome((winner,), "enough_eggs", tuple(player.eggs for player in state.players))


def draw(state: State, drawn: Any) -> Step[State]:
    if (seat := state.drawing) is not None:
        return deal(state, seat, drawn)
    if state.phase == "lot":
        return begin_turn(state, drawn)
    dice = (*state.rolled, drawn)
    if len(dice) < len(state.settings.rulebook.dice):
        return Step(replace(state, rolled=dice))
    return move(replace(state, rolled=()) if state.rolled else state, dice)


def act(state: State, seat: Seat, action: Action) -> Step[State]:
    word, other = split_action(action)
    if state.phase == "roll" and word == "roll":
        return Step(replace(state, phase="rolling", start_offered=False))
    if word == "pass":
        step = end_turn(state) if state.phase == "accuse" else offer_accusation(state)
        room = "" if state.phase == "accuse" else state.room_id(seat)
        return step.after(events.Declined(seat, released.phase(state), room))
    if word == "accuse":
        return accuse(state, other)
    return use(state, "start" if state.phase == "roll" else "land", None if other < 0 else other)


def call(state: State, action: Action) -> Step[State]:
    word, seat = split_action(action)
    return new_card(state, seat) if word == "new_card" else timeout(state)


def new_card(state: State, seat: Seat) -> Step[State]:
    """The turn stays where it is, whatever the two cards are, so that it gives neither away."""
    card = state.hand(seat)
    state = replace(state.change(seat, card=None), discards=(*state.discards, card), withheld=card)
    return Step(state, (events.NewCard(seat, (events.Discarded(seat),)),))


def timeout(state: State) -> Step[State]:
    """A player who runs out of time declines what they can, and otherwise takes the first option."""
    options = legal(state, state.turn)
    return act(state, state.turn, "pass" if "pass" in options else options[0])


def deal(state: State, seat: Seat, card: Card) -> Step[State]:
    if not state.deck:
        return deal(replace(state, deck=state.discards, discards=()), seat, card).after(events.Reshuffled())
    at = state.deck.index(card)
    state = replace(state.change(seat, card=card), deck=state.deck[:at] + state.deck[at + 1 :], withheld=None)
    if state.using:
        step = go_on(state, state.using, resumed=True)
    else:
        step = start_rule(state) if state.phase == "starting" else Step(state)
    return step.after(events.Dealt(seat, card))


# A turn


def begin_turn(state: State, seat: Seat) -> Step[State]:
    if state.players[seat].misses_turn:
        step = begin_turn(state.change(seat, misses_turn=False), (seat + 1) % len(state.players))
        return step.after(events.TurnMissed(seat))
    state = replace(state, phase="starting", turn=seat, turns=state.turns + 1)
    return start_rule(state).after(events.TurnBegan(seat, state.turns))


def start_rule(state: State) -> Step[State]:
    """One that asks is asked along with the roll, and rolling declines it."""
    rule = state.room(state.turn).start
    if not rule or rule.may or rule.pick:
        return Step(replace(state, phase="roll", start_offered=bool(rule)))
    if state.drawing is not None:
        return Step(state)
    return use(state, "start", None) if ways_to_use(state, rule) else Step(replace(state, phase="roll"))


def move(state: State, dice: tuple[int, ...]) -> Step[State]:
    """Go clockwise, taking the eggs of each room on the way. The winning egg ends the move there."""
    seat, book, player = state.turn, state.settings.rulebook, state.players[state.turn]
    eggs, gains = player.eggs, []
    spaces, lap = book.spaces, len(book.board)
    for steps in range(1, sum(dice) + 1):
        end = (player.space + steps) % lap
        if gain := spaces[end].pass_eggs:
            eggs += gain
            gains.append(events.Eggs(seat, gain, steps))
            if eggs >= book.eggs_to_win:
                break
    state = state.change(seat, space=end, eggs=eggs)
    step = win(state) if eggs >= book.eggs_to_win else land(state)
    room = book.board[end]
    return step.after(
        events.Moved(seat, sum(dice), player.space, end, room, bool(gains), dice, steps, (*gains,))
    )


def land(state: State) -> Step[State]:
    rule = state.room(state.turn).land
    # Everyone pauses for a rule that may be declined, chicken or not: skipping it would give the card away.
    if rule.may and (rule.pick is None or pickable(state, rule)):
        return Step(replace(state, phase="land"))
    if not rule or not ways_to_use(state, rule):
        return offer_accusation(state)
    return Step(replace(state, phase="land")) if rule.pick else use(state, "land", None)


def offer_accusation(state: State) -> Step[State]:
    return Step(replace(state, phase="accuse")) if accusable(state) else end_turn(state)


def end_turn(state: State) -> Step[State]:
    return begin_turn(state, (state.turn + 1) % len(state.players))


def win(state: State) -> Step[State]:
    assert state.winner is not None
    return Step(replace(state, phase="over"), (events.Won(state.winner),))


# Rooms


def ways_to_use(state: State, rule: Rule) -> tuple[Action, ...]:
    if not rule.applies_to(is_chicken(state.hand(state.turn))):
        return ()
    return tuple(f"{rule.word}:{seat}" for seat in pickable(state, rule)) if rule.pick else (rule.word,)


def pickable(state: State, rule: Rule) -> list[Seat]:
    board, here = state.settings.board, state.players[state.turn].space
    return [
        seat
        for seat, player in enumerate(state.players)
        if seat != state.turn
        and rule.pick in (ANYONE, board[player.space])
        and not (player.space == here and rule.does("swap"))
    ]


def use(state: State, when: When, them: Seat | None) -> Step[State]:
    effects = state.room(state.turn).rule(when).effects
    return go_on(state, Use(state.room_id(state.turn), when, them, effects), resumed=False)


def go_on(state: State, using: Use, *, resumed: bool) -> Step[State]:
    """Carry a rule out as far as the next card that it needs, or to its end."""
    state = replace(state, phase="using", using=None, start_offered=False)
    state, changes, left = carry_out(state, using.effects, using.them)
    if left:
        step = Step(replace(state, using=replace(using, effects=left)))
    elif state.winner is not None:
        step = win(state)
    elif state.phase == "rolling":
        step = Step(state)
    else:
        step = Step(replace(state, phase="roll")) if using.when == "start" else offer_accusation(state)
    rule = state.settings.rulebook.rooms[using.room].rule(using.when)
    if not changes and (resumed or not (rule.may or rule.pick)):
        return step
    used = events.Used(
        seat=state.turn, room=using.room, when=using.when, other=using.them, changes=changes, resumed=resumed
    )
    return step.after(released.event(used, state.settings.rulebook))


# Accusations


def accusable(state: State) -> list[Seat]:
    spaces = state.settings.rulebook.spaces
    return [
        seat
        for seat, player in enumerate(state.players)
        if spaces[player.space].exposed and seat != state.turn
    ]


def accusation_effects(book: Rulebook, chicken: bool) -> tuple[Effect, ...]:
    """The accused shows their card first, and redraws afterwards."""
    return THEY_SHOW, *(book.accusation.right if chicken else book.accusation.wrong), THEY_REDRAW


def accuse(state: State, accused: Seat) -> Step[State]:
    accuser, card = state.turn, state.hand(accused)
    chicken = is_chicken(card)
    after, changes, _ = carry_out(state, accusation_effects(state.settings.rulebook, chicken), accused)
    loser = accused if chicken else accuser
    lost = after.players[loser].eggs < state.players[loser].eggs
    step = end_turn(after) if after.winner is None else win(after)
    return step.after(events.Accused(accuser, accused, card, chicken, lost, changes))
