"""Each card, counter and house rule in words: its own text while that is true, or one from its moves."""

from functools import cached_property

from cluck.engine.description import RuleText
from cluck.games.chicken.cards import Card, CardId, Case
from cluck.games.chicken.parts.moves import CounterId, Move
from cluck.games.chicken.rulebook import BOX, HOUSE_RULES, OPTIONS, PRINTED, Rulebook
from cluck.games.chicken.text.counters import CounterWords
from cluck.locales.wording import Wording, paragraph


def cards_changed_by(house_rule: str) -> list[CardId]:
    return list(OPTIONS["house_rules"][house_rule].get("cards", ()))


def _cards_mentioned_by(card: CardId) -> set[CardId]:
    """The other cards that a printed card's own text speaks of."""
    return set(OPTIONS["text_mentions"].get(card, ()))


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
        return {id: self._house_rule(id) for id in HOUSE_RULES}

    @cached_property
    def filled(self) -> set[CounterId | None]:
        """The counters that can come to hold something, and None for the supply."""
        cases = [case for card in self.deck.values() for case in card.cases_tried]
        filled: set[CounterId | None] = {None}
        while True:
            before = len(filled)
            for case in cases:
                if case.needs in filled:
                    filled |= {move.to for move in case.moves if move.source in filled}
            if len(filled) == before:
                return filled

    def name(self, id: CardId) -> str:
        return self.book.cards[id].name or self.say(f"card.{id}")

    def condition(self, id: CounterId) -> str:
        return self.words.condition(id)

    # Cards

    def _card(self, id: CardId) -> RuleText:
        keeps_own_text = self._own_text_is_true(id)
        if keeps_own_text:
            text = paragraph(self.say(f"rules.card.{id}"), *self._house_rule_sentences(id))
        else:
            text = self._text_from_moves(id)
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
        if BOX.cards[id].counters_cleared:
            return self._leaves_count_at_nought(id)
        if self.book.cards[id].ritual == "quack":
            return self._quacks_as_printed(id)
        return True

    def _waits_for_printed_cards(self, id: CardId) -> bool:
        """The text of a card that leaves something to wait in the yard says which cards it waits for."""
        for move in self.book.cards[id].moves_tried:
            if not move.supplied or self.book.worth[move.to]:
                continue
            assert move.to is not None
            readers = set(self._readers(move.to))
            if not _cards_mentioned_by(id) <= readers <= self.book.unchanged:
                return False
        return True

    def _leaves_count_at_nought(self, id: CardId) -> bool:
        """The text of a card that clears the yard says so."""
        counted = {counter for counter in self.filled if self.book.worth[counter]}
        return counted <= self.book.cards[id].counters_cleared

    def _quacks_as_printed(self, id: CardId) -> bool:
        """The text of a card that asks for quacks knows only of its own printed copies."""
        quackers = [card for card in self.book.deck if self.book.cards[card].ritual == "quack"]
        return set(quackers) <= {id} and len(quackers) <= BOX.cards[id].copies

    def _text_from_moves(self, id: CardId) -> str:
        card = self.book.cards[id]
        sentences = self._case_sentences(card)
        # Its moves tell what a house rule adds to a card, but not what one takes from it.
        if id in self.book.unchanged and card.counters_cleared < BOX.cards[id].counters_cleared:
            sentences += self._house_rule_sentences(id)
        sentences += self._notes(id)
        if card.ritual != "none":
            sentences.append(self.say(f"variant.ritual.{card.ritual}"))
        return paragraph(*sentences)

    def _case_sentences(self, card: Card) -> list[str]:
        cases = list(card.cases_tried)
        # At the end, "otherwise nothing happens" goes without saying.
        while cases and not cases[-1].moves:
            cases.pop()
        return [self._case_sentence(case, is_first=case is cases[0]) for case in cases]

    def _case_sentence(self, case: Case, is_first: bool) -> str:
        moves = self._clauses(case)
        if case.needs is not None:
            key = "variant.case.if" if is_first else "variant.case.else_if"
            return self.say(key, condition=self.condition(case.needs), moves=moves)
        if is_first:
            return self.say.sentence(moves)
        return self.say("variant.case.else", moves=moves)

    def _clauses(self, case: Case) -> str:
        if not case.moves:
            return self.say("variant.move.nothing")
        if case.needs and case.moves == (Move(source=case.needs),):
            return self.words.one_leaves(case.needs)
        return self.say.listed(move.clause(self.words) for move in case.moves)

    def _notes(self, id: CardId) -> list[str]:
        """What the things that it puts in the yard are good for, unless they are plain eggs."""
        stops = []
        readers: list[CardId] = []
        worths = []
        filled_by_card = [move.to for move in self.book.cards[id].moves_tried if move.to]
        for counter in dict.fromkeys(filled_by_card):
            worth = self.book.counters[counter].worth
            if worth:
                if worth > 1 or not self._is_as_printed(counter):
                    worths.append(self.words.worth(counter))
                continue
            others = [card for card in self._readers(counter) if card != id]
            # The fox's own text says nothing of dogs, nor the hen's of worms. So it must be said here.
            silent = self.book.unchanged & set(others) & _cards_mentioned_by(counter)
            if silent and self.say.has(f"variant.counter.{counter}.stops"):
                stops.append(self.say(f"variant.counter.{counter}.stops"))
                others = [card for card in others if card not in silent]
            readers += others
        pointer = self._point_to("variant.see_also" if stops else "variant.matters", readers)
        return [*stops, pointer, *worths]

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
            in_play=id in self.filled,
        )

    def _readers(self, counter: CounterId) -> list[CardId]:
        """The cards of the deck to which it matters what is on this counter."""
        return [id for id, card in self.deck.items() if counter in card.counters_read]

    def _is_as_printed(self, id: CounterId) -> bool:
        counter = self.book.counters[id]
        return id in BOX.counters and not counter.name and counter.worth == BOX.counters[id].worth

    def _point_to(self, key: str, cards: list[CardId]) -> str:
        """A sentence that names these cards. Empty if there are none."""
        if not cards:
            return ""
        names = [self.name(id) for id in cards]
        return self.say(key, count=len(set(names)), cards=self.say.names(names))

    # House rules

    def _house_rule(self, id: str) -> RuleText:
        book = self.book
        changed = id == "exactly_five" and book.target != PRINTED.target
        if changed:
            name = paragraph(self.say("variant.exactly.name", count=book.target))
            text = self.say("variant.exactly.text", count=book.target)
        else:
            name = self.say(f"house_rule.{id}")
            text = self.say(f"rules.house_rule.{id}")
        cards = cards_changed_by(id)
        picture = book.cards[cards[0]].picture if cards else ""
        has_effect = all(card in self.deck and card in book.unchanged for card in cards)
        return RuleText(name, picture, text, changed, in_play=id in book.house_rules and has_effect)
