"""Dice and cards. They draw the same numbers as `random_streams.py` does, in the same order."""

import numpy as np

from cluck.bots import random_streams
from cluck.games.kitchen.lab.kernel.bits import index, nth_seat, only
from cluck.games.kitchen.lab.kernel.jit import compiled, inlined
from cluck.games.kitchen.lab.kernel.layout import DECK_SIZE, Deck, Game, Stream

BLOCK = 32
STRIDE = np.uint64(random_streams.STRIDE)
FIRST_MIX = np.uint64(random_streams.FIRST_MIX)
SECOND_MIX = np.uint64(random_streams.SECOND_MIX)


@inlined
def mix(bits: np.uint64) -> np.uint64:
    bits = (bits ^ bits >> np.uint64(30)) * FIRST_MIX
    bits = (bits ^ bits >> np.uint64(27)) * SECOND_MIX
    return bits ^ bits >> np.uint64(31)


@inlined
def advance(stream: Stream, state: np.uint64) -> None:
    """The next number is worked out ahead, so that a branch on it need not wait for the mixing."""
    stream.state = state + STRIDE
    stream.next = np.int64(mix(state + STRIDE) >> np.uint64(32))


@inlined
def draw(stream: Stream, options: int) -> int:
    """A choice of one draws nothing. It costs less to work the same number out again than to branch."""
    drawn: int = stream.next * options >> 32
    advance(stream, stream.state - STRIDE * np.uint64(options == 1))
    return drawn


@inlined
def by_chance(game: Game, options: int) -> int:
    game.inputs += 1
    return draw(game.stream, options)


@inlined
def roll_die(game: Game, sides: int) -> int:
    return by_chance(game, max(2, sides)) + 1  # The compiler need not allow for one side.


@inlined
def take(game: Game, deck: Deck) -> int:
    """Draw a card. The others keep their order."""
    at = index(by_chance(game, deck.size))
    cards = deck.cards
    card = int(np.int64(cards[at]))
    # Unsigned, and rounded up to whole blocks, this is one quick copy with no branch on chance.
    length = (deck.size | BLOCK - 1) + 1
    for place in range(np.uint64(at), np.uint64(at + length)):
        cards[place] = cards[place + np.uint64(1)]
    deck.size -= 1
    return card


@inlined
def put(deck: Deck, card: int) -> None:
    deck.cards[index(deck.size)] = card
    deck.size += 1


@compiled
def refill(deck: Deck, source: Deck) -> None:
    for at in range(DECK_SIZE):
        deck.cards[at] = source.cards[at]
    deck.size = source.size


@compiled
def deal_what_is_owed(game: Game) -> None:
    while game.owed:
        seat = nth_seat(game.owed, 0)
        game.owed &= ~only(seat)
        if game.deck.size == 0:
            refill(game.deck, game.discards)
            game.discards.size = 0
        game.players[seat].card = take(game, game.deck)
