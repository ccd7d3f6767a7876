"""Draws a position evenly from all that fit what one seat knows. It is what `Game.from_view` calls.

`holdings.py` reads the seat's events backwards, to find what is certain of each card that has been in a
hand. `dealing.py` gives those holdings cards that fit. This file builds the position round them.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from cluck.engine.errors import BadInput
from cluck.engine.rules import AT_CHANCE, Event, Position
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.sampling.dealing import deal
from cluck.games.kitchen.sampling.holdings import Holding, Holdings
from cluck.games.kitchen.state import State
from cluck.games.kitchen.view import KitchenView, known_state


class Undealt(NamedTuple):
    """A position in which the cards that could be anywhere are all in the deck, for each play-out to deal."""

    state: State
    unseen_discards: int = 0
    """So many of the deck belong among the discards. The hands that are None take theirs after that."""


def sample(view: KitchenView, heard: Sequence[Event], rng: Random) -> Position[State]:
    known = known_state(view)
    holdings, cards = _fitting_cards(view, known, heard, rng)
    return Position(known.settings, len(view.players), _dealt(known, view, holdings, cards, rng))


def undealt(view: KitchenView, heard: Sequence[Event], rng: Random, most: int) -> list[Undealt]:
    """One is enough, unless a card was held unseen over a reshuffle. Then there are `most` guesses at it."""
    known = known_state(view)
    holdings, cards = _fitting_cards(view, known, heard, rng)
    found = [_undealt(known, view, holdings, cards)]
    if not all(holding.card for holding in cards):
        found += [_undealt(known, view, *_fitting_cards(view, known, heard, rng)) for _ in range(most - 1)]
    return found


def _undealt(state: State, view: KitchenView, holdings: Holdings, cards: dict[Holding, Card]) -> Undealt:
    every_card = state.settings.rulebook.deck
    placed = {card for holding, card in cards.items() if holding.last == 0}
    hands = [cards.get(holding) if holding else None for holding in holdings.hands]
    state = replace(
        state,
        players=tuple(replace(player, card=card) for player, card in zip(state.players, hands, strict=True)),
        deck=tuple(card for card in every_card if card not in placed),
        discards=tuple(card for card in every_card if card in placed and card not in hands),
    )
    return Undealt(state, max(0, len(state.deck) - view.cards_left - hands.count(None)))


def _fitting_cards(
    view: KitchenView, known: State, heard: Sequence[Event], rng: Random
) -> tuple[Holdings, dict[Holding, Card]]:
    waits_for_a_card = view.seat is not None and not view.players[view.seat].card
    waits_for_a_rule = view.phase == "room" and not view.progress.question
    if view.phase in ("lot", "rolling") or (view.phase != "over" and waits_for_a_card) or waits_for_a_rule:
        raise BadInput(AT_CHANCE)
    deck = known.settings.rulebook.deck
    # Events that cannot all be true, as when some are missing in the middle of a turn, are done without.
    for believed in (heard, ()):
        holdings = Holdings(view, known.settings, believed)
        cards = deal(holdings.all, deck, rng)
        if cards is not None:
            return holdings, cards
    raise BadInput("No game fits this view.")


def _dealt(
    state: State, view: KitchenView, holdings: Holdings, cards: dict[Holding, Card], rng: Random
) -> State:
    book = state.settings.rulebook
    out_of_the_deck = {card for holding, card in cards.items() if holding.last == 0}
    rest = [card for card in book.deck if card not in out_of_the_deck]
    rng.shuffle(rest)
    hands: list[Card | None] = []
    for holding in holdings.hands:
        hands.append(None if holding is None else cards.get(holding) or rest.pop())
    deck = set(rest[: view.cards_left])
    return replace(
        state,
        players=tuple(replace(player, card=card) for player, card in zip(state.players, hands, strict=True)),
        deck=tuple(card for card in book.deck if card in deck),
        discards=tuple(card for card in book.deck if card not in deck and card not in hands),
    )
