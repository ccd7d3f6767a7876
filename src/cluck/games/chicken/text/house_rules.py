"""The house rules in words, and whether each makes any difference to a variant."""

from collections.abc import Set

from cluck.engine.description import RuleText
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.parts.moves import CounterId
from cluck.games.chicken.rulebook import OPTIONS, PRINTED, Rulebook, rulebook
from cluck.locales.wording import Wording, paragraph


def cards_changed_by(house_rule: str) -> list[CardId]:
    return list(OPTIONS["house_rules"][house_rule].get("cards", ()))


def has_something_to_change(book: Rulebook, house_rule: str, always_empty: Set[CounterId]) -> bool:
    """Not if the variant sets one of its keys again, or if it is about a counter that is never filled."""
    ruled = rulebook(None, (), (house_rule,))
    for card in cards_changed_by(house_rule):
        if _counters_read(ruled, card) ^ _counters_read(PRINTED, card) <= always_empty:
            return False
    changes = OPTIONS["house_rules"][house_rule]
    return all(getattr(book, key) == value for key, value in changes.items() if key != "cards")


def _counters_read(book: Rulebook, card: CardId) -> set[CounterId]:
    return {counter for chain in book.card_chains[card] for counter in chain.counters_read}


def house_rule_text(book: Rulebook, id: str, always_empty: Set[CounterId], say: Wording) -> RuleText:
    # Its own text speaks of five, and of the rooster.
    lacks_rooster = id in book.house_rules and not _is_in_play_as_printed(book, "rooster")
    changed = id == "exactly_five" and (book.target != PRINTED.target or lacks_rooster)
    if changed:
        name = paragraph(say("variant.exactly.name", count=book.target))
        text = say("variant.exactly.text", count=book.target)
    else:
        name = say(f"house_rule.{id}")
        text = say(f"rules.house_rule.{id}")
    cards = cards_changed_by(id)
    picture = book.cards[cards[0]].picture if cards else ""
    has_its_cards = all(_is_in_play_as_printed(book, card) for card in cards)
    in_play = id in book.house_rules and has_its_cards and has_something_to_change(book, id, always_empty)
    return RuleText(name, picture, text, changed, in_play)


def _is_in_play_as_printed(book: Rulebook, card: CardId) -> bool:
    return card in book.deck and card in book.unchanged
