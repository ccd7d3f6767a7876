"""The rules of Chicken in the Kitchen, as the engine asks for them. They know no room, card or token.

Actions: `roll`, `pass`, and a rule's `action` with the seat that it picks: `redraw`, `swap:SEAT`,
`accuse:SEAT`, `cards.king.1:SEAT`. The live table that runs the game may call `timeout`, and `new_card:SEAT`
when somebody else takes over a seat.

Each input is handed to a `Turn` (`turn/`), which plays on until it must wait again.
"""

from typing import Any

from msgspec.structs import replace

from cluck.engine.errors import Refusal
from cluck.engine.rules import Action, Chance, Outcome, Seat, Step, split_action
from cluck.games.kitchen import events, questions
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects.changes import Discarded
from cluck.games.kitchen.scene import Scene
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Player, State
from cluck.games.kitchen.turn import Turn, asking, stages, tasks

ASKING = ("roll", "choose", "accuse")
"""The phases that wait for a player."""


def start(settings: Settings, players: int) -> State:
    if settings.first is not None and settings.first >= players:
        raise Refusal("bad_settings", f"seat {settings.first} cannot start a game of {players}")
    book = settings.rulebook
    state = State(
        settings,
        (Player(eggs=book.start_eggs),) * players,
        book.deck,
        tokens=tuple(book.first_piles(id, players) for id in book.tokens),
        surprises=book.surprise_deck,
    )
    if settings.first is None:
        return state
    return begin_turn(state, settings.first).state


def chance(state: State) -> Chance | None:
    if state.phase == "over":
        return None
    if state.drawing is not None:
        if state.deck:
            return Chance("card", state.deck)
        return Chance("card", tuple(card for card in state.discards if card != state.withheld))
    if state.phase == "rolling":
        return state.settings.rulebook.die_chances[len(state.progress.dice)]
    if state.phase == "surprise":
        return Chance("surprise", state.surprises or state.settings.rulebook.surprise_deck)
    if state.phase == "lot":
        return Chance("lot", range(len(state.players)))
    return None


def legal(state: State, seat: Seat) -> tuple[Action, ...]:
    question = state.progress.question
    asked = question[0].me if question else state.turn
    if seat != asked or state.phase not in ASKING or state.drawing is not None:
        return ()
    return questions.answers(state, state.players[seat].card) if question else ("roll",)


def offered(state: State) -> tuple[Action, ...]:
    """Where the card decides what is legal: all that would be, with one card or another."""
    options = questions.options(state)
    if state.drawing is not None or all(option.rule.condition.cards is None for option in options):
        return ()
    return questions.answers(state, None)


def calls(state: State) -> tuple[Action, ...]:
    if not legal(state, state.asked):
        return ()
    new_cards = [f"new_card:{seat}" for seat, player in enumerate(state.players) if not player.shown]
    return ("timeout", *new_cards)


def outcome(state: State) -> Outcome | None:
    if state.won_by is None:
        return None
    scores = tuple(player.eggs for player in state.players)
    reason = "enough_eggs" if scores[state.won_by] >= state.settings.eggs_to_win else "winning_rule"
    return Outcome((state.won_by,), reason, scores)


def draw(state: State, drawn: Any) -> Step[State]:
    seat = state.drawing
    if seat is not None:
        return deal(state, seat, drawn)
    if state.phase == "lot":
        return begin_turn(state, drawn)
    if state.phase == "surprise":
        turn = Turn(state)
        tasks.take_surprise(turn, drawn)
        return stages.play_on(turn)
    dice = (*state.progress.dice, drawn)
    if len(dice) < len(state.settings.rulebook.dice):
        return Step(replace(state, progress=replace(state.progress, dice=dice)))
    turn = Turn(state)
    stages.take_dice(turn, dice)
    return stages.play_on(turn)


def act(state: State, seat: Seat, action: Action) -> Step[State]:
    if not state.progress.question:
        return Step(replace(state, phase="rolling"))
    turn = Turn(state)
    asking.take_answer(turn, action)
    return stages.play_on(turn)


def call(state: State, action: Action) -> Step[State]:
    word, seat = split_action(action)
    return new_card(state, seat) if word == "new_card" else timeout(state)


def new_card(state: State, seat: Seat) -> Step[State]:
    """The turn stays where it is, whatever the two cards are, so that it gives neither away."""
    scene = Scene(state)
    scene.discard(seat)
    return Step(replace(scene.state, withheld=state.hand(seat)), (events.NewCard(seat, (Discarded(seat),)),))


def timeout(state: State) -> Step[State]:
    """A player who runs out of time declines what they can, and otherwise takes the first option."""
    options = legal(state, state.asked)
    action = "pass" if "pass" in options else options[0]
    return act(state, state.asked, action)


def deal(state: State, seat: Seat, card: Card) -> Step[State]:
    """Give a seat the card that it is owed, and go on with whatever was waiting for that."""
    if not state.deck:
        reshuffled = replace(state, deck=state.discards, discards=())
        return deal(reshuffled, seat, card).after(events.Reshuffled())
    at = state.deck.index(card)
    deck = state.deck[:at] + state.deck[at + 1 :]
    state = state.with_player(seat, replace(state.players[seat], card=card))
    state = replace(state, deck=deck, withheld=None)
    step = stages.play_on(Turn(state)) if state.phase == "using" else Step(state)
    return step.after(events.Dealt(seat, card))


def begin_turn(state: State, seat: Seat) -> Step[State]:
    turn = Turn(state)
    stages.begin(turn, seat)
    return stages.play_on(turn)
