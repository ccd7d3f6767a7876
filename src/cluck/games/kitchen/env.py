"""Chicken in the Kitchen as a PettingZoo AEC environment.

docs/program/reinforcement-learning.md lists its actions and features.
"""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from cluck.engine.match import Match
from cluck.engine.rules import Action, Seat
from cluck.games.kitchen.effects import Verb
from cluck.games.kitchen.parts import ACCUSE, FullRule
from cluck.games.kitchen.rulebook import Rulebook
from cluck.games.kitchen.state import State
from cluck.games.kitchen.view import KitchenView
from cluck.rl.environment import Environment, one_hot


class _Kind(NamedTuple):
    """A kind of action. One that picks a player takes a number for each of the other seats."""

    word: str
    picks: bool


_ALWAYS = (
    _Kind("roll", picks=False),
    _Kind("redraw", picks=False),
    _Kind("show", picks=False),
    _Kind("pass", picks=False),
    _Kind("swap", picks=True),
    _Kind("accuse", picks=True),
)
"""These come first in every variant, so that their numbers never change."""

_QUESTIONS = ("roll", "swap", "show", "accuse")
"""The first features say what is asked. Two printed rooms have one each, and other rooms share one."""


class KitchenEnvironment(Environment[State, KitchenView]):
    def __init__(self, match: Match[State], max_steps: int, render_mode: str | None) -> None:
        book = match.state.settings.rulebook
        self._kinds = _kinds_of_action(book)
        questions = (*_QUESTIONS, "room") if _has_own_questions(book) else _QUESTIONS
        self._questions = one_hot(questions)
        self._book = book
        self._listed_rules = [rule.id for rule in _asking(book) if _is_listed(rule)]
        verbs = _verbs(book)
        self._asks_before_landing = any(rule.when in ("roll", "pass", "pass_back") for rule in _asking(book))
        self._cards_can_be_seen = bool(verbs & {"peek", "trade"})
        self._turns_can_be_gained = "extra_turn" in verbs
        self._spaces = one_hot(range(len(book.board)))
        self._turns_can_be_missed = "miss_turn" in verbs
        super().__init__(match, max_steps, render_mode)

    @staticmethod
    def players_in(view: KitchenView) -> int:
        return len(view.players)

    def _actions_of(self, seat: Seat) -> Sequence[Action]:
        others = self._from_me[seat][1:]
        actions = []
        for kind in self._kinds:
            if kind.picks:
                actions += [f"{kind.word}:{other}" for other in others]
            else:
                actions.append(kind.word)
        return actions

    def _to_play(self, state: State) -> Seat:
        return state.asked

    def _features(self, view: KitchenView) -> list[float]:
        features = list(self._questions.get(self._question(view)) or self._questions[None])
        for seat in self._from_me[view.seat or 0]:
            player = view.players[seat]
            features += self._spaces[player.space]
            features += (
                min(player.eggs / view.eggs_to_win, 1),
                seat == view.turn,
                player.shown,
                bool(player.chicken),
            )
            if self._turns_can_be_missed:
                features.append(player.misses_turn)
        return features + self._features_of_parts(view)

    def _features_of_parts(self, view: KitchenView) -> list[float]:
        """There are none unless a variant has such parts."""
        book = self._book
        me = view.seat or 0
        asked = {meet.rule for meet in view.progress.question}
        features: list[float] = [id in asked for id in self._listed_rules]
        if self._asks_before_landing:
            features.append(max(-1, min(view.progress.steps / sum(book.dice), 1)))
        for token, piles in zip(book.tokens.values(), view.tokens, strict=True):
            order = self._from_me[me] if token.on == "players" else range(len(piles))
            features += [piles[pile] / token.most for pile in order]
        for id in book.surprises:
            features += (view.surprise == id, view.surprises.count(id) / max(len(book.surprise_deck), 1))
        for seat in self._from_me[me]:
            player = view.players[seat]
            features += [player.card in book.kinds[id] for id in book.cards]
            if self._cards_can_be_seen:
                features.append(player.card is not None)
            if self._turns_can_be_gained:
                features.append(player.plays_again)
        return features

    def _question(self, view: KitchenView) -> str:
        if view.phase != "room":
            return view.phase
        rules = [self._book.parts.rules[meet.rule] for meet in view.progress.question]
        is_printed = len(rules) == 1 and rules[0].room in self._book.unchanged
        return rules[0].action if is_printed else "room"

    def _secrets(self, state: State) -> list[float]:
        book = self._book
        cards = len(book.deck)
        chickens_left = len(book.chickens.intersection(state.deck))
        others_left = len(state.deck) - chickens_left
        return [
            chickens_left / cards,
            others_left / cards,
            state.phase == "roll" and bool(state.progress.question),
        ]


def _rules_on_the_board(book: Rulebook) -> list[FullRule]:
    return [rule for rule in book.parts.rules.values() if not rule.room or rule.room in book.board]


def _asking(book: Rulebook) -> list[FullRule]:
    """The rules that ask a player something, but for the offer to accuse."""
    return [rule for rule in _rules_on_the_board(book) if (rule.may or rule.pick) and rule.id != ACCUSE]


def _is_listed(rule: FullRule) -> bool:
    """A room's `start` and `land` are used by a verb, and any other rule by its id."""
    return rule.action == rule.id


def _verbs(book: Rulebook) -> set[Verb]:
    return {effect.do for rule in _rules_on_the_board(book) for effect in rule.effects + rule.otherwise}


def _kinds_of_action(book: Rulebook) -> list[_Kind]:
    """A variant's own come last: verbs that pick nobody, verbs that pick, and then the listed rules."""
    asked = [_Kind(rule.action, rule.pick is not None) for rule in _asking(book)]
    verbs = [_Kind(word, picks) for picks in (False, True) for word in get_args(Verb)]
    return list(dict.fromkeys([*_ALWAYS, *(kind for kind in verbs if kind in asked), *asked]))


def _has_own_questions(book: Rulebook) -> bool:
    """Whether anything but a printed room may ask something apart from the roll."""
    for rule in _asking(book):
        comes_with_the_roll = rule.when == "start" and rule.who == "me" and not rule.otherwise
        if _is_listed(rule) or (rule.room not in book.unchanged and not comes_with_the_roll):
            return True
    return False
