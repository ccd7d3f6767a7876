"""A one-minute game that meets every room: four turns for the learner, who wins.

The die is steered towards a kind of room, not given fixed numbers, so the story holds for a learner
who declines what the coach suggests. They then need a lap or two more.
"""

from cluck.engine.rules import Action, Drawn
from cluck.engine.spec import Lesson
from cluck.games.kitchen.board import Board, RoomId
from cluck.games.kitchen.bots.reference import KitchenBot
from cluck.games.kitchen.cards import Card, is_chicken
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import State
from cluck.games.kitchen.view import KitchenView

LEARNER = 0

# fmt: off
COTTAGE: Board = (
    "front_hall", "hallway", "bathroom", "living_room", "roll_again", "kitchen",
    "living_room", "hallway", "roll_again", "bathroom", "kitchen", "hallway",
)
# fmt: on

STOPS: dict[int, RoomId] = {1: "bathroom", 3: "living_room", 4: "kitchen", 5: "roll_again", 6: "hallway"}
"""Where each turn leads. In turn 2 the opponent takes the far living room, to make a swap worth it."""


class Playmate(KitchenBot):
    """Only ever rolls, so that the learner keeps every egg."""

    def choose(self, view: KitchenView) -> Action:
        return "roll" if view.phase == "roll" else "pass"

    def delay(self, view: KitchenView, action: Action) -> float:
        return 2400 if view.phase == "roll" else 800


def chance(state: State) -> Drawn | None:
    """What chance is to give next."""
    return _die(state) if state.drawing is None else _card(state)


def _card(state: State) -> Card | None:
    """Everyone is a chicken, until the learner redraws: so showing and accusing always pay."""
    chicken = state.drawing != LEARNER or state.turns == 1
    return next((card for card in state.deck if is_chicken(card) == chicken), None)


def _die(state: State) -> Drawn:
    if state.turns not in STOPS:
        hurries = state.turn == LEARNER or state.turns == 2
        return 6 if hurries else 1
    rolls_again = state.room_id(state.turn) == "roll_again"
    stop = "kitchen" if rolls_again else STOPS[state.turns]
    here = state.players[state.turn].space
    return next(die for die in range(1, 7) if COTTAGE[(here + die) % len(COTTAGE)] == stop)


def coach(state: State) -> str:
    """The key of what Mama Chicken says now."""
    if state.phase == "over":
        return "kitchen.coach.done"
    if state.turn != LEARNER:
        return "kitchen.coach.watch"
    if state.phase == "choose":
        return "kitchen.coach.swap" if state.room(LEARNER).land.does("swap") else "kitchen.coach.bathroom"
    if state.phase == "accuse":
        return "kitchen.coach.accuse"
    if state.progress.question and is_chicken(state.hand(LEARNER)):
        return "kitchen.coach.redraw"
    if state.turns == 1:
        return "kitchen.coach.peek"
    return "kitchen.coach.roll" if state.turns in STOPS else "kitchen.coach.front_hall"


LESSON = Lesson(Settings(board=COTTAGE, eggs_to_win=3), opponent=Playmate, chance=chance, coach=coach)
