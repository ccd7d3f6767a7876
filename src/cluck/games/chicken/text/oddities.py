"""What a variant of Chicken Chicken may say, though its author can hardly have meant it."""

from collections import Counter
from collections.abc import Iterator

from cluck.engine.description import Oddity
from cluck.games.chicken.cards import Card, CardId
from cluck.games.chicken.parts.moves import CounterId
from cluck.games.chicken.parts.rule import Case, Chain, Rule
from cluck.games.chicken.possible import may_be_for_somebody, unhidden
from cluck.games.chicken.rulebook import BOX, Rulebook, rulebook
from cluck.games.chicken.target_reachable import never_reaches_target
from cluck.games.chicken.text.card_text import Things
from cluck.games.chicken.text.house_rules import cards_changed_by, has_something_to_change
from cluck.locales.wording import Wording


def oddities(things: Things) -> Iterator[Oddity]:
    for id, card in things.book.cards.items():
        if card.copies:
            yield from _in_card(things, id)
        else:
            yield from _in_card_left_out(things, id)
    for chain in things.book.chains:
        if isinstance(chain.cases[0], Rule):
            yield from _in_rule(things, chain)
    yield from _in_counters(things)
    yield from _in_looks(things)
    yield from _in_house_rules(things)
    yield from _in_target(things.book, things.say)


def target_missed(book: Rulebook, say: Wording) -> str:
    if book.target_moves:
        return say("variant.odd.never_caught_up")
    if book.exactly:
        return say("variant.odd.never_exactly", count=book.target)
    return say("variant.odd.never_enough", count=book.target)


def _in_card_left_out(things: Things, id: CardId) -> Iterator[Oddity]:
    """It is odd to write a card, or change one, and to give it no copies."""
    card = things.book.cards[id]
    printed = _printed_card(things, id)
    if printed is None or card.chains(id) != printed.chains(id):
        yield Oddity(f"cards.{id}.copies", things.say("variant.odd.no_copies", name=_card_name(things, id)))


def _in_card(things: Things, id: CardId) -> Iterator[Oddity]:
    say = things.say
    card = things.book.cards[id]
    name = _card_name(things, id)
    printed = _printed_card(things, id)
    printed_cases = printed.cases if printed else ()
    chains = [unhidden(chain) for chain in things.book.card_chains[id]]

    if not card.rules and not any(map(_does_anything, chains)):
        yield Oddity(f"cards.{id}.cases", say("variant.odd.does_nothing", name=name))

    tried = dict(chains[0].keyed_cases()) if card.cases else {}
    for number, case in enumerate(card.cases, 1):
        key = f"cards.{id}.cases[{number}]"
        lacking = case.condition.lacking(things.always_empty)
        if key not in tried:
            yield Oddity(key, say("variant.odd.case_hidden", name=name, case=number))
        elif case in printed_cases:
            continue  # A printed card looks for bonus cards that are not in play, and that is not odd.
        elif lacking:
            counter = _counter_name(things, lacking[0])
            yield Oddity(f"{key}.if", say("variant.odd.case_never", name=name, case=number, counter=counter))
        else:
            yield from _in_moves(things, key, case, card.cases[: number - 1], name)

    is_as_printed = bool(printed_cases) and card.cases == printed_cases
    if is_as_printed and not any(map(_does_anything, things.told_of(id))):
        yield Oddity(f"cards.{id}.copies", say("variant.odd.idle_card", name=name))


def _does_anything(chain: Chain) -> bool:
    return any(case.moves or case.does_something for case in chain.cases)


def _in_rule(things: Things, chain: Chain) -> Iterator[Oddity]:
    say = things.say
    if not _does_anything(chain):
        yield Oddity(chain.key, say("variant.odd.rule_idle"))
    tried = unhidden(chain).case_keys
    for key, case in chain.keyed_cases():
        lacking = case.condition.lacking(things.always_empty)
        lacking += [move.source for move in case.moves if move.source in things.always_empty]
        if key not in tried:
            yield Oddity(key, say("variant.odd.otherwise_hidden"))
        elif lacking:
            yield Oddity(key, say("variant.odd.rule_never", counter=_counter_name(things, lacking[0])))
        elif not may_be_for_somebody(chain, case, things.book.has_chorus):
            yield Oddity(f"{key}.who", say("variant.odd.rule_for_nobody"))


