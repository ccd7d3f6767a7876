"""The secret cards, surprises and tokens that a variant adds to the kit, an entry for each to cut out."""

from cluck.engine.description import Description
from cluck.engine.rules import JsonObject
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.rulebook import Rulebook
from cluck.printing.contents import Brief, brief

PLAYERS = 6
USUAL_TOKENS = 32
"""Of one sort, unless fewer can ever be in play, or more are at the start."""
MOST_TOKENS = 80
"""One sheet."""


def own_pieces(description: Description, book: Rulebook) -> JsonObject:
    # A new card would be told by its back among bought ones, so the kit then has the whole deck.
    adds_cards = any(kind.copies for kind in book.cards.values())
    surprises = [description.things["surprises"][id] for id in book.surprise_deck]
    whole_deck = [_secret_card(card, description, book) for card in book.deck]
    return {
        "secret_cards": whole_deck if adds_cards else [],
        "surprises": [brief(surprise) for surprise in surprises if surprise.in_play],
        "tokens": _tokens(description, book),
        # As images, each is wanted once, and nobody brings a deck of their own.
        "whole_deck": whole_deck,
        "each_surprise": _each_in_play(description, "surprises"),
        "surprise_deck": book.surprise_deck,
        "each_token": _each_in_play(description, "tokens"),
    }


def _each_in_play(description: Description, table: str) -> dict[str, Brief]:
    return {id: brief(thing) for id, thing in description.things[table].items() if thing.in_play}


def _secret_card(card: Card, description: Description, book: Rulebook) -> JsonObject:
    kinds = [kind for id, kind in description.things["cards"].items() if card in book.kinds[id]]
    is_added = "#" in card
    return {
        "id": f"secret-{card.partition('#')[0]}" if is_added else card,
        "rank": "" if is_added else card[:-1],
        "suit": "" if is_added else card[-1].lower(),
        "chicken": card in book.chickens,
        "name": ", ".join(kind.name for kind in kinds),
        "picture": brief(kinds[0]).picture if is_added else None,
    }


def _tokens(description: Description, book: Rulebook) -> list[Brief]:
    tokens = []
    for id, told in description.things["tokens"].items():
        piles = book.first_piles(id, PLAYERS)
        usual = min(len(piles) * book.tokens[id].most, USUAL_TOKENS)
        if told.in_play:
            tokens += [brief(told)] * min(max(usual, sum(piles)), MOST_TOKENS)
    return tokens
