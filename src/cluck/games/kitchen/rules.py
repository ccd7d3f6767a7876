"""The rules of Chicken in the Kitchen. They apply a rulebook, and know none of its rooms.

Actions: `roll`, `accuse:SEAT` and `pass`; and a room's rule by the name of its first effect, with the seat
that it picks: `redraw`, `show`, `swap:SEAT`. The table may call `timeout` and `new_card:SEAT`.

A turn has four steps: the room's rule for starting, the roll, the new room's rule for landing, and the
chance to accuse. A step with nothing to ask is passed through at once.
"""

from typing import Any

from msgspec.structs import replace

from cluck.engine.errors import Refusal
from cluck.engine.rules import Action, Chance, Outcome, Seat, Step, split_action
from cluck.games.kitchen import events
from cluck.games.kitchen.cards import BLACK_CARDS, RED_CARDS, Card, is_chicken
from cluck.games.kitchen.effects import Effect, carry_out
from cluck.games.kitchen.effects.changes import Discarded, Eggs
from cluck.games.kitchen.rulebook import ANYONE, Rule, Rulebook, When
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Player, State, Use

THEY_SHOW = Effect("show", "them")
THEY_REDRAW = Effect("redraw", "them")


def start(settings: Settings, players: int) -> State:
    if settings.first is not None and settings.first >= players:
        raise Refusal("bad_settings", f"seat {settings.first} cannot start a game of {players}")
    book = settings.rulebook
    state = State(settings, (Player(eggs=book.start_eggs),) * players, book.deck)
    if settings.first is None:
        return state
    return begin_turn(state, settings.first).state


def chance(state: State) -> Chance | None:
    if state.drawing is not None:
        if state.deck:
            return Chance("card", state.deck)
        return Chance("card", tuple(card for card in state.discards if card != state.withheld))
    if state.phase == "rolling":
        sides = state.settings.rulebook.dice[len(state.rolled)]
        return Chance("die", range(1, sides + 1))
    if state.phase == "lot":
        return Chance("lot", range(len(state.players)))
    return None


def legal(state: State, seat: Seat) -> tuple[Action, ...]:
    if seat != state.turn or state.drawing is not None:
        return ()
    match state.phase:
        case "roll":
            if not state.start_offered:
                return ("roll",)
            rule = state.room(seat).start
            options = ways_to_use(state, rule)
            if options and not rule.may:
                return options
            return ("roll", *options)
        case "land":
            rule = state.room(seat).land
            options = ways_to_use(state, rule)
            # After `new_card`, a rule that cannot be declined may have stopped applying.
            if options and not rule.may:
                return options
            return (*options, "pass")
        case "accuse":
            accusations = [f"accuse:{other}" for other in accusable(state)]
            return (*accusations, "pass")
    return ()


def offered(state: State) -> tuple[Action, ...]:
    """Where the card decides what is legal: what would be, for a player to whom the rule applies."""
    if state.phase == "land":
        rule = state.room(state.turn).land
    elif state.phase == "roll" and state.start_offered:
        rule = state.room(state.turn).start
    else:
        return ()
    if rule.only is None:
        return ()
    card = RED_CARDS[0] if rule.only == "chicken" else BLACK_CARDS[0]
    return legal(state.change(state.turn, card=card), state.turn)


def calls(state: State) -> tuple[Action, ...]:
    if not legal(state, state.turn):
        return ()
    new_cards = [f"new_card:{seat}" for seat, player in enumerate(state.players) if not player.shown]
    return ("timeout", *new_cards)


def outcome(state: State) -> Outcome | None:
    if state.phase != "over":
        return None
    assert state.winner is not None
    scores = tuple(player.eggs for player in state.players)
    return Outcome((state.winner,), "enough_eggs", scores)


def draw(state: State, drawn: Any) -> Step[State]:
    seat = state.drawing
    if seat is not None:
        return deal(state, seat, drawn)
    if state.phase == "lot":
        return begin_turn(state, drawn)
    dice = (*state.rolled, drawn)
    if len(dice) < len(state.settings.rulebook.dice):
        return Step(replace(state, rolled=dice))
    if state.rolled:
        state = replace(state, rolled=())
    return move(state, dice)


def act(state: State, seat: Seat, action: Action) -> Step[State]:
    if state.phase == "roll" and action == "roll":
        return Step(replace(state, phase="rolling", start_offered=False))
    if action == "pass":
        return decline(state)
    word, other = split_action(action)
    if word == "accuse":
        return accuse(state, other)
    when: When = "start" if state.phase == "roll" else "land"
    picked = None if other < 0 else other
    return use(state, when, picked)


def call(state: State, action: Action) -> Step[State]:
    word, seat = split_action(action)
    return new_card(state, seat) if word == "new_card" else timeout(state)


def new_card(state: State, seat: Seat) -> Step[State]:
    """The turn stays where it is, whatever the two cards are, so that it gives neither away."""
    card = state.hand(seat)
    state = state.change(seat, card=None)
    state = replace(state, discards=(*state.discards, card), withheld=card)
    return Step(state, (events.NewCard(seat, (Discarded(seat),)),))


def timeout(state: State) -> Step[State]:
    """A player who runs out of time declines what they can, and otherwise takes the first option."""
    options = legal(state, state.turn)
    action = "pass" if "pass" in options else options[0]
    return act(state, state.turn, action)


