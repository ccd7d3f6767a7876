"""The stages of a turn: how it begins, what follows each stage, and who plays next."""

from collections.abc import Callable

from msgspec.structs import replace

from cluck.engine.rules import Seat, Step
from cluck.games.kitchen.agenda import agenda
from cluck.games.kitchen.events import Rolled, TurnBegan, TurnMissed
from cluck.games.kitchen.progress import Meet, Progress, Stage
from cluck.games.kitchen.state import State
from cluck.games.kitchen.turn import Turn
from cluck.games.kitchen.turn.asking import meet_rule
from cluck.games.kitchen.turn.tasks import do_task
from cluck.games.kitchen.turn.walking import walk

FRONT_HALL_SPACE = 0
_NEW_TURN = Progress()
_EXTRA_TURN = Progress(is_extra_turn=True)


def play_on(turn: Turn) -> Step[State]:
    tasks = turn.tasks
    while turn.waits_for is None:
        if not tasks:
            _AFTER[turn.stage](turn)
        elif isinstance(task := tasks.pop(0), Meet):
            meet_rule(turn, task)
        else:
            do_task(turn, task)
    return turn.step()


def begin(turn: Turn, seat: Seat, progress: Progress = _NEW_TURN) -> None:
    """Begin a seat's turn or, if it is to miss that, the next player's."""
    state = turn.state
    if state.players[seat].misses_turn:
        turn.events.append(TurnMissed(seat))
        turn.state = state.change(seat, misses_turn=False)
        begin(turn, (seat + 1) % len(state.players))
        return
    number = state.turns + 1
    turn.state = replace(state, turn=seat, turns=number, progress=progress)
    turn.extras = 0
    turn.events.append(TurnBegan(seat, number))
    _enter(turn, "start")


def take_dice(turn: Turn, dice: tuple[int, ...]) -> None:
    state = turn.state
    turn.rolls_again = False
    turn.steps = sum(dice)
    # Kept for `_is_free_roll`, which asks whether the pawn has landed where the dice alone lead.
    rolled_to = (state.players[state.turn].space + turn.steps) % len(turn.book.board)
    turn.state = replace(state, progress=replace(state.progress, dice=dice, rolled_to=rolled_to))
    if "roll" in turn.parts.moments:
        _enter(turn, "roll")
    if turn.tasks:
        turn.events.append(Rolled(state.turn, dice))
    else:
        _move(turn, resumed=False)


def _enter(turn: Turn, stage: Stage) -> None:
    """Begin a stage, with the rules that come up where the player stands."""
    turn.stage = stage
    state = turn.state
    parts = turn.parts
    room = turn.book.board[state.players[state.turn].space]
    if parts.at[stage][room]:
        turn.tasks += agenda(parts, stage, room, state.surprise, len(state.players), state.turn, None)


def _move(turn: Turn, *, resumed: bool) -> None:
    """Walk what is left of the move, and land, unless a rule on the way comes first.

    A pawn that has set off always lands, even where a rule on the way has stopped it or put it.
    """
    turn.stage = "pass"
    if turn.steps:
        walk(turn, resumed=resumed)
        if turn.tasks:
            return
    winner = turn.parts.winner(turn.state)
    if winner is None:
        _enter(turn, "land")
    else:
        turn.end_game(winner)


# What follows a stage, once it has no task left


def _after_start(turn: Turn) -> None:
    turn.waits_for = "roll"


def _after_roll(turn: Turn) -> None:
    if turn.state.drawing is not None:
        turn.waits_for = "using"
    elif turn.rolls_again:
        _roll_again(turn)
    elif turn.steps:
        _move(turn, resumed=True)
    else:
        _enter(turn, "after_move")  # A rule has called the move off, so the pawn lands nowhere.


def _after_passing(turn: Turn) -> None:
    if turn.state.drawing is not None:
        turn.waits_for = "using"
    else:
        _move(turn, resumed=True)


def _after_landing(turn: Turn) -> None:
    if turn.rolls_again:
        _roll_again(turn)
    else:
        _enter(turn, "after_move")


def _after_accusations(turn: Turn) -> None:
    if turn.rolls_again:
        _roll_again(turn)
    elif "end" in turn.parts.moments:
        _enter(turn, "end")
    else:
        _hand_on(turn)


def _after_end(turn: Turn) -> None:
    if turn.rolls_again:
        _roll_again(turn)
    else:
        _hand_on(turn)


_AFTER: dict[Stage, Callable[[Turn], None]] = {
    "start": _after_start,
    "roll": _after_roll,
    "pass": _after_passing,
    "land": _after_landing,
    "after_move": _after_accusations,
    "end": _after_end,
}


def _roll_again(turn: Turn) -> None:
    """Take the roll that a rule has given. It is skipped if the turn has had all its extras."""
    turn.rolls_again = False
    if _is_free_roll(turn) or turn.count_extra():
        turn.wait_for_dice()


def _is_free_roll(turn: Turn) -> bool:
    """Whether a roll is not counted as an extra. In the printed game, Roll Again has no limit.

    Free rolls cannot go on for ever: while only the dice move a pawn, it lands in the Front Hall sooner or
    later, and a roll from there is counted.
    """
    state = turn.state
    space = state.players[state.turn].space
    landed_by_dice_alone = turn.stage == "land" and space == state.progress.rolled_to
    return landed_by_dice_alone and space != FRONT_HALL_SPACE


def _hand_on(turn: Turn) -> None:
    state = turn.state
    seat = state.turn
    plays_again = state.players[seat].plays_again
    if plays_again and state.progress.is_extra_turn:
        turn.state = state.change(seat, plays_again=False)  # Nobody has three turns in a row.
        plays_again = False

    if turn.is_the_last:
        turn.waits_for = "lot"
    elif plays_again:
        turn.state = state.change(seat, plays_again=False)
        begin(turn, seat, _EXTRA_TURN)
    else:
        begin(turn, (seat + 1) % len(state.players))
