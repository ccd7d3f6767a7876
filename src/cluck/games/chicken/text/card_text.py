"""Each card, counter and house rule in words: its own text while that is true, or one from its rules."""

from functools import cached_property

from msgspec.structs import replace

from cluck.engine.description import RuleText
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.parts.deeds import QUACK
from cluck.games.chicken.parts.moments import ENDINGS_OF
from cluck.games.chicken.parts.moves import CounterId
from cluck.games.chicken.parts.rule import Chain
from cluck.games.chicken.possible import never_filled, possible, unhidden
from cluck.games.chicken.rulebook import BOX, HOUSE_RULES, OPTIONS, PRINTED, Rulebook
from cluck.games.chicken.text.sentences import Sentences
from cluck.locales.wording import Wording, paragraph


def cards_changed_by(house_rule: str) -> list[CardId]:
    return list(OPTIONS["house_rules"][house_rule].get("cards", ()))


def _cards_mentioned_by(card: CardId) -> set[CardId]:
    """The other cards that a printed card's own text speaks of."""
    return set(OPTIONS["text_mentions"].get(card, ()))


def keeps_house_rules_keys(book: Rulebook, house_rule: str) -> bool:
    """Whether the variant leaves alone what the house rule sets, beside cards."""
    changes = OPTIONS["house_rules"][house_rule]
    return all(getattr(book, key) == value for key, value in changes.items() if key != "cards")


def _counters_cleared(book: Rulebook, card: CardId) -> set[CounterId | None]:
    return {move.source for chain in book.card_chains[card] for move in chain.moves if move.clears}


