"""Chicken Chicken in calm mode as a PettingZoo AEC environment.

docs/program/reinforcement-learning.md lists its actions and features.

An observation holds the top card and never the count: remembering it is the task.
"""

from collections.abc import Iterable, Sequence
from typing import cast

from cluck.engine.match import Match
from cluck.engine.rules import Action, Seat
from cluck.games.chicken.counting import count
from cluck.games.chicken.rulebook import BONUS_CARDS, rulebook
from cluck.games.chicken.rules import farmer_duties
from cluck.games.chicken.scoring import counts_to_say
from cluck.games.chicken.so_far import MOST_QUACKS
from cluck.games.chicken.state import State
from cluck.games.chicken.view import ChickenView
from cluck.rl.environment import Environment, one_hot

_HIGHEST_PRINTED = rulebook(None, BONUS_CARDS).highest_count
_PHASES = one_hot(("choosing", "saying", "challenging"))


class ChickenEnvironment(Environment[State, ChickenView]):
    def __init__(self, match: Match[State], max_steps: int, render_mode: str | None) -> None:
        book = match.state.settings.rulebook
        # A variant never has fewer numbers to say than the printed game with all its bonus cards.
        counts = counts_to_say(book)
        self._highest = max(counts[-1], _HIGHEST_PRINTED)
        # Those below zero come last, so that each of the others has the same action in every variant.
        self._counts = [*range(self._highest + 1), *range(-1, counts[0] - 1, -1)]
        self._book = book
        self._has_rounds_out = any(case.sits_out for case in book.possible_cases)
        self._cards = one_hot(book.cards)
        self._said = one_hot(self._counts)
        super().__init__(match, max_steps, render_mode)

    @staticmethod
    def settings_for(given: dict[str, object]) -> dict[str, object]:
        """Calm mode is always on. House rules that are no list are left for the settings' own check."""
        asked = given.get("house_rules", ())
        if isinstance(asked, str) or not isinstance(asked, Iterable):
            return given
        return given | {"house_rules": list(dict.fromkeys([*asked, "calm"]))}

    @staticmethod
    def players_in(view: ChickenView) -> int:
        return len(view.scores)

    def _actions_of(self, seat: Seat) -> Sequence[Action]:
        actions = ["wait", "slap", "challenge", "pass", *(f"say:{number}" for number in self._counts)]
        return [*actions, "quack"] if self._book.minds_forgetting else actions

    def _chore(self, state: State) -> tuple[Seat, Action] | None:
        duties = farmer_duties(state)
        return (state.farmer, duties[0]) if duties else None

    def _to_play(self, state: State) -> Seat:
        return cast(Seat, state.slapper) if state.phase == "saying" else state.unanswered[0]

    def _features(self, view: ChickenView) -> list[float]:
        features = self._cards[view.top] + (_PHASES.get(view.phase) or _PHASES[None])
        features += (view.number == 1, view.number / (view.number + view.cards_left))
        features += self._said[view.said]
        for seat in self._from_me[view.seat or 0]:
            features += (max(view.scores[seat] / view.pieces, -1), seat == view.slapper)
        return features + self._features_of_rules(view)

    def _features_of_rules(self, view: ChickenView) -> list[float]:
        """Each is there only in a variant that has a use for it."""
        features: list[float] = []
        seats = self._from_me[view.seat or 0]
        if self._book.target_moves:
            features.append(self._share_of_highest(view.target))
        if self._has_rounds_out:
            features += [seat in view.sitting_out for seat in seats]
        if self._book.minds_forgetting:
            features.append(max(0, view.quacks_due - view.quacks) / MOST_QUACKS)
            features += [seat in view.forgetful for seat in seats]
        return features

    def _share_of_highest(self, number: int) -> float:
        return max(-1, min(number / self._highest, 1))

    def _secrets(self, state: State) -> list[float]:
        book = self._book
        yard = state.so_far.yard
        sealed = dict(state.sealed)
        secrets = [self._share_of_highest(number) for number in (count(book, yard), *yard)]
        secrets += [state.deck.count(id) / len(book.deck) for id in book.cards]
        secrets += [seat in sealed for seat in state.seats]
        secrets += [sealed.get(seat) in ("slap", "challenge") for seat in state.seats]
        return secrets
