"""Kitchen positions to start a test from."""

from msgspec.structs import replace

from cluck.games.kitchen import rules
from tests.games.playing import Played

# Spaces of the default board.
HALL, LIVING_ROOM, KITCHEN, LAST_LIVING_ROOM = 0, 2, 4, 19


def table(cards="AH AS", spaces=(), eggs=(), **settings):
    """A game at the start of seat 0's turn."""
    match = Played("kitchen", len(cards.split()), **settings)
    match.draw(*cards.split())
    for seat, space in enumerate(spaces):
        match.state = match.state.change(seat, space=space)
    for seat, count in enumerate(eggs):
        match.state = match.state.change(seat, eggs=count)
    if match.state.phase == "roll":
        match.state = rules.begin_turn(replace(match.state, turns=0), match.state.turn).state
    return match


def roll(match, *dice):
    match.act(match.state.turn, "roll")
    match.draw(*dice)
    return match


def eggs(match):
    return [player.eggs for player in match.state.players]


def spaces(match):
    return [player.space for player in match.state.players]