class Things:
    """One rulebook's cards, counters and house rules, in one language."""

    def __init__(self, book: Rulebook, say: Wording) -> None:
        self.book = book
        self.say = say
        self.sentences = Sentences(book, say)
        self.words = self.sentences.words
        self.deck = {id: card for id, card in book.cards.items() if card.copies}

    @cached_property
    def cards(self) -> dict[CardId, RuleText]:
        return {id: self._card(id) for id in self.book.cards}

    @cached_property
    def counters(self) -> dict[CounterId, RuleText]:
        return {id: self._counter(id) for id in self.book.counters}

    @cached_property
    def house_rules(self) -> dict[str, RuleText]:
        return {id: self._house_rule(id) for id in HOUSE_RULES}

    @cached_property
    def always_empty(self) -> frozenset[CounterId]:
        """The counters that nothing ever puts anything on."""
        return never_filled(self._unhidden_chains, self.book.counters)

    def told(self, chain: Chain) -> Chain:
        """As much of it as can happen. A card that is left out is told as if it were in."""
        empty = self.always_empty
        if chain.holder and chain.holder not in self.deck:
            empty -= {move.to for own in self.book.card_chains[chain.holder] for move in own.moves}
        return possible(unhidden(chain), empty)

    def told_of(self, id: CardId) -> list[Chain]:
        return [self.told(chain) for chain in self.book.card_chains[id]]

    @cached_property
    def told_chains(self) -> list[Chain]:
        """All that are in force."""
        return [self.told(chain) for chain in self.book.chains]

    def name(self, id: CardId) -> str:
        return self.book.cards[id].name or self.say(f"card.{id}")

    # Cards

    def _card(self, id: CardId) -> RuleText:
        keeps_own_text = self._own_text_is_true(id)
        if keeps_own_text:
            text = paragraph(self.say(f"rules.card.{id}"), *self._house_rule_sentences(id))
        else:
            text = self._text_from_rules(id)
        return RuleText(
            name=self.name(id),
            picture=self.book.cards[id].picture,
            text=text or self.say("variant.card.nothing"),
            changed=not keeps_own_text,
            in_play=id in self.deck,
        )

    def _house_rule_sentences(self, id: CardId) -> list[str]:
        rules = [rule for rule in self.book.house_rules if id in cards_changed_by(rule)]
        return [self.say(f"rules.house_rule.{rule}") for rule in rules]

    def _own_text_is_true(self, id: CardId) -> bool:
        unchanged = self.book.unchanged
        if id not in unchanged or not _cards_mentioned_by(id) <= unchanged:
            return False
        if not self._waits_for_printed_cards(id):
            return False
        if _counters_cleared(BOX, id):
            return self._leaves_count_at_nought(id)
        if self.book.cards[id].ritual == "quack":
            return self._quacks_as_printed(id)
        return True

    def _waits_for_printed_cards(self, id: CardId) -> bool:
        """The text of a card that leaves something to wait in the yard says which cards it waits for."""
        for counter in self._left_waiting_by(id):
            readers = set(self._readers(counter))
            if not _cards_mentioned_by(id) <= readers <= self.book.unchanged:
                return False
        return True

    def _leaves_count_at_nought(self, id: CardId) -> bool:
        """The text of a card that clears the yard says so."""
        counted = {id for id, counter in self.book.counters.items() if counter.worth} - self.always_empty
        return counted <= _counters_cleared(self.book, id)

    def _quacks_as_printed(self, id: CardId) -> bool:
        """The text of a card that asks for quacks knows only of its own printed copies."""
        quackers = {
            chain.holder for chain in self.told_chains for case in chain.cases if case.chorus == QUACK
        }
        return quackers <= {id} and self.book.cards[id].copies <= BOX.cards[id].copies

    def _text_from_rules(self, id: CardId) -> str:
        chains = self.told_of(id)
        job = [chain for chain in chains if chain.is_cards_job]
        sentences = [self.sentences.of_chain(chain) for chain in job]
        # Its moves tell what a house rule adds to a card, but not what one takes from it.
        if id in self.book.unchanged and _counters_cleared(self.book, id) < _counters_cleared(BOX, id):
            sentences += self._house_rule_sentences(id)
        sentences += self._notes(id)
        other_rules = [self._at_its_moment(chain) for chain in chains if not chain.is_cards_job]
        if any(sentences + other_rules) and not any(chain.moves for chain in job):
            sentences.append(self.say.sentence(self.say("variant.count.same")))
        return paragraph(*sentences, *other_rules)

    def _at_its_moment(self, chain: Chain) -> str:
        rule = self.sentences.of_chain(chain)
        key = "variant.held.on_top" if chain.when in ENDINGS_OF else "variant.held.always"
        return rule and self.say(key, moment=self.say(f"variant.when.{chain.when}"), rule=rule)

    def _left_waiting_by(self, id: CardId) -> list[CounterId]:
        """The counters, worth nothing, that it brings new things to."""
        moves = [move for chain in self.told_of(id) for move in chain.moves if move.supplied]
        return list(dict.fromkeys(move.to for move in moves if move.to and not self.book.worth[move.to]))

    def _notes(self, id: CardId) -> list[str]:
        """What the things that it leaves waiting in the yard are good for."""
        stops = []
        readers: list[CardId] = []
        moments = []
        for counter in self._left_waiting_by(id):
            others = [card for card in self._readers(counter) if card != id]
            # The fox's own text says nothing of dogs, nor the hen's of worms. So it must be said here.
            silent = self.book.unchanged & set(others) & _cards_mentioned_by(counter)
            if silent and self.say.has(f"variant.counter.{counter}.stops"):
                stops.append(self.say(f"variant.counter.{counter}.stops"))
                others = [card for card in others if card not in silent]
            readers += others
            moments += [chain.when for chain in self._chains_reading(counter) if not chain.holder]
        pointer = self._point_to("variant.see_also" if stops else "variant.matters", readers)
        rules = [self.say.quoted(self.say(f"variant.when.{moment}")) for moment in dict.fromkeys(moments)]
        return [*stops, pointer, *(self.say("variant.see_rule", rule=rule) for rule in rules)]

    # Counters

    def _counter(self, id: CounterId) -> RuleText:
        counter = self.book.counters[id]
        picture = counter.picture
        if not picture and id in self.book.cards:
            picture = self.book.cards[id].picture
        readers = [] if counter.worth else self._readers(id)
        return RuleText(
            name=self.words.name(id),
            picture=picture,
            text=paragraph(self.words.worth(id), self._point_to("variant.see_also", readers)),
            changed=not self._is_as_printed(id),
            in_play=id not in self.always_empty,
        )

    def _readers(self, counter: CounterId) -> list[CardId]:
        """The cards of the deck to which it matters what is on this counter."""
        return list(dict.fromkeys(chain.holder for chain in self._chains_reading(counter) if chain.holder))

    def _chains_reading(self, counter: CounterId) -> list[Chain]:
        return [chain for chain in self._unhidden_chains if counter in chain.counters_read]

    @cached_property
    def _unhidden_chains(self) -> list[Chain]:
        return [unhidden(chain) for chain in self.book.chains]

    def _is_as_printed(self, id: CounterId) -> bool:
        counter = self.book.counters[id]
        return id in BOX.counters and replace(counter, picture=BOX.counters[id].picture) == BOX.counters[id]

    def _point_to(self, key: str, cards: list[CardId]) -> str:
        """A sentence that names these cards. Empty if there are none."""
        if not cards:
            return ""
        names = [self.name(id) for id in cards]
        return self.say(key, count=len(set(names)), cards=self.say.names(names))

    # House rules

    def _house_rule(self, id: str) -> RuleText:
        book = self.book
        # Its own text speaks of five, and of the rooster.
        never_asks = id in book.house_rules and not book.asks_for_count
        changed = id == "exactly_five" and (book.target != PRINTED.target or never_asks)
        if changed:
            name = paragraph(self.say("variant.exactly.name", count=book.target))
            text = self.say("variant.exactly.text", count=book.target)
        else:
            name = self.say(f"house_rule.{id}")
            text = self.say(f"rules.house_rule.{id}")
        cards = cards_changed_by(id)
        picture = book.cards[cards[0]].picture if cards else ""
        has_effect = all(card in self.deck and card in book.unchanged for card in cards)
        has_effect = has_effect and keeps_house_rules_keys(book, id)
        return RuleText(name, picture, text, changed, in_play=id in book.house_rules and has_effect)
