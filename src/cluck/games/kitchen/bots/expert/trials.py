"""What each move does, found by trying it on the real rules.

The expert thinks of a game as a duel with each rival. A *standing* in a duel is my eggs, their eggs and
my hand. Standings are numbered, and the last two numbers are a win and a loss.
"""

from collections import Counter
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen import events, rules
from cluck.games.kitchen.bots.expert.habits import SEEMS_BLACK, SEEMS_RED, UNKNOWN, look_after, seems
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects import carry_out
from cluck.games.kitchen.rulebook import Rule, Rulebook
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Player, State

ME, RIVAL, BYSTANDER = range(3)
HELD: Card = "AS"
DRAWN: Card = "2S"
"""Stand-ins for the card that a player had and for a new one. No effect depends on a card's colour."""

HANDS = tuple(product((False, True), (UNKNOWN, SEEMS_BLACK, SEEMS_RED)))
"""Whether a card is red, and how it looks to the table."""
WON, LOST = -2, -1


class Trial(NamedTuple):
    standings: tuple[tuple[int, int], ...]
    """For each standing, the one after the move: if a card that I then draw is black, and if it is red."""
    steps: int
    again: bool
    turns_lost: int
    """By me, less those lost by the rival."""


def standing(goal: int, mine: int, theirs: int, red: bool, look: int) -> int:
    return (mine * goal + theirs) * len(HANDS) + red * len(HANDS) // 2 + look


def accusation(book: Rulebook, red: bool) -> Rule:
    return Rule(rules.accusation_effects(book, red))


def play(state: State, rule: Rule, them: Seat | None) -> State:
    """The position once a rule has been carried out, before anything that the turn goes on to."""
    left = rule.effects
    while left:
        state, _, left = carry_out(state, left, them)
        if (seat := state.drawing) is not None:
            state = state.change(seat, card=DRAWN)
    return state


def look_of(player: Player, red: bool, look: int) -> int:
    """How a card that had this look seems after `play`."""
    return seems(red) if player.shown else look if player.card == HELD else UNKNOWN


def _position(settings: Settings, by: Seat, mine: int, theirs: int) -> State:
    """Everyone shares a space, so that a swap moves nobody: the study cannot know where it would lead."""
    return State(settings, tuple(Player(0, eggs, HELD) for eggs in (mine, theirs, 1)), (), (), "using", by)


def try_rolls(settings: Settings, space: int) -> dict[tuple[int, int], float]:
    """The chance of each space that a roll ends on, with the eggs that it gains on the way."""
    before = replace(_position(settings, ME, 0, 0).change(ME, space=space), phase="rolling")
    throws = list(product(*(range(1, sides + 1) for sides in settings.rulebook.dice)))
    rolls: dict[tuple[int, int], float] = {}
    for total, ways in Counter(map(sum, throws)).items():
        moved = next(e for e in rules.move(before, (total,)).events if isinstance(e, events.Moved))
        roll = moved.end, sum(eggs.n for eggs in moved.changes)
        rolls[roll] = rolls.get(roll, 0) + ways / len(throws)
    return rolls


def try_gain(settings: Settings, rule: Rule) -> float:
    """Roughly what a rule gains its user over the one they pick, in eggs. A turn is a fraction of one."""
    after = play(_position(settings, ME, 1, 1), rule, RIVAL)
    me, them = after.players[:2]
    return me.eggs - them.eggs + ((after.phase == "rolling") + them.misses_turn - me.misses_turn) / 4


def try_rule(settings: Settings, rule: Rule, by: Seat, them: Seat, used: bool = True) -> Trial:
    """Use a rule, or pass it by, in every standing."""
    goal, played = settings.eggs_to_win, rule if used else Rule()
    plain = play(_position(settings, by, 0, 0), played, them)
    me, rival = plain.players[:2]
    hands = []
    for red, look in HANDS:
        seen = look_after(look, rule, used=used) if by == ME else look
        colours = (red, red) if me.card == HELD else (False, True)
        hands.append([standing(goal, 0, 0, colour, look_of(me, colour, seen)) for colour in colours])
    standings = []
    for mine, theirs in product(range(goal), repeat=2):
        after = play(_position(settings, by, mine, theirs), played, them)
        if (winner := after.winner) is None:
            first = standing(goal, after.players[ME].eggs, after.players[RIVAL].eggs, False, UNKNOWN)
            standings += [(first + black, first + red) for black, red in hands]
        else:
            standings += [(WON, WON) if winner == ME else (LOST, LOST)] * len(HANDS)
    lost = me.misses_turn - rival.misses_turn
    return Trial((*standings, (WON, WON), (LOST, LOST)), me.space, plain.phase == "rolling", lost)
