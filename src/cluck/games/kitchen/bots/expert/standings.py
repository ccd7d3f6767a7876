"""What the study follows exactly. It thinks of a game as a duel with each rival.

A *standing* in a duel is my *hand* (the sort of card that I hold, and how it appears) and the *counts* (my
eggs, the rival's, and the tokens that are mine or the table's). Standings are numbered, hand by hand.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from operator import mul, ne
from typing import NamedTuple, get_args

from cluck.engine.rules import Seat
from cluck.games.kitchen.bots.expert.habits import Appearance, after_declining
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.parts import FullRule, RuleId
from cluck.games.kitchen.parts.conditions import Condition, Counted, FaceUp, FaceUpCard, Test
from cluck.games.kitchen.parts.playable import possible_effects
from cluck.games.kitchen.rulebook import Rulebook
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Player, State

ME, RIVAL, BYSTANDER = range(3)
WON, LOST = -2, -1
"""The numbers of the two standings in which the duel is over."""

MOST_STANDINGS = 2000
MOST_EGGS = 15
MOST_SORTS = 8
A_FEW_TOKENS = 3
"""How far a token is followed where the rules name no number."""

Chances = Sequence[float]
"""My chance of winning the duel, in each standing."""
Counts = tuple[int, ...]


class Sort(NamedTuple):
    """Cards that all rules treat alike."""

    card: Card
    """One that stands for them all."""
    share: float
    """Of the deck."""
    chicken: bool


class Hand(NamedTuple):
    sort: int
    appearance: Appearance


@dataclass
class Standings:
    settings: Settings
    players: int
    is_a_race: bool
    """Whether enough eggs win at once, and so need no standings."""
    most_eggs: int
    most_tokens: dict[str, int]
    """Of those that are followed."""
    sorts: list[Sort]
    sort_of: dict[Card, int]
    is_rough: bool
    """Whether tokens are in play, or more sorts of card or more eggs than are followed."""
    hands: dict[Hand, int]
    counts: dict[Counts, int]

    def __len__(self) -> int:
        return len(self.hands) * len(self.counts)

    def first_with(self, sort: int, appearance: Appearance) -> int:
        """The first standing with this hand. Add the number of the counts to it."""
        hand = self.hands.get(Hand(sort, appearance), self.hands[Hand(sort, "unknown")])
        return hand * len(self.counts)

    def counts_number(self, state: State, seat: Seat, rivals_eggs: int) -> int:
        counts = [min(state.players[seat].eggs, self.most_eggs), min(rivals_eggs, self.most_eggs)]
        for token, most in self.most_tokens.items():
            counts.append(min(state.count(token, seat), most))
        return self.counts[tuple(counts)]

    def usual_counts_number(self, mine: int, theirs: int) -> int:
        """With these eggs, and the tokens with which a player begins."""
        eggs = (min(mine, self.most_eggs), min(theirs, self.most_eggs))
        return self.counts[(*eggs, *self._first_tokens())]

    def _first_tokens(self) -> list[int]:
        return [self.settings.rulebook.tokens[id].start for id in self.most_tokens]

    def position(self, counts: Counts, space: int = 0) -> State:
        """All share a space, so that a swap moves nobody: the study cannot know where it would lead."""
        book = self.settings.rulebook
        mine, theirs, *tokens = counts
        middling = max(1, min((mine + theirs) // 2, self.most_eggs - 2))
        eggs = [mine, theirs, *[middling] * (self.players - 2)]
        piles = {token: book.first_piles(token, self.players) for token in book.tokens}
        for token, count in zip(self.most_tokens, tokens, strict=True):
            piles[token] = (count, *piles[token][1:])
        players = tuple(Player(space, each, self.sorts[0].card) for each in eggs)
        return State(self.settings, players, deck=(), phase="using", tokens=tuple(piles.values()))

    def usual_position(self, space: int = 0) -> State:
        """Everybody has an egg, and the tokens with which they began."""
        return self.position((1, 1, *self._first_tokens()), space)

    def decide(self, test: Test, seat: Seat) -> bool:
        """Whether a standing tells if the test holds. `surroundings.py` gives the chance of any other."""
        if isinstance(test, FaceUp | FaceUpCard):
            return seat == ME
        count = getattr(test, "count", None)
        if count in self.most_tokens:
            return seat == ME or self.settings.rulebook.tokens[count].on == "table"
        return count == "eggs"

    def share_allowed(self, condition: Condition) -> float:
        """The chance that an unknown card is one that the condition allows."""
        return 1.0 if condition.cards is None else len(condition.cards) / len(self.sort_of)

    def first_guess(self) -> list[float]:
        by_eggs = [0.5 + (mine - theirs) / (2 * self.most_eggs + 2) for mine, theirs, *_ in self.counts]
        return by_eggs * len(self.hands)

    def with_endings(self, chances: Chances, *, draws: bool) -> list[float]:
        """Adds the counts with a card yet to draw, if asked for, and then `WON` and `LOST`."""
        if not draws:
            return [*chances, 1.0, 0.0]
        firsts = [self.first_with(sort, "unknown") for sort in range(len(self.sorts))]
        with_each_card = [chances[first : first + len(self.counts)] for first in firsts]
        drawing = blend([sort.share for sort in self.sorts], with_each_card)
        return [*chances, *drawing, 1.0, 0.0]


def blend(shares: Sequence[float], options: Sequence[Chances]) -> Chances:
    """The mean of the options, each with its share."""
    if len(options) == 2:
        return mix(shares[0], *options)
    return [sum(map(mul, shares, each)) for each in zip(*options, strict=True)]


def mix(likely: float, then: Chances, otherwise: Chances) -> Chances:
    """The chances before something that is this likely to happen."""
    if likely == 1:
        return then
    return [no + likely * (yes - no) for yes, no in zip(then, otherwise, strict=True)]


def rules_in_play(book: Rulebook) -> dict[RuleId, FullRule]:
    return {rule.id: rule for rule, _ in possible_effects(book)}


def find_standings(settings: Settings, players: int) -> Standings:
    """Where there would be too many, tokens are left out first, and then the rarest sorts of card."""
    book = settings.rulebook
    rules = list(rules_in_play(book).values())
    conditions = list(_conditions(book, rules))
    hints = {after_declining("unknown", rule, book) for rule in rules if rule.may}
    appearances = [each for each in get_args(Appearance) if each in ("unknown", "shown", *hints)]

    goal = book.parts.goal
    is_a_race = goal is not None and len(goal.tests) == 1 and _has_no_upper_bound_on_eggs(goal.tests[0])
    if is_a_race:
        eggs_that_matter = max(1, book.parts.goal_eggs - 1)
    else:
        a_spare = 0 if book.tokens else 1
        eggs_that_matter = max(book.eggs_to_win, book.parts.goal_eggs) + a_spare
    most_eggs = min(eggs_that_matter, MOST_EGGS)

    room = MOST_STANDINGS // ((most_eggs + 1) ** 2 * len(appearances))
    alike = _cards_alike(book, conditions)
    merged = _merge_rarest(alike, min(max(room, 2), MOST_SORTS))
    most_tokens = _tokens_to_follow(book, rules, conditions, room // len(merged))

    hands = product(range(len(merged)), appearances)
    counts = product(*(range(most + 1) for most in (most_eggs, most_eggs, *most_tokens.values())))
    return Standings(
        settings=settings,
        players=players,
        is_a_race=is_a_race,
        most_eggs=most_eggs,
        most_tokens=most_tokens,
        sorts=[Sort(cards[0], len(cards) / len(book.deck), cards[0] in book.chickens) for cards in merged],
        sort_of={card: sort for sort, cards in enumerate(merged) for card in cards},
        is_rough=bool(book.tokens) or len(merged) < len(alike) or most_eggs < eggs_that_matter,
        hands={Hand(*hand): number for number, hand in enumerate(hands)},
        counts={each: number for number, each in enumerate(counts)},
    )


def _has_no_upper_bound_on_eggs(test: Test) -> bool:
    return isinstance(test, Counted) and test.count == "eggs" and test.bounds.most is None


def _conditions(book: Rulebook, rules: list[FullRule]) -> Iterator[Condition]:
    found = [book.parts.goal]
    for rule in rules:
        found += [rule.condition, rule.their_condition, rule.pick]
        found += [effect.group for effect in rule.effects + rule.otherwise]
    return filter(None, found)


def _cards_alike(book: Rulebook, conditions: list[Condition]) -> dict[tuple[bool, ...], list[Card]]:
    """By their answers to all that rules ask of a card. The first is whether it is a chicken."""
    asked = [book.chickens]
    for condition in conditions:
        if condition.cards is not None:
            asked.append(condition.cards)
        asked += [test.cards for test in condition.tests if isinstance(test, FaceUpCard)]
    alike = defaultdict(list)
    for card in book.deck:
        alike[tuple(card in cards for cards in asked)].append(card)
    return alike


def _merge_rarest(alike: dict[tuple[bool, ...], list[Card]], most: int) -> list[list[Card]]:
    """The commonest come first. Chickens are merged only with chickens."""
    kept = {answers: list(alike[answers]) for answers in sorted(alike, key=lambda each: -len(alike[each]))}
    for rarest in reversed(list(kept)):
        kin = [answers for answers in kept if answers != rarest and answers[0] == rarest[0]]
        if len(kept) > most and kin:
            _, nearest = min((sum(map(ne, answers, rarest)), answers) for answers in kin)
            kept[nearest] += kept.pop(rarest)
    return list(kept.values())


def _tokens_to_follow(
    book: Rulebook, rules: list[FullRule], conditions: list[Condition], room: int
) -> dict[str, int]:
    """Each as far as its number makes a difference, for as long as all their numbers fit in the room."""
    matters: defaultdict[str | None, int] = defaultdict(int)
    for condition in conditions:
        for test in condition.tests:
            count = getattr(test, "count", None)
            matters[count] = max(matters[count], _highest_that_matters(test))
    effects = [effect for rule in rules for effect in rule.effects + rule.otherwise]
    for effect in effects:
        matters[effect.per] = max(matters[effect.per], A_FEW_TOKENS)

    followed: dict[str, int] = {}
    for id, token in book.tokens.items():
        most = min(max(matters[id], token.start), token.most)
        fits = (most + 1) * prod(each + 1 for each in followed.values()) <= room
        changes = any(effect.token == id for effect in effects)
        if token.on != "spaces" and matters[id] and changes and fits:
            followed[id] = most
    return followed


def _highest_that_matters(test: Test) -> int:
    if not isinstance(test, Counted):
        return A_FEW_TOKENS
    return test.bounds.least if test.bounds.most is None else test.bounds.most + 1
