"""A pawn's walk. It is paid as it goes, and pauses for any rule that does more than pay it."""

from msgspec.structs import replace

from cluck.games.kitchen.effects.changes import Eggs
from cluck.games.kitchen.events import Moved
from cluck.games.kitchen.parts import When
from cluck.games.kitchen.questions import ways_to_use
from cluck.games.kitchen.turn import Turn


def walk(turn: Turn, *, resumed: bool) -> None:
    """To the end of the move, to a rule that it must pause for, or to the egg that wins the game."""
    state = turn.state
    board = turn.book.board
    start = state.players[state.turn].space
    direction = 1 if turn.steps > 0 else -1
    when: When = "pass" if turn.steps > 0 else "pass_back"
    to_next_rule = turn.book.steps_to_next_rule[when]

    length = abs(turn.steps)
    payments: tuple[Eggs, ...] = ()
    space = start
    walked = 0
    while walked < length and not turn.tasks and turn.state.won_by is None:
        to_a_rule = to_next_rule[space]
        stride = min(to_a_rule, length - walked)
        walked += stride
        space = (space + direction * stride) % len(board)
        _put_pawn(turn, space)
        if stride == to_a_rule:
            payments += _pass_by(turn, when, walked)

    steps = direction * walked
    turn.steps -= steps
    dice = state.progress.dice
    turn.events.append(Moved(state.turn, start, space, board[space], dice, steps, payments, resumed))


def _put_pawn(turn: Turn, space: int) -> None:
    state = turn.state
    turn.state = state.with_player(state.turn, replace(state.players[state.turn], space=space))


def _pass_by(turn: Turn, when: When, walked: int) -> tuple[Eggs, ...]:
    """Make the payments on a space. From the first other rule that does anything, the rest are tasks."""
    turn.me = turn.state.turn
    meets = turn.coming_up(when, turn.me)
    for at, meet in enumerate(meets):
        rule = turn.parts.rules[meet.rule]
        applies = bool(ways_to_use(turn.state, rule, meet))
        if not applies and not rule.otherwise:
            continue
        if not rule.only_pays:
            turn.tasks += meets[at:]
            break
        for effect in rule.effects if applies else rule.otherwise:
            effect.carry_out(turn)
        winner = turn.parts.winner(turn.state)
        if winner is not None:
            turn.state = replace(turn.state, won_by=winner)
            break

    payments = [Eggs(change.seat, change.n, walked) for change in turn.changes if isinstance(change, Eggs)]
    turn.changes.clear()
    return tuple(payments)
