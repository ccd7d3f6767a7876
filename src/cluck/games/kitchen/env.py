"""Chicken in the Kitchen as a PettingZoo AEC environment.

docs/program/reinforcement-learning.md lists its actions and features.
"""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from cluck.engine.match import Match
from cluck.engine.rules import Action, Seat
from cluck.games.kitchen.cards import is_chicken
from cluck.games.kitchen.effects import Verb
from cluck.games.kitchen.rulebook import Rule, Rulebook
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
        printed_rules = {id: book.rooms[id].land for id in book.unchanged}
        self._printed_questions = {id: rule.word for id, rule in printed_rules.items() if rule.may}
        self._spaces = one_hot(range(len(book.board)))
        self._turns_can_be_missed = _turns_can_be_missed(book)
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
        return features

    def _question(self, view: KitchenView) -> str:
        if view.phase != "room":
            return view.phase
        room = view.board[view.players[view.turn].space]
        return self._printed_questions.get(room, "room")

    def _secrets(self, state: State) -> list[float]:
        cards = len(state.settings.rulebook.deck)
        red_left = sum(map(is_chicken, state.deck))
        black_left = len(state.deck) - red_left
        return [red_left / cards, black_left / cards, state.phase == "roll" and bool(state.progress.question)]


def _rules_on_the_board(book: Rulebook) -> list[Rule]:
    rules = []
    for room in book.spaces:
        rules += [rule for rule in (room.start, room.land) if rule]
    return rules


def _kinds_of_action(book: Rulebook) -> list[_Kind]:
    """A variant's own come last: first those that pick nobody, and each lot in the order of the verbs."""
    asking = [rule for rule in _rules_on_the_board(book) if rule.may or rule.pick]
    asked = {_Kind(rule.word, bool(rule.pick)) for rule in asking}
    kinds = list(_ALWAYS)
    for picks in (False, True):
        for word in get_args(Verb):
            kind = _Kind(word, picks)
            if kind in asked and kind not in kinds:
                kinds.append(kind)
    return kinds


def _has_own_questions(book: Rulebook) -> bool:
    """Whether a new or changed room asks something of whoever lands on it."""
    rules = [book.rooms[id].land for id in book.board if id not in book.unchanged]
    return any(rule.may or rule.pick for rule in rules)


def _turns_can_be_missed(book: Rulebook) -> bool:
    effects = [*book.accusation.right, *book.accusation.wrong]
    for rule in _rules_on_the_board(book):
        effects += rule.effects
    return any(effect.do == "miss_turn" for effect in effects)
