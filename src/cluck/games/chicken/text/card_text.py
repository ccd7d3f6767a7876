"""Each card and counter in words: its own text while that is true, or one from its rules."""

from collections.abc import Iterable
from functools import cached_property

from msgspec.structs import replace

from cluck.engine.description import RuleText
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.parts.deeds import QUACK
from cluck.games.chicken.parts.moments import CARD_MOMENTS, ENDINGS_OF
from cluck.games.chicken.parts.moves import CounterId
from cluck.games.chicken.parts.rule import Chain
from cluck.games.chicken.possible import never_filled, possible, unhidden, without_idle_parts
from cluck.games.chicken.rulebook import BOX, HOUSE_RULES, OPTIONS, Rulebook
from cluck.games.chicken.text.counters import CounterWords
from cluck.games.chicken.text.house_rules import cards_changed_by, has_something_to_change, house_rule_text
from cluck.games.chicken.text.sentences import Sentences
from cluck.locales.wording import Wording, paragraph


def _cards_mentioned_by(card: CardId) -> set[CardId]:
    """The other cards that a printed card's own text speaks of."""
    return set(OPTIONS["text_mentions"].get(card, ()))


def _counters_cleared(book: Rulebook, card: CardId) -> set[CounterId | None]:
    return {move.source for chain in book.card_chains[card] for move in chain.moves if move.clears}


