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
from cluck.games.kitchen.effects import Effect, FullEffect
from cluck.games.kitchen.parts.reading import ANYONE
from cluck.games.kitchen.rulebook import Rule, Rulebook
from cluck.games.kitchen.scene import Scene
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
    """How far it moves me."""
    again: bool
    """Whether I roll again."""
    turns_lost: int
    """By me, less those lost by the rival."""


def standing(goal: int, mine: int, theirs: int, red: bool, look: int) -> int:
    """The number of a standing. `mine` and `theirs` are eggs."""
    return (mine * goal + theirs) * len(HANDS) + red * len(HANDS) // 2 + look


def accusation(book: Rulebook, red: bool) -> Rule:
    return Rule((Effect("show", "them"), *book.accusation.outcome(red), Effect("redraw", "them")))


def pickable(state: State, rule: Rule) -> list[Seat]:
    here = state.players[state.turn].space
    return [
        seat
        for seat, player in enumerate(state.players)
        if seat != state.turn
        and rule.pick in (ANYONE, state.room_id(seat))
        and not (player.space == here and rule.needs_another_space)
    ]


def accusable(state: State) -> list[Seat]:
    return [seat for seat in range(len(state.players)) if seat != state.turn and state.room(seat).exposed]


def play(state: State, rule: Rule, them: Seat | None) -> State:
    """The position once a rule has been carried out, before anything that the turn goes on to."""
    scene = Scene(state)
    scene.them = them
    for at, effect in enumerate(rule.effects):
        only_chance = all(later.definition.calls_on_chance for later in rule.effects[at:])
        if at and only_chance and scene.state.winner is not None:
            break
        FullEffect(effect.do, effect.who, effect.n).carry_out(scene)
        seat = scene.state.drawing
        if seat is not None:
            scene.state = scene.state.change(seat, card=DRAWN)
    return replace(scene.state, phase="rolling") if scene.rolls_again else scene.state


def look_of(player: Player, red: bool, look: int) -> int:
    """How a card that had this look seems after `play`."""
    if player.shown:
        return seems(red)
    return look if player.card == HELD else UNKNOWN


def _position(settings: Settings, by: Seat, mine: int, theirs: int) -> State:
    """Everyone shares a space, so that a swap moves nobody: the study cannot know where it would lead."""
    players = (Player(0, mine, HELD), Player(0, theirs, HELD), Player(0, 1, HELD))
    return State(settings, players, deck=(), phase="using", turn=by)


def try_rolls(settings: Settings, space: int) -> dict[tuple[int, int], float]:
    """The chance of each space that a roll ends on, with the eggs that it gains on the way."""
    before = _position(settings, ME, 0, 0).change(ME, space=space)
    before = replace(before, phase="rolling")
    faces = [range(1, sides + 1) for sides in settings.rulebook.dice]
    totals = [sum(throw) for throw in product(*faces)]
    rolls: dict[tuple[int, int], float] = {}
    for total, ways in Counter(totals).items():
        step = rules.move(before, (total,))
        moved = next(event for event in step.events if isinstance(event, events.Moved))
        eggs = sum(change.n for change in moved.changes)
        rolls[moved.end, eggs] = rolls.get((moved.end, eggs), 0) + ways / len(totals)
    return rolls


def try_gain(settings: Settings, rule: Rule) -> float:
    """Roughly what a rule gains its user over the one they pick, in eggs. A turn is a fraction of one."""
    after = play(_position(settings, ME, 1, 1), rule, RIVAL)
    me = after.players[ME]
    them = after.players[RIVAL]
    turns = (after.phase == "rolling") + them.misses_turn - me.misses_turn
    return me.eggs - them.eggs + turns / 4


def try_rule(settings: Settings, rule: Rule, by: Seat, them: Seat, used: bool = True) -> Trial:
    """Use a rule, or pass it by, in every standing."""
    goal = settings.eggs_to_win
    played = rule if used else Rule()

    # What it does to cards, pawns and turns is the same with any eggs.
    without_eggs = play(_position(settings, by, 0, 0), played, them)
    me = without_eggs.players[ME]
    rival = without_eggs.players[RIVAL]
    hands = []
    for red, look in HANDS:
        seen = look_after(look, rule, used=used) if by == ME else look
        colours = (red, red) if me.card == HELD else (False, True)
        hands.append([standing(goal, 0, 0, colour, look_of(me, colour, seen)) for colour in colours])

    standings = []
    for mine, theirs in product(range(goal), repeat=2):
        after = play(_position(settings, by, mine, theirs), played, them)
        winner = after.winner
        if winner is None:
            first = standing(goal, after.players[ME].eggs, after.players[RIVAL].eggs, False, UNKNOWN)
            standings += [(first + if_black, first + if_red) for if_black, if_red in hands]
        else:
            end = WON if winner == ME else LOST
            standings += [(end, end)] * len(HANDS)
    return Trial(
        standings=(*standings, (WON, WON), (LOST, LOST)),
        steps=me.space,
        again=without_eggs.phase == "rolling",
        turns_lost=me.misses_turn - rival.misses_turn,
    )