def deal(state: State, seat: Seat, card: Card) -> Step[State]:
    """Give a seat the card that it is owed, and go on with whatever was waiting for that."""
    if not state.deck:
        reshuffled = replace(state, deck=state.discards, discards=())
        return deal(reshuffled, seat, card).after(events.Reshuffled())
    at = state.deck.index(card)
    deck = state.deck[:at] + state.deck[at + 1 :]
    state = replace(state.change(seat, card=card), deck=deck, withheld=None)
    if state.using:
        step = go_on(state, state.using, resumed=True)
    elif state.phase == "starting":
        step = start_rule(state)
    else:
        step = Step(state)
    return step.after(events.Dealt(seat, card))


# A turn


def begin_turn(state: State, seat: Seat) -> Step[State]:
    if state.players[seat].misses_turn:
        rested = state.change(seat, misses_turn=False)
        next_seat = (seat + 1) % len(state.players)
        return begin_turn(rested, next_seat).after(events.TurnMissed(seat))
    state = replace(state, phase="starting", turn=seat, turns=state.turns + 1)
    return start_rule(state).after(events.TurnBegan(seat, state.turns))


def start_rule(state: State) -> Step[State]:
    """Meet the room's rule for starting. If it asks, it is asked along with the roll, which declines it."""
    rule = state.room(state.turn).start
    if not rule or rule.may or rule.pick:
        return Step(replace(state, phase="roll", start_offered=bool(rule)))
    if state.drawing is not None:
        return Step(state)
    if ways_to_use(state, rule):
        return use(state, "start", None)
    return Step(replace(state, phase="roll"))


def move(state: State, dice: tuple[int, ...]) -> Step[State]:
    """Go clockwise, taking the eggs of each room on the way. The winning egg ends the move there."""
    book = state.settings.rulebook
    spaces = book.spaces
    lap = len(spaces)
    seat = state.turn
    player = state.players[seat]
    eggs = player.eggs
    gains = []
    for steps in range(1, sum(dice) + 1):
        end = (player.space + steps) % lap
        gain = spaces[end].pass_eggs
        if gain:
            eggs += gain
            gains.append(Eggs(seat, gain, steps))
            if eggs >= book.eggs_to_win:
                break
    state = state.change(seat, space=end, eggs=eggs)
    step = win(state) if eggs >= book.eggs_to_win else land(state)
    return step.after(events.Moved(seat, player.space, end, book.board[end], dice, steps, tuple(gains)))


def land(state: State) -> Step[State]:
    rule = state.room(state.turn).land
    # Everyone pauses for a rule that may be declined, chicken or not: skipping it would give the card away.
    if rule.may and (rule.pick is None or pickable(state, rule)):
        return Step(replace(state, phase="land"))
    if not rule or not ways_to_use(state, rule):
        return offer_accusation(state)
    if rule.pick:
        return Step(replace(state, phase="land"))
    return use(state, "land", None)


def decline(state: State) -> Step[State]:
    seat = state.turn
    if state.phase == "accuse":
        return end_turn(state).after(events.Declined(seat, "accuse"))
    return offer_accusation(state).after(events.Declined(seat, "room", state.room_id(seat)))


def offer_accusation(state: State) -> Step[State]:
    if accusable(state):
        return Step(replace(state, phase="accuse"))
    return end_turn(state)


def end_turn(state: State) -> Step[State]:
    return begin_turn(state, (state.turn + 1) % len(state.players))


def win(state: State) -> Step[State]:
    assert state.winner is not None
    return Step(replace(state, phase="over"), (events.Won(state.winner),))


# Rooms


def ways_to_use(state: State, rule: Rule) -> tuple[Action, ...]:
    if not rule.applies_to(is_chicken(state.hand(state.turn))):
        return ()
    if not rule.pick:
        return (rule.word,)
    return tuple(f"{rule.word}:{seat}" for seat in pickable(state, rule))


def pickable(state: State, rule: Rule) -> list[Seat]:
    board = state.settings.board
    here = state.players[state.turn].space
    seats = []
    for seat, player in enumerate(state.players):
        if seat == state.turn or rule.pick not in (ANYONE, board[player.space]):
            continue
        if player.space == here and rule.picks_elsewhere:
            continue
        seats.append(seat)
    return seats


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
    elif using.when == "start":
        step = Step(replace(state, phase="roll"))
    else:
        step = offer_accusation(state)

    rule = state.settings.rulebook.rooms[using.room].rule(using.when)
    just_chosen = not resumed and (rule.may or rule.pick)
    if not changes and not just_chosen:
        return step
    used = events.Used(
        seat=state.turn, room=using.room, when=using.when, other=using.them, changes=changes, resumed=resumed
    )
    return step.after(used)


# Accusations


def accusable(state: State) -> list[Seat]:
    spaces = state.settings.rulebook.spaces
    seats = []
    for seat, player in enumerate(state.players):
        if spaces[player.space].exposed and seat != state.turn:
            seats.append(seat)
    return seats


def accusation_effects(book: Rulebook, chicken: bool) -> tuple[Effect, ...]:
    """The accused shows their card first, and redraws afterwards."""
    return THEY_SHOW, *book.accusation.outcome(chicken), THEY_REDRAW


def accuse(state: State, accused: Seat) -> Step[State]:
    accuser = state.turn
    card = state.hand(accused)
    chicken = is_chicken(card)
    effects = accusation_effects(state.settings.rulebook, chicken)
    state, changes, _ = carry_out(state, effects, accused)
    step = end_turn(state) if state.winner is None else win(state)
    return step.after(events.Accused(accuser, accused, card, chicken, changes))
