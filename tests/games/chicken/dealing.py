"""Rounds of a variant, dealt and settled by hand."""

from tests.games.playing import Played


def dealt(pile, match=None, players=2, **variant):
    """A new game, or the next round of one."""
    match = match or Played("chicken", players, variant=variant)
    match.call("start")
    for card in pile.split():
        match.call("turn")
        match.draw(card)
    return match


def settled(match, challenged=True, slapper=1):
    """Seat 0 is the one who may challenge."""
    match.act(slapper, "slap")
    if challenged:
        match.act(0, "challenge")
    if match.state.phase == "challenging":
        match.call("timeout")
    return match.state.result