class Things:
    """One rulebook's cards, counters and house rules, in one language."""

    def __init__(self, book: Rulebook, say: Wording) -> None:
        self.book = book
        self.say = say
        self.words = CounterWords(book.counters, say)
        self.deck = {id: card for id, card in book.cards.items() if card.copies}

    @cached_property
    def cards(self) -> dict[CardId, RuleText]:
        return {id: self._card(id) for id in self.book.cards}

    @cached_property
    def counters(self) -> dict[CounterId, RuleText]:
        return {id: self._counter(id) for id in self.book.counters}

    @cached_property
    def house_rules(self) -> dict[str, RuleText]:
        return {id: house_rule_text(self.book, id, self.always_empty, self.say) for id in HOUSE_RULES}

    @cached_property
    def always_empty(self) -> frozenset[CounterId]:
        """The counters that nothing ever puts anything on."""
        return never_filled(self._unhidden_chains, self.book.counters)

    def told(self, chain: Chain) -> Chain:
        """As much of it as can happen. A card that is left out is told as if it were in."""
        empty = self.always_empty
        if chain.holder and chain.holder not in self.deck:
            empty -= {move.to for own in self.book.card_chains[chain.holder] for move in own.moves}
        return unhidden(possible(without_idle_parts(chain, self.book.has_chorus), empty))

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
        is_as_printed = self._own_text_is_true(id)
        if is_as_printed and not self._own_text_speaks_of_what_is_missing(id):
            text = paragraph(self.say(f"rules.card.{id}"), *self._house_rule_sentences(id))
        else:
            text = self._text_from_rules(id)
        return RuleText(
            name=self.name(id),
            picture=self.book.cards[id].picture,
            text=text or self.say("variant.card.nothing"),
            changed=not is_as_printed,
            in_play=id in self.deck,
        )

    def _house_rule_sentences(self, id: CardId) -> list[str]:
        sentences = []
        for rule in self.book.house_rules:
            if id in cards_changed_by(rule) and has_something_to_change(self.book, rule, self.always_empty):
                sentences.append(self.say(f"rules.house_rule.{rule}"))
        return sentences

    def _own_text_is_true(self, id: CardId) -> bool:
        unchanged = self.book.unchanged
        if id not in unchanged or not _cards_mentioned_by(id) <= unchanged:
            return False
        if not self._waits_for_printed_cards(id):
            return False
        if _counters_cleared(BOX, id):
            return self._leaves_count_at_nought(id) and not self._rules_change_count
        if self.book.cards[id].ritual == "quack":
            return self._quacks_as_printed(id) and not self._rules_change_count
        return True

    def _own_text_speaks_of_what_is_missing(self, id: CardId) -> bool:
        if id not in self.deck:
            return False
        lacks_counter = not self.always_empty.isdisjoint(OPTIONS["text_counters"].get(id, ()))
        return lacks_counter or not _cards_mentioned_by(id) <= self.deck.keys()

    @cached_property
    def _rules_change_count(self) -> bool:
        """Whether a rule that acts at every card may."""
        at_cards = [chain for chain in self.told_chains if chain.when in CARD_MOMENTS]
        return any(self._changes_count(chain) for chain in at_cards if not chain.is_cards_job)

    def _changes_count(self, chain: Chain) -> bool:
        return any(move.gain(self.book.worth) for move in chain.moves)

    def _waits_for_printed_cards(self, id: CardId) -> bool:
        """The text of a card that leaves something to wait in the yard names all that it waits for."""
        for counter in self._left_waiting_by(id):
            readers = {chain.holder for chain in self._chains_reading(counter)}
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
        return quackers <= {id} and self.book.cards[id].copies in (0, BOX.cards[id].copies)

    def _text_from_rules(self, id: CardId) -> str:
        chains = self.told_of(id)
        job = [chain for chain in chains if chain.is_cards_job]
        sentences = [self._sentences_beside(job, chain).of_chain(chain) for chain in job]
        # Its moves tell what a house rule adds to a card, but not what one takes from it.
        if id in self.book.unchanged and _counters_cleared(self.book, id) < _counters_cleared(BOX, id):
            sentences += self._house_rule_sentences(id)
        other_rules = [self._at_its_moment(chain) for chain in chains if not chain.is_cards_job]
        if any(sentences + other_rules) and not any(chain.moves for chain in job):
            sentences.append(self.say.sentence(self._sentences_beside(job).no_change))
        return paragraph(*sentences, *other_rules, *self.stops(chains), *self._pointers(id))

    def _sentences_beside(self, job: list[Chain], told: Chain | None = None) -> Sentences:
        """For one of the chains that make up a card's job."""
        rest_changes_count = any(self._changes_count(chain) for chain in job if chain is not told)
        return Sentences(self.book, self.say, rest_changes_count or self._rules_change_count)

    def _at_its_moment(self, chain: Chain) -> str:
        rule = Sentences(self.book, self.say).of_chain(chain)
        key = "variant.held.on_top" if chain.when in ENDINGS_OF else "variant.held.always"
        return rule and self.say(key, moment=self.say(f"variant.when.{chain.when}"), rule=rule)

    def _left_waiting_by(self, id: CardId) -> list[CounterId]:
        moves = [move for chain in self.told_of(id) for move in chain.moves if move.supplied]
        return list(dict.fromkeys(move.to for move in moves if move.to and self.words.waits(move.to)))

    def stops(self, chains: Iterable[Chain]) -> list[str]:
        """The fox's own text says nothing of dogs, nor the hen's of worms. So whatever brings one must."""
        filled = dict.fromkeys(move.to for chain in chains for move in chain.moves)
        return [self.say(f"variant.counter.{id}.stops") for id in filled if id and self._silent_readers(id)]

    def _silent_readers(self, counter: CounterId) -> set[CardId]:
        if not self.say.has(f"variant.counter.{counter}.stops"):
            return set()
        return set(self._readers(counter)) & _cards_mentioned_by(counter) & self.book.unchanged

    def _pointers(self, id: CardId) -> list[str]:
        """Where to read what becomes of the things that it leaves waiting. Rules for every card are near."""
        readers: list[CardId] = []
        matters_for_scoring = False
        for counter in self._left_waiting_by(id):
            told_already = {id, *self._silent_readers(counter)}
            readers += [card for card in self._readers(counter) if card not in told_already]
            reading = self._chains_reading(counter)
            matters_for_scoring |= any(not chain.holder and chain.when in ENDINGS_OF for chain in reading)
        scoring = self.say("variant.matters_for_scoring") if matters_for_scoring else ""
        return [self._see_also(readers), scoring]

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
            text=paragraph(self.words.worth(id), self._see_also(readers)),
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

    def _see_also(self, cards: list[CardId]) -> str:
        """A sentence that names these cards. Empty if there are none."""
        if not cards:
            return ""
        names = [self.name(id) for id in cards]
        return self.say("variant.see_also", count=len(set(names)), cards=self.say.names(names))
