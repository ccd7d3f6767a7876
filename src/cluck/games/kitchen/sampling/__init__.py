"""Draws a position evenly from all that fit what one seat knows. It is what `Game.from_view` calls.

`holdings.py` reads the seat's events backwards, to find what is certain of each card that has been in a
hand. `dealing.py` gives those holdings cards that fit. This file builds the position round them.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from cluck.engine.errors import BadInput
from cluck.engine.rules import AT_CHANCE, Event, Position
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.sampling.dealing import deal
from cluck.games.kitchen.sampling.holdings import Holding, Holdings
from cluck.games.kitchen.state import State
from cluck.games.kitchen.view import KitchenView, known_state


def sample(view: KitchenView, heard: Sequence[Event], rng: Random) -> Position[State]:
    waits_for_a_card = view.seat is not None and not view.players[view.seat].card
    waits_for_a_rule = view.phase == "room" and not view.progress.question
    if view.phase in ("lot", "rolling") or (view.phase != "over" and waits_for_a_card) or waits_for_a_rule:
        raise BadInput(AT_CHANCE)
    known = known_state(view)
    deck = known.settings.rulebook.deck
    # Events that cannot all be true, as when some are missing in the middle of a turn, are done without.
    for believed in (heard, ()):
        holdings = Holdings(view, known.settings, believed)
        cards = deal(holdings.all, deck, rng)
        if cards is not None:
            return Position(known.settings, len(view.players), _dealt(known, view, holdings, cards, rng))
    raise BadInput("No game fits this view.")


def _dealt(
    state: State, view: KitchenView, holdings: Holdings, cards: dict[Holding, Card], rng: Random
) -> State:
    book = state.settings.rulebook
    out_of_the_deck = {card for holding, card in cards.items() if holding.last == 0}
    rest = [card for card in book.deck if card not in out_of_the_deck]
    rng.shuffle(rest)
    hands = [cards.get(holding) or rest.pop() for holding in holdings.hands]
    deck = set(rest[: view.cards_left])
    return replace(
        state,
        players=tuple(replace(player, card=card) for player, card in zip(state.players, hands, strict=True)),
        deck=tuple(card for card in book.deck if card in deck),
        discards=tuple(card for card in book.deck if card not in deck and card not in hands),
    )
