"""What each kind of task in `progress.py` does. A `Meet` is left to `asking.py`."""

from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen.events import Accusing, Surprised
from cluck.games.kitchen.parts import REPLACE_CARD
from cluck.games.kitchen.progress import Accuse, Act, Settle, TurnOver, Use
from cluck.games.kitchen.turn import Turn
from cluck.games.kitchen.turn.using import carry_out


def do_task(turn: Turn, task: Use | Act | TurnOver | Accuse | Settle) -> None:
    if turn.state.drawing is not None:
        turn.put_off(task, until="using")
    elif isinstance(task, Use):
        carry_out(turn, task)
    elif isinstance(task, Accuse):
        _accuse(turn, task.by, task.seat)
    elif isinstance(task, Settle):
        _settle(turn, task.by, task.seat)
    elif isinstance(task, Act):
        if turn.count_extra():
            _act_on_room(turn, task.seat)
    elif turn.count_extra():
        turn.put_off(task, until="surprise")


def take_surprise(turn: Turn, surprise: str) -> None:
    """Chance has picked the card that the first task waits to turn over."""
    task = turn.tasks.pop(0)
    assert isinstance(task, TurnOver)
    state = turn.state
    left = list(state.surprises or turn.book.surprise_deck)
    left.remove(surprise)
    turn.events.append(Surprised(task.seat, surprise, reshuffled=not state.surprises))
    turn.state = replace(state, surprises=tuple(left), surprise=surprise)
    turn.tasks[:0] = turn.coming_up("drawn", task.seat)


def _act_on_room(turn: Turn, seat: Seat) -> None:
    """Of the rules for landing, only the room's own come up."""
    on_landing = turn.coming_up("land", seat)
    turn.tasks[:0] = [meet for meet in on_landing if turn.parts.rules[meet.rule].room]


def _accuse(turn: Turn, by: Seat, accused: Seat) -> None:
    before_the_card = turn.coming_up("accuse", by, accused)
    if before_the_card:
        turn.events.append(Accusing(by, accused))
    turn.tasks[:0] = [*before_the_card, Settle(by, accused)]


def _settle(turn: Turn, by: Seat, accused: Seat) -> None:
    state = turn.state
    verdict = turn.parts.verdicts[state.room_id(accused)]
    charge = verdict.their_condition
    is_right = charge.may_hold(state, accused, by) and charge.allows(state.hand(accused))
    outcome = Use(verdict.id, by, accused, otherwise=not is_right)
    afterwards = turn.coming_up("right" if is_right else "wrong", by, accused)
    turn.tasks[:0] = [outcome, *afterwards, Use(REPLACE_CARD, by, accused)]
