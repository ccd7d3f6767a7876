"""What each move does, found by trying it on the real rules.

The expert thinks of a game as a duel with each rival. A *standing* in a duel is my eggs, their eggs and
my hand. Standings are numbered, and the last two numbers are a win and a loss.
"""

from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from cluck.core.rules import Action, Seat
from cluck.games.kitchen import rules
from cluck.games.kitchen.cards import Card, is_chicken
from cluck.games.kitchen.expert.habits import PASSED, SHOWN, UNKNOWN
from cluck.games.kitchen.released import ViewPhase
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Phase, Player, State

ME, RIVAL, BYSTANDER = range(3)
RED: Card = "AH"
BLACK: Card = "AS"

HANDS = ((False, UNKNOWN), (True, UNKNOWN), (False, PASSED), (True, PASSED), (True, SHOWN))
"""Whether a card is red, and how it looks to the table."""
HAND_NUMBERS = {hand: number for number, hand in enumerate(HANDS)}
WON, LOST = -2, -1

Effect = list[tuple[int, int]]
"""For each standing, the one after a move: if a card that I then draw is black, and if it is red."""


class Roll(NamedTuple):
    end: int
    egg: bool
    again: bool


def standing(goal: int, mine: int, theirs: int, red: bool, look: int) -> int:
    return (mine * goal + theirs) * len(HANDS) + HAND_NUMBERS[red, look]


def try_rolls(settings: Settings, space: int) -> list[Roll]:
    """Where each face of the die leads from a space."""
    before = State(settings, (Player(space, card=BLACK), Player(card=BLACK)), (), phase="rolling")
    after = [rules.draw(before, face).state for face in range(1, 7)]
    return [Roll(s.players[ME].space, s.players[ME].eggs > 0, s.phase == "rolling") for s in after]


def try_move(
    settings: Settings, by: Seat, phase: ViewPhase, move: Action | int, others: Card = BLACK
) -> Effect:
    """Play an action, or a face of the die from the last space, in every standing."""
    room = {"bathroom": "bathroom", "roll": "kitchen"}.get(phase, "hallway")
    settings = replace(settings, board=("front_hall", *[room] * 7))
    goal, last = settings.eggs_to_win, len(settings.board) - 1
    effect: Effect = []
    for mine, theirs, (red, look) in product(range(goal), range(goal), HANDS):
        me = Player(last, mine, RED if red else BLACK, look == SHOWN)
        before = State(
            settings,
            (me, Player(last, theirs, others), Player(last, 1, others)),
            (),
            (),
            engine_phase(phase),
            by,
        )
        after = _play(before, move)
        effect.append(_standings(after, look_after(look, phase, after.players[ME])))
    return [*effect, (WON, WON), (LOST, LOST)]


def engine_phase(phase: ViewPhase) -> Phase:
    return "land" if phase in ("bathroom", "swap", "room") else phase


def look_after(look: int, phase: ViewPhase, player: Player) -> int:
    """How a player's card looks once they have made a decision in this phase."""
    return SHOWN if player.shown else PASSED if phase == "bathroom" else look


def _play(state: State, move: Action | int) -> State:
    if isinstance(move, int):
        return rules.draw(state, move).state
    cannot_show = move == "show" and move not in rules.legal(state, state.turn)
    return rules.act(state, state.turn, "pass" if cannot_show else move).state


def _standings(state: State, look: int) -> tuple[int, int]:
    if state.phase == "over":
        return (WON, WON) if state.turn == ME else (LOST, LOST)
    me = state.players[ME]
    eggs = (state.settings.eggs_to_win, me.eggs, state.players[RIVAL].eggs)
    if me.card is None:
        return standing(*eggs, False, UNKNOWN), standing(*eggs, True, UNKNOWN)
    kept = standing(*eggs, is_chicken(me.card), look)
    return kept, kept
