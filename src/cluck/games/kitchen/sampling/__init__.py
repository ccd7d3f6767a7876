"""Draws a position evenly from all that fit what one seat knows. It is what `Game.from_view` calls.

`holdings.py` reads the seat's events backwards, to find what is certain of each card that has been in a
hand. `dealing.py` gives those holdings cards that fit. This file builds the position round them.
"""

from collections.abc import Sequence
from random import Random

from cluck.engine.errors import BadInput
from cluck.engine.rules import AT_CHANCE, Event, Position
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.sampling.dealing import deal
from cluck.games.kitchen.sampling.holdings import Holding, Holdings
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Phase, Player, State
from cluck.games.kitchen.view import KitchenView


def sample(view: KitchenView, heard: Sequence[Event], rng: Random) -> Position[State]:
    settings = Settings(view.board, view.eggs_to_win, view.bathroom_redraw, variant=view.variant)
    book = settings.rulebook
    landing_rule = book.spaces[view.players[view.turn].space].land
    # A rule that cannot be declined asks only those to whom it applies.
    gives_card_away = _phase(view) == "land" and landing_rule.only and not landing_rule.may
    # Events that cannot all be true, as when some are missing in the middle of a turn, are done without.
    for believed in (heard, ()):
        holdings = Holdings(view, settings, believed)
        if gives_card_away:
            holdings.landed_with.chicken = landing_rule.applies_to(True)
        cards = deal(holdings.all, book.deck, rng)
        if cards is not None:
            return Position(settings, len(view.players), _state(view, settings, holdings, cards, rng))
    raise BadInput("No game fits this view.")


def _phase(view: KitchenView) -> Phase:
    waits_for_a_card = view.seat is not None and not view.players[view.seat].card
    if view.phase in ("lot", "rolling") or waits_for_a_card:
        raise BadInput(AT_CHANCE)
    return "land" if view.phase == "room" else view.phase


def _state(
    view: KitchenView, settings: Settings, holdings: Holdings, cards: dict[Holding, Card], rng: Random
) -> State:
    book = settings.rulebook
    out_of_the_deck = {card for holding, card in cards.items() if holding.last == 0}
    rest = [card for card in book.deck if card not in out_of_the_deck]
    rng.shuffle(rest)
    hands = [cards.get(holding) or rest.pop() for holding in holdings.hands]
    deck = set(rest[: view.cards_left])
    players = [
        Player(seen.space, seen.eggs, card, seen.shown, seen.misses_turn)
        for seen, card in zip(view.players, hands, strict=True)
    ]
    return State(
        settings,
        tuple(players),
        deck=tuple(card for card in book.deck if card in deck),
        discards=tuple(card for card in book.deck if card not in deck and card not in hands),
        phase=_phase(view),
        turn=view.turn,
        turns=view.turns,
        start_offered=_start_offered(view, settings, holdings),
    )


def _start_offered(view: KitchenView, settings: Settings, holdings: Holdings) -> bool:
    rule = settings.rulebook.spaces[view.players[view.turn].space].start
    if view.phase != "roll" or not (rule.may or rule.pick):
        return False
    if view.legal:
        return view.legal != ("roll",)
    return not holdings.start_used
