"""Writes a rulebook's parts as the tables that the kernel reads as it plays: no variant needs a compile."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import asdict

from cluck.engine.variant.bounds import Bounds
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.effects import FullEffect
from cluck.games.kitchen.effects.eggs import MOST_EGGS
from cluck.games.kitchen.lab.kernel import layout, shortcuts
from cluck.games.kitchen.lab.kernel.bits import EVERY, set_of
from cluck.games.kitchen.lab.kernel.layout import (
    COUNT,
    DO,
    LONGEST_ROLL,
    NONE,
    ON,
    SEATS,
    TEST,
    TO,
    WAY,
    WHEN,
    WHO,
    WORD,
    Game,
    number_of,
)
from cluck.games.kitchen.parts import ACCUSE, IN_ACCUSATION, REPLACE_CARD, FullRule
from cluck.games.kitchen.parts.conditions import ALWAYS, Condition, Test
from cluck.games.kitchen.settings import Settings

LARGEST = 2**62


@lru_cache(maxsize=8)
def tables_for(settings: Settings) -> "Tables":
    return Tables(settings)


class Tables:
    """A record with the rulebook filled in, and the numbers by which it knows things. Play on a copy."""

    def __init__(self, settings: Settings) -> None:
        self.book = book = settings.rulebook
        self.cards = {card: number for number, card in enumerate(book.deck)}
        self.rules = {id: number for number, id in enumerate(book.parts.rules)}
        self.surprises = {id: number for number, id in enumerate(book.surprises)}
        self.game = Game()
        self._write_game()
        for space in range(len(book.board)):
            self._write_space(space)
        for number, rule in enumerate(book.parts.rules.values()):
            self._write_rule(self.game.rules[number], rule)

    def _write_game(self) -> None:
        game = self.game
        book = self.book
        game.lap = len(book.board)
        game.track[:] = [(at - LONGEST_ROLL) % game.lap for at in range(len(game.track))]
        game.first_sides = book.dice[0]
        game.second_sides = sum(book.dice[1:])
        game.average_roll = book.average_roll
        game.chickens = self._cards(book.chickens)
        game.has_goal = book.parts.goal is not None
        game.goal_eggs = book.parts.goal_eggs if game.has_goal else MOST_EGGS
        self._write_condition(game.goal, book.parts.goal)
        game.replace_card = self.rules[REPLACE_CARD]
        write_deck(game.all_surprises, [self.surprises[id] for id in book.surprise_deck])
        for number, (id, token) in enumerate(book.tokens.items()):
            game.tokens[number].on = number_of(token.on, ON)
            game.tokens[number].most = token.most
            write_piles(game.tokens[number].first_piles, book.first_piles(id, SEATS))

    def _write_space(self, space: int) -> None:
        book = self.book
        room = book.board[space]
        self.game.verdicts[space] = self.rules[book.parts.verdicts[room].id]
        for when, by_room in book.parts.at.items():
            rules = by_room[room]
            moment = self.game.moments[number_of(when, WHEN)].on[space]
            moment.size = len(rules)
            moment.rules[: len(rules)] = [self.rules[rule.id] for rule in rules]
            self.game.has_rules[number_of(when, WHEN)] |= bool(rules)
            if shortcuts.is_simple(rules):
                moment.is_simple = True
                moment.may = rules[0].may
                moment.picks = rules[0].pick is not None
                moment.gives_card_away = _gives_card_away(rules[0])
            moment.only_rolls = shortcuts.only_rolls(rules, room)
            for rule in rules:
                if moment.only_rolls or shortcuts.is_idle(rule, room):
                    continue
                if shortcuts.goes_by_the_others(rule):
                    moment.spaces |= set_of(shortcuts.spaces_needed(rule, book.board, space))
                else:
                    moment.cards |= self._cards(shortcuts.cards_needed(rule))

        walks = self.game.walks[space]
        for way in (1, -1):
            for steps, eggs in enumerate(shortcuts.eggs_on_the_way(book, space, way, LONGEST_ROLL), 1):
                walks.eggs[LONGEST_ROLL + way * steps] = eggs

    def _write_rule(self, record: layout.Rule, rule: FullRule) -> None:
        record.may = rule.may
        record.picks = rule.pick is not None
        record.gives_card_away = _gives_card_away(rule)
        record.is_of_a_room = bool(rule.room)
        record.is_of_a_card = bool(rule.card)
        record.is_offer_to_accuse = rule.id == ACCUSE
        record.when = number_of(rule.when, WHEN)
        record.who = number_of(rule.who, WHO)
        record.spaces = self._spaces(frozenset({rule.room})) if rule.room else EVERY
        record.surprise = self.surprises.get(rule.surprise, NONE)
        is_in_accusation = rule.when in IN_ACCUSATION
        self._write_effects(record.effects, rule.effects, sure_of_them=is_in_accusation or record.picks)
        self._write_effects(record.otherwise, rule.otherwise, sure_of_them=is_in_accusation)
        self._write_condition(record.condition, rule.condition)
        self._write_condition(record.their_condition, rule.their_condition)
        self._write_condition(record.pick, rule.pick)

    def _write_effects(
        self, records: layout.Effects, effects: Sequence[FullEffect], *, sure_of_them: bool
    ) -> None:
        records.size = len(effects)
        for at, effect in enumerate(effects):
            definition = effect.definition
            record = records.each[at]
            record.verb = number_of(effect.do, DO)
            record.n = effect.n
            record.per = NONE if effect.per is None else self._count(effect.per)
            has_one_target = effect.group is None and (sure_of_them or not effect.needs_them)
            record.is_plain = has_one_target and effect.per is None
            record.needs_them = effect.needs_them
            record.affects_both = definition.affects == "both"
            record.is_for_them = effect.who == "them" or record.affects_both
            record.is_for_group = effect.group is not None
            record.first_only = definition.first_only
            record.only_chance_is_left = all(later.definition.calls_on_chance for later in effects[at:])
            record.token = self.book.token_numbers.get(effect.token or "", NONE)
            record.to = number_of(effect.to or "nowhere", TO)
            record.way = number_of(effect.way, WAY)
            self._write_condition(record.group, effect.group)
            self._write_condition(record.place, effect.place)

    def _write_condition(self, record: layout.Condition, condition: Condition | None) -> None:
        condition = condition or ALWAYS
        record.asks_card = condition.cards is not None
        record.cards = self._cards(condition.cards)
        record.size = len(condition.tests)
        for at, test in enumerate(condition.tests):
            self._write_test(record.tests[at], test)

    def _write_test(self, record: layout.Test, test: Test) -> None:
        """It goes by the fields, and so knows no kind of test."""
        record.kind = number_of(type(test).__name__, TEST)
        numbers: list[int] = []
        for name, value in asdict(test).items():
            if name == "count":
                record.count = self._count(value)
            elif name == "rooms":
                numbers.append(self._spaces(value))
            elif name == "cards":
                numbers.append(self._cards(value))
            elif isinstance(value, Bounds):
                numbers += [value.least, LARGEST if value.most is None else value.most]
            else:
                numbers.append(number_of(value, WORD) if isinstance(value, str) else value)
        record.first, record.second = numbers + [0] * (2 - len(numbers))

    def _count(self, what: str) -> int:
        if what in self.book.tokens:
            return int(COUNT.FIRST_TOKEN + self.book.token_numbers[what])
        return number_of(what, COUNT)

    def _cards(self, cards: frozenset[str] | None) -> int:
        return EVERY if cards is None else set_of(self.cards[card] for card in cards)

    def _spaces(self, rooms: frozenset[RoomId]) -> int:
        return set_of(space for space, room in enumerate(self.book.board) if room in rooms)


def _gives_card_away(rule: FullRule) -> bool:
    return rule.condition.cards is not None and not rule.shows_card_itself


def write_deck(record: layout.Deck, cards: Sequence[int]) -> None:
    record.size = len(cards)
    record.cards[: len(cards)] = cards


def write_piles(record: layout.Piles, piles: Sequence[int]) -> None:
    record.each[: len(piles)] = piles
