"""Chicken in the Kitchen as a PettingZoo AEC environment. docs/rl.md lists its actions and features."""

from collections.abc import Sequence
from typing import get_args

from cluck.engine.match import Match
from cluck.engine.rules import Action, Seat
from cluck.games.kitchen.cards import is_chicken
from cluck.games.kitchen.effects import Verb
from cluck.games.kitchen.state import State
from cluck.games.kitchen.view import KitchenView
from cluck.rl.environment import Environment, one_hot

_Kind = tuple[str, bool]
"""An action's word, and whether it picks a player."""

_ALWAYS: tuple[_Kind, ...] = (
    *((word, False) for word in ("roll", "redraw", "show", "pass")),
    *((word, True) for word in ("swap", "accuse")),
)

_QUESTIONS = ("roll", "swap", "show", "accuse")
"""The first features say what is asked. Two printed rooms have one each, and other rooms share one."""


class KitchenEnvironment(Environment[State, KitchenView]):
    def __init__(self, match: Match[State], max_steps: int, render_mode: str | None) -> None:
        book = match.state.settings.rulebook
        rules = [rule for room in book.spaces for rule in (room.start, room.land) if rule]
        asked = {(rule.word, bool(rule.pick)) for rule in rules if rule.may or rule.pick}
        kinds = [(word, picks) for picks in (False, True) for word in get_args(Verb)]
        self._kinds = [*_ALWAYS, *(kind for kind in kinds if kind in asked and kind not in _ALWAYS)]

        changed = (book.rooms[id].land for id in book.board if id not in book.unchanged)
        own_questions = ["room"] if any(rule.may or rule.pick for rule in changed) else []
        self._questions = one_hot([*_QUESTIONS, *own_questions])
        printed_rules = {id: book.rooms[id].land for id in book.unchanged}
        self._printed_questions = {id: rule.word for id, rule in printed_rules.items() if rule.may}
        self._spaces = one_hot(range(len(book.board)))
        effects = [
            *book.accusation.right,
            *book.accusation.wrong,
            *(e for rule in rules for e in rule.effects),
        ]
        self._turns_can_be_missed = any(effect.do == "miss_turn" for effect in effects)
        super().__init__(match, max_steps, render_mode)

    def _actions_of(self, seat: Seat) -> Sequence[Action]:
        aims = {True: [f":{other}" for other in self._from_me[seat][1:]], False: [""]}
        return [word + aim for word, picks in self._kinds for aim in aims[picks]]

    def _to_play(self, state: State) -> Seat:
        return state.turn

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
        cards, red = len(state.settings.rulebook.deck), sum(map(is_chicken, state.deck))
        return [red / cards, (len(state.deck) - red) / cards, state.start_offered]
