"""Each card, counter and house rule in words: its own text while that is true, or one from its effects."""

from functools import cached_property

from cluck.engine.description import Told
from cluck.games.chicken.rulebook import (
    BONUS_CARDS,
    HOUSE_RULES,
    OPTIONS,
    PRINTED,
    Card,
    CardId,
    Case,
    CounterId,
    Move,
    Rulebook,
    rulebook,
)
from cluck.locales.wording import Wording, paragraph

BOX = rulebook(None, BONUS_CARDS)
"""The printed game with every bonus card."""


def cases_tried(card: Card) -> tuple[Case, ...]:
    """Not those after one that always applies, nor one that looks at the same counter as an earlier one."""
    first: dict[CounterId | None, Case] = {}
    for case in card.cases:
        if None not in first:
            first.setdefault(case.needs, case)
    return tuple(first.values())


def moves_of(card: Card) -> list[Move]:
    return [move for case in cases_tried(card) for move in case.moves]


def cards_changed_by(house_rule: str) -> list[CardId]:
    return list(OPTIONS["house_rules"][house_rule].get("cards", ()))


class Things:
    def __init__(self, book: Rulebook, say: Wording) -> None:
        self.book, self.say = book, say
        self.deck = {id: card for id, card in book.cards.items() if card.copies}

    @cached_property
    def filled(self) -> set[CounterId | None]:
        """The counters that can come to hold something, and None for the supply."""
        filled: set[CounterId | None] = {None}
        cases = [case for card in self.deck.values() for case in cases_tried(card)]
        while more := (
            {
                move.to
                for case in cases
                if case.needs in filled
                for move in case.moves
                if move.source in filled
            }
            - filled
        ):
            filled |= more
        return filled

    @cached_property
    def cards(self) -> dict[CardId, Told]:
        return {id: self._card(id, card) for id, card in self.book.cards.items()}

    @cached_property
    def counters(self) -> dict[CounterId, Told]:
        return {
            id: Told(
                name=counter.name or self.say(f"counter.{id}"),
                picture=counter.picture or (self.book.cards[id].picture if id in self.book.cards else ""),
                text=paragraph(
                    self._worth(id),
                    self._about("variant.see_also", [] if counter.worth else self._readers(id)),
                ),
                changed=not self._as_printed(id),
                in_play=id in self.filled,
            )
            for id, counter in self.book.counters.items()
        }

    @cached_property
    def house_rules(self) -> dict[str, Told]:
        return {id: self._house_rule(id) for id in HOUSE_RULES}

    def name(self, id: CardId) -> str:
        return self.book.cards[id].name or self.say(f"card.{id}")

    def condition(self, id: CounterId) -> str:
        return self._phrase(id, "if")

    def _card(self, id: CardId, card: Card) -> Told:
        own = self._own_text_is_true(id, card)
        rules = [rule for rule in self.book.house_rules if id in cards_changed_by(rule)]
        added = [self.say(f"rules.house_rule.{rule}") for rule in rules]
        if own:
            text = paragraph(self.say(f"rules.card.{id}"), *added)
        else:
            ritual = "" if card.ritual == "none" else self.say(f"variant.ritual.{card.ritual}")
            # Its moves tell what a house rule adds to a card, but not what one takes from it.
            spares = id in self.book.unchanged and _cleared(card) < _cleared(BOX.cards[id])
            text = paragraph(*self._cases(card), *(added if spares else ()), *self._notes(id, card), ritual)
        return Told(
            self.name(id), card.picture, text or self.say("variant.card.nothing"), not own, id in self.deck
        )

    def _house_rule(self, id: str) -> Told:
        book, cards = self.book, cards_changed_by(id)
        name, text, changed = self.say(f"house_rule.{id}"), self.say(f"rules.house_rule.{id}"), False
        if id == "exactly_five" and book.target != PRINTED.target:
            name = paragraph(self.say("variant.exactly.name", count=book.target))
            text, changed = self.say("variant.exactly.text", count=book.target), True
        picture = book.cards[cards[0]].picture if cards else ""
        works = all(card in self.deck and card in book.unchanged for card in cards)
        return Told(name, picture, text, changed, id in book.house_rules and works)

    def _own_text_is_true(self, id: CardId, card: Card) -> bool:
        book = self.book
        if not {id, *OPTIONS["text_mentions"].get(id, ())} <= book.unchanged:
            return False
        # A card that leaves something to wait says what for.
        for counter in (move.to for move in moves_of(card) if move.source is None and move.to):
            if not book.counters[counter].worth:
                readers = set(self._readers(counter))
                if not readers <= book.unchanged or not readers >= set(OPTIONS["text_mentions"][id]):
                    return False
        # One that clears the yard says that the count drops to nought.
        if _cleared(BOX.cards[id]):
            return all(
                not c.worth or at in _cleared(card) or at not in self.filled
                for at, c in book.counters.items()
            )
        # One that asks for quacks knows only of its own printed copies.
        quackers = [each for each in book.deck if book.cards[each].ritual == "quack"]
        return card.ritual != "quack" or (set(quackers) <= {id} and len(quackers) <= BOX.cards[id].copies)

    def _cases(self, card: Card) -> list[str]:
        cases = list(cases_tried(card))
        while cases and not cases[-1].moves:
            cases.pop()
        sentences = []
        for at, case in enumerate(cases):
            moves = self._moves(case)
            if case.needs is None:
                sentences.append(
                    self.say("variant.case.else", moves=moves) if at else self.say.sentence(moves)
                )
            else:
                key = "variant.case.else_if" if at else "variant.case.if"
                sentences.append(self.say(key, condition=self.condition(case.needs), moves=moves))
        return sentences

    def _moves(self, case: Case) -> str:
        if not case.moves:
            return self.say("variant.move.nothing")
        if case.needs and case.moves == (Move(source=case.needs),):
            return self._phrase(case.needs, "leaves")
        return self.say.listed(map(self._move, case.moves))

    def _move(self, move: Move) -> str:
        say, source, to = self.say, move.source, move.to
        if source is None:
            assert to is not None
            return say("variant.move.add", what=self._phrase(to, "some", count=move.n))
        what = self._phrase(source, "all") if move.n == "all" else self._phrase(source, "some", count=move.n)
        idiom = f"variant.idiom.{source}.{to}"
        if to is None:
            clause = say("variant.move.take", what=what)
        elif say.has(idiom) and not self.book.counters[source].name and not self.book.counters[to].name:
            clause = say(f"{idiom}.all") if move.n == "all" else say(idiom, count=move.n)
        else:
            result = self._phrase(to, "some", count=1) if move.n == 1 else self._phrase(to, "many")
            clause = say("variant.move.turn", what=what, result=result)
        return clause if move.n in (1, "all") else say("variant.move.at_most", move=clause)

    def _notes(self, id: CardId, card: Card) -> list[str]:
        """What the things that it puts in the yard are good for, unless they are plain eggs."""
        stops, notes, readers = [], [], []
        for counter in dict.fromkeys(move.to for move in moves_of(card) if move.to):
            worth = self.book.counters[counter].worth
            if not worth:
                others = [each for each in self._readers(counter) if each != id]
                # The fox's own text says nothing of dogs, nor the hen's of worms.
                silent = self.book.unchanged.intersection(others, OPTIONS["text_mentions"].get(counter, ()))
                if silent and self.say.has(f"variant.counter.{counter}.stops"):
                    stops.append(self.say(f"variant.counter.{counter}.stops"))
                    others = [each for each in others if each not in silent]
                readers += others
            elif worth > 1 or not self._as_printed(counter):
                notes.append(self._worth(counter))
        return [*stops, self._about("variant.see_also" if stops else "variant.matters", readers), *notes]

    def _worth(self, id: CounterId) -> str:
        worth, each = self.book.counters[id].worth, self._phrase(id, "each")
        if worth:
            return self.say("variant.worth.some", each=each, count=worth)
        return self.say("variant.worth.none", each=each)

    def _about(self, key: str, cards: list[CardId]) -> str:
        names = [self.name(id) for id in cards]
        return self.say(key, count=len(set(names)), cards=self.say.names(names)) if names else ""

    def _readers(self, counter: CounterId) -> list[CardId]:
        return [
            id
            for id, card in self.deck.items()
            if any(
                counter in (case.needs, *(move.source for move in case.moves)) for case in cases_tried(card)
            )
        ]

    def _as_printed(self, id: CounterId) -> bool:
        counter = self.book.counters[id]
        return id in BOX.counters and not counter.name and counter.worth == BOX.counters[id].worth

    def _phrase(self, id: CounterId, form: str, **values: object) -> str:
        if name := self.book.counters[id].name:
            return self.say(f"variant.token.{form}", name=self.say.quoted(name), **values)
        return self.say(f"variant.counter.{id}.{form}", **values)


def _cleared(card: Card) -> set[CounterId | None]:
    return {move.source for move in moves_of(card) if move.n == "all" and move.to is None}