def _in_moves(things: Things, key: str, case: Case, earlier: tuple[Case, ...], name: str) -> Iterator[Oddity]:
    """Follows which counters are sure to be empty, from one move of a case to the next."""
    # Had an earlier case's counter held anything, that case would have applied.
    empty = {each.condition.only_counter for each in earlier} - {None}
    empty |= things.always_empty
    for number, move in enumerate(case.moves, 1):
        move_key = f"{key}.moves[{number}]"
        counter = _counter_name(things, move.source)
        if move.source in empty:
            yield Oddity(move_key, things.say("variant.odd.move_never", name=name, counter=counter))
        elif move.source == move.to:
            yield Oddity(move_key, things.say("variant.odd.move_in_place", name=name, counter=counter))
        else:
            if move.n == "all":
                empty.add(move.source)
            empty.discard(move.to)


def _in_counters(things: Things) -> Iterator[Oddity]:
    read: set[CounterId] = set()
    supplied: set[CounterId | None] = set()
    for chain in map(unhidden, things.book.chains):
        read |= chain.counters_read
        supplied |= {move.to for move in chain.moves if move.supplied}

    for id, counter in things.book.counters.items():
        text = things.counters[id]
        name = _counter_name(things, id)
        if text.changed and not text.in_play:
            yield Oddity(f"counters.{id}", things.say("variant.odd.never_filled", counter=name))
        elif id in supplied and id not in read and not counter.worth and not counter.raises_target:
            yield Oddity(f"counters.{id}", things.say("variant.odd.useless", counter=name))


def _in_looks(things: Things) -> Iterator[Oddity]:
    """Cards that players could not tell apart."""
    names = Counter(things.name(id).casefold() for id in things.deck)
    pictures = Counter(card.picture for card in things.deck.values())
    for id, card in things.deck.items():
        name = _card_name(things, id)
        if card.name and names[card.name.casefold()] > 1:
            yield Oddity(f"cards.{id}.name", things.say("variant.odd.same_name", name=name))
        has_own_picture = id in BOX.cards and card.picture == BOX.cards[id].picture
        if card.picture and pictures[card.picture] > 1 and not has_own_picture:
            yield Oddity(f"cards.{id}.picture", things.say("variant.odd.same_picture", name=name))


def _in_house_rules(things: Things) -> Iterator[Oddity]:
    for rule in things.book.house_rules:
        if not _has_effect(things, rule):
            name = things.say.quoted(things.house_rules[rule].name)
            yield Oddity("house_rules", things.say("variant.odd.house_rule", name=name))


def _has_effect(things: Things, house_rule: str) -> bool:
    """Not if a card that it changes is left out, or has been given other cases by the variant."""
    ruled = rulebook(None, (), (house_rule,))
    for id in cards_changed_by(house_rule):
        if id not in things.deck or things.deck[id].cases != ruled.cards[id].cases:
            return False
    return has_something_to_change(things.book, house_rule, things.always_empty)


def _in_target(book: Rulebook, say: Wording) -> Iterator[Oddity]:
    if book.highest_net_count < book.target:
        return  # That is refused, which is more than odd.
    if never_reaches_target(book):
        yield Oddity("target", target_missed(book, say))
    elif book.highest_count == book.target and not book.target_moves:
        yield Oddity("target", say("variant.odd.only_just", count=book.target))


def _printed_card(things: Things, id: CardId) -> Card | None:
    """With the same house rules. None for a card that the variant adds."""
    return rulebook(None, (), things.book.house_rules).cards.get(id)


def _card_name(things: Things, id: CardId) -> str:
    return things.say.quoted(things.name(id))


def _counter_name(things: Things, id: CounterId | None) -> str:
    return things.say.quoted(things.counters[id].name) if id else ""
