"""What a variant of Chicken Chicken may say, though its author can hardly have meant it."""

from collections import Counter
from collections.abc import Iterator

from cluck.engine.description import Oddity
from cluck.games.chicken.reach import never_reaches_target
from cluck.games.chicken.rulebook import (
    OPTIONS,
    Card,
    CardId,
    Case,
    CounterId,
    Rulebook,
    counters_of,
    rulebook,
)
from cluck.games.chicken.text.things import BOX, Things, cards_changed_by, cases_tried, moves_of
from cluck.locales.wording import Wording


def oddities(things: Things) -> Iterator[Oddity]:
    book, say = things.book, things.say
    for id, card in book.cards.items():
        name = say.quoted(things.name(id))
        if card.copies:
            yield from _in_card(things, id, card, name)
        elif id not in BOX.cards or (card.cases, card.ritual) != _as_printed(things, id):
            yield Oddity(f"cards.{id}.copies", say("variant.odd.no_copies", name=name))
    yield from _in_counters(things)
    names = Counter(things.name(id).casefold() for id in things.deck)
    pictures = Counter(card.picture for card in things.deck.values())
    for id, card in things.deck.items():
        name = say.quoted(things.name(id))
        if card.name and names[card.name.casefold()] > 1:
            yield Oddity(f"cards.{id}.name", say("variant.odd.same_name", name=name))
        printed = id in BOX.cards and card.picture == BOX.cards[id].picture
        if card.picture and pictures[card.picture] > 1 and not printed:
            yield Oddity(f"cards.{id}.picture", say("variant.odd.same_picture", name=name))
    for id in book.house_rules:
        cards = cards_changed_by(id)
        given = OPTIONS["house_rules"][id]
        ruled = rulebook(None, (), (id,)).cards
        if given and any(
            card not in things.deck or book.cards[card].cases != ruled[card].cases for card in cards
        ):
            yield Oddity(
                "house_rules", say("variant.odd.house_rule", name=say.quoted(things.house_rules[id].name))
            )
    # A target above the highest count is refused, which is more than odd.
    if book.highest_count >= book.target and never_reaches_target(book):
        yield Oddity("target", target_missed(book, say))
    elif book.highest_count == book.target:
        yield Oddity("target", say("variant.odd.only_just", count=book.target))


def target_missed(book: Rulebook, say: Wording) -> str:
    exact = "exactly_five" in book.house_rules
    return say("variant.odd.never_exactly" if exact else "variant.odd.never_enough", count=book.target)


def _as_printed(things: Things, id: CardId) -> object:
    card = rulebook(None, (), things.book.house_rules).cards[id]
    return card.cases, card.ritual


def _in_card(things: Things, id: CardId, card: Card, name: str) -> Iterator[Oddity]:
    """A printed card looks for bonus cards that are not in play, and that is not odd."""
    say, key = things.say, f"cards.{id}"
    if not moves_of(card) and card.ritual == "none":
        yield Oddity(f"{key}.cases", say("variant.odd.does_nothing", name=name))
    tried = cases_tried(card)
    printed = rulebook(None, (), things.book.house_rules).cards[id].cases if id in BOX.cards else ()
    for number, case in enumerate(card.cases, 1):
        at = f"{key}.cases[{number}]"
        if case not in tried or case in card.cases[: number - 1]:
            yield Oddity(at, say("variant.odd.case_hidden", name=name, case=number))
        elif case in printed:
            continue
        elif case.needs not in things.filled:
            counter = _counter(things, case.needs)
            yield Oddity(f"{at}.if", say("variant.odd.case_never", name=name, case=number, counter=counter))
        else:
            yield from _in_moves(things, at, case, tried[: tried.index(case)], name)
    busy = any({case.needs, move.source} <= things.filled for case in tried for move in case.moves)
    if printed and card.cases == printed and card.ritual == "none" and not busy:
        yield Oddity(f"{key}.copies", say("variant.odd.idle_card", name=name))


def _in_moves(things: Things, key: str, case: Case, earlier: tuple[Case, ...], name: str) -> Iterator[Oddity]:
    # Had an earlier case's counter held anything, that case would have applied.
    empty = {each.needs for each in earlier} | (things.book.counters.keys() - things.filled)
    for number, move in enumerate(case.moves, 1):
        at, counter = f"{key}.moves[{number}]", _counter(things, move.source)
        if move.source in empty:
            yield Oddity(at, things.say("variant.odd.move_never", name=name, counter=counter))
        elif move.source == move.to:
            yield Oddity(at, things.say("variant.odd.move_in_place", name=name, counter=counter))
        else:
            empty = (empty | {move.source} if move.n == "all" else empty) - {move.to}


def _in_counters(things: Things) -> Iterator[Oddity]:
    used = {id for card in things.deck.values() for id in counters_of(card)}
    looked_at = {
        id
        for card in things.deck.values()
        for case in cases_tried(card)
        for id in (case.needs, *(move.source for move in case.moves))
    }
    supplied = {move.to for card in things.deck.values() for move in moves_of(card) if move.source is None}
    for id, counter in things.book.counters.items():
        told, key = things.counters[id], f"counters.{id}"
        if not told.in_play and told.changed:
            yield Oddity(key, things.say("variant.odd.never_filled", counter=_counter(things, id)))
        elif id in used & supplied and not counter.worth and id not in looked_at:
            yield Oddity(key, things.say("variant.odd.useless", counter=_counter(things, id)))


def _counter(things: Things, id: CounterId | None) -> str:
    return things.say.quoted(things.counters[id].name) if id else ""
